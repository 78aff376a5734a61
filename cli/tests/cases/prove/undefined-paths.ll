; Undefined behaviour that is certain ends its path.
declare void @strict(i32 noundef)

; CHECK-LABEL: define {{.*}}@paths(
; CHECK-NOT: {{store|@strict|br i1 undef}}
; CHECK: ret i32 4
define i32 @paths(i8 %which) {
entry:
  switch i8 %which, label %join [ i8 0, label %null
                                  i8 1, label %branch
                                  i8 2, label %passed ]
null:
  store i32 1, ptr null
  br label %join
branch:
  br i1 undef, label %join, label %null
passed:
  call void @strict(i32 undef)
  br label %join
join:
  %r = phi i32 [ 4, %entry ], [ 1, %null ], [ 2, %branch ], [ 3, %passed ]
  ret i32 %r
}
