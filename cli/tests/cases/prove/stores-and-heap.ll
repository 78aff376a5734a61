; Loads see only the stores that reach them, unread stores go, and small blocks move to the stack.
@unread = internal global i32 0
@pair = private constant { i32, i32 } { i32 4, i32 9 }

declare noalias ptr @malloc(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"
declare noalias ptr @calloc(i64, i64) nounwind allockind("alloc,zeroed") allocsize(0, 1) "alloc-family"="malloc"
declare void @free(ptr allocptr captures(none)) nounwind allockind("free") "alloc-family"="malloc"
declare void @fill(ptr captures(none)) nofree
declare void @opaque()
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; CHECK-LABEL: define {{.*}}@overwritten(
; CHECK-NOT: store
; CHECK: ret i32 2
define i32 @overwritten(i32 %x) {
  %slot = alloca { i32, i32 }
  %second = getelementptr i8, ptr %slot, i64 4
  store i32 %x, ptr %slot
  store i32 2, ptr %slot
  store i32 %x, ptr %second
  store i32 %x, ptr @unread
  call void @opaque()
  %v = load i32, ptr %slot
  ret i32 %v
}

; CHECK-LABEL: define {{.*}}@copied(
; CHECK: ret i32 9
define i32 @copied() {
  %slot = alloca { i32, i32 }
  call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr @pair, i64 8, i1 false)
  %second = getelementptr i8, ptr %slot, i64 4
  %v = load i32, ptr %second
  ret i32 %v
}

define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: define {{.*}}@zeroed(
; CHECK: ret i32 0
define i32 @zeroed() {
  %p = call ptr @calloc(i64 1000, i64 4)
  %v = call i32 @get(ptr %p)
  call void @free(ptr %p)
  ret i32 %v
}

define void @put(ptr %p, i32 %v) {
  store i32 %v, ptr %p
  ret void
}

; CHECK-LABEL: define {{.*}}@put_twice(
; CHECK: ret i32 12
define i32 @put_twice() {
  %slot = alloca i32
  call void @put(ptr %slot, i32 5)
  %a = load i32, ptr %slot
  call void @put(ptr %slot, i32 7)
  %b = load i32, ptr %slot
  %r = add i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: define {{.*}}@moved(
; CHECK: alloca
; CHECK-NOT: {{@malloc|@free}}
; CHECK: ret i32 %
define i32 @moved() {
  %p = call ptr @malloc(i64 16)
  call void @fill(ptr %p)
  %v = load i32, ptr %p
  call void @free(ptr %p)
  ret i32 %v
}
