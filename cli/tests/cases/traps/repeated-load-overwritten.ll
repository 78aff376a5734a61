; Something between the two accesses may write the bytes, so the load stays.

@g = internal global i32 0

; CHECK-LABEL: define {{.*}}@aliased(
; CHECK: ret i32 %v
define i32 @aliased(ptr %p, ptr %q) {
  store i32 5, ptr %p
  store i32 6, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: define {{.*}}@overlapping(
; CHECK: ret i32 %v
define i32 @overlapping(ptr %p) {
  store i32 5, ptr %p
  %q = getelementptr i8, ptr %p, i64 3
  store i8 6, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: define {{.*}}@later_in_the_loop(
; CHECK: call void @use(i32 %v)
define void @later_in_the_loop(ptr %p) {
entry:
  store i32 5, ptr %p
  br label %loop
loop:
  %v = load i32, ptr %p
  call void @use(i32 %v)
  br label %loop
}

define void @set(i32 %x) {
  store i32 %x, ptr @g
  ret void
}

define internal void @relay() {
  call void @set(i32 6)
  ret void
}

; CHECK-LABEL: define {{.*}}@written_by_callee(
; CHECK: ret i32 %v
define i32 @written_by_callee() {
  store i32 5, ptr @g
  call void @relay()
  %v = load i32, ptr @g
  ret i32 %v
}

define internal void @wait(ptr %flag) {
  store atomic i32 1, ptr %flag release, align 4
  %seen = load atomic i32, ptr %flag acquire, align 4
  ret void
}

; CHECK-LABEL: define {{.*}}@written_by_thread(
; CHECK: ret i32 %v
define i32 @written_by_thread(ptr %flag) {
  store i32 5, ptr @g
  call void @wait(ptr %flag)
  %v = load i32, ptr @g
  ret i32 %v
}

declare void @use(i32)
