; Promoting the slot would make a direct call, which may not have this bundle.
define void @f() {
  %slot = alloca ptr
  store ptr @g, ptr %slot
  %callee = load ptr, ptr %slot
  call void %callee() [ "ptrauth"(i32 0, i64 0) ]
  ret void
}

define internal void @g() {
  ret void
}
