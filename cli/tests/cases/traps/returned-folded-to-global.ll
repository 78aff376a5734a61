; @only is defined only for @g. @set writes through its parameter, or else to @g by name.

; CHECK: define {{.*}}@set(
; CHECK-NOT: readnone
; CHECK-SAME: %p)
; CHECK: store i32 0, ptr %

@g = global i32 1
define ptr @only(ptr returned %p) noinline {
  ret ptr @g
}
define void @set(ptr %p) noinline {
  %q = call ptr @only(ptr %p)
  store i32 0, ptr %q
  ret void
}
define i32 @main() {
  store i32 1, ptr @g
  call void @set(ptr @g)
  %v = load i32, ptr @g
  ret i32 %v
}
