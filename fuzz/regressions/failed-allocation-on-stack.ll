; Where allocations fail, the first no longer does once it is on the stack. The second must not be
; taken for it.
define ptr @export0() {
  %slot = alloca i32
  store i32 2, ptr %slot
  call void @inner()
  %kept = call ptr @calloc(i64 3, i64 8)
  ret ptr %kept
}

define internal void @inner() {
  %moved = call ptr @calloc(i64 3, i64 8)
  %failed = icmp eq ptr %moved, null
  br i1 %failed, label %complain, label %done
complain:
  call void @outside()
  br label %done
done:
  ret void
}

declare void @outside()
declare noalias ptr @calloc(i64, i64) allockind("alloc,zeroed") allocsize(0,1)
