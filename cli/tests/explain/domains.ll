define void @integers(i8 %n) {
entry:
  %twice = mul i8 %n, 2
  %odd = add i8 %twice, 1
  %half = lshr i8 %n, 1
  %next = add i8 %n, 1
  %is_four = icmp eq i8 %odd, 4
  br i1 %is_four, label %never, label %done
never:
  %dead = add i8 %n, 3
  br label %done
done:
  ret void
}

define void @floats(i8 %n, float %f) {
entry:
  %small = uitofp i8 %n to float
  %sum = fadd float %small, 1.0
  %any = fneg float %f
  %is_large = fcmp ogt float %sum, 1000.0
  br i1 %is_large, label %never, label %done
never:
  %dead = add i8 %n, 3
  br label %done
done:
  ret void
}

define void @pointers(ptr align 2 %p, ptr align 2 %q, ptr nonnull %r) {
entry:
  %odd = getelementptr i8, ptr %p, i64 1
  %any = getelementptr i8, ptr %r, i64 1
  %is_same = icmp eq ptr %odd, %q
  br i1 %is_same, label %never, label %done
never:
  %dead = load i8, ptr %p
  br label %done
done:
  ret void
}
