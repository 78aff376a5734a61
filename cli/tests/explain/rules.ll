@sink = global i8 0

declare void @foreign()
declare void @lock(ptr)

define void @looks_then_stores(ptr %f) {
  call void @foreign()
  call void %f()
  store i8 1, ptr @sink
  ret void
}

define internal void @fenced() {
  fence seq_cst
  ret void
}

define void @looks_then_calls(ptr %f) {
  call void @foreign()
  call void %f()
  call void @fenced()
  ret void
}

define internal void @locks(ptr %p) {
  call void @lock(ptr %p)
  ret void
}

define void @locks_three(ptr %a, ptr %b, ptr %c, i1 %more) {
entry:
  call void @lock(ptr %a)
  br label %loop
loop:
  call void @lock(ptr %b)
  call void @foreign()
  br i1 %more, label %loop, label %done
done:
  call void @locks(ptr %c)
  %x = load i8, ptr %a
  %y = load i8, ptr %b
  %z = load i8, ptr %c
  ret void
}

define internal void @locks_once(ptr %p) {
  call void @lock(ptr %p)
  ret void
}

define void @locks_later(ptr %p) {
entry:
  call void @foreign()
  br label %later
later:
  call void @locks_once(ptr %p)
  ret void
}
