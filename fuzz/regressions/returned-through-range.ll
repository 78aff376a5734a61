; The call gives poison for all but 1. That may fold to 1, but then %a is not what is returned.
define i8 @export0(i8 %a) {
  %r = call i8 @inner(i8 %a)
  ret i8 %r
}

define internal i8 @inner(i8 range(i8 1, 2) %a) {
  ret i8 %a
}
