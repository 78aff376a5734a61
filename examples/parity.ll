; ModuleID = 'parity.c'
source_filename = "parity.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @odd(i32 noundef %count) #0 !dbg !9 {
entry:
  %count.addr = alloca i32, align 4
  %sum = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !14, !DIExpression(), !15)
    #dbg_declare(ptr %sum, !16, !DIExpression(), !17)
  store i32 1, ptr %sum, align 4, !dbg !17
    #dbg_declare(ptr %i, !18, !DIExpression(), !20)
  store i32 0, ptr %i, align 4, !dbg !20
  br label %for.cond, !dbg !21

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !22
  %1 = load i32, ptr %count.addr, align 4, !dbg !24
  %cmp = icmp ult i32 %0, %1, !dbg !25
  br i1 %cmp, label %for.body, label %for.end, !dbg !26

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !27
  %call = call i32 @twice(i32 noundef %2), !dbg !28
  %3 = load i32, ptr %sum, align 4, !dbg !29
  %add = add i32 %3, %call, !dbg !29
  store i32 %add, ptr %sum, align 4, !dbg !29
  br label %for.inc, !dbg !30

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !31
  %inc = add i32 %4, 1, !dbg !31
  store i32 %inc, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32, !llvm.loop !33

for.end:                                          ; preds = %for.cond
  %5 = load i32, ptr %sum, align 4, !dbg !36
  ret i32 %5, !dbg !37
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @twice(i32 noundef %n) #0 !dbg !38 {
entry:
  %n.addr = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !39, !DIExpression(), !40)
  %0 = load i32, ptr %n.addr, align 4, !dbg !41
  %mul = mul i32 %0, 2, !dbg !42
  ret i32 %mul, !dbg !43
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @either(i32 noundef %n) #0 !dbg !44 {
entry:
  %n.addr = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !45, !DIExpression(), !46)
  %0 = load i32, ptr %n.addr, align 4, !dbg !47
  %call = call i32 @twice(i32 noundef %0), !dbg !48
  %1 = load i32, ptr %n.addr, align 4, !dbg !49
  %add = add i32 %call, %1, !dbg !50
  ret i32 %add, !dbg !51
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "parity.c", directory: ".", checksumkind: CSK_MD5, checksum: "8d6d9edbdb399618307f5dfd3ceadfd4")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "odd", scope: !1, file: !1, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !13)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !12}
!12 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!13 = !{}
!14 = !DILocalVariable(name: "count", arg: 1, scope: !9, file: !1, line: 3, type: !12)
!15 = !DILocation(line: 3, column: 23, scope: !9)
!16 = !DILocalVariable(name: "sum", scope: !9, file: !1, line: 4, type: !12)
!17 = !DILocation(line: 4, column: 14, scope: !9)
!18 = !DILocalVariable(name: "i", scope: !19, file: !1, line: 5, type: !12)
!19 = distinct !DILexicalBlock(scope: !9, file: !1, line: 5, column: 5)
!20 = !DILocation(line: 5, column: 19, scope: !19)
!21 = !DILocation(line: 5, column: 10, scope: !19)
!22 = !DILocation(line: 5, column: 26, scope: !23)
!23 = distinct !DILexicalBlock(scope: !19, file: !1, line: 5, column: 5)
!24 = !DILocation(line: 5, column: 30, scope: !23)
!25 = !DILocation(line: 5, column: 28, scope: !23)
!26 = !DILocation(line: 5, column: 5, scope: !19)
!27 = !DILocation(line: 6, column: 22, scope: !23)
!28 = !DILocation(line: 6, column: 16, scope: !23)
!29 = !DILocation(line: 6, column: 13, scope: !23)
!30 = !DILocation(line: 6, column: 9, scope: !23)
!31 = !DILocation(line: 5, column: 38, scope: !23)
!32 = !DILocation(line: 5, column: 5, scope: !23)
!33 = distinct !{!33, !26, !34, !35}
!34 = !DILocation(line: 6, column: 23, scope: !19)
!35 = !{!"llvm.loop.mustprogress"}
!36 = !DILocation(line: 7, column: 12, scope: !9)
!37 = !DILocation(line: 7, column: 5, scope: !9)
!38 = distinct !DISubprogram(name: "twice", scope: !1, file: !1, line: 1, type: !10, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !13)
!39 = !DILocalVariable(name: "n", arg: 1, scope: !38, file: !1, line: 1, type: !12)
!40 = !DILocation(line: 1, column: 32, scope: !38)
!41 = !DILocation(line: 1, column: 44, scope: !38)
!42 = !DILocation(line: 1, column: 46, scope: !38)
!43 = !DILocation(line: 1, column: 37, scope: !38)
!44 = distinct !DISubprogram(name: "either", scope: !1, file: !1, line: 10, type: !10, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !13)
!45 = !DILocalVariable(name: "n", arg: 1, scope: !44, file: !1, line: 10, type: !12)
!46 = !DILocation(line: 10, column: 26, scope: !44)
!47 = !DILocation(line: 10, column: 44, scope: !44)
!48 = !DILocation(line: 10, column: 38, scope: !44)
!49 = !DILocation(line: 10, column: 49, scope: !44)
!50 = !DILocation(line: 10, column: 47, scope: !44)
!51 = !DILocation(line: 10, column: 31, scope: !44)
