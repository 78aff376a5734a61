; Two counters that move towards each other meet, though neither alone has a constant step.
; FLAGS: --deep

; CHECK: Function Attrs: {{.*}}willreturn
; CHECK-NEXT: define {{.*}}@meet(
define i64 @meet(ptr %text, i64 noundef %length) {
entry:
  br label %head
head:
  %low = phi i64 [ 0, %entry ], [ %next, %left ], [ %low, %right ]
  %high = phi i64 [ %length, %entry ], [ %high, %left ], [ %last, %right ]
  %more = icmp ult i64 %low, %high
  br i1 %more, label %body, label %done
body:
  %at = getelementptr i8, ptr %text, i64 %low
  %flag = load i1, ptr %at
  br i1 %flag, label %left, label %right
left:
  %next = add i64 %low, 1
  br label %head
right:
  %last = sub i64 %high, 1
  br label %head
done:
  ret i64 %low
}
