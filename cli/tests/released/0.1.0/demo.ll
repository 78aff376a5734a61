; ModuleID = 'demo.c'
source_filename = "demo.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@saved = dso_local global ptr null, align 8, !dbg !0
@.str = private unnamed_addr constant [28 x i8] c"offset %d is out of bounds\0A\00", align 1, !dbg !5

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @entry(ptr noundef %keep, ptr noundef %table, i32 noundef %n) #0 !dbg !20 {
entry:
  %keep.addr = alloca ptr, align 8
  %table.addr = alloca ptr, align 8
  %n.addr = alloca i32, align 4
  %off = alloca i32, align 4
  %count = alloca i32, align 4
  store ptr %keep, ptr %keep.addr, align 8
    #dbg_declare(ptr %keep.addr, !26, !DIExpression(), !27)
  store ptr %table, ptr %table.addr, align 8
    #dbg_declare(ptr %table.addr, !28, !DIExpression(), !29)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !30, !DIExpression(), !31)
    #dbg_declare(ptr %off, !32, !DIExpression(), !33)
  %0 = load i32, ptr %n.addr, align 4, !dbg !34
  %call = call i32 @clamp(i32 noundef %0, i32 noundef 0, i32 noundef 7), !dbg !35
  %add = add nsw i32 %call, 10, !dbg !36
  store i32 %add, ptr %off, align 4, !dbg !33
  %1 = load i32, ptr %off, align 4, !dbg !37
  %cmp = icmp sgt i32 %1, 20, !dbg !39
  br i1 %cmp, label %if.then, label %if.end, !dbg !39

if.then:                                          ; preds = %entry
  %2 = load i32, ptr %off, align 4, !dbg !40
  call void @complain(i32 noundef %2), !dbg !41
  br label %if.end, !dbg !41

if.end:                                           ; preds = %if.then, %entry
  %3 = load ptr, ptr %keep.addr, align 8, !dbg !42
  call void @relay(ptr noundef %3), !dbg !43
    #dbg_declare(ptr %count, !44, !DIExpression(), !45)
  %4 = load ptr, ptr %keep.addr, align 8, !dbg !46
  %5 = load i32, ptr %4, align 4, !dbg !47
  %call1 = call i32 @clamp(i32 noundef %5, i32 noundef 1, i32 noundef 4), !dbg !48
  store i32 %call1, ptr %count, align 4, !dbg !45
  %6 = load ptr, ptr %table.addr, align 8, !dbg !49
  %7 = load i32, ptr %off, align 4, !dbg !50
  %idxprom = sext i32 %7 to i64, !dbg !49
  %arrayidx = getelementptr inbounds i32, ptr %6, i64 %idxprom, !dbg !49
  %8 = load i32, ptr %arrayidx, align 4, !dbg !49
  %9 = load ptr, ptr %table.addr, align 8, !dbg !51
  %10 = load i32, ptr %count, align 4, !dbg !52
  %call2 = call i32 @sum(ptr noundef %9, i32 noundef %10), !dbg !53
  %add3 = add nsw i32 %8, %call2, !dbg !54
  ret i32 %add3, !dbg !55
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @clamp(i32 noundef %x, i32 noundef %low, i32 noundef %high) #0 !dbg !56 {
entry:
  %retval = alloca i32, align 4
  %x.addr = alloca i32, align 4
  %low.addr = alloca i32, align 4
  %high.addr = alloca i32, align 4
  store i32 %x, ptr %x.addr, align 4
    #dbg_declare(ptr %x.addr, !59, !DIExpression(), !60)
  store i32 %low, ptr %low.addr, align 4
    #dbg_declare(ptr %low.addr, !61, !DIExpression(), !62)
  store i32 %high, ptr %high.addr, align 4
    #dbg_declare(ptr %high.addr, !63, !DIExpression(), !64)
  %0 = load i32, ptr %x.addr, align 4, !dbg !65
  %1 = load i32, ptr %low.addr, align 4, !dbg !67
  %cmp = icmp slt i32 %0, %1, !dbg !68
  br i1 %cmp, label %if.then, label %if.end, !dbg !68

if.then:                                          ; preds = %entry
  %2 = load i32, ptr %low.addr, align 4, !dbg !69
  store i32 %2, ptr %retval, align 4, !dbg !70
  br label %return, !dbg !70

