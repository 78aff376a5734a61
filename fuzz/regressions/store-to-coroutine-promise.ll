; The promise lies in the frame, so the store goes through %frame.
define void @export0(ptr noundef nonnull %frame) {
  %promise = call ptr @llvm.coro.promise(ptr %frame, i32 8, i1 false)
  store i8 4, ptr %promise
  ret void
}
