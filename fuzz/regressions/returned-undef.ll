; No choice of the undef comes back, so a run that makes the call is undefined.
define void @export0(i1 %calls) {
  br i1 %calls, label %call, label %done
call:
  %small = ashr i8 undef, 3
  call i8 @shifted(i8 %small)
  br label %done
done:
  ret void
}

define internal i8 @shifted(i8 returned %a) {
  call void @outside()
  %r = add i8 %a, 140
  ret i8 %r
}

declare void @outside()
