; The call's own `initializes` breaks as its callee's does, and so does that of a caller which hands
; its argument on.

; CHECK: store i32 %v, ptr @cell
; CHECK-NOT: initializes

@cell = global i32 0

define internal void @set(ptr %p, i32 %v) {
  store i32 %v, ptr %p
  ret void
}

define internal void @relay(ptr initializes((0, 4)) %p, i32 %v) {
  call void @set(ptr initializes((0, 4)) %p, i32 %v)
  ret void
}

define void @entry(i32 %v) noinline optnone {
  call void @relay(ptr initializes((0, 4)) @cell, i32 %v)
  ret void
}
