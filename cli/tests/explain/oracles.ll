@mode = internal global i8 0

define internal i8 @first() {
  ret i8 1
}

define internal void @quiet() {
  ret void
}

define ptr @leaks() {
  ret ptr @first
}

define i8 @told(i8 %n, i8 %m, i1 %c, ptr %f) {
entry:
  %sum = add i8 %n, 1
  %result = call i8 %f()
  %is_equal = icmp eq i8 %m, %result
  br i1 %is_equal, label %equal, label %next
equal:
  %by_condition = add i8 %m, 1
  br label %next
next:
  br i1 %c, label %cut, label %done
cut:
  %by_edge = add i8 %m, 2
  br label %done
done:
  ret i8 %sum
}

define i8 @crosses(i8 %any) {
  store i8 %any, ptr @mode
  store i8 7, ptr @mode
  call void @quiet()
  %mode = load i8, ptr @mode
  ret i8 %mode
}

define i8 @repeats(ptr %p, ptr %q, i8 %n) {
  store i8 5, ptr %p
  %known = load i8, ptr %p
  store i8 %n, ptr %q
  %unknown = load i8, ptr %q
  ret i8 %known
}
