; FLAGS: --whole-program
; Assembly for several sets of features may name functions in each of its parts.
module asm(target_features: "+sse") "call first"
module asm(target_features: "+avx") "nop\09# \\" "call\09second"

; CHECK: define void @first(
define void @first() {
  ret void
}

; CHECK: define void @second(
define void @second() {
  ret void
}

; CHECK: define internal void @unnamed(
define void @unnamed() {
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
