; A speculatable call may be hoisted above the test of its operand, so what its callers pass today
; says nothing about its parameter.

; CHECK: define {{.*}}@half(
; CHECK-NOT: {{noundef|range}}
; CHECK-SAME: %x)

define internal i32 @half(i32 %x) speculatable nounwind willreturn memory(none) {
  %r = lshr i32 %x, 1
  ret i32 %r
}

define i32 @guarded(i32 %n) {
  switch i32 %n, label %other [ i32 2, label %small
                                i32 4, label %small ]
small:
  %r = call i32 @half(i32 %n)
  ret i32 %r
other:
  ret i32 0
}
