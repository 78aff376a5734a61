; A template is specialised for its one call, and made internal so that no library binds to it.

; FLAGS: --whole-program
; CHECK: define internal {{.*}}@scale(
; CHECK-NEXT: ret i32 42

$scale = comdat any

define linkonce_odr hidden i32 @scale(i32 %x) comdat {
  %y = mul i32 %x, 2
  ret i32 %y
}

define i32 @main() {
  %r = call i32 @scale(i32 21)
  ret i32 %r
}
