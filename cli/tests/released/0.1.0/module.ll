; Each function passes on what is assumed of a declaration.
declare i32 @read_sensor(ptr)
declare ptr @lookup(i32)
declare ptr @maybe()
declare ptr @fill(ptr, ptr)
declare float @ratio()
declare void @stop()
declare ptr @take(i64, i64)
declare void @give(ptr)

define i32 @level(ptr %device) {
  %raw = call i32 @read_sensor(ptr %device)
  %level = add i32 %raw, 1
  ret i32 %level
}

define ptr @entry(i32 %key) {
  %found = call ptr @lookup(i32 %key)
  ret ptr %found
}

define ptr @filled(ptr %buffer, ptr %unused) {
  %same = call ptr @fill(ptr %buffer, ptr %unused)
  ret ptr %same
}

define void @halt() {
  call void @stop()
  ret void
}

define i32 @borrowed(i32 %x) {
  %block = call ptr @take(i64 4, i64 4)
  store i32 %x, ptr %block
  %y = load i32, ptr %block
  call void @give(ptr %block)
  ret i32 %y
}
