; Blocks that are never freed have distinct addresses. The slots of two calls need not.

; CHECK: define {{.*}}@fresh_id(
; CHECK-NOT: alloca
; CHECK: call {{.*}}@malloc(

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"

define i64 @fresh_id() noinline {
entry:
  %p = call ptr @malloc(i64 1)
  br label %loop
loop:
  %low = phi i64 [ 0, %entry ], [ %next, %loop ]
  %bit = phi i64 [ -9223372036854775808, %entry ], [ %half, %loop ]
  %try = or i64 %low, %bit
  %q = inttoptr i64 %try to ptr
  %fits = icmp uge ptr %p, %q
  %next = select i1 %fits, i64 %try, i64 %low
  %half = lshr i64 %bit, 1
  %done = icmp eq i64 %half, 0
  br i1 %done, label %out, label %loop
out:
  ret i64 %next
}

define i32 @main() {
  %a = call i64 @fresh_id()
  %b = call i64 @fresh_id()
  %same = icmp eq i64 %a, %b
  %r = zext i1 %same to i32
  ret i32 %r
}
