; These would otherwise be found only by a second run over the output.

define internal void @copy(ptr %to, ptr %from) {
  %v = load i32, ptr %from
  store i32 %v, ptr %to
  ret void
}

; CHECK: Function Attrs: {{.*}}memory(argmem: read)
; CHECK-NEXT: define {{.*}}@peek(
define i32 @peek(ptr %p) {
  %slot = alloca i32
  call void @copy(ptr %slot, ptr %p)
  %v = load i32, ptr %slot
  ret i32 %v
}

; CHECK: define {{.*}}@clear(ptr {{.*}}captures(none)
define void @clear(ptr nonnull %p) {
  %is = icmp eq ptr %p, null
  br i1 %is, label %done, label %write
write:
  store i32 0, ptr %p
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}}@reload_field(
; CHECK-NOT: call void @fail
; CHECK: ret void
define void @reload_field(ptr %p) {
  %first = load i32, ptr %p
  %go = icmp sgt i32 %first, 3
  br i1 %go, label %body, label %done
body:
  %other = getelementptr inbounds i8, ptr %p, i64 4
  store i32 0, ptr %other
  %second = load i32, ptr %p
  %ok = icmp sgt i32 %second, 0
  br i1 %ok, label %done, label %bad
bad:
  call void @fail()
  br label %done
done:
  ret void
}

declare void @fail()
