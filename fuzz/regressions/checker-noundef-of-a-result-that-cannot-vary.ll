; The remainder is zero for every choice, though the interpreter follows only some of them.
; Its constant is not folded where the built-in domain is silent, and `noundef` is still true.
define i8 @export0() {
  %zero = srem i8 undef, 1
  %same = freeze i8 %zero
  store volatile i8 %same, ptr @export.seen
  ret i8 %zero
}

@export.seen = global i8 0
