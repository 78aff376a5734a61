; An ordered load leaves its pointer `readonly`, yet must not be merged or dropped as a plain one may. So a
; caller does not only read, and a loop that waits for another thread need not end.

; CHECK: define {{.*}}@wait(
; CHECK: call {{.*}}@is_set(
; CHECK: define {{.*}}@wait_declared(
; CHECK: call {{.*}}@is_set_declared(
; CHECK: define {{.*}}@entry(
; CHECK: call void @wait(
; CHECK: call void @wait_declared(
; CHECK-NOT: memory(argmem: read)

define i1 @is_set(ptr %flag) {
  %value = load atomic i8, ptr %flag monotonic, align 1
  %set = icmp ne i8 %value, 0
  ret i1 %set
}

define i1 @is_set_declared(ptr readonly %flag) memory(argmem: readwrite) {
  %set = call i1 @is_set(ptr %flag)
  ret i1 %set
}

define void @wait(ptr %flag) mustprogress {
  br label %spin
spin:
  %set = call i1 @is_set(ptr %flag)
  br i1 %set, label %done, label %spin
done:
  ret void
}

define void @wait_declared(ptr %flag) mustprogress {
  br label %spin
spin:
  %set = call i1 @is_set_declared(ptr %flag)
  br i1 %set, label %done, label %spin
done:
  ret void
}

define void @entry(ptr %flag) {
  call void @wait(ptr %flag)
  call void @wait_declared(ptr %flag)
  ret void
}
