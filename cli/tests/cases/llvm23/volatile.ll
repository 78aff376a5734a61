; A volatile load may trap, so what follows it need not run.
; CHECK-NOT: willreturn
; CHECK: define {{.*}} @probe(
; CHECK-NOT: {{nonnull|dereferenceable}}
; CHECK-SAME: %p)
define i32 @probe(ptr %device, ptr %p) {
  %seen = load volatile i32, ptr %device
  store i32 %seen, ptr %p
  ret i32 %seen
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
