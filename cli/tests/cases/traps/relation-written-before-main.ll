; A constructor outside the module may store through @handle before @main starts.
; So @main need not find 0 in @level.
; FLAGS: --deep --whole-program --export handle

; CHECK: call void @was_set

@level = internal global i32 0
@handle = global ptr @level

define i32 @main() {
entry:
  %level = load i32, ptr @level
  %is.zero = icmp eq i32 %level, 0
  br i1 %is.zero, label %out, label %set
set:
  call void @was_set()
  br label %out
out:
  ret i32 0
}

declare void @was_set()
