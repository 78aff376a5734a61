; The call may exit before the branch is reached.
; CHECK-LABEL: define {{.*}}@before_a_call(
; CHECK: store i1 %big
define void @before_a_call(i32 noundef %n, ptr %out) {
  %big = icmp sgt i32 %n, 99
  store i1 %big, ptr %out
  call void @use(i32 0)
  br i1 %big, label %never, label %done
never:
  unreachable
done:
  ret void
}

; The test on the edge back was of the %k of the turn before.
; CHECK-LABEL: define {{.*}}@turn_before(
; CHECK: call void @use(i32 %k)
define void @turn_before() {
entry:
  br label %head
head:
  %again = phi i1 [ false, %entry ], [ true, %test ]
  %k = call i32 @next()
  br i1 %again, label %report, label %test
report:
  call void @use(i32 %k)
  br label %test
test:
  %is = icmp eq i32 %k, 4
  br i1 %is, label %head, label %done
done:
  ret void
}

; The sum may wrap.
; CHECK-LABEL: define {{.*}}@may_wrap(
; CHECK: ret i1 %wrapped
define i1 @may_wrap(i32 noundef %x) {
  %sum = add nsw i32 %x, 7
  %wrapped = icmp ult i32 %sum, %x
  ret i1 %wrapped
}

declare i32 @next()
declare void @use(i32)
