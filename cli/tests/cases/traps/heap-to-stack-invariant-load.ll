; A block from calloc is zero from the start, so @get may load from it with `!invariant.load`.
; A slot that a memset clears does change: LLVM moves the load above the memset, and gets undef.
; So the block stays on the heap.

; CHECK-NOT: llvm.memset

declare noalias ptr @calloc(i64, i64) allockind("alloc,zeroed") allocsize(0,1) "alloc-family"="malloc"
declare void @free(ptr allocptr captures(none)) allockind("free") "alloc-family"="malloc"

define i32 @get(ptr %p, i64 %i) {
  %q = getelementptr i32, ptr %p, i64 %i
  %v = load i32, ptr %q, !invariant.load !0
  ret i32 %v
}

define i32 @zero(i64 %i) {
  %p = call ptr @calloc(i64 4, i64 4)
  %v = call i32 @get(ptr %p, i64 %i)
  call void @free(ptr %p)
  ret i32 %v
}

!0 = !{}
