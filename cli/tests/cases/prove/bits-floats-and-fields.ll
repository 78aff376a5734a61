; Known bits, congruences, classes of floats, constants of any type, and fields of results.

; CHECK-LABEL: define {{.*}}@low_bits(
; CHECK: ret i32 1
define i32 @low_bits(i32 %x) {
  %a = shl i32 %x, 3
  %b = or i32 %a, 1
  %r = and i32 %b, 7
  ret i32 %r
}

; CHECK-LABEL: define {{.*}}@thirds(
; CHECK: ret i32 2
define i32 @thirds(i16 %x) {
  %w = zext i16 %x to i32
  %a = mul i32 %w, 3
  %b = add i32 %a, 5
  %r = urem i32 %b, 3
  ret i32 %r
}

; CHECK-LABEL: define {{.*}}@stepped(
; CHECK: ret i1 false
define i1 @stepped(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %next = add i32 %i, 4
  %more = icmp ult i32 %next, %n
  br i1 %more, label %head, label %done
done:
  %r = icmp eq i32 %i, 6
  ret i1 %r
}

; CHECK: define {{.*}}nofpclass(nan inf nzero sub nnorm) double @counted(
define double @counted(i32 %x) {
  %r = uitofp i32 %x to double
  ret double %r
}

define internal { i32, double, <2 x i8> } @triple(i32 %x) {
  %low = and i32 %x, 3
  %a = insertvalue { i32, double, <2 x i8> } poison, i32 %low, 0
  %b = insertvalue { i32, double, <2 x i8> } %a, double 1.5, 1
  %c = insertvalue { i32, double, <2 x i8> } %b, <2 x i8> <i8 1, i8 2>, 2
  ret { i32, double, <2 x i8> } %c
}

declare void @report(i1, double, <2 x i8>)

; CHECK-LABEL: define {{.*}}@fields(
; CHECK: @report(i1 true, double 3.000000e+00, <2 x i8> <i8 1, i8 2>)
define void @fields(i32 %x) {
  %t = call { i32, double, <2 x i8> } @triple(i32 %x)
  %n = extractvalue { i32, double, <2 x i8> } %t, 0
  %d = extractvalue { i32, double, <2 x i8> } %t, 1
  %v = extractvalue { i32, double, <2 x i8> } %t, 2
  %small = icmp ult i32 %n, 4
  %twice = fadd double %d, %d
  call void @report(i1 %small, double %twice, <2 x i8> %v)
  ret void
}
