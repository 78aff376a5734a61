; @with may hand @state to @visit without capturing it. The store through %p may then replace the 1.

; FLAGS: --deep
; CHECK-LABEL: define {{.*}}@visit(
; CHECK: call void @changed(
; CHECK: declare

@state = internal global i32 0

define void @run() {
  call void @with(ptr @state, ptr @visit)
  ret void
}

define internal void @visit(ptr %p) {
  store i32 1, ptr @state
  store i32 2, ptr %p
  %v = load i32, ptr @state
  %same = icmp eq i32 %v, 1
  br i1 %same, label %done, label %other
other:
  call void @changed()
  br label %done
done:
  ret void
}

declare void @with(ptr captures(none), ptr)
declare void @changed()
