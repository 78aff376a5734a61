; A library has its own copy of an inline function's static variable, and of a function whose address
; is compared. Each must stay one symbol.

; FLAGS: --whole-program
; CHECK: @count = linkonce_odr global i32 0, comdat
; CHECK: define linkonce_odr void @handler(
; CHECK: @main(
; CHECK: load i32, ptr @count

$count = comdat any
@count = linkonce_odr global i32 0, comdat

define linkonce_odr void @handler() {
  ret void
}

define i32 @main() {
  %theirs = call ptr @library_handler()
  %same = icmp eq ptr %theirs, @handler
  %n = load i32, ptr @count
  %r = select i1 %same, i32 %n, i32 -1
  ret i32 %r
}

declare ptr @library_handler()
