; FLAGS: --whole-program
; Nothing passes into or out of a `noipa` function.
; CHECK-LABEL: @apart(
; CHECK-NEXT: store volatile i32 %x
@seen = global i32 0
define internal i32 @apart(i32 %x) noipa {
  store volatile i32 %x, ptr @seen
  ret i32 7
}

; CHECK-LABEL: @main(
; CHECK: ret i32 %r
define i32 @main() {
  %r = call i32 @apart(i32 1)
  ret i32 %r
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
