; The thunk hands on operands that its call does not list, and @fill writes through one of them.

; CHECK: @f(
; CHECK: call void (i32, ...) @thunk(

define internal void @thunk(i32 %n, ...) {
  musttail call void (i32, ...) @fill(i32 %n, ...)
  ret void
}

define void @f(ptr %p) {
  call void (i32, ...) @thunk(i32 1, ptr %p)
  ret void
}

declare void @fill(i32, ...) nounwind willreturn nocallback memory(argmem: write)
