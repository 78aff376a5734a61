; In a whole program, every definition is final and only the exports have unknown callers.
; FLAGS: --whole-program --export api

define linkonce_odr i32 @twice(i32 %x) {
  %r = mul i32 %x, 2
  ret i32 %r
}

; CHECK-LABEL: define {{.*}}@api(
; CHECK: ret i32 %
define i32 @api(i32 %x) {
  ret i32 %x
}

; CHECK-LABEL: define {{.*}}@main(
; CHECK: ret i32 11
define i32 @main() {
  %a = call i32 @twice(i32 4)
  %b = call i32 @api(i32 3)
  %r = add i32 %a, %b
  ret i32 %r
}
