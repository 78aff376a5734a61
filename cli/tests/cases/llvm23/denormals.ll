; A subnormal may compare equal to zero, however the mode is spelt.
; CHECK-LABEL: @all_types(
; CHECK: fcmp
define i1 @all_types() denormal_fpenv(preservesign) {
  %is_zero = fcmp oeq float 0x36A0000000000000, 0.0
  ret i1 %is_zero
}

; CHECK-LABEL: @only_float(
; CHECK: fcmp
define i1 @only_float() denormal_fpenv(float: dynamic) {
  %is_zero = fcmp oeq float 0x36A0000000000000, 0.0
  ret i1 %is_zero
}

; CHECK-LABEL: @as_a_string(
; CHECK: fcmp
define i1 @as_a_string() "denormal-fp-math"="positive-zero" {
  %is_zero = fcmp oeq float 0x36A0000000000000, 0.0
  ret i1 %is_zero
}

; CHECK-LABEL: @ieee(
; CHECK-NEXT: ret i1 false
define i1 @ieee() denormal_fpenv(ieee) {
  %is_zero = fcmp oeq float 0x36A0000000000000, 0.0
  ret i1 %is_zero
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
