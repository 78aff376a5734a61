; %callee cannot be replaced, so it is still used.

; CHECK-NOT: readnone
; CHECK: call void %callee()

define internal void @run(ptr %callee) {
  call void %callee() [ "ptrauth"(i32 0, i64 0) ]
  ret void
}

define void @f() {
  call void @run(ptr @plain)
  ret void
}

declare void @plain()
