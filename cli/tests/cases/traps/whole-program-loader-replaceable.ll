; The loader may put another function in the place of this one, even in a whole program.

; FLAGS: --whole-program
; CHECK: @main(
; CHECK: ret i32 %

define i32 @version() "loader-replaceable" {
  ret i32 1
}

define i32 @main() {
  %v = call i32 @version()
  ret i32 %v
}
