; ModuleID = 'interrupts.c'
source_filename = "interrupts.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@queued = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @submit(i32 noundef %count) #0 !dbg !13 {
entry:
  %count.addr = alloca i32, align 4
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !17, !DIExpression(), !18)
  call void @begin(), !dbg !19
  br label %while.cond, !dbg !20

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %count.addr, align 4, !dbg !21
  %dec = add nsw i32 %0, -1, !dbg !21
  store i32 %dec, ptr %count.addr, align 4, !dbg !21
  %tobool = icmp ne i32 %0, 0, !dbg !20
  br i1 %tobool, label %while.body, label %while.end, !dbg !20

while.body:                                       ; preds = %while.cond
  call void @push(), !dbg !22
  br label %while.cond, !dbg !20, !llvm.loop !23

while.end:                                        ; preds = %while.cond
  call void @enable_interrupts(), !dbg !26
  ret void, !dbg !27
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @begin() #0 !dbg !28 {
entry:
  call void @disable_interrupts(), !dbg !31
  ret void, !dbg !32
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @push() #0 !dbg !33 {
entry:
  %call = call zeroext i1 @interrupts_enabled(), !dbg !34
  br i1 %call, label %if.then, label %if.end, !dbg !34

if.then:                                          ; preds = %entry
  call void @complain(), !dbg !36
  br label %if.end, !dbg !36

if.end:                                           ; preds = %if.then, %entry
  %0 = load i32, ptr @queued, align 4, !dbg !37
  %inc = add nsw i32 %0, 1, !dbg !37
  store i32 %inc, ptr @queued, align 4, !dbg !37
  ret void, !dbg !38
}

declare void @enable_interrupts() #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @careless() #0 !dbg !39 {
entry:
  call void @begin(), !dbg !40
  call void @yield(), !dbg !41
  %call = call zeroext i1 @interrupts_enabled(), !dbg !42
  br i1 %call, label %if.then, label %if.end, !dbg !42

if.then:                                          ; preds = %entry
  call void @complain(), !dbg !44
  br label %if.end, !dbg !44

if.end:                                           ; preds = %if.then, %entry
  ret void, !dbg !45
}

declare void @yield() #1

declare zeroext i1 @interrupts_enabled() #1

declare void @complain() #1

declare void @disable_interrupts() #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11, !12}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "queued", scope: !2, file: !3, line: 4, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "interrupts.c", directory: ".", checksumkind: CSK_MD5, checksum: "6d665b5e7954bd8300610d1276ea5d56")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{i32 7, !"PIE Level", i32 2}
!11 = !{i32 7, !"uwtable", i32 2}
!12 = !{i32 7, !"frame-pointer", i32 2}
!13 = distinct !DISubprogram(name: "submit", scope: !3, file: !3, line: 14, type: !14, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !16)
!14 = !DISubroutineType(types: !15)
!15 = !{null, !5}
!16 = !{}
!17 = !DILocalVariable(name: "count", arg: 1, scope: !13, file: !3, line: 14, type: !5)
!18 = !DILocation(line: 14, column: 17, scope: !13)
!19 = !DILocation(line: 15, column: 5, scope: !13)
!20 = !DILocation(line: 16, column: 5, scope: !13)
!21 = !DILocation(line: 16, column: 17, scope: !13)
!22 = !DILocation(line: 17, column: 9, scope: !13)
!23 = distinct !{!23, !20, !24, !25}
!24 = !DILocation(line: 17, column: 14, scope: !13)
!25 = !{!"llvm.loop.mustprogress"}
!26 = !DILocation(line: 18, column: 5, scope: !13)
!27 = !DILocation(line: 19, column: 1, scope: !13)
!28 = distinct !DISubprogram(name: "begin", scope: !3, file: !3, line: 6, type: !29, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2)
!29 = !DISubroutineType(types: !30)
!30 = !{null}
!31 = !DILocation(line: 6, column: 27, scope: !28)
!32 = !DILocation(line: 6, column: 49, scope: !28)
!33 = distinct !DISubprogram(name: "push", scope: !3, file: !3, line: 8, type: !29, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2)
!34 = !DILocation(line: 9, column: 9, scope: !35)
!35 = distinct !DILexicalBlock(scope: !33, file: !3, line: 9, column: 9)
!36 = !DILocation(line: 10, column: 9, scope: !35)
!37 = !DILocation(line: 11, column: 11, scope: !33)
!38 = !DILocation(line: 12, column: 1, scope: !33)
!39 = distinct !DISubprogram(name: "careless", scope: !3, file: !3, line: 21, type: !29, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!40 = !DILocation(line: 22, column: 5, scope: !39)
!41 = !DILocation(line: 23, column: 5, scope: !39)
!42 = !DILocation(line: 24, column: 9, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !3, line: 24, column: 9)
!44 = !DILocation(line: 25, column: 9, scope: !43)
!45 = !DILocation(line: 26, column: 1, scope: !39)
