; Either the loop never ran, or it stopped at %n. No one convex invariant says that.
; FLAGS: --deep

; CHECK-LABEL: define {{.*}}@count(
; CHECK-NOT: call void @fail
define void @count(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %go = icmp slt i32 %i, %n
  br i1 %go, label %body, label %after
body:
  %next = add nsw i32 %i, 1
  br label %head
after:
  %missed = icmp ne i32 %i, %n
  br i1 %missed, label %test, label %done
test:
  %ok = icmp slt i32 %n, 0
  br i1 %ok, label %done, label %bad
bad:
  call void @fail()
  unreachable
done:
  ret void
}

declare void @fail()
