; The stack lies in another address space, so the block stays on the heap and must still be freed.

; CHECK: call {{.*}}@malloc(
; CHECK: call void @free(

target datalayout = "A5"

define void @f() {
  %p = call ptr @malloc(i64 8)
  call void @fill(ptr %p)
  call void @free(ptr %p)
  ret void
}

declare void @fill(ptr captures(none)) nofree
declare noalias ptr @malloc(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"
declare void @free(ptr allocptr captures(none)) nounwind allockind("free") "alloc-family"="malloc"
