; ModuleID = 'taint.c'
source_filename = "taint.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [5 x i8] c"date\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [6 x i8] c"PAGER\00", align 1, !dbg !7
@.str.2 = private unnamed_addr constant [7 x i8] c"EDITOR\00", align 1, !dbg !12
@.str.3 = private unnamed_addr constant [5 x i8] c"true\00", align 1, !dbg !17

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main(i32 noundef %count, ptr noundef %words) #0 !dbg !28 {
entry:
  %count.addr = alloca i32, align 4
  %words.addr = alloca ptr, align 8
  %action = alloca ptr, align 8
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !35, !DIExpression(), !36)
  store ptr %words, ptr %words.addr, align 8
    #dbg_declare(ptr %words.addr, !37, !DIExpression(), !38)
  %call = call ptr @editor(), !dbg !39
  %call1 = call ptr @same(ptr noundef %call), !dbg !40
  call void @run(ptr noundef %call1), !dbg !41
  %call2 = call ptr @same(ptr noundef @.str), !dbg !42
  call void @run_fixed(ptr noundef %call2), !dbg !43
    #dbg_declare(ptr %action, !44, !DIExpression(), !50)
  %0 = load i32, ptr %count.addr, align 4, !dbg !51
  %cmp = icmp sgt i32 %0, 1, !dbg !52
  %1 = zext i1 %cmp to i64, !dbg !51
  %cond = select i1 %cmp, ptr @shell, ptr @ignore, !dbg !51
  store ptr %cond, ptr %action, align 8, !dbg !50
  %2 = load ptr, ptr %action, align 8, !dbg !53
  %call3 = call ptr @getenv(ptr noundef @.str.1) #3, !dbg !54
  call void %2(ptr noundef %call3), !dbg !53
  call void @dead_path(), !dbg !55
  %3 = load ptr, ptr %words.addr, align 8, !dbg !56
  call void @from_memory(ptr noundef %3), !dbg !57
  call void @through_pointer(ptr noundef @system), !dbg !58
  ret i32 0, !dbg !59
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @run(ptr noundef %command) #0 !dbg !60 {
entry:
  %command.addr = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !61, !DIExpression(), !62)
  %0 = load ptr, ptr %command.addr, align 8, !dbg !63
  %call = call i32 @system(ptr noundef %0), !dbg !64
  ret void, !dbg !65
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @same(ptr noundef %text) #0 !dbg !66 {
entry:
  %text.addr = alloca ptr, align 8
  store ptr %text, ptr %text.addr, align 8
    #dbg_declare(ptr %text.addr, !69, !DIExpression(), !70)
  %0 = load ptr, ptr %text.addr, align 8, !dbg !71
  ret ptr %0, !dbg !72
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @editor() #0 !dbg !73 {
entry:
  %call = call ptr @getenv(ptr noundef @.str.2) #3, !dbg !76
  ret ptr %call, !dbg !77
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @run_fixed(ptr noundef %command) #0 !dbg !78 {
entry:
  %command.addr = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !79, !DIExpression(), !80)
  %0 = load ptr, ptr %command.addr, align 8, !dbg !81
  %call = call i32 @system(ptr noundef %0), !dbg !82
  ret void, !dbg !83
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @shell(ptr noundef %command) #0 !dbg !84 {
entry:
  %command.addr = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !85, !DIExpression(), !86)
  %0 = load ptr, ptr %command.addr, align 8, !dbg !87
  %call = call i32 @system(ptr noundef %0), !dbg !88
  ret void, !dbg !89
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @ignore(ptr noundef %command) #0 !dbg !90 {
entry:
  %command.addr = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !91, !DIExpression(), !92)
  %0 = load ptr, ptr %command.addr, align 8, !dbg !93
  ret void, !dbg !94
}

