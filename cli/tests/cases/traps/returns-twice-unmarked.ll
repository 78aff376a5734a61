; With -fno-builtin `setjmp` has no attribute, and a call with another signature shows none.

; CHECK: @by_name(
; CHECK: store i32 2,
define i32 @by_name(ptr %buffer) {
entry:
  %phase = alloca i32
  store i32 1, ptr %phase
  %again = call i32 @setjmp(ptr %buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %try, label %resumed
try:
  store i32 2, ptr %phase
  call void @jump_back(ptr %buffer)
  unreachable
resumed:
  %v = load i32, ptr %phase
  ret i32 %v
}

; CHECK: @by_signature(
; CHECK: store i32 2,
define i32 @by_signature(ptr %buffer) {
entry:
  %phase = alloca i32
  store i32 1, ptr %phase
  %again = call i32 @save(ptr %buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %try, label %resumed
try:
  store i32 2, ptr %phase
  call void @jump_back(ptr %buffer)
  unreachable
resumed:
  %v = load i32, ptr %phase
  ret i32 %v
}

declare i32 @setjmp(ptr)
declare i32 @save(...) returns_twice
declare void @jump_back(ptr) noreturn nounwind
