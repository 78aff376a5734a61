; The body of a function that returns twice shows only the first return.

; CHECK: @attempt(
; CHECK: ret i32 %

define internal i32 @save(ptr %buffer) returns_twice {
  call void @keep_registers(ptr %buffer)
  ret i32 0
}

define i32 @attempt(ptr %buffer) {
  %again = call i32 @save(ptr %buffer)
  ret i32 %again
}

declare void @keep_registers(ptr)
