; `returned` must match on both sides of a `musttail` call, so neither side gains it.

; CHECK-NOT: returned
; CHECK: attributes

@g = global i32 0
define ptr @target(ptr %p) noinline {
  store volatile i32 1, ptr @g
  ret ptr %p
}
define weak ptr @weak_caller(ptr %p) {
  %r = musttail call ptr @target(ptr %p)
  ret ptr %r
}
define ptr @caller(ptr %p, ptr %q) {
  %r = musttail call ptr @second(ptr %q, ptr %p)
  ret ptr %r
}
define ptr @second(ptr %a, ptr %b) noinline {
  store volatile i32 1, ptr @g
  ret ptr %b
}
