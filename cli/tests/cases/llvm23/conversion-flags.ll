; A conversion to a float may have fast-math flags, and so give poison.
; CHECK: define
; CHECK-NOT: noundef
; CHECK-SAME: @flagged(
define half @flagged(i32 noundef %x) {
  %y = sitofp ninf i32 %x to half
  ret half %y
}

; CHECK: define noundef {{.*}}@plain(
define half @plain(i32 noundef %x) {
  %y = sitofp i32 %x to half
  ret half %y
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
