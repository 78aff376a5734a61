; After the jump, the load sees the second store.
@buffer = internal global [5 x ptr] zeroinitializer

define i32 @export0() {
  %phase = alloca i32
  store i32 1, ptr %phase
  %again = call i32 @llvm.eh.sjlj.setjmp(ptr @buffer)
  %v = load i32, ptr %phase
  store i32 2, ptr %phase
  call void @may_jump(ptr @buffer)
  ret i32 %v
}

declare void @may_jump(ptr) nounwind
