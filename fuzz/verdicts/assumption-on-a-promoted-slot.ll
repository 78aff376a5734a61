; Promoting the slot turns the bundle into one that says nothing.
define i8 @f() {
  %slot = alloca i32
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %slot) ]
  ret i8 0
}
