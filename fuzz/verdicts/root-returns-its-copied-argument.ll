; The copy ends with the call, also where that call is not followed.
define dereferenceable(8) ptr @f(ptr byval(i64) %copy) {
  ret ptr %copy
}