if.end:                                           ; preds = %entry
  %3 = load i32, ptr %x.addr, align 4, !dbg !71
  %4 = load i32, ptr %high.addr, align 4, !dbg !72
  %cmp1 = icmp sgt i32 %3, %4, !dbg !73
  br i1 %cmp1, label %cond.true, label %cond.false, !dbg !71

cond.true:                                        ; preds = %if.end
  %5 = load i32, ptr %high.addr, align 4, !dbg !74
  br label %cond.end, !dbg !71

cond.false:                                       ; preds = %if.end
  %6 = load i32, ptr %x.addr, align 4, !dbg !75
  br label %cond.end, !dbg !71

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %5, %cond.true ], [ %6, %cond.false ], !dbg !71
  store i32 %cond, ptr %retval, align 4, !dbg !76
  br label %return, !dbg !76

return:                                           ; preds = %cond.end, %if.then
  %7 = load i32, ptr %retval, align 4, !dbg !77
  ret i32 %7, !dbg !77
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @complain(i32 noundef %off) #0 !dbg !78 {
entry:
  %off.addr = alloca i32, align 4
  store i32 %off, ptr %off.addr, align 4
    #dbg_declare(ptr %off.addr, !81, !DIExpression(), !82)
  %0 = load i32, ptr %off.addr, align 4, !dbg !83
  %call = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %0), !dbg !84
  ret void, !dbg !85
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @relay(ptr noundef %p) #0 !dbg !86 {
entry:
  %p.addr = alloca ptr, align 8
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !89, !DIExpression(), !90)
  %0 = load ptr, ptr %p.addr, align 8, !dbg !91
  call void @stash(ptr noundef %0), !dbg !92
  ret void, !dbg !93
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @sum(ptr noundef %items, i32 noundef %count) #0 !dbg !94 {
entry:
  %items.addr = alloca ptr, align 8
  %count.addr = alloca i32, align 4
  %total = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr %items, ptr %items.addr, align 8
    #dbg_declare(ptr %items.addr, !97, !DIExpression(), !98)
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !99, !DIExpression(), !100)
    #dbg_declare(ptr %total, !101, !DIExpression(), !102)
  store i32 0, ptr %total, align 4, !dbg !102
    #dbg_declare(ptr %i, !103, !DIExpression(), !105)
  store i32 0, ptr %i, align 4, !dbg !105
  br label %for.cond, !dbg !106

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !107
  %1 = load i32, ptr %count.addr, align 4, !dbg !109
  %cmp = icmp slt i32 %0, %1, !dbg !110
  br i1 %cmp, label %for.body, label %for.end, !dbg !111

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %items.addr, align 8, !dbg !112
  %3 = load i32, ptr %i, align 4, !dbg !113
  %idxprom = sext i32 %3 to i64, !dbg !112
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !112
  %4 = load i32, ptr %arrayidx, align 4, !dbg !112
  %5 = load i32, ptr %total, align 4, !dbg !114
  %add = add nsw i32 %5, %4, !dbg !114
  store i32 %add, ptr %total, align 4, !dbg !114
  br label %for.inc, !dbg !115

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !116
  %inc = add nsw i32 %6, 1, !dbg !116
  store i32 %inc, ptr %i, align 4, !dbg !116
  br label %for.cond, !dbg !117, !llvm.loop !118

