; llvm.stackrestore is declared `nofree`, and ends the slot.

; CHECK-NOT: dereferenceable
; CHECK: define {{.*}}@f(

define internal void @later(ptr %p) {
  call void @show(ptr %p)
  ret void
}

define void @f(i64 %n) {
  %mark = call ptr @llvm.stacksave.p0()
  %slot = alloca i32, i64 %n
  store i32 1, ptr %slot
  call void @llvm.stackrestore.p0(ptr %mark)
  call void @later(ptr %slot)
  ret void
}

declare void @show(ptr)
