; The copy ends with the call, so the promise on the result is broken.
define ptr @f(ptr dereferenceable(8) %p) {
  %copy = call ptr @g(ptr byval(i64) %p)
  ret ptr %copy
}

define internal dereferenceable(8) ptr @g(ptr byval(i64) %copy) {
  ret ptr %copy
}
