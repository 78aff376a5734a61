; In a program that is linked with its C library, `errno` may be an internal global. A call that writes
; only `errnomem` may then change it, whether its `nosync` is declared or deduced.

; CHECK: define {{.*}}@declared(
; CHECK: ret i32 {{%v|33}}
; CHECK: define {{.*}}@deduced(
; CHECK: ret i32 {{%v|33}}

@errno = internal global i32 0

define void @fail() memory(errnomem: write) {
  store i32 33, ptr @errno
  ret void
}

define i32 @declared() {
  store i32 0, ptr @errno
  call void @fail() nosync
  %v = load i32, ptr @errno
  ret i32 %v
}

define i32 @deduced() {
  store i32 0, ptr @errno
  call void @fail()
  %v = load i32, ptr @errno
  ret i32 %v
}
