; A test shows which way control came, and so what the other phis and selects took.

; CHECK-LABEL: define {{.*}}@tag_and_payload(
; CHECK: ret i32 7
define i32 @tag_and_payload(i1 %c, i32 %x) {
entry:
  br i1 %c, label %some, label %merge
some:
  br label %merge
merge:
  %tag = phi i8 [ 1, %some ], [ 0, %entry ]
  %payload = phi i32 [ 7, %some ], [ %x, %entry ]
  switch i8 %tag, label %none [ i8 1, label %use ]
use:
  ret i32 %payload
none:
  call void @exit()
  unreachable
}

; CHECK-LABEL: define {{.*}}@selects(
; CHECK: ret i32 7
define i32 @selects(i1 %c, i32 %x) {
  %payload = select i1 %c, i32 7, i32 %x
  %tag = select i1 %c, i32 1, i32 0
  %is = icmp eq i32 %tag, 0
  br i1 %is, label %none, label %use
use:
  ret i32 %payload
none:
  call void @exit()
  unreachable
}

define internal i32 @raise() {
  call void @exit()
  ret i32 0
}

; CHECK: define {{.*}}nonnull ptr @past_an_error(
define ptr @past_an_error(ptr %p) {
  %is = icmp eq ptr %p, null
  br i1 %is, label %error, label %done
error:
  %unused = call i32 @raise()
  br label %done
done:
  ret ptr %p
}

declare void @exit() noreturn
