; Clang 14 passes undef as the `this` of a lambda that became a function pointer, and the body never
; reads it. Unoptimised code only copies it to a slot.

; CHECK: @invoke_unoptimised(
; CHECK-NOT: unreachable
; CHECK: @invoke_null(
; CHECK-NOT: unreachable

define internal i32 @body(ptr noundef nonnull align 1 dereferenceable(1) %this, i32 %x) {
  %slot = alloca ptr
  store ptr %this, ptr %slot
  %copy = load ptr, ptr %slot
  %r = call i32 @inner(ptr noundef nonnull %copy, i32 %x)
  ret i32 %r
}

define linkonce_odr i32 @inner(ptr noundef nonnull %this, i32 %x) {
  call void @show(i32 %x)
  ret i32 %x
}

define i32 @invoke_unoptimised(i32 %x) {
  %r = call i32 @body(ptr noundef nonnull align 1 dereferenceable(1) undef, i32 %x)
  call void @show(i32 %r)
  ret i32 %r
}

define i32 @invoke_null(i32 %x) {
  %r = call i32 @inner(ptr noundef nonnull null, i32 %x)
  call void @show(i32 %r)
  ret i32 %r
}

declare void @show(i32)
