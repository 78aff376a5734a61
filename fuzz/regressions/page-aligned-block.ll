; A slot that stands for this block must be aligned to a page too.
define i8 @export0(i8 %x) {
  %block = call ptr @valloc(i64 24)
  store i8 %x, ptr %block, align 4096
  %v = load i8, ptr %block
  ret i8 %v
}

declare noalias ptr @valloc(i64) allockind("alloc,uninitialized") allocsize(0)
