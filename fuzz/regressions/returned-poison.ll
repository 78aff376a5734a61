; The result is declared to be the argument, which is poison here, so it is not noundef.
define void @export0() {
  %r = call i8 @frozen(i8 -1)
  ret void
}

define i8 @frozen(i8 range(i8 0, 127) returned %x) {
  %f = freeze i8 %x
  ret i8 %f
}
