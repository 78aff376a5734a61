; Null is an object in @f, which also writes to it by name.

; CHECK: define {{.*}}@f(
; CHECK-NOT: noalias
; CHECK-SAME: %p)

define internal i32 @f(ptr %p) null_pointer_is_valid {
  store i32 1, ptr %p
  store i32 2, ptr null
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @g() {
  %s = alloca i32
  %a = call i32 @f(ptr %s)
  %b = call i32 @f(ptr null)
  ret i32 %b
}
