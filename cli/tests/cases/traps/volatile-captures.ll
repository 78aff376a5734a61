; A volatile access captures the whole of its pointer.

; CHECK: define {{.*}}@v(
; CHECK-NOT: captures
; CHECK-SAME: %p)

define void @v(ptr %p) {
  store volatile i32 0, ptr %p
  ret void
}

; CHECK: define
; CHECK-NOT: noalias
; CHECK-SAME: @fresh(

declare noalias ptr @malloc(i64)

define ptr @fresh() {
  %p = call ptr @malloc(i64 4)
  store volatile i32 0, ptr %p
  ret ptr %p
}

; CHECK: define {{.*}}@then_unknown(
; CHECK-NOT: {{nofree|readonly}}
; CHECK-SAME: %p)

declare void @unknown()

define void @then_unknown(ptr %p) {
  %byte = load volatile i8, ptr %p
  call void @unknown()
  ret void
}
