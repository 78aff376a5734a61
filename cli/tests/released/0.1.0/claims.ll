; Gives every type of claim.
declare noalias ptr @malloc(i64) nounwind willreturn allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc" memory(inaccessiblemem: readwrite)
declare void @use(ptr captures(none) nofree) nofree nosync nounwind willreturn
declare void @left()
declare void @right()

define i128 @wide(i128 noundef %x) {
  %high = lshr i128 %x, 1
  ret i128 %high
}

define i32 @integers(i32 noundef %x, i1 noundef %c) {
  %set = select i1 %c, i32 -3, i32 9
  %bits = and i32 %x, 21845
  %small = and i32 %x, 255
  %thirds = mul i32 %small, 3
  %zero = and i32 %x, 0
  %never = icmp ugt i32 %small, 300
  br i1 %never, label %dead, label %live
dead:
  ret i32 0
live:
  ret i32 %set
}

define double @pointers(i1 noundef %c) {
  %slot = alloca i32
  store i32 1, ptr %slot
  %block = call ptr @malloc(i64 16)
  call void @use(ptr %block)
  %callee = select i1 %c, ptr @left, ptr @right
  call void %callee()
  ret double 1.5
}

define void @faulty() {
  store i32 1, ptr null
  ret void
}
