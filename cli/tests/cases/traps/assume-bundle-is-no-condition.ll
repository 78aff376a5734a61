; The bundle says that the comparison is defined, not that it holds.

; CHECK: define {{.*}}@is_set(
; CHECK-NOT: nonnull
; CHECK-SAME: %p)

declare void @llvm.assume(i1)

define i1 @is_set(ptr noundef %p) noinline {
  %c = icmp ne ptr %p, null
  call void @llvm.assume(i1 true) [ "noundef"(i1 %c) ]
  ret i1 %c
}

define i32 @main() {
  %set = call i1 @is_set(ptr null)
  %r = select i1 %set, i32 1, i32 7
  ret i32 %r
}
