; The second return of `setjmp` sees the later store, so the slot must stay in memory.
@buffer = internal global [2 x ptr] zeroinitializer

define i32 @f() {
  %slot = alloca i32
  store i32 1, ptr %slot
  %again = call i32 @llvm.eh.sjlj.setjmp(ptr @buffer)
  %is_first = icmp eq i32 %again, 0
  br i1 %is_first, label %jump, label %done
jump:
  store i32 -2, ptr %slot
  call void @longjmp(ptr @buffer)
  unreachable
done:
  %factor = load i32, ptr %slot
  %product = mul nuw i32 -2, %factor
  ret i32 0
}

declare void @longjmp(ptr)
