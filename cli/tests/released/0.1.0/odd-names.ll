; Names that could be taken for something else, or act on a terminal.
@0 = global i8 0
@"a global" = global i8 0

define i8 @"\1B[31mred\07\C2\9B\7F\E2\80\AE"(i8 %"\1B[2J\0Aline") {
  %"\0D" = and i8 %"\1B[2J\0Aline", 1
  ret i8 %"\0D"
}

define i8 @"a:b@c/d"(i8 %0, i8 %"0", i8 %return) {
  %"\FE" = and i8 %0, 1
  %"\FF" = and i8 %"0", 3
  ret i8 %"\FF"
}

define ptr @1() {
  call i8 @"a:b@c/d"(i8 1, i8 2, i8 3)
  call void @"\FF"(ptr @"a global")
  ret ptr @0
}

define void @"function#2"() {
  ret void
}

define void @"größe"() {
  ret void
}

declare void @"\FF"(ptr)
