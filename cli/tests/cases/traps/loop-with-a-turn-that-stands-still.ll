; One way round the loop moves neither counter, so it may go on forever.
; FLAGS: --deep

; CHECK-NOT: willreturn
define i64 @meet(ptr %text, i64 noundef %length) {
entry:
  br label %head
head:
  %low = phi i64 [ 0, %entry ], [ %next, %left ], [ %low, %body ]
  %more = icmp ult i64 %low, %length
  br i1 %more, label %body, label %done
body:
  %at = getelementptr i8, ptr %text, i64 %low
  %flag = load i1, ptr %at
  br i1 %flag, label %left, label %head
left:
  %next = add i64 %low, 1
  br label %head
done:
  ret i64 %low
}
