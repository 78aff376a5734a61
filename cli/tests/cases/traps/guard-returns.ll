; A guard that fails makes its function return what the continuation gives.

; CHECK-NOT: {{range|noreturn}}
; CHECK: ret i32 %r
; CHECK-NOT: noreturn

declare void @llvm.experimental.guard(i1, ...)

define i32 @f(i1 %c) {
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  ret i32 5
}

define i32 @g(i1 %c) {
  %r = call i32 @f(i1 %c)
  ret i32 %r
}

define void @leave() {
  call void (i1, ...) @llvm.experimental.guard(i1 false) [ "deopt"() ]
  unreachable
}
