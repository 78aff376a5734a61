; A plain store is no progress, so this call is undefined with the dead store as without it.
@cell = internal global i8 1

define void @export0() {
  call void @again() mustprogress
  ret void
}

define void @again() {
  store i8 0, ptr @cell
  call void @again()
  ret void
}
