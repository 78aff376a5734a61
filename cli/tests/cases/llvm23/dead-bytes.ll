; `dead_on_return` may have a size. The caller still cannot count on what was there.
; CHECK-LABEL: @caller(
; CHECK: ret i32 %v
declare void @consume(ptr readonly captures(none) dead_on_return(4))

define i32 @caller() {
  %slot = alloca i32
  store i32 1, ptr %slot
  call void @consume(ptr %slot)
  %v = load i32, ptr %slot
  ret i32 %v
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
