; What byval passes is gone once the call returns, so the result is not dereferenceable.
@g = global i32 0
define internal ptr @leak(ptr byval(i32) align 4 %s) {
  ret ptr %s
}
define internal i1 @look(ptr %p) {
  %c = icmp eq ptr %p, null
  ret i1 %c
}
define i1 @export() {
  %p = call ptr @leak(ptr byval(i32) align 4 @g)
  %r = call i1 @look(ptr %p)
  ret i1 %r
}
