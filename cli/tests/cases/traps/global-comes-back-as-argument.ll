; A callee that is not followed may hand the address that it was given to code of this module, or be such
; code itself. `captures(none)` does not forbid that, so a store through %p may change the global.

; CHECK: define {{.*}}@replaceable(
; CHECK: ret i32 %v
; CHECK: define {{.*}}@called_back(
; CHECK: ret i32 %v
; CHECK: define {{.*}}@reread(
; CHECK: ret i1 %small

@first = internal global i32 0
@second = internal global i32 0

define weak i32 @replaceable(ptr captures(none) %p) {
  store i32 1, ptr @first
  store i32 2, ptr %p
  %v = load i32, ptr @first
  ret i32 %v
}

define i32 @called_back(ptr %p) {
  store i32 1, ptr @second
  call void @set(ptr %p)
  %v = load i32, ptr @second
  ret i32 %v
}

define i1 @reread(ptr %p) {
  %old = load i32, ptr @second
  %was_small = icmp ult i32 %old, 10
  call void @llvm.assume(i1 %was_small)
  store i32 20, ptr %p
  %new = load i32, ptr @second
  %small = icmp ult i32 %new, 10
  ret i1 %small
}

define void @set(ptr %p) {
  store i32 2, ptr %p
  ret void
}

define i32 @entry() {
  call void @visit(ptr @second)
  %v = call i32 @replaceable(ptr @first)
  ret i32 %v
}

declare void @visit(ptr captures(none))