; Function Attrs: nounwind
declare ptr @getenv(ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal void @dead_path() #0 !dbg !95 {
entry:
  %command = alloca ptr, align 8
    #dbg_declare(ptr %command, !98, !DIExpression(), !99)
  store ptr @.str.3, ptr %command, align 8, !dbg !99
  %call = call i32 @debugging(), !dbg !100
  %tobool = icmp ne i32 %call, 0, !dbg !100
  br i1 %tobool, label %if.then, label %if.end, !dbg !100

if.then:                                          ; preds = %entry
  %call1 = call ptr @editor(), !dbg !102
  store ptr %call1, ptr %command, align 8, !dbg !104
  %0 = load ptr, ptr %command, align 8, !dbg !105
  %call2 = call i32 @system(ptr noundef %0), !dbg !106
  %1 = load ptr, ptr %command, align 8, !dbg !107
  call void @run_fixed(ptr noundef %1), !dbg !108
  br label %if.end, !dbg !109

if.end:                                           ; preds = %if.then, %entry
  %2 = load ptr, ptr %command, align 8, !dbg !110
  %call3 = call i32 @system(ptr noundef %2), !dbg !111
  ret void, !dbg !112
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @from_memory(ptr noundef %words) #0 !dbg !113 {
entry:
  %words.addr = alloca ptr, align 8
  store ptr %words, ptr %words.addr, align 8
    #dbg_declare(ptr %words.addr, !116, !DIExpression(), !117)
  %0 = load ptr, ptr %words.addr, align 8, !dbg !118
  %arrayidx = getelementptr inbounds ptr, ptr %0, i64 1, !dbg !118
  %1 = load ptr, ptr %arrayidx, align 8, !dbg !118
  %call = call i32 @system(ptr noundef %1), !dbg !119
  ret void, !dbg !120
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @through_pointer(ptr noundef %start) #0 !dbg !121 {
entry:
  %start.addr = alloca ptr, align 8
  store ptr %start, ptr %start.addr, align 8
    #dbg_declare(ptr %start.addr, !127, !DIExpression(), !128)
  %0 = load ptr, ptr %start.addr, align 8, !dbg !129
  %call = call ptr @editor(), !dbg !130
  %call1 = call i32 %0(ptr noundef %call), !dbg !129
  ret void, !dbg !131
}

