; LLVM crashes on poison in `!callees`.

; CHECK: !callees
; CHECK-NOT: poison

define internal void @dead() {
  ret void
}
define void @f(ptr %p) {
  call void %p(), !callees !0
  ret void
}
!0 = !{ptr @dead, ptr @f}
