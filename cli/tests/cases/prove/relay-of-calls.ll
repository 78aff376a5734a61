; A value goes in and out of one function twenty times, and each time costs a pass.

define internal i32 @f0(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f1(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f2(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f3(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f4(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f5(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f6(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f7(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f8(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f9(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f10(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f11(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f12(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f13(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f14(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f15(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f16(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f17(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f18(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @f19(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}

; CHECK-LABEL: define {{.*}}@relay(
; CHECK: ret i32 20
define i32 @relay() {
  %r0 = add i32 0, 0
  %r1 = call i32 @f0(i32 %r0)
  %r2 = call i32 @f1(i32 %r1)
  %r3 = call i32 @f2(i32 %r2)
  %r4 = call i32 @f3(i32 %r3)
  %r5 = call i32 @f4(i32 %r4)
  %r6 = call i32 @f5(i32 %r5)
  %r7 = call i32 @f6(i32 %r6)
  %r8 = call i32 @f7(i32 %r7)
  %r9 = call i32 @f8(i32 %r8)
  %r10 = call i32 @f9(i32 %r9)
  %r11 = call i32 @f10(i32 %r10)
  %r12 = call i32 @f11(i32 %r11)
  %r13 = call i32 @f12(i32 %r12)
  %r14 = call i32 @f13(i32 %r13)
  %r15 = call i32 @f14(i32 %r14)
  %r16 = call i32 @f15(i32 %r15)
  %r17 = call i32 @f16(i32 %r16)
  %r18 = call i32 @f17(i32 %r17)
  %r19 = call i32 @f18(i32 %r18)
  %r20 = call i32 @f19(i32 %r19)
  ret i32 %r20
}
