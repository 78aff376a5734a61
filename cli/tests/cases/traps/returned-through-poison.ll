; Each function gives back 1 or 0 where it is given that, and otherwise poison. Folding the poison
; to that constant is fine, but then the result is not the argument: no parameter is `returned`.

; CHECK-LABEL: @by_parameter(
; CHECK-NOT: returned
; CHECK-LABEL: @by_result(
; CHECK-NOT: returned
; CHECK-LABEL: @by_call(
; CHECK-NOT: returned
; CHECK-LABEL: @by_select(
; CHECK-NOT: returned
; CHECK-LABEL: @by_poison_select(
; CHECK-NOT: returned
; With `noundef` another value is undefined behaviour, so nothing is lost.
; CHECK-LABEL: @checked(
; CHECK-SAME: returned

define i8 @plain(i8 %a) {
  ret i8 %a
}

define i8 @takes_one(i8 range(i8 1, 2) %a) {
  ret i8 %a
}

define range(i8 1, 2) i8 @gives_one(i8 %a) {
  ret i8 %a
}

define i8 @by_parameter(i8 %a) {
  %r = call i8 @takes_one(i8 %a)
  ret i8 %r
}

define i8 @by_result(i8 %a) {
  %r = call i8 @gives_one(i8 %a)
  ret i8 %r
}

define i8 @by_call(i8 %a) {
  %r = call range(i8 1, 2) i8 @plain(i8 %a)
  ret i8 %r
}

define i8 @by_select(i8 range(i8 -1, 1) noundef %a, i8 %b) {
  %c = icmp samesign ule i8 %a, 0
  %r = select i1 %c, i8 %a, i8 %b
  ret i8 %r
}

define i8 @by_poison_select(i8 %a) {
  %c = icmp eq i8 %a, 1
  br i1 %c, label %one, label %other
one:
  ret i8 %a
other:
  %r = select i1 poison, i8 %a, i8 %a
  ret i8 %r
}

define i8 @checked(i8 %a) {
  %r = call noundef range(i8 1, 2) i8 @plain(i8 %a)
  ret i8 %r
}
