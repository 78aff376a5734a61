; Promoting the slot would delete the load that breaks its range.
define void @f() {
  %slot = alloca i32
  store i32 200, ptr %slot
  %value = load i32, ptr %slot, !range !0
  ret void
}

!0 = !{i32 0, i32 127}
