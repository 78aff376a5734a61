; Prefix data lies before a function's address. The call goes to @set, and the load gives 7.

; FLAGS: --deep
; CHECK-LABEL: define {{.*}}@run(
; CHECK-NOT: unreachable
; CHECK: ret i32
; CHECK: define {{.*}}@set(

@state = internal global i32 0

define i32 @run() {
  %before = getelementptr ptr, ptr @tagged, i64 -1
  %code = load ptr, ptr %before
  call void %code()
  %v = load i32, ptr @state
  ret i32 %v
}

define internal void @set() {
  store i32 7, ptr @state
  ret void
}

define internal void @tagged() prefix ptr @set {
  ret void
}
