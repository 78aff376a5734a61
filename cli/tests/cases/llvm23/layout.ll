; A pointer's entry in the layout may say what null is. Its offsets still wrap at their own width.
; CHECK-LABEL: @wraps(
; CHECK-NOT: ret i1 false
target datalayout = "e-ve-pz:64:64-po3:32:32"

@cell = addrspace(3) global i8 0

define i1 @wraps() {
  %p = getelementptr i8, ptr addrspace(3) @cell, i64 4294967296
  %is_same = icmp eq ptr addrspace(3) %p, @cell
  ret i1 %is_same
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
