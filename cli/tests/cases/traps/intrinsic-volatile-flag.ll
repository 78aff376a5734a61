; These intrinsics have a volatile flag, as llvm.memset has.

; CHECK: @fill(
; CHECK: call void @llvm.experimental.memset.pattern
; CHECK: @peek(
; CHECK: call {{.*}}@llvm.matrix.column.major.load
; CHECK: @f(
; CHECK: call void @fill(
; CHECK: call {{.*}}@peek(

define internal void @fill() {
  %slot = alloca [4 x i32]
  call void @llvm.experimental.memset.pattern(ptr %slot, i32 7, i64 4, i1 true)
  ret void
}

define internal i32 @peek(ptr %device) {
  %matrix = call <1 x i32> @llvm.matrix.column.major.load(ptr %device, i64 1, i1 true, i32 1, i32 1)
  %first = extractelement <1 x i32> %matrix, i32 0
  %none = and i32 %first, 0
  ret i32 %none
}

define void @f(ptr %device) {
  call void @fill()
  call i32 @peek(ptr %device)
  ret void
}
