; The length is zero, though no analysis shows it. So the address does not matter.
define void @f(i8 %x) {
  %slot = alloca ptr
  %from = load ptr, ptr %slot
  %always = icmp sge i8 %x, %x
  %length = select i1 %always, i64 0, i64 4
  call void @llvm.memmove.p0.p0.i64(ptr null, ptr %from, i64 %length, i1 false)
  ret void
}
