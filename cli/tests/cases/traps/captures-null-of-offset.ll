; Whether %p + %minus is null tells where %p is, also when a callee does the test.

; CHECK: define {{.*}}@is_at(ptr {{.*}}captures(address) %p

define i1 @is_null(ptr %q) {
  %c = icmp eq ptr %q, null
  ret i1 %c
}
define i1 @is_at(ptr %p, i64 %minus) {
  %q = getelementptr i8, ptr %p, i64 %minus
  %c = call i1 @is_null(ptr %q)
  ret i1 %c
}
