; Where the sum is poison, the program as given breaks `returned`, so folding it to 0 is no fault.
define i8 @export0(i8 noundef %x, i1 noundef %c) {
  br i1 %c, label %call, label %out
call:
  %r = call i8 @same(i8 %x)
  ret i8 %r
out:
  ret i8 %x
}

define internal i8 @same(i8 returned %x) {
  %r = add nuw i8 %x, 255
  %s = add i8 %r, 1
  ret i8 %s
}
