; The store relies on more alignment than the allocator's attributes give.

; CHECK-NOT: alloca
; CHECK: call {{.*}}@page(

define i32 @f(i32 %x) {
  %p = call ptr @page(i64 64)
  store i32 %x, ptr %p, align 4096
  %y = load i32, ptr %p, align 4096
  ret i32 %y
}

declare noalias ptr @page(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="pages"
