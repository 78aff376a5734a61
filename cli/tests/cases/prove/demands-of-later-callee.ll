; What a callee demands of a pointer holds in its caller, and so in the next callee too.
declare void @opaque()

define void @touch(ptr %p) noinline {
  store i32 0, ptr %p, align 4
  call void @opaque()
  ret void
}

; CHECK-LABEL: define {{.*}}@after(
; CHECK-SAME: nonnull {{.*}}align 4 {{.*}}%p
define internal void @after(ptr %p) {
  call void @opaque()
  ret void
}

define void @entry(ptr %holder) {
  %p = load ptr, ptr %holder
  call void @touch(ptr %p)
  call void @after(ptr %p)
  ret void
}
