; Effects by location, and termination by bounded loops.
@total = global i32 0

; CHECK: Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
; CHECK-NEXT: define {{.*}}@sum(
; CHECK-SAME: readonly {{.*}}captures(none)
define i32 @sum(ptr %p, i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %s = phi i32 [ 0, %entry ], [ %t, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %q = getelementptr i32, ptr %p, i32 %i
  %v = load i32, ptr %q
  %t = add i32 %s, %v
  %next = add i32 %i, 1
  br label %head
done:
  ret i32 %s
}

; CHECK: Function Attrs: {{.*}}willreturn memory(write, argmem: none, inaccessiblemem: none
; CHECK-NEXT: define {{.*}}@keep(
define void @keep(i32 %n) {
  %slot = alloca [4 x i32]
  %v = call i32 @sum(ptr %slot, i32 %n)
  store i32 %v, ptr @total
  ret void
}

; CHECK: Function Attrs: {{.*}}willreturn memory(argmem: write)
; CHECK-NEXT: define {{.*}}@clear_down(
; CHECK-SAME: writeonly
define void @clear_down(ptr %p, i64 %n) {
entry:
  br label %body
body:
  %i = phi i64 [ %n, %entry ], [ %next, %body ]
  %q = getelementptr i8, ptr %p, i64 %i
  store i8 0, ptr %q
  %next = add i64 %i, -1
  %stop = icmp eq i64 %next, 0
  br i1 %stop, label %done, label %body
done:
  ret void
}
