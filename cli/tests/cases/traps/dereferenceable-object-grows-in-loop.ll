; The path that skips the loop's body is not the only one: on the others the object grows first.

; CHECK-NOT: dereferenceable
; CHECK: declare {{.*}}@grow(

define void @touch(ptr %p, i32 %n) willreturn {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %out
body:
  call void @grow()
  %next = add i32 %i, 1
  br label %head
out:
  %far = getelementptr inbounds i8, ptr %p, i64 8192
  store i8 0, ptr %far
  ret void
}

declare void @grow() nofree nosync nounwind willreturn
