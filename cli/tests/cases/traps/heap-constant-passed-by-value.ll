; @change writes to its own copy of a constant. The load may give 7, and @get reads its argument.

; FLAGS: --deep
; CHECK-LABEL: define {{.*}}@pass(
; CHECK-NOT: ret i64 1
; CHECK: define {{.*}}@change(
; CHECK: call {{.*}}@get(
; CHECK: define {{.*}}@get(
; CHECK: load i64

@ones = internal constant [4 x i64] [i64 1, i64 1, i64 1, i64 1]

define i64 @pass(i64 %i) {
  %v = call i64 @change(ptr byval([4 x i64]) @ones, i64 %i)
  ret i64 %v
}

define internal i64 @change(ptr byval([4 x i64]) %copy, i64 %i) {
  %at = getelementptr inbounds i64, ptr %copy, i64 %i
  store i64 7, ptr %at
  %v = call i64 @get(ptr %copy)
  ret i64 %v
}

define internal i64 @get(ptr %p) {
  %v = load i64, ptr %p
  ret i64 %v
}
