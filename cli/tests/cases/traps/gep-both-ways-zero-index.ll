; The first step leaves the object, so the result is poison though the steps add up to nothing.

; CHECK: define
; CHECK-NOT: noundef
; CHECK-SAME: @f(

define ptr @f(ptr noundef %p) noinline {
  %z = add i64 0, 0
  %q = getelementptr inbounds [100 x [1 x i8]], ptr %p, i64 1, i64 -100, i64 %z
  ret ptr %q
}
define i32 @main() {
  %s = alloca i32
  %unused = call ptr @f(ptr %s)
  ret i32 0
}
