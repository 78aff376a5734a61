; Once the store names the global, initializes would leave undef in it.
@export.cell = global i32 0

define void @export0() {
  call void @set(ptr initializes((0, 4)) @export.cell)
  ret void
}

define internal void @set(ptr initializes((0, 4)) %p) {
  store i32 1, ptr %p
  ret void
}
