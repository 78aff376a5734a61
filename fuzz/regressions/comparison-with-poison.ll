; A comparison with poison looks at no address. The rewrite may still put a pointer in its place.
@table = internal global [4 x i32] zeroinitializer

define void @export0(ptr %p) {
  call void @compare(ptr captures(none) %p)
  ret void
}

define internal void @compare(ptr %p) {
  call void @outside()
  %beyond = getelementptr inbounds i32, ptr @table, i8 13
  %same = icmp eq ptr %beyond, %p
  ret void
}

declare void @outside()
