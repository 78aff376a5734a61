; A function whose address is followed has known callers, and a single target is called directly.
@hook = internal global ptr null

declare void @report(i32)

; CHECK-LABEL: define {{.*}}@handler(
; CHECK: @report(i32 7)
define internal void @handler(i32 %n) {
  call void @report(i32 %n)
  ret void
}

define void @install() {
  store ptr @handler, ptr @hook
  ret void
}

; CHECK-LABEL: define {{.*}}@fire(
; CHECK: call void @handler(i32 7)
define void @fire() {
  %f = load ptr, ptr @hook
  call void %f(i32 7)
  ret void
}
