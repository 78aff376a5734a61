; The call's noundef lets null pass, and only then does the callee's nonnull make poison of it.
define void @export0(ptr %p) {
  call void @ignore(ptr noundef %p)
  ret void
}

define internal void @ignore(ptr nonnull %p) {
  ret void
}
