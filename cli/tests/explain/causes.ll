@public = global i8 0
@private = internal global i8 0
@leaked = internal global i8 0
@sink = global ptr null

declare i8 @foreign(ptr)
declare void @abort() noreturn nounwind
declare noalias ptr @malloc(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"

define i8 @declared() {
  %r = call i8 @foreign(ptr @leaked)
  ret i8 %r
}

define weak i8 @weak() {
  ret i8 1
}

define i8 @replaceable() {
  %r = call i8 @weak()
  ret i8 %r
}

define i8 @skipped() noinline optnone {
  ret i8 1
}

define i8 @unanalyzed() {
  %r = call i8 @skipped()
  ret i8 %r
}

define i8 @loads(ptr %p, i8 %x) {
  %far = load i8, ptr %p
  %shared = load i8, ptr @public
  %escaped = load i8, ptr @leaked
  %kept = load i8, ptr @private
  call void @keep(i8 %x)
  ret i8 %kept
}

define internal void @keep(i8 %v) {
  store i8 %v, ptr @private
  ret void
}

define i8 @indirect(ptr %f) {
  %r = call i8 %f()
  ret i8 %r
}

define i8 @unmodelled(<2 x i8> %v) {
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}

define internal i8 @twice(i8 %x) {
  ret i8 %x
}

define void @callers() {
  call i8 @twice(i8 1)
  call i8 @twice(i8 5)
  call i8 @twice(i8 9)
  ret void
}

define i8 @counts(i1 %more) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  br i1 %more, label %loop, label %done
done:
  ret i8 %i
}

define internal void @ping(ptr %p, i8 %n, i1 %more) {
entry:
  br i1 %more, label %again, label %done
again:
  %next = add i8 %n, 1
  call void @pong(ptr %p, i8 %next, i1 %more)
  br label %done
done:
  ret void
}

define internal void @pong(ptr %q, i8 %m, i1 %more) {
  call void @ping(ptr %q, i8 %m, i1 %more)
  store ptr %q, ptr @sink
  ret void
}

define void @serve(ptr %ball, i1 %more) {
  call void @ping(ptr %ball, i8 0, i1 %more)
  ret void
}

define i8 @dies(i1 %c, i8 noundef %x, float %f) {
entry:
  %sum = add nsw i8 %x, 1
  %scaled = fneg float %f
  %block = call ptr @malloc(i64 4)
  store ptr %block, ptr @sink
  br i1 %c, label %stop, label %fault
stop:
  call void @abort()
  %late = add i8 %x, 2
  ret i8 %late
fault:
  %quotient = udiv i8 %x, 0
  ret i8 %quotient
}

define internal void @put(ptr %to, i8 %what) {
  store i8 %what, ptr %to
  ret void
}

define i8 @fills(ptr %from) {
  %slot = alloca i8
  %byte = load i8, ptr %from
  call void @put(ptr %slot, i8 %byte)
  %back = load i8, ptr %slot
  ret i8 %back
}
