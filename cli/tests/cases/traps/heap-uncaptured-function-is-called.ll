; To call a pointer is not to capture it. @apply may call @set, so the load may give 7.

; FLAGS: --deep
; CHECK-LABEL: define {{.*}}@run(
; CHECK-NOT: ret i32 0
; CHECK: define {{.*}}@set(
; CHECK: store i32 7

@state = internal global i32 0

define i32 @run() {
  call void @apply(ptr @set)
  %v = load i32, ptr @state
  ret i32 %v
}

define internal void @set() {
  store i32 7, ptr @state
  ret void
}

declare void @apply(ptr captures(none))
