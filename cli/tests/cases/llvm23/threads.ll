; `nofree` and `memory` answer for other threads too, and an ordered access is no mere read or write.
; CHECK: Function Attrs: mustprogress norecurse nounwind willreturn{{$}}
; CHECK-NEXT: define {{.*}} @acquire(
; CHECK-NOT: readonly
; CHECK-SAME: %p)
define i32 @acquire(ptr %p) {
  %v = load atomic i32, ptr %p acquire, align 4
  ret i32 %v
}

; CHECK: Function Attrs: mustprogress norecurse nounwind willreturn{{$}}
; CHECK-NEXT: define void @release(
; CHECK-NOT: writeonly
; CHECK-SAME: %p)
define void @release(ptr %p) {
  store atomic i32 0, ptr %p release, align 4
  ret void
}

; CHECK: Function Attrs: mustprogress norecurse nounwind willreturn{{$}}
; CHECK-NEXT: define void @fence(
define void @fence() {
  fence seq_cst
  ret void
}

; CHECK: Function Attrs: mustprogress norecurse nounwind willreturn{{$}}
; CHECK-NEXT: define void @caller(
define void @caller(ptr %p) {
  call void @release(ptr %p)
  ret void
}

; The other thread may free what it is handed.
; CHECK: define void @hand_over(
; CHECK-NOT: nofree
; CHECK-SAME: %p)
@mailbox = global ptr null
define void @hand_over(ptr %p) {
  store ptr %p, ptr @mailbox
  fence seq_cst
  ret void
}

; CHECK: Function Attrs: {{.*}}nofree{{.*}} memory(argmem: readwrite)
; CHECK-NEXT: define {{.*}} @relaxed(
; CHECK-NOT: readonly
; CHECK-SAME: %p)
define i32 @relaxed(ptr %p) {
  %v = load atomic i32, ptr %p monotonic, align 4
  ret i32 %v
}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
