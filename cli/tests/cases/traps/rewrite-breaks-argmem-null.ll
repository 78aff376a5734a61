; Where null is valid, a store that names it is no store to argument memory, nor is one that names a function.
; Each parameter %p is replaced, so no function may keep or gain `memory(argmem: write)`.

; CHECK-NOT: memory(argmem: write)

define internal void @in_other_space(ptr addrspace(3) %p, ptr %q) memory(argmem: write) {
  store i32 1, ptr addrspace(3) %p
  store i32 1, ptr %q
  ret void
}

define internal void @at_zero(ptr %p, ptr %q) null_pointer_is_valid {
  store i32 1, ptr %p
  store i32 1, ptr %q
  ret void
}

define internal void @hands_on(ptr %p, ptr %q) memory(argmem: write) {
  call void @at_zero(ptr %p, ptr %q)
  ret void
}

define internal void @patch(ptr %p, ptr %q) {
  store i8 -61, ptr %p
  store i32 1, ptr %q
  ret void
}

define void @entry(ptr %q) {
  call void @in_other_space(ptr addrspace(3) null, ptr %q)
  call void @hands_on(ptr null, ptr %q)
  call void @patch(ptr @hooked, ptr %q)
  ret void
}

declare void @hooked()
