; With `noalias`, LLVM would forward the first store to the load, past a call that returns twice.

; CHECK-NOT: noalias
; CHECK: declare {{.*}}@jump_back(

@buffer = global [5 x ptr] zeroinitializer

define internal i32 @attempt(ptr %phase) {
entry:
  store i32 1, ptr %phase
  %again = call i32 @llvm.eh.sjlj.setjmp(ptr @buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %try, label %resumed
try:
  store i32 2, ptr %phase
  call void @jump_back()
  unreachable
resumed:
  %v = load i32, ptr %phase
  ret i32 %v
}

define i32 @f() {
  %phase = alloca i32
  %r = call i32 @attempt(ptr %phase)
  ret i32 %r
}

declare void @jump_back() noreturn nounwind
