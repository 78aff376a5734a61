; LLVM made @f norecurse while @ext was a `nocallback` declaration. @g and @ext still recurse.

; CHECK: define {{.*}}@f(
; CHECK-NOT: Function Attrs:{{.*}} norecurse
; CHECK: define {{.*}}@g(

define void @f() norecurse {
  call void @ext()
  ret void
}

define void @ext() {
  call void @g(i1 false)
  ret void
}

define void @g(i1 %outer) {
  br i1 %outer, label %call, label %out
call:
  call void @f()
  br label %out
out:
  ret void
}
