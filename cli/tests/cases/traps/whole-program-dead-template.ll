; A library could bind to a visible template that this module never calls, and whose helper is gone.

; FLAGS: --whole-program
; CHECK-NOT: comdat
; CHECK: define internal void @unused() {

$unused = comdat any

define linkonce_odr void @unused() comdat {
  call void @helper()
  ret void
}

define internal void @helper() {
  ret void
}

define i32 @main() {
  ret i32 0
}
