; Neither load can be replaced: one call authenticates its callee, and the other function has a
; parameter that the call does not reserve.

; CHECK: @signed(
; CHECK: store ptr @plain
; CHECK: @reserving(
; CHECK: store ptr @takes_error

@first = internal global ptr null
@second = internal global ptr null

define void @signed() {
  store ptr @plain, ptr @first
  %callee = load ptr, ptr @first
  call void %callee() [ "ptrauth"(i32 0, i64 0) ]
  ret void
}

define void @reserving(ptr %p) {
  store ptr @takes_error, ptr @second
  %callee = load ptr, ptr @second
  call void %callee(ptr %p)
  ret void
}

declare void @plain()
declare void @takes_error(ptr swifterror)
