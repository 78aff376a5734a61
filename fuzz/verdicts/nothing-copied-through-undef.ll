; A copy of no bytes, and a callee that is not the one called, ask nothing of a pointer.
define void @copy() {
  %slot = alloca ptr
  %from = load ptr, ptr %slot
  call void @llvm.memmove.p0.p0.i64(ptr null, ptr %from, i64 0, i1 false)
  ret void
}

define void @call(ptr %p) {
  %is_null = icmp eq ptr %p, null
  %callee = select i1 %is_null, ptr @asks, ptr @ignores
  call void %callee(ptr poison)
  ret void
}

declare void @asks(ptr dereferenceable_or_null(24))
declare void @ignores(ptr)
