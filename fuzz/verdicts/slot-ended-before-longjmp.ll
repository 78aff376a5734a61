; The slot has no start marker, and is dead at the second return.
@jump_buffer = internal global [2 x ptr] zeroinitializer

declare i32 @setjmp(ptr)
declare void @longjmp(ptr)

define void @f() {
  %slot = alloca i32
  %again = call i32 @setjmp(ptr @jump_buffer)
  store i32 %again, ptr %slot
  call void @llvm.lifetime.end.p0(ptr %slot)
  call void @longjmp(ptr @jump_buffer)
  unreachable
}
