; Once the vector of addresses is a constant, @set no longer writes through an argument.

; CHECK-NOT: Function Attrs:{{.*}}noinline{{.*}} memory(argmem: write)
; CHECK: define {{.*}}@set(

@a = global i32 0
@b = global i32 0
define internal void @set(<2 x ptr> %p, <2 x i32> %v) memory(argmem: write) noinline {
  call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %v, <2 x ptr> align 4 %p, <2 x i1> splat (i1 true))
  ret void
}
define void @entry(<2 x i32> %v) {
  call void @set(<2 x ptr> <ptr @a, ptr @b>, <2 x i32> %v)
  ret void
}
