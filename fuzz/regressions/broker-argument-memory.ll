; Naming the global in the callback would break the memory attribute of the broker.
@g = global i8 0
declare !callback !{!{i64 0, i64 1, i1 false}} void @broker(ptr, ptr) memory(argmem: readwrite)
define internal void @cb(ptr %p) {
  store i8 1, ptr %p
  ret void
}
define void @export() {
  call void @broker(ptr @cb, ptr @g)
  ret void
}
