; Without `noundef`, this is no fault, and the call is passed.
define void @f() {
  call void @ignore(ptr undef)
  ret void
}

define internal void @ignore(ptr nonnull %p) {
  ret void
}
