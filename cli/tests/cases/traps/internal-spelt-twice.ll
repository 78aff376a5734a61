; On Mach-O, "\01_count" is the symbol of @count, and the linker binds `__real_get` to @get.

; FLAGS: --whole-program
; CHECK: define {{.*}}@get(
; CHECK-NEXT: ret i32 %x
; CHECK: @main(
; CHECK: load i32, ptr @count
; CHECK: icmp eq ptr

target triple = "arm64-apple-macosx"

@count = internal global i32 0
@"\01_count" = external global i32

define i32 @get(i32 %x) {
  ret i32 %x
}

define i32 @main() {
  store i32 1, ptr @"\01_count"
  call i32 @get(i32 1)
  call i32 @__real_get(i32 2)
  %n = load i32, ptr @count
  %same = icmp eq ptr @count, @"\01_count"
  %r = select i1 %same, i32 %n, i32 7
  ret i32 %r
}

declare i32 @__real_get(i32)
