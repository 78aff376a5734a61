; A call that authenticates its callee cannot name it, so the load stays, and the store with it.
define void @export0() {
  %slot = alloca ptr
  store ptr @outside, ptr %slot
  %callee = load ptr, ptr %slot
  call void %callee() [ "ptrauth"(i32 0, i64 0) ]
  ret void
}

declare void @outside()
