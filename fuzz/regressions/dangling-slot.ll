; The access shows that the slot is dereferenceable, but it is gone once its function returns.
define internal ptr @leak() {
  %s = alloca i32
  store i32 0, ptr %s
  ret ptr %s
}
define internal i1 @look(ptr %p) {
  %c = icmp eq ptr %p, null
  ret i1 %c
}
define i1 @export() {
  %p = call ptr @leak()
  %r = call i1 @look(ptr %p)
  ret i1 %r
}
