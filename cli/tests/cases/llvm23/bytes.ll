; FLAGS: --whole-program
; A value of a byte type carries a pointer along, and has a size.
@from = global ptr null
@to = global ptr null
@cell = global i32 1
@other = global i32 1
@table = constant { b64, i32 } { b64 5, i32 9 }

; CHECK-LABEL: @copied(
; CHECK: ret i32 %v
define i32 @copied() {
  store ptr @cell, ptr @from
  %bytes = load b64, ptr @from
  store b64 %bytes, ptr @to
  %p = load ptr, ptr @to
  store i32 2, ptr %p
  %v = load i32, ptr @cell
  ret i32 %v
}

; CHECK-LABEL: @cast(
; CHECK: ret i32 %v
define i32 @cast() {
  %bytes = bitcast ptr @other to b64
  %p = bitcast b64 %bytes to ptr
  store i32 2, ptr %p
  %v = load i32, ptr @other
  ret i32 %v
}

; CHECK-LABEL: @main(
; CHECK: call void @use(i32 {{.*}}%a, i32 {{.*}}%b, i32 {{.*}}9, b8 {{.*}}5)
declare void @use(i32, i32, i32, b8)
define void @main() {
  %a = call i32 @copied()
  %b = call i32 @cast()
  %c = load i32, ptr getelementptr (i8, ptr @table, i64 8)
  call void @use(i32 %a, i32 %b, i32 %c, b8 5)
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
