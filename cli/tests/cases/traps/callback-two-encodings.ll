; The broker may call back with either operand.

; CHECK: add i32 %s, %x

@sum = global i32 0
declare !callback !0 void @broker(ptr, i32, i32)
define internal void @cb(i32 %x) {
  %s = load i32, ptr @sum
  %t = add i32 %s, %x
  store i32 %t, ptr @sum
  ret void
}
define i32 @main() {
  call void @broker(ptr @cb, i32 1, i32 2)
  %s = load i32, ptr @sum
  ret i32 %s
}
!0 = !{!1, !2}
!1 = !{i64 0, i64 1, i1 false}
!2 = !{i64 0, i64 2, i1 false}
