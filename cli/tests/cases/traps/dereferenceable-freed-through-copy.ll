; LLVM sees through each of these copies, and could then load freed memory early.

; CHECK-NOT: dereferenceable
; CHECK: declare {{.*}}@release(

@kept = global ptr null

define i32 @by_memory(ptr %p, i1 %done) {
entry:
  store i32 1, ptr %p
  store ptr %p, ptr @kept
  call void @release(i1 %done)
  br i1 %done, label %out, label %read
read:
  %copy = load ptr, ptr @kept
  %v = load i32, ptr %copy
  ret i32 %v
out:
  ret i32 0
}

define i32 @by_integer(ptr %p, i1 %done) {
entry:
  store i32 1, ptr %p
  %bits = ptrtoint ptr %p to i64
  call void @release(i1 %done)
  br i1 %done, label %out, label %read
read:
  %copy = inttoptr i64 %bits to ptr
  %v = load i32, ptr %copy
  ret i32 %v
out:
  ret i32 0
}

define i32 @by_freeze(ptr %p, i1 %done) {
entry:
  store i32 1, ptr %p
  %copy = freeze ptr %p
  call void @release(i1 %done)
  br i1 %done, label %out, label %read
read:
  %v = load i32, ptr %copy
  ret i32 %v
out:
  ret i32 0
}

define i32 @by_result(ptr %p, i1 %done) {
entry:
  store i32 1, ptr %p
  %copy = call ptr @same(ptr %p)
  call void @release(i1 %done)
  br i1 %done, label %out, label %read
read:
  %v = load i32, ptr %copy
  ret i32 %v
out:
  ret i32 0
}

define i32 @by_struct(ptr %p, i1 %done) {
entry:
  store i32 1, ptr %p
  %pair = insertvalue { ptr, i32 } zeroinitializer, ptr %p, 0
  call void @release(i1 %done)
  br i1 %done, label %out, label %read
read:
  %copy = extractvalue { ptr, i32 } %pair, 0
  %v = load i32, ptr %copy
  ret i32 %v
out:
  ret i32 0
}

declare ptr @same(ptr returned) nofree nosync nounwind willreturn
declare void @release(i1)
