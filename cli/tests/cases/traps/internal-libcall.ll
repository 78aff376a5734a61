; Calls that the code generator adds bind to a local definition too, as do those that attributes name.

; CHECK: define internal {{.*}}@__udivti3(
; CHECK-NEXT: call void @show(i128 %a)
; CHECK: define internal {{.*}}@floorf(
; CHECK: define internal {{.*}}@probe(

define internal i128 @__udivti3(i128 %a, i128 %b) {
  call void @show(i128 %a)
  ret i128 %b
}

define internal float @floorf(float %x) {
  ret float %x
}

define internal void @probe() {
  ret void
}

define i128 @divide(i128 %a, i128 %b) "probe-stack"="probe" {
  call i128 @__udivti3(i128 6, i128 3)
  %q = udiv i128 %a, %b
  ret i128 %q
}

declare void @show(i128)
