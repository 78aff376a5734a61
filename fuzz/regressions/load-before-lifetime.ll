; A slot with lifetime markers is dead until the first, and a load from it then gives poison, not undef.
define i8 @export() {
  %slot = alloca i8
  %early = load i8, ptr %slot
  call void @llvm.lifetime.start.p0(ptr %slot)
  %zero = and i8 %early, 0
  ret i8 %zero
}
