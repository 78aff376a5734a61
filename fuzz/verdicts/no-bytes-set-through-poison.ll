; The run goes on past a fill of no bytes.
define ptr @f(ptr %p) {
  %lane = extractelement <4 x i8> zeroinitializer, i32 0
  %always = icmp sle i8 %lane, 4
  %length = select i1 %always, i64 0, i64 4
  call void @llvm.memset.p0.i64(ptr poison, i8 2, i64 %length, i1 false)
  %loaded = load ptr, ptr %p
  ret ptr %loaded
}
