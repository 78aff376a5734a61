; With dereferenceable on %p, LLVM may load through the copy before the branch, from a freed block.
define i8 @export0(ptr noalias %p, i1 noundef %done) {
  store i32 0, ptr %p
  %lanes = insertelement <2 x ptr> poison, ptr %p, i32 0
  %gone = select i1 %done, ptr %p, ptr null
  call void @free(ptr %gone)
  %copy = extractelement <2 x ptr> %lanes, i32 0
  br i1 %done, label %out, label %read
read:
  %v = load i8, ptr %copy
  ret i8 %v
out:
  ret i8 0
}

declare void @free(ptr captures(none)) allockind("free")
