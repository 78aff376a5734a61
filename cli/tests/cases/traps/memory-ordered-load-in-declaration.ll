; An ordered load leaves its pointer `readonly`, also in a function whose body is elsewhere. So its caller
; does not only read, and a loop that waits for another thread need not end. LLVM's `function-attrs` gives
; the first declaration's attributes to a function that is one acquire load.

; CHECK-NOT: memory(argmem: read)
; CHECK: define {{.*}}@entry(
; CHECK: call void @wait(
; CHECK: call void @wait_relaxed(
; CHECK: call void @wait_indirect(
; CHECK-NOT: memory(argmem: read)

declare i1 @is_set(ptr readonly captures(none)) memory(argmem: readwrite) nounwind willreturn
declare i1 @is_set_relaxed(ptr readonly captures(none)) memory(argmem: readwrite) nounwind willreturn nosync

define void @wait(ptr %flag) mustprogress noinline {
  br label %spin
spin:
  %set = call i1 @is_set(ptr %flag)
  br i1 %set, label %done, label %spin
done:
  ret void
}

define void @wait_relaxed(ptr %flag) mustprogress noinline {
  br label %spin
spin:
  %set = call i1 @is_set_relaxed(ptr %flag)
  br i1 %set, label %done, label %spin
done:
  ret void
}

define void @wait_indirect(ptr %flag, i64 %address) mustprogress noinline {
  %test = inttoptr i64 %address to ptr
  br label %spin
spin:
  %set = call i1 %test(ptr readonly %flag) memory(argmem: readwrite) nounwind willreturn
  br i1 %set, label %done, label %spin
done:
  ret void
}

define void @entry(ptr %flag, i64 %address) {
  call void @wait(ptr %flag)
  call void @wait_relaxed(ptr %flag)
  call void @wait_indirect(ptr %flag, i64 %address)
  ret void
}
