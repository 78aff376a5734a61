; A volatile access captures the whole of its pointer.

; CHECK: define {{.*}}@v(
; CHECK-NOT: captures
; CHECK-SAME: %p)

define void @v(ptr %p) {
  store volatile i32 0, ptr %p
  ret void
}
