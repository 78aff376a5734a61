; For 255, %y and the element that %back loads are poison, and that run uses neither.
; The bounds of the array's elements must not give %x <= 254.
; FLAGS: --deep

; CHECK: call void @greatest

define void @keep(i8 noundef %x, i8 noundef %i, i8 noundef %j) {
entry:
  %array = alloca [256 x i8]
  %i.wide = zext i8 %i to i64
  %j.wide = zext i8 %j to i64
  %p = getelementptr inbounds i8, ptr %array, i64 %i.wide
  %q = getelementptr inbounds i8, ptr %array, i64 %j.wide
  store i8 0, ptr %q
  %y = add nuw i8 %x, 1
  store i8 %y, ptr %p
  %back = load i8, ptr %p
  %is.greatest = icmp eq i8 %x, 255
  br i1 %is.greatest, label %rare, label %check
check:
  %other = load i8, ptr %q
  %above = icmp ugt i8 %other, %back
  br i1 %above, label %fail, label %out
fail:
  call void @abort()
  unreachable
rare:
  call void @greatest()
  br label %out
out:
  ret void
}

declare void @abort()
declare void @greatest()
