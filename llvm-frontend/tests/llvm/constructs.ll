$pair = comdat any
@llvm.used = appending global [1 x ptr] [ptr @used], section "llvm.metadata"
@table = internal constant [3 x ptr] [ptr @leaf, ptr @tail, ptr blockaddress(@jumps, %two)]
@relative = constant i64 sub (i64 ptrtoint (ptr dso_local_equivalent @near to i64), i64 ptrtoint (ptr @relative to i64))
@unchecked = constant ptr no_cfi @raw
@local = thread_local global i32 0
@partner = global i8 0, comdat($pair)
@other = alias void (), ptr @aliased
@chosen = ifunc void (), ptr @resolver

declare i32 @personality(...)
declare i32 @__CxxFrameHandler3(...)
declare ptr @malloc(i64)
declare void @sink(ptr)
declare void @passed(ptr byval(i64) align 8, ptr swifterror, ptr inalloca(i8))

define internal void @used() { ret void }
define internal void @near() { ret void }
define internal void @raw() { ret void }
define internal void @aliased() { ret void }
define internal void @profiled() { ret void }
define internal ptr @resolver() { ret ptr @aliased }
define linkonce_odr void @pair() comdat { ret void }

define internal i32 @leaf(i32 %x, ptr writable initializes((0, 4)) %p) {
  store i32 %x, ptr %p
  ret i32 %x
}

define internal i32 @tail(i32 %x, ptr %p) {
  %heap = call ptr @malloc(i64 8)
  %r = musttail call i32 @leaf(i32 %x, ptr %heap)
  ret i32 %r
}

define internal i32 @jumps(ptr %to, i32 %x) {
entry:
  switch i32 %x, label %computed [ i32 1, label %join  i32 2, label %join  i32 3, label %one ], !prof !0
computed:
  indirectbr ptr %to, [label %one, label %two, label %join]
one:
  callbr void asm "", "!i"() to label %join [label %two]
two:
  %loop = phi nnan float [ 1.0, %computed ], [ 2.0, %one ], [ %loop, %two ]
  %again = fcmp olt float %loop, 3.0
  br i1 %again, label %two, label %join, !llvm.loop !2
orphan:
  %self = add i32 %self, 1
  br label %join
join:
  %r = phi i32 [ %x, %entry ], [ %x, %entry ], [ 0, %computed ], [ 1, %one ], [ 2, %two ], [ %self, %orphan ]
  ret i32 %r
}

define i32 @unwinds(ptr %callee, ptr %p) personality ptr @personality {
entry:
  %a = invoke fastcc noundef i32 %callee(i32 1, ptr nonnull %p) [ "deopt"(ptr %p) ] to label %next unwind label %pad, !prof !1
next:
  %b = invoke i32 %callee(i32 %a, ptr %p) [ "ptrauth"(i32 0, i64 0) ] to label %done unwind label %pad
pad:
  %which = phi i32 [ 0, %entry ], [ %a, %next ]
  %exception = landingpad { ptr, i32 } cleanup catch ptr @partner
  resume { ptr, i32 } %exception
done:
  %r = phi i32 [ %b, %next ]
  ret i32 %r
}

define void @funclets(ptr %p) personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @sink(ptr %p) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch [ptr null, i32 64, ptr %p]
  invoke void @sink(ptr %p) [ "funclet"(token %catch) ] to label %caught unwind label %cleanup
caught:
  catchret from %catch to label %done
cleanup:
  %clean = cleanuppad within none []
  call void @sink(ptr %p) [ "funclet"(token %clean) ]
  cleanupret from %clean unwind to caller
done:
  ret void
}

define internal void @frame(ptr swifterror %error) {
  %slot = alloca i64
  %arguments = alloca inalloca i8
  call void (...) @llvm.localescape(ptr %slot)
  call void @llvm.lifetime.start.p0(ptr %slot)
  store ptr null, ptr %error
  call void @passed(ptr byval(i64) align 8 %slot, ptr swifterror %error, ptr inalloca(i8) %arguments)
  ret void
}

define ptr @recovers(ptr %frame) {
  %slot = call ptr @llvm.localrecover(ptr @frame, ptr %frame, i32 0)
  ret ptr %slot
}

define i32 @deoptimizes() {
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %r
}

define <vscale x 2 x i64> @odd(ptr %p, <vscale x 2 x i64> %v, i256 %wide, i64 %i, target("spirv.Event") %event) {
  %slot = alloca <vscale x 2 x i64>
  %next = getelementptr <vscale x 2 x i64>, ptr %p, i64 1
  %lanes = getelementptr i8, ptr %p, <vscale x 2 x i64> %v
  %cell = getelementptr inbounds [4 x { i8, [2 x i32] }], ptr %p, i64 0, i64 %i, i32 1, i64 %i
  %mine = call ptr @llvm.threadlocal.address.p0(ptr @local)
  %swapped = cmpxchg ptr %cell, i32 0, i32 1 monotonic acquire
  %old = atomicrmw add ptr %mine, i32 1 seq_cst
  fence syncscope("singlethread") acquire
  %argument = va_arg ptr %p, i32
  %bits = call i256 @llvm.ctlz.i256(i256 %wide, i1 true)
  %heap = tail call ptr @malloc(i64 8)
  call void @llvm.memset.p0.i64(ptr %heap, i8 0, i64 %i, i1 false)
  call void @other()
  ret <vscale x 2 x i64> %v
}

!llvm.module.flags = !{!3}
!0 = !{!"branch_weights", !"expected", i32 10, i32 11, i32 12, i32 13}
!1 = !{!"branch_weights", i32 7, i32 2}
!2 = distinct !{!2}
!3 = !{i32 5, !"CG Profile", !{!{ptr @profiled, ptr @sink, i64 1}}}
