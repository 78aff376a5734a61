; The stack protector reads its guard and calls its handler by name.

; FLAGS: --whole-program
; CHECK: @__stack_chk_guard = global
; CHECK: @canary = global
; CHECK: define void @__stack_chk_fail(
; CHECK: @main(
; CHECK-DAG: store i64 %seed, ptr @__stack_chk_guard
; CHECK-DAG: store i64 %seed, ptr @canary

@__stack_chk_guard = global i64 0
@canary = global i64 0

define void @__stack_chk_fail() {
  ret void
}

define i32 @main() sspreq {
  %seed = call i64 @entropy()
  store i64 %seed, ptr @__stack_chk_guard
  store i64 %seed, ptr @canary
  ret i32 0
}

declare i64 @entropy()

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"stack-protector-guard-symbol", !"canary"}
