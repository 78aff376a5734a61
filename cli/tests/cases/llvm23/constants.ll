; The kinds of constant have other numbers, and one number may stand for a whole vector.
@lanes = constant <2 x i32> splat (i32 3)

; CHECK-LABEL: @lane(
; CHECK-NEXT: ret i32 3
define i32 @lane() {
  %v = load i32, ptr getelementptr (i8, ptr @lanes, i64 4)
  ret i32 %v
}

; CHECK-LABEL: @float_and_null(
; CHECK: ret i1 true
define i1 @float_and_null(ptr nonnull noundef %p) {
  %is_less = fcmp olt float 1.0, 2.0
  br i1 %is_less, label %then, label %else
then:
  %is_set = icmp ne ptr %p, null
  ret i1 %is_set
else:
  ret i1 false
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
