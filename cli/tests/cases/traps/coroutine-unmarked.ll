; LLVM takes a function that calls llvm.coro.id.retcon for a coroutine even without
; `presplitcoroutine`. @count has no `ret`, but returns at each suspension, so @main goes on.

; CHECK-NOT: noreturn
; CHECK: define {{.*}}@main(
; CHECK: ret i32 0

declare ptr @prototype(ptr, i1)
declare ptr @malloc(i64)
declare void @free(ptr)
declare i32 @putchar(i32)

define internal ptr @count(ptr %buffer, i32 %n) {
entry:
  %id = call token @llvm.coro.id.retcon(i32 8, i32 4, ptr %buffer, ptr @prototype, ptr @malloc, ptr @free)
  %frame = call ptr @llvm.coro.begin(token %id, ptr null)
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  call i32 @putchar(i32 %i)
  %stop = call i1 (...) @llvm.coro.suspend.retcon.i1()
  %next = add i32 %i, 1
  br i1 %stop, label %end, label %loop
end:
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  unreachable
}

define i32 @main() {
  %buffer = alloca [8 x i8], align 8
  %k = call ptr @count(ptr %buffer, i32 65)
  %k2 = call ptr %k(ptr %buffer, i1 false)
  %k3 = call ptr %k2(ptr %buffer, i1 true)
  call i32 @putchar(i32 10)
  ret i32 0
}