for.end:                                          ; preds = %for.cond
  %7 = load i32, ptr %total, align 4, !dbg !121
  ret i32 %7, !dbg !122
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal void @stash(ptr noundef %q) #0 !dbg !123 {
entry:
  %q.addr = alloca ptr, align 8
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !124, !DIExpression(), !125)
  %0 = load ptr, ptr %q.addr, align 8, !dbg !126
  store ptr %0, ptr @saved, align 8, !dbg !127
  ret void, !dbg !128
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!13, !14, !15, !16, !17, !18, !19}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "saved", scope: !2, file: !3, line: 5, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "demo.c", directory: ".", checksumkind: CSK_MD5, checksum: "0d686b07bfd5ce0f5012d70b00ea253d")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(scope: null, file: !3, line: 29, type: !7, isLocal: true, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 224, elements: !9)
!8 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!9 = !{!10}
!10 = !DISubrange(count: 28)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{i32 7, !"Dwarf Version", i32 5}
!14 = !{i32 2, !"Debug Info Version", i32 3}
!15 = !{i32 1, !"wchar_size", i32 4}
!16 = !{i32 8, !"PIC Level", i32 2}
!17 = !{i32 7, !"PIE Level", i32 2}
!18 = !{i32 7, !"uwtable", i32 2}
!19 = !{i32 7, !"frame-pointer", i32 2}
!20 = distinct !DISubprogram(name: "entry", scope: !3, file: !3, line: 32, type: !21, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !25)
!21 = !DISubroutineType(types: !22)
!22 = !{!12, !11, !23, !12}
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!25 = !{}
!26 = !DILocalVariable(name: "keep", arg: 1, scope: !20, file: !3, line: 32, type: !11)
!27 = !DILocation(line: 32, column: 16, scope: !20)
!28 = !DILocalVariable(name: "table", arg: 2, scope: !20, file: !3, line: 32, type: !23)
!29 = !DILocation(line: 32, column: 33, scope: !20)
!30 = !DILocalVariable(name: "n", arg: 3, scope: !20, file: !3, line: 32, type: !12)
!31 = !DILocation(line: 32, column: 44, scope: !20)
!32 = !DILocalVariable(name: "off", scope: !20, file: !3, line: 33, type: !12)
!33 = !DILocation(line: 33, column: 9, scope: !20)
!34 = !DILocation(line: 33, column: 21, scope: !20)
!35 = !DILocation(line: 33, column: 15, scope: !20)
!36 = !DILocation(line: 33, column: 30, scope: !20)
!37 = !DILocation(line: 34, column: 9, scope: !38)
!38 = distinct !DILexicalBlock(scope: !20, file: !3, line: 34, column: 9)
!39 = !DILocation(line: 34, column: 13, scope: !38)
!40 = !DILocation(line: 35, column: 18, scope: !38)
!41 = !DILocation(line: 35, column: 9, scope: !38)
!42 = !DILocation(line: 36, column: 11, scope: !20)
!43 = !DILocation(line: 36, column: 5, scope: !20)
!44 = !DILocalVariable(name: "count", scope: !20, file: !3, line: 37, type: !12)
!45 = !DILocation(line: 37, column: 9, scope: !20)
!46 = !DILocation(line: 37, column: 24, scope: !20)
!47 = !DILocation(line: 37, column: 23, scope: !20)
!48 = !DILocation(line: 37, column: 17, scope: !20)
!49 = !DILocation(line: 38, column: 12, scope: !20)
!50 = !DILocation(line: 38, column: 18, scope: !20)
!51 = !DILocation(line: 38, column: 29, scope: !20)
!52 = !DILocation(line: 38, column: 36, scope: !20)
!53 = !DILocation(line: 38, column: 25, scope: !20)
!54 = !DILocation(line: 38, column: 23, scope: !20)
!55 = !DILocation(line: 38, column: 5, scope: !20)
!56 = distinct !DISubprogram(name: "clamp", scope: !3, file: !3, line: 15, type: !57, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !25)
!57 = !DISubroutineType(types: !58)
!58 = !{!12, !12, !12, !12}
!59 = !DILocalVariable(name: "x", arg: 1, scope: !56, file: !3, line: 15, type: !12)
!60 = !DILocation(line: 15, column: 22, scope: !56)
!61 = !DILocalVariable(name: "low", arg: 2, scope: !56, file: !3, line: 15, type: !12)
!62 = !DILocation(line: 15, column: 29, scope: !56)
!63 = !DILocalVariable(name: "high", arg: 3, scope: !56, file: !3, line: 15, type: !12)
!64 = !DILocation(line: 15, column: 38, scope: !56)
!65 = !DILocation(line: 16, column: 9, scope: !66)
!66 = distinct !DILexicalBlock(scope: !56, file: !3, line: 16, column: 9)
!67 = !DILocation(line: 16, column: 13, scope: !66)
!68 = !DILocation(line: 16, column: 11, scope: !66)
!69 = !DILocation(line: 17, column: 16, scope: !66)
!70 = !DILocation(line: 17, column: 9, scope: !66)
!71 = !DILocation(line: 18, column: 12, scope: !56)
!72 = !DILocation(line: 18, column: 16, scope: !56)
!73 = !DILocation(line: 18, column: 14, scope: !56)
!74 = !DILocation(line: 18, column: 23, scope: !56)
!75 = !DILocation(line: 18, column: 30, scope: !56)
!76 = !DILocation(line: 18, column: 5, scope: !56)
!77 = !DILocation(line: 19, column: 1, scope: !56)
!78 = distinct !DISubprogram(name: "complain", scope: !3, file: !3, line: 28, type: !79, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !25)
!79 = !DISubroutineType(types: !80)
!80 = !{null, !12}
!81 = !DILocalVariable(name: "off", arg: 1, scope: !78, file: !3, line: 28, type: !12)
!82 = !DILocation(line: 28, column: 26, scope: !78)
!83 = !DILocation(line: 29, column: 44, scope: !78)
!84 = !DILocation(line: 29, column: 5, scope: !78)
!85 = !DILocation(line: 30, column: 1, scope: !78)
!86 = distinct !DISubprogram(name: "relay", scope: !3, file: !3, line: 11, type: !87, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !25)
!87 = !DISubroutineType(types: !88)
!88 = !{null, !11}
!89 = !DILocalVariable(name: "p", arg: 1, scope: !86, file: !3, line: 11, type: !11)
!90 = !DILocation(line: 11, column: 24, scope: !86)
!91 = !DILocation(line: 12, column: 11, scope: !86)
!92 = !DILocation(line: 12, column: 5, scope: !86)
!93 = !DILocation(line: 13, column: 1, scope: !86)
!94 = distinct !DISubprogram(name: "sum", scope: !3, file: !3, line: 21, type: !95, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !25)
!95 = !DISubroutineType(types: !96)
!96 = !{!12, !23, !12}
!97 = !DILocalVariable(name: "items", arg: 1, scope: !94, file: !3, line: 21, type: !23)
!98 = !DILocation(line: 21, column: 27, scope: !94)
!99 = !DILocalVariable(name: "count", arg: 2, scope: !94, file: !3, line: 21, type: !12)
!100 = !DILocation(line: 21, column: 38, scope: !94)
!101 = !DILocalVariable(name: "total", scope: !94, file: !3, line: 22, type: !12)
!102 = !DILocation(line: 22, column: 9, scope: !94)
!103 = !DILocalVariable(name: "i", scope: !104, file: !3, line: 23, type: !12)
!104 = distinct !DILexicalBlock(scope: !94, file: !3, line: 23, column: 5)
!105 = !DILocation(line: 23, column: 14, scope: !104)
!106 = !DILocation(line: 23, column: 10, scope: !104)
!107 = !DILocation(line: 23, column: 21, scope: !108)
!108 = distinct !DILexicalBlock(scope: !104, file: !3, line: 23, column: 5)
!109 = !DILocation(line: 23, column: 25, scope: !108)
!110 = !DILocation(line: 23, column: 23, scope: !108)
!111 = !DILocation(line: 23, column: 5, scope: !104)
!112 = !DILocation(line: 24, column: 18, scope: !108)
!113 = !DILocation(line: 24, column: 24, scope: !108)
!114 = !DILocation(line: 24, column: 15, scope: !108)
!115 = !DILocation(line: 24, column: 9, scope: !108)
!116 = !DILocation(line: 23, column: 33, scope: !108)
!117 = !DILocation(line: 23, column: 5, scope: !108)
!118 = distinct !{!118, !111, !119, !120}
!119 = !DILocation(line: 24, column: 25, scope: !104)
!120 = !{!"llvm.loop.mustprogress"}
!121 = !DILocation(line: 25, column: 12, scope: !94)
!122 = !DILocation(line: 25, column: 5, scope: !94)
!123 = distinct !DISubprogram(name: "stash", scope: !3, file: !3, line: 7, type: !87, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !25)
!124 = !DILocalVariable(name: "q", arg: 1, scope: !123, file: !3, line: 7, type: !11)
!125 = !DILocation(line: 7, column: 24, scope: !123)
!126 = !DILocation(line: 8, column: 13, scope: !123)
!127 = !DILocation(line: 8, column: 11, scope: !123)
!128 = !DILocation(line: 9, column: 1, scope: !123)
