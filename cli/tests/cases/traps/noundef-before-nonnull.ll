; The call's noundef lets null pass, and only then does the callee's nonnull make poison of it.

; CHECK: define {{.*}}@pass(
; CHECK-NOT: nonnull
; CHECK-SAME: %p)

define void @pass(ptr %p) {
  call void @ignore(ptr noundef %p)
  ret void
}

declare void @ignore(ptr nonnull)
