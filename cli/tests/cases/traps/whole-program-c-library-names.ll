; The C library writes a program's own `optind`, and other libraries call its `write`.

; FLAGS: --whole-program
; CHECK: @optind = global i32 1
; CHECK: define {{(noundef )?}}i64 @write(i32 %fd,
; CHECK: store i32 %fd,
; CHECK: @main(
; CHECK: ret i32 %

@optind = global i32 1
@last = global i32 0

define i64 @write(i32 %fd, ptr %bytes, i64 %count) {
  store i32 %fd, ptr @last
  ret i64 %count
}

define i32 @main() {
  call i64 @write(i32 1, ptr null, i64 0)
  call void @parse_options(ptr @last)
  %next = load i32, ptr @optind
  ret i32 %next
}

declare void @parse_options(ptr)
