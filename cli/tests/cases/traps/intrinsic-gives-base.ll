; llvm.experimental.gc.get.pointer.base is declared `captures(none)`, and gives back the same object.

; CHECK-NOT: readnone
; CHECK: store i32 1

define void @put(ptr addrspace(1) %p) gc "statepoint-example" {
  %base = call ptr addrspace(1) @llvm.experimental.gc.get.pointer.base(ptr addrspace(1) %p)
  store i32 1, ptr addrspace(1) %base
  ret void
}
