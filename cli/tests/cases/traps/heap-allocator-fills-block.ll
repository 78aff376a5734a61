; A block that is neither `uninitialized` nor `zeroed` may come with pointers in it. The call may return.

; FLAGS: --deep
; CHECK-LABEL: define {{.*}}@run(
; CHECK-NOT: unreachable
; CHECK: ret i32
; CHECK: declare

define i32 @run() {
  %block = call ptr @make()
  %code = load ptr, ptr %block
  %v = call i32 %code()
  ret i32 %v
}

declare noalias ptr @make() allockind("alloc") "alloc-family"="objects"
