; A slot can be recovered before the call that escapes it has run.

; CHECK: define {{.*}}@g(
; CHECK-NOT: noalias
; CHECK-SAME: %p,

declare void @llvm.localescape(...)
declare ptr @llvm.localrecover(ptr, ptr, i32)
declare ptr @llvm.localaddress()
define internal i32 @g(ptr %p, ptr %fp) noinline {
  %q = call ptr @llvm.localrecover(ptr @main, ptr %fp, i32 0)
  store i32 1, ptr %p
  store i32 0, ptr %q
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() noinline {
  %s = alloca i32
  %fp = call ptr @llvm.localaddress()
  %v = call i32 @g(ptr %s, ptr %fp)
  call void (...) @llvm.localescape(ptr %s)
  ret i32 %v
}
