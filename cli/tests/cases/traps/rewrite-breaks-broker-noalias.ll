; The broker promises that @cell is reached only through its operand while it runs. So its callback must
; not name @cell.

; CHECK: store i32 1, ptr %p

@cell = global i32 0

define internal void @callback(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define void @entry() {
  call void @broker(ptr @callback, ptr @cell)
  ret void
}

declare !callback !0 void @broker(ptr, ptr noalias)

!0 = !{!1}
!1 = !{i64 0, i64 1, i1 false}
