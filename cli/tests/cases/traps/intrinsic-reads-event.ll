; llvm.xray.customevent is declared to write only, and reads its buffer.

; CHECK: store i32 7

define void @log() {
  %event = alloca i32
  store i32 7, ptr %event
  call void @llvm.xray.customevent(ptr %event, i64 4)
  ret void
}
