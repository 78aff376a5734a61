; Promoting the slot would erase the fault.
define void @f(i1 noundef %again) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  br label %loop
loop:
  store i32 3, ptr %slot
  call void @llvm.lifetime.end.p0(ptr %slot)
  br i1 %again, label %loop, label %done
done:
  ret void
}
