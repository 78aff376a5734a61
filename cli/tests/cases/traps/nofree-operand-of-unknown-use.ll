; A bundle's operand escapes before the callee runs, and assembly may free its own.

; CHECK: define {{.*}}@bundle(
; CHECK-NOT: nofree
; CHECK-SAME: %p)
; CHECK: define {{.*}}@assembly(
; CHECK-NOT: nofree
; CHECK-SAME: %p)

declare void @runtime()

define void @bundle(ptr %p) {
  call void @runtime() [ "foo"(ptr %p) ]
  ret void
}

define void @assembly(ptr %p) {
  callbr void asm sideeffect "", "r,!i,~{memory}"(ptr %p) to label %on [label %off]
on:
  ret void
off:
  ret void
}
