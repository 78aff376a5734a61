; A function that is deleted leaves the histories of calls.
; CHECK-NOT: @gone
; CHECK: call void @log(){{.*}} !inline_history [[HISTORY:![0-9]+]]
; CHECK: [[HISTORY]] = !{ptr @kept}
define internal void @gone() {
  ret void
}

declare void @log()

define void @kept() {
  call void @log(), !inline_history !1
  ret void
}

!1 = !{ptr @gone, ptr @kept}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
