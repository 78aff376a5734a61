; What accesses, conditions, assumptions, callers and callees say of pointers.
@table = global [8 x i64] zeroinitializer, align 16

declare void @llvm.assume(i1)
declare void @opaque()
declare noalias ptr @malloc(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"

; CHECK-LABEL: define {{.*}}@both_arms(
; CHECK-SAME: nonnull {{.*}}align 4 {{.*}}dereferenceable(12) %p
define i32 @both_arms(ptr %p, i1 %c) {
  %q = getelementptr inbounds i8, ptr %p, i64 8
  br i1 %c, label %read, label %write
read:
  %v = load i32, ptr %q, align 4
  ret i32 %v
write:
  store i64 0, ptr %q, align 8
  ret i32 0
}

; CHECK-LABEL: define {{.*}}@through_callee(
; CHECK-SAME: nonnull {{.*}}align 4 {{.*}}dereferenceable(12) %p
define i32 @through_callee(ptr %p, i1 %c) {
  %v = call i32 @both_arms(ptr %p, i1 %c)
  ret i32 %v
}

; CHECK-LABEL: define {{.*}}@assumed(
; CHECK-SAME: nonnull {{.*}}align 32 {{.*}}%p
define void @assumed(ptr %p) {
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p), "align"(ptr %p, i64 32) ]
  call void @opaque()
  ret void
}

; CHECK: define {{.*}}nonnull {{.*}}@or_default(
define ptr @or_default(ptr noundef %p) {
  %missing = icmp eq ptr %p, null
  %r = select i1 %missing, ptr @table, ptr %p
  ret ptr %r
}

; CHECK: define {{.*}}nonnull align 8 dereferenceable(40) ptr @entry_of(
define ptr @entry_of(i1 noundef %c) {
  %r = select i1 %c, ptr getelementptr (i8, ptr @table, i64 8), ptr getelementptr (i8, ptr @table, i64 24)
  ret ptr %r
}

; CHECK: define noalias {{.*}}@make(
define ptr @make() {
  %p = call ptr @malloc(i64 256)
  store i8 1, ptr %p
  ret ptr %p
}

; CHECK-LABEL: define {{.*}}@later(
; CHECK-SAME: ptr noalias {{.*}}nonnull {{.*}}align 8 {{.*}}dereferenceable(16) %p
define internal i64 @later(ptr %p) {
  call void @opaque()
  %v = load volatile i64, ptr %p, align 1
  ret i64 %v
}

define i64 @from_slot() {
  %slot = alloca [2 x i64], align 8
  %v = call i64 @later(ptr %slot)
  ret i64 %v
}
