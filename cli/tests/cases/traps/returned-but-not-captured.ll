; The result is the operand, whatever `captures` says, so the second store is seen.

; CHECK-NOT: ret i32 1

declare ptr @same(ptr returned captures(none)) memory(none)

define i32 @f() {
  %p = alloca i32
  store i32 1, ptr %p
  %q = call ptr @same(ptr %p)
  store i32 2, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}
