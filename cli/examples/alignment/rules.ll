; One function for each rule, so that the test compares them all.

@table = global [64 x i64] zeroinitializer, align 64

declare noalias ptr @aligned_alloc(i64 allocalign, i64) allockind("alloc,uninitialized") allocsize(1)
declare ptr @passes(ptr returned)
declare void @unknown()

define ptr @indexed(ptr align 64 %base, i64 noundef %i) {
  %even = shl i64 %i, 1
  %element = getelementptr i64, ptr %base, i64 %even
  ret ptr %element
}

define ptr @stepped(ptr align 64 %base, ptr %end) {
entry:
  br label %loop
loop:
  %at = phi ptr [ %base, %entry ], [ %next, %loop ]
  %next = getelementptr i8, ptr %at, i64 8
  %done = icmp eq ptr %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret ptr %next
}

define ptr @either(i1 %which, ptr align 16 %a, ptr align 4 %b) {
  %picked = select i1 %which, ptr %a, ptr %b
  ret ptr %picked
}

define ptr @loaded(ptr %from) {
  %pointer = load ptr, ptr %from, align 8, !align !{i64 32}
  ret ptr %pointer
}

define ptr @allocated() {
  %block = call ptr @aligned_alloc(i64 128, i64 256)
  %same = call ptr @passes(ptr %block)
  ret ptr %same
}

define ptr @accessed_late(ptr %p) {
  call void @unknown()
  store i32 0, ptr %p, align 4
  ret ptr %p
}

define internal ptr @recursive(ptr %p, i1 noundef %again) {
  br i1 %again, label %more, label %done
more:
  %next = getelementptr i8, ptr %p, i64 16
  %result = call ptr @recursive(ptr %next, i1 false)
  ret ptr %result
done:
  ret ptr %p
}

define internal ptr @shared(ptr %p) {
  %field = getelementptr i8, ptr %p, i64 32
  ret ptr %field
}

define internal void @copied(ptr byval(i64) %p) {
  ret void
}

define internal void @sometimes_poison(ptr %p) {
  ret void
}

define ptr @calls(ptr align 2 %loose, ptr align 32 %tight, i1 noundef %again) {
  call ptr @recursive(ptr %tight, i1 %again)
  call void @copied(ptr byval(i64) @table)
  call void @sometimes_poison(ptr poison)
  call void @sometimes_poison(ptr %tight)
  call ptr @shared(ptr %loose)
  %field = call ptr @shared(ptr %tight)
  ret ptr %field
}
