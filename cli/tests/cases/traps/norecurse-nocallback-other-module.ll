; @_ext never comes back into this module, but it may call the outside caller of @f. That is a cycle.

; CHECK-NOT: Function Attrs:{{.*}} norecurse
; CHECK: define {{.*}}@f(
; CHECK-NOT: norecurse

declare void @_ext() nocallback

define void @f() noinline {
  call void @_ext()
  ret void
}
