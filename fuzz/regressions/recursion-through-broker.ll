; Recursion through a broker ends when the broker stops calling back, with or without the dead store.
define void @export0(ptr %a0, ptr %a1) {
  %s1 = alloca { i64, ptr, ptr }, align 8
  store i64 16, ptr %s1, align 8
  call i8 @f1(ptr %a0, i8 zeroinitializer) 
  ret void
}
define internal i8 @f1(ptr %a0, i8 %a1) {
  call void @modest_broker(ptr @f2, ptr undef, i8 %a1)
  ret i8 zeroinitializer
}
define internal i8 @f2(ptr %a1) {
  ret i8 zeroinitializer
}
declare !callback !{!{i64 0, i64 1, i64 2, i1 false}} void @modest_broker(ptr, ptr, i8) memory(argmem: readwrite)
