; The call looks at an address, but gives nothing back, so it captures nothing. Fuel runs out in
; the loop, and the rewritten program gets too little of it to repeat a longer run.
define void @export0(ptr noundef %p, ptr noundef %q) {
entry:
  %same = icmp eq ptr %p, %q
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, 1100
  br i1 %more, label %loop, label %out
out:
  br i1 %same, label %one, label %two
one:
  ret void
two:
  ret void
}
