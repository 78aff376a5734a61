; A `noalias` result may be null, and an offset from null may be any address.

; CHECK: @nothing(
; CHECK: define
; CHECK-NOT: noalias
; CHECK-SAME: @bare(

@first = internal global i32 0
@second = internal global i32 0
define ptr @nothing() noinline {
  ret ptr null
}
define ptr @bare(i64 %address) noinline {
  %null = call ptr @nothing()
  %pointer = getelementptr i8, ptr %null, i64 %address
  ret ptr %pointer
}
define i32 @main(i32 %count) {
  %is_alone = icmp eq i32 %count, 1
  %address = select i1 %is_alone, i64 ptrtoint (ptr @first to i64), i64 ptrtoint (ptr @second to i64)
  %pointer = call ptr @bare(i64 %address)
  %differs = icmp ne ptr %pointer, @first
  %status = zext i1 %differs to i32
  ret i32 %status
}
