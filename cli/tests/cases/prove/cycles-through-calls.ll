; Each fact holds only by induction round a cycle that runs through calls or memory.

@state = internal global i32 0
@alarm = internal global i1 false

define internal i32 @get() {
  %v = load i32, ptr @state
  ret i32 %v
}

define internal void @set(i32 %v) {
  store i32 %v, ptr @state
  ret void
}

; CHECK-LABEL: define {{.*}}@through_accessors(
; CHECK: ret i32 0
define i32 @through_accessors() {
  %v = call i32 @get()
  %w = shl i32 %v, 1
  call void @set(i32 %w)
  ret i32 %v
}

; CHECK-LABEL: define {{.*}}@guards_its_own_store(
; CHECK-NOT: call void @fail
; CHECK: ret void
define void @guards_its_own_store() {
  %is = load i1, ptr @alarm
  br i1 %is, label %ring, label %done
ring:
  store i1 true, ptr @alarm
  call void @fail()
  br label %done
done:
  ret void
}

define internal i32 @retry(i32 %x) {
  %again = call i1 @more()
  br i1 %again, label %deeper, label %done
deeper:
  %r = call i32 @retry(i32 %x)
  ret i32 %r
done:
  %y = add i32 %x, 1
  ret i32 %y
}

; CHECK-LABEL: define {{.*}}@through_recursion(
; CHECK: ret i32 6
define i32 @through_recursion() {
  %r = call i32 @retry(i32 5)
  ret i32 %r
}

define internal i32 @square(i32 %x) {
  %y = mul i32 %x, %x
  ret i32 %y
}

; CHECK-LABEL: define {{.*}}@through_a_loop(
; CHECK: ret i32 1
define i32 @through_a_loop() {
entry:
  br label %loop
loop:
  %x = phi i32 [ 1, %entry ], [ %y, %loop ]
  %y = call i32 @square(i32 %x)
  %again = call i1 @more()
  br i1 %again, label %loop, label %done
done:
  ret i32 %y
}

declare i1 @more()
declare void @fail()
