; Constants and branches have other numbers in the C API.
; CHECK-LABEL: @float_and_null(
; CHECK: ret i1 true
define i1 @float_and_null(ptr nonnull noundef %p) {
  %is_less = fcmp olt float 1.0, 2.0
  br i1 %is_less, label %then, label %else
then:
  %is_set = icmp ne ptr %p, null
  ret i1 %is_set
else:
  ret i1 false
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
