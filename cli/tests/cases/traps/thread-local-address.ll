; Each thread has its own @mode, so its address is no constant, and two of them need not be equal.

@mode = internal thread_local global i32 1

; CHECK-LABEL: define {{.*}}@is_mine(
; CHECK: ret i1 %same
define internal i1 @is_mine(ptr %theirs) {
  %mine = call ptr @llvm.threadlocal.address.p0(ptr @mode)
  %same = icmp eq ptr %mine, %theirs
  ret i1 %same
}

define void @start() {
  %mine = call ptr @llvm.threadlocal.address.p0(ptr @mode)
  call void @spawn(ptr @is_mine, ptr %mine)
  ret void
}

declare !callback !0 void @spawn(ptr, ptr)

!0 = !{!1}
!1 = !{i64 0, i64 1, i1 false}
