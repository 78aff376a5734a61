; %latch closes both loops, but its `!llvm.loop` is only the inner one's: the outer loop has a
; second latch without it. The jump that replaces the branch must not keep the metadata. LLVM would
; take the outer loop to be `mustprogress`, delete it, and have @wait return where it spins for ever.

; CHECK: define {{.*}}@wait(
; CHECK-NOT: br label %outer, !llvm.loop

@flags = global [4 x i32] zeroinitializer
@sink = global i32 0

define internal i32 @wait(ptr %p, i32 %n) noinline {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ], [ 0, %reset ]
  br label %inner
inner:
  %j = phi i32 [ %i, %outer ], [ %next, %latch ]
  %k = and i32 %j, 3
  %q = getelementptr i32, ptr %p, i32 %k
  %v = load i32, ptr %q
  %next = add i32 %j, 1
  %found = icmp eq i32 %v, 3
  br i1 %found, label %out, label %check
check:
  %skip = icmp eq i32 %n, 4
  br i1 %skip, label %reset, label %latch
reset:
  store volatile i32 1, ptr @sink
  br label %outer
latch:
  %again = icmp eq i32 %n, 2
  br i1 %again, label %inner, label %outer, !llvm.loop !0
out:
  ret i32 1
}

define i32 @main(i32 %argc) {
  %odd = or i32 %argc, 1
  %r = call i32 @wait(ptr @flags, i32 %odd)
  ret i32 %r
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
