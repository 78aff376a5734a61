; A volatile memset is an effect, so @pure breaks its attribute, and deleting the call is no fault.
define void @export0(i1 noundef %c) {
  br i1 %c, label %call, label %out
call:
  call void @pure()
  br label %out
out:
  ret void
}

define internal void @pure() nounwind willreturn memory(none) {
  %slot = alloca i32
  call void @llvm.memset.p0.i64(ptr %slot, i8 0, i64 4, i1 true)
  ret void
}
