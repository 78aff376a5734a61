; A pointer that is based on a symbol which the linker leaves out is null.
@optional = extern_weak global i64
@present = global i64 0

define ptr @export0(i1 noundef %c) {
  %p = select i1 %c, ptr @optional, ptr @present
  ret ptr %p
}
