; %x is poison when %y + %z wraps, and so are %len, %m and %end, which that run never uses.
; Their variables must not rule the run out: 255, 255, 200, 200 gets to @all_large.
; FLAGS: --deep

; CHECK: call void @all_large

define void @take(i8 noundef %y, i8 noundef %z, i8 noundef %pos, i8 noundef %n, i1 noundef %k) {
entry:
  %sum = add nuw i8 %y, %z
  %x = select i1 %k, i8 %sum, i8 %sum
  %len = add i8 %x, -5
  %large.y = icmp ugt i8 %y, 200
  br i1 %large.y, label %step, label %out
step:
  %left = sub nuw i8 %len, %pos
  %m = call i8 @llvm.umin.i8(i8 %left, i8 %n)
  %end = add nuw i8 %pos, %m
  br i1 %k, label %side, label %join
side:
  br label %join
join:
  %new = phi i8 [ %end, %side ], [ %end, %step ]
  %small.pos = icmp ult i8 %pos, 200
  br i1 %small.pos, label %use, label %second
second:
  %small.n = icmp ult i8 %n, 200
  br i1 %small.n, label %use, label %third
third:
  %small.z = icmp ult i8 %z, 200
  br i1 %small.z, label %out, label %rare
use:
  %past = icmp ugt i8 %new, %len
  br i1 %past, label %fail, label %out
fail:
  call void @abort()
  unreachable
rare:
  call void @all_large()
  unreachable
out:
  ret void
}

declare void @abort()
declare void @all_large()