declare i32 @system(ptr noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @debugging() #0 !dbg !132 {
entry:
  ret i32 0, !dbg !135
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!19}
!llvm.module.flags = !{!21, !22, !23, !24, !25, !26, !27}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 28, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "taint.c", directory: ".", checksumkind: CSK_MD5, checksum: "a0189058373c032dd1f319253a94c9b8")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 40, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 5)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 30, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 48, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 6)
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(scope: null, file: !2, line: 3, type: !14, isLocal: true, isDefinition: true)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: 7)
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression())
!18 = distinct !DIGlobalVariable(scope: null, file: !2, line: 13, type: !3, isLocal: true, isDefinition: true)
!19 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !20, splitDebugInlining: false, nameTableKind: None)
!20 = !{!0, !7, !12, !17}
!21 = !{i32 7, !"Dwarf Version", i32 5}
!22 = !{i32 2, !"Debug Info Version", i32 3}
!23 = !{i32 1, !"wchar_size", i32 4}
!24 = !{i32 8, !"PIC Level", i32 2}
!25 = !{i32 7, !"PIE Level", i32 2}
!26 = !{i32 7, !"uwtable", i32 2}
!27 = !{i32 7, !"frame-pointer", i32 2}
!28 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 26, type: !29, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !19, retainedNodes: !34)
!29 = !DISubroutineType(types: !30)
!30 = !{!31, !31, !32}
!31 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!34 = !{}
!35 = !DILocalVariable(name: "count", arg: 1, scope: !28, file: !2, line: 26, type: !31)
!36 = !DILocation(line: 26, column: 14, scope: !28)
!37 = !DILocalVariable(name: "words", arg: 2, scope: !28, file: !2, line: 26, type: !32)
!38 = !DILocation(line: 26, column: 28, scope: !28)
!39 = !DILocation(line: 27, column: 14, scope: !28)
!40 = !DILocation(line: 27, column: 9, scope: !28)
!41 = !DILocation(line: 27, column: 5, scope: !28)
!42 = !DILocation(line: 28, column: 15, scope: !28)
!43 = !DILocation(line: 28, column: 5, scope: !28)
!44 = !DILocalVariable(name: "action", scope: !28, file: !2, line: 29, type: !45)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !48}
!48 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64)
!49 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!50 = !DILocation(line: 29, column: 12, scope: !28)
!51 = !DILocation(line: 29, column: 36, scope: !28)
!52 = !DILocation(line: 29, column: 42, scope: !28)
!53 = !DILocation(line: 30, column: 5, scope: !28)
!54 = !DILocation(line: 30, column: 12, scope: !28)
!55 = !DILocation(line: 31, column: 5, scope: !28)
!56 = !DILocation(line: 32, column: 17, scope: !28)
!57 = !DILocation(line: 32, column: 5, scope: !28)
!58 = !DILocation(line: 33, column: 5, scope: !28)
!59 = !DILocation(line: 34, column: 1, scope: !28)
!60 = distinct !DISubprogram(name: "run", scope: !2, file: !2, line: 7, type: !46, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!61 = !DILocalVariable(name: "command", arg: 1, scope: !60, file: !2, line: 7, type: !48)
!62 = !DILocation(line: 7, column: 29, scope: !60)
!63 = !DILocation(line: 7, column: 47, scope: !60)
!64 = !DILocation(line: 7, column: 40, scope: !60)
!65 = !DILocation(line: 7, column: 57, scope: !60)
!66 = distinct !DISubprogram(name: "same", scope: !2, file: !2, line: 4, type: !67, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!67 = !DISubroutineType(types: !68)
!68 = !{!48, !48}
!69 = !DILocalVariable(name: "text", arg: 1, scope: !66, file: !2, line: 4, type: !48)
!70 = !DILocation(line: 4, column: 37, scope: !66)
!71 = !DILocation(line: 4, column: 52, scope: !66)
!72 = !DILocation(line: 4, column: 45, scope: !66)
!73 = distinct !DISubprogram(name: "editor", scope: !2, file: !2, line: 3, type: !74, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19)
!74 = !DISubroutineType(types: !75)
!75 = !{!48}
!76 = !DILocation(line: 3, column: 42, scope: !73)
!77 = !DILocation(line: 3, column: 35, scope: !73)
!78 = distinct !DISubprogram(name: "run_fixed", scope: !2, file: !2, line: 10, type: !46, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!79 = !DILocalVariable(name: "command", arg: 1, scope: !78, file: !2, line: 10, type: !48)
!80 = !DILocation(line: 10, column: 35, scope: !78)
!81 = !DILocation(line: 10, column: 53, scope: !78)
!82 = !DILocation(line: 10, column: 46, scope: !78)
!83 = !DILocation(line: 10, column: 63, scope: !78)
!84 = distinct !DISubprogram(name: "shell", scope: !2, file: !2, line: 8, type: !46, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!85 = !DILocalVariable(name: "command", arg: 1, scope: !84, file: !2, line: 8, type: !48)
!86 = !DILocation(line: 8, column: 31, scope: !84)
!87 = !DILocation(line: 8, column: 49, scope: !84)
!88 = !DILocation(line: 8, column: 42, scope: !84)
!89 = !DILocation(line: 8, column: 59, scope: !84)
!90 = distinct !DISubprogram(name: "ignore", scope: !2, file: !2, line: 9, type: !46, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!91 = !DILocalVariable(name: "command", arg: 1, scope: !90, file: !2, line: 9, type: !48)
!92 = !DILocation(line: 9, column: 32, scope: !90)
!93 = !DILocation(line: 9, column: 49, scope: !90)
!94 = !DILocation(line: 9, column: 58, scope: !90)
!95 = distinct !DISubprogram(name: "dead_path", scope: !2, file: !2, line: 12, type: !96, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!96 = !DISubroutineType(types: !97)
!97 = !{null}
!98 = !DILocalVariable(name: "command", scope: !95, file: !2, line: 13, type: !48)
!99 = !DILocation(line: 13, column: 17, scope: !95)
!100 = !DILocation(line: 14, column: 9, scope: !101)
!101 = distinct !DILexicalBlock(scope: !95, file: !2, line: 14, column: 9)
!102 = !DILocation(line: 15, column: 19, scope: !103)
!103 = distinct !DILexicalBlock(scope: !101, file: !2, line: 14, column: 22)
!104 = !DILocation(line: 15, column: 17, scope: !103)
!105 = !DILocation(line: 16, column: 16, scope: !103)
!106 = !DILocation(line: 16, column: 9, scope: !103)
!107 = !DILocation(line: 17, column: 19, scope: !103)
!108 = !DILocation(line: 17, column: 9, scope: !103)
!109 = !DILocation(line: 18, column: 5, scope: !103)
!110 = !DILocation(line: 19, column: 12, scope: !95)
!111 = !DILocation(line: 19, column: 5, scope: !95)
!112 = !DILocation(line: 20, column: 1, scope: !95)
!113 = distinct !DISubprogram(name: "from_memory", scope: !2, file: !2, line: 22, type: !114, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!114 = !DISubroutineType(types: !115)
!115 = !{null, !32}
!116 = !DILocalVariable(name: "words", arg: 1, scope: !113, file: !2, line: 22, type: !32)
!117 = !DILocation(line: 22, column: 32, scope: !113)
!118 = !DILocation(line: 22, column: 48, scope: !113)
!119 = !DILocation(line: 22, column: 41, scope: !113)
!120 = !DILocation(line: 22, column: 59, scope: !113)
!121 = distinct !DISubprogram(name: "through_pointer", scope: !2, file: !2, line: 24, type: !122, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!122 = !DISubroutineType(types: !123)
!123 = !{null, !124}
!124 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !125, size: 64)
!125 = !DISubroutineType(types: !126)
!126 = !{!31, !48}
!127 = !DILocalVariable(name: "start", arg: 1, scope: !121, file: !2, line: 24, type: !124)
!128 = !DILocation(line: 24, column: 35, scope: !121)
!129 = !DILocation(line: 24, column: 59, scope: !121)
!130 = !DILocation(line: 24, column: 65, scope: !121)
!131 = !DILocation(line: 24, column: 76, scope: !121)
!132 = distinct !DISubprogram(name: "debugging", scope: !2, file: !2, line: 5, type: !133, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19)
!133 = !DISubroutineType(types: !134)
!134 = !{!31}
!135 = !DILocation(line: 5, column: 30, scope: !132)
