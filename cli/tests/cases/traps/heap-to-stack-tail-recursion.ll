; A deep mutual recursion needs its tail calls, whether or not they are given the block.

; CHECK: @even(
; CHECK: alloca
; CHECK: tail call void @odd(
; CHECK: @odd(
; CHECK-NOT: alloca
; CHECK: tail call void @even(

define void @even(ptr %before, i64 %n) {
  call void @fill(ptr %before)
  %p = call ptr @malloc(i64 8)
  call void @fill(ptr %p)
  call void @free(ptr %p)
  tail call void @odd(i64 %n)
  ret void
}

define void @odd(i64 %n) {
entry:
  %zero = icmp eq i64 %n, 0
  br i1 %zero, label %out, label %more
more:
  %m = sub i64 %n, 1
  %p = call ptr @malloc(i64 8)
  tail call void @even(ptr %p, i64 %m)
  ret void
out:
  ret void
}

declare void @fill(ptr nofree captures(none)) nofree
declare noalias ptr @malloc(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"
declare void @free(ptr allocptr captures(none)) nounwind allockind("free") "alloc-family"="malloc"
