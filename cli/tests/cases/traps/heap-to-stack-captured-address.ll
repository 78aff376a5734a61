; Blocks that are never freed have distinct addresses. The slots of two calls need not.

; CHECK: define {{.*}}@fresh_id(
; CHECK-NOT: alloca
; CHECK: call {{.*}}@malloc(

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"

define weak i64 @address(ptr readnone captures(address) %p) {
  %a = ptrtoaddr ptr %p to i64
  ret i64 %a
}

define i64 @fresh_id() noinline {
  %p = call ptr @malloc(i64 1)
  %id = call i64 @address(ptr %p)
  %odd = or i64 %id, 1
  ret i64 %odd
}

define i32 @main() {
  %a = call i64 @fresh_id()
  %b = call i64 @fresh_id()
  %same = icmp eq i64 %a, %b
  %r = zext i1 %same to i32
  ret i32 %r
}
