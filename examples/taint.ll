; ModuleID = 'taint.c'
source_filename = "taint.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.job = type { ptr, ptr }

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
  %job = alloca ptr, align 8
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
  %call3 = call ptr @getenv(ptr noundef @.str.1) #4, !dbg !54
  call void %2(ptr noundef %call3), !dbg !53
  call void @dead_path(), !dbg !55
  %3 = load ptr, ptr %words.addr, align 8, !dbg !56
  call void @from_memory(ptr noundef %3), !dbg !57
  call void @through_pointer(ptr noundef @system), !dbg !58
    #dbg_declare(ptr %job, !59, !DIExpression(), !65)
  %call4 = call ptr @editor(), !dbg !66
  %call5 = call ptr @new_job(ptr noundef %call4), !dbg !67
  store ptr %call5, ptr %job, align 8, !dbg !65
  %4 = load ptr, ptr %job, align 8, !dbg !68
  call void @start(ptr noundef %4), !dbg !69
  %5 = load ptr, ptr %job, align 8, !dbg !70
  call void @give_up(ptr noundef %5), !dbg !71
  ret i32 0, !dbg !72
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @run(ptr noundef %command) #0 !dbg !73 {
entry:
  %command.addr = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !74, !DIExpression(), !75)
  %0 = load ptr, ptr %command.addr, align 8, !dbg !76
  %call = call i32 @system(ptr noundef %0), !dbg !77
  ret void, !dbg !78
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @same(ptr noundef %text) #0 !dbg !79 {
entry:
  %text.addr = alloca ptr, align 8
  store ptr %text, ptr %text.addr, align 8
    #dbg_declare(ptr %text.addr, !82, !DIExpression(), !83)
  %0 = load ptr, ptr %text.addr, align 8, !dbg !84
  ret ptr %0, !dbg !85
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @editor() #0 !dbg !86 {
entry:
  %call = call ptr @getenv(ptr noundef @.str.2) #4, !dbg !89
  ret ptr %call, !dbg !90
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @run_fixed(ptr noundef %command) #0 !dbg !91 {
entry:
  %command.addr = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !92, !DIExpression(), !93)
  %0 = load ptr, ptr %command.addr, align 8, !dbg !94
  %call = call i32 @system(ptr noundef %0), !dbg !95
  ret void, !dbg !96
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @shell(ptr noundef %command) #0 !dbg !97 {
entry:
  %command.addr = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !98, !DIExpression(), !99)
  %0 = load ptr, ptr %command.addr, align 8, !dbg !100
  %call = call i32 @system(ptr noundef %0), !dbg !101
  ret void, !dbg !102
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @ignore(ptr noundef %command) #0 !dbg !103 {
entry:
  %command.addr = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !104, !DIExpression(), !105)
  %0 = load ptr, ptr %command.addr, align 8, !dbg !106
  ret void, !dbg !107
}

; Function Attrs: nounwind
declare ptr @getenv(ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal void @dead_path() #0 !dbg !108 {
entry:
  %command = alloca ptr, align 8
    #dbg_declare(ptr %command, !111, !DIExpression(), !112)
  store ptr @.str.3, ptr %command, align 8, !dbg !112
  %call = call i32 @debugging(), !dbg !113
  %tobool = icmp ne i32 %call, 0, !dbg !113
  br i1 %tobool, label %if.then, label %if.end, !dbg !113

if.then:                                          ; preds = %entry
  %call1 = call ptr @editor(), !dbg !115
  store ptr %call1, ptr %command, align 8, !dbg !117
  %0 = load ptr, ptr %command, align 8, !dbg !118
  %call2 = call i32 @system(ptr noundef %0), !dbg !119
  %1 = load ptr, ptr %command, align 8, !dbg !120
  call void @run_fixed(ptr noundef %1), !dbg !121
  br label %if.end, !dbg !122

if.end:                                           ; preds = %if.then, %entry
  %2 = load ptr, ptr %command, align 8, !dbg !123
  %call3 = call i32 @system(ptr noundef %2), !dbg !124
  ret void, !dbg !125
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @from_memory(ptr noundef %words) #0 !dbg !126 {
entry:
  %words.addr = alloca ptr, align 8
  store ptr %words, ptr %words.addr, align 8
    #dbg_declare(ptr %words.addr, !129, !DIExpression(), !130)
  %0 = load ptr, ptr %words.addr, align 8, !dbg !131
  %arrayidx = getelementptr inbounds ptr, ptr %0, i64 1, !dbg !131
  %1 = load ptr, ptr %arrayidx, align 8, !dbg !131
  %call = call i32 @system(ptr noundef %1), !dbg !132
  ret void, !dbg !133
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @through_pointer(ptr noundef %launch) #0 !dbg !134 {
entry:
  %launch.addr = alloca ptr, align 8
  store ptr %launch, ptr %launch.addr, align 8
    #dbg_declare(ptr %launch.addr, !140, !DIExpression(), !141)
  %0 = load ptr, ptr %launch.addr, align 8, !dbg !142
  %call = call ptr @editor(), !dbg !143
  %call1 = call i32 %0(ptr noundef %call), !dbg !142
  ret void, !dbg !144
}

declare i32 @system(ptr noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @new_job(ptr noundef %command) #0 !dbg !145 {
entry:
  %command.addr = alloca ptr, align 8
  %job = alloca ptr, align 8
  store ptr %command, ptr %command.addr, align 8
    #dbg_declare(ptr %command.addr, !148, !DIExpression(), !149)
    #dbg_declare(ptr %job, !150, !DIExpression(), !151)
  %call = call noalias ptr @malloc(i64 noundef 16) #5, !dbg !152
  store ptr %call, ptr %job, align 8, !dbg !151
  %0 = load ptr, ptr %command.addr, align 8, !dbg !153
  %1 = load ptr, ptr %job, align 8, !dbg !154
  %command1 = getelementptr inbounds nuw %struct.job, ptr %1, i32 0, i32 0, !dbg !155
  store ptr %0, ptr %command1, align 8, !dbg !156
  %2 = load ptr, ptr %job, align 8, !dbg !157
  %fallback = getelementptr inbounds nuw %struct.job, ptr %2, i32 0, i32 1, !dbg !158
  store ptr @.str.3, ptr %fallback, align 8, !dbg !159
  %3 = load ptr, ptr %job, align 8, !dbg !160
  ret ptr %3, !dbg !161
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @start(ptr noundef %job) #0 !dbg !162 {
entry:
  %job.addr = alloca ptr, align 8
  store ptr %job, ptr %job.addr, align 8
    #dbg_declare(ptr %job.addr, !165, !DIExpression(), !166)
  %0 = load ptr, ptr %job.addr, align 8, !dbg !167
  %command = getelementptr inbounds nuw %struct.job, ptr %0, i32 0, i32 0, !dbg !168
  %1 = load ptr, ptr %command, align 8, !dbg !168
  %call = call i32 @system(ptr noundef %1), !dbg !169
  ret void, !dbg !170
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @give_up(ptr noundef %job) #0 !dbg !171 {
entry:
  %job.addr = alloca ptr, align 8
  store ptr %job, ptr %job.addr, align 8
    #dbg_declare(ptr %job.addr, !172, !DIExpression(), !173)
  %0 = load ptr, ptr %job.addr, align 8, !dbg !174
  %fallback = getelementptr inbounds nuw %struct.job, ptr %0, i32 0, i32 1, !dbg !175
  %1 = load ptr, ptr %fallback, align 8, !dbg !175
  %call = call i32 @system(ptr noundef %1), !dbg !176
  ret void, !dbg !177
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @debugging() #0 !dbg !178 {
entry:
  ret i32 0, !dbg !181
}

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { nounwind allocsize(0) }

!llvm.dbg.cu = !{!19}
!llvm.module.flags = !{!21, !22, !23, !24, !25, !26, !27}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 39, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "taint.c", directory: ".", checksumkind: CSK_MD5, checksum: "b97dd7578c4706ab448df8965ac0181c")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 40, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 5)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 41, type: !9, isLocal: true, isDefinition: true)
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
!28 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 37, type: !29, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !19, retainedNodes: !34)
!29 = !DISubroutineType(types: !30)
!30 = !{!31, !31, !32}
!31 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!34 = !{}
!35 = !DILocalVariable(name: "count", arg: 1, scope: !28, file: !2, line: 37, type: !31)
!36 = !DILocation(line: 37, column: 14, scope: !28)
!37 = !DILocalVariable(name: "words", arg: 2, scope: !28, file: !2, line: 37, type: !32)
!38 = !DILocation(line: 37, column: 28, scope: !28)
!39 = !DILocation(line: 38, column: 14, scope: !28)
!40 = !DILocation(line: 38, column: 9, scope: !28)
!41 = !DILocation(line: 38, column: 5, scope: !28)
!42 = !DILocation(line: 39, column: 15, scope: !28)
!43 = !DILocation(line: 39, column: 5, scope: !28)
!44 = !DILocalVariable(name: "action", scope: !28, file: !2, line: 40, type: !45)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !48}
!48 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64)
!49 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!50 = !DILocation(line: 40, column: 12, scope: !28)
!51 = !DILocation(line: 40, column: 36, scope: !28)
!52 = !DILocation(line: 40, column: 42, scope: !28)
!53 = !DILocation(line: 41, column: 5, scope: !28)
!54 = !DILocation(line: 41, column: 12, scope: !28)
!55 = !DILocation(line: 42, column: 5, scope: !28)
!56 = !DILocation(line: 43, column: 17, scope: !28)
!57 = !DILocation(line: 43, column: 5, scope: !28)
!58 = !DILocation(line: 44, column: 5, scope: !28)
!59 = !DILocalVariable(name: "job", scope: !28, file: !2, line: 45, type: !60)
!60 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !61, size: 64)
!61 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "job", file: !2, line: 26, size: 128, elements: !62)
!62 = !{!63, !64}
!63 = !DIDerivedType(tag: DW_TAG_member, name: "command", scope: !61, file: !2, line: 26, baseType: !48, size: 64)
!64 = !DIDerivedType(tag: DW_TAG_member, name: "fallback", scope: !61, file: !2, line: 26, baseType: !48, size: 64, offset: 64)
!65 = !DILocation(line: 45, column: 17, scope: !28)
!66 = !DILocation(line: 45, column: 31, scope: !28)
!67 = !DILocation(line: 45, column: 23, scope: !28)
!68 = !DILocation(line: 46, column: 11, scope: !28)
!69 = !DILocation(line: 46, column: 5, scope: !28)
!70 = !DILocation(line: 47, column: 13, scope: !28)
!71 = !DILocation(line: 47, column: 5, scope: !28)
!72 = !DILocation(line: 48, column: 1, scope: !28)
!73 = distinct !DISubprogram(name: "run", scope: !2, file: !2, line: 7, type: !46, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!74 = !DILocalVariable(name: "command", arg: 1, scope: !73, file: !2, line: 7, type: !48)
!75 = !DILocation(line: 7, column: 29, scope: !73)
!76 = !DILocation(line: 7, column: 47, scope: !73)
!77 = !DILocation(line: 7, column: 40, scope: !73)
!78 = !DILocation(line: 7, column: 57, scope: !73)
!79 = distinct !DISubprogram(name: "same", scope: !2, file: !2, line: 4, type: !80, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!80 = !DISubroutineType(types: !81)
!81 = !{!48, !48}
!82 = !DILocalVariable(name: "text", arg: 1, scope: !79, file: !2, line: 4, type: !48)
!83 = !DILocation(line: 4, column: 37, scope: !79)
!84 = !DILocation(line: 4, column: 52, scope: !79)
!85 = !DILocation(line: 4, column: 45, scope: !79)
!86 = distinct !DISubprogram(name: "editor", scope: !2, file: !2, line: 3, type: !87, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19)
!87 = !DISubroutineType(types: !88)
!88 = !{!48}
!89 = !DILocation(line: 3, column: 42, scope: !86)
!90 = !DILocation(line: 3, column: 35, scope: !86)
!91 = distinct !DISubprogram(name: "run_fixed", scope: !2, file: !2, line: 10, type: !46, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!92 = !DILocalVariable(name: "command", arg: 1, scope: !91, file: !2, line: 10, type: !48)
!93 = !DILocation(line: 10, column: 35, scope: !91)
!94 = !DILocation(line: 10, column: 53, scope: !91)
!95 = !DILocation(line: 10, column: 46, scope: !91)
!96 = !DILocation(line: 10, column: 63, scope: !91)
!97 = distinct !DISubprogram(name: "shell", scope: !2, file: !2, line: 8, type: !46, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!98 = !DILocalVariable(name: "command", arg: 1, scope: !97, file: !2, line: 8, type: !48)
!99 = !DILocation(line: 8, column: 31, scope: !97)
!100 = !DILocation(line: 8, column: 49, scope: !97)
!101 = !DILocation(line: 8, column: 42, scope: !97)
!102 = !DILocation(line: 8, column: 59, scope: !97)
!103 = distinct !DISubprogram(name: "ignore", scope: !2, file: !2, line: 9, type: !46, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!104 = !DILocalVariable(name: "command", arg: 1, scope: !103, file: !2, line: 9, type: !48)
!105 = !DILocation(line: 9, column: 32, scope: !103)
!106 = !DILocation(line: 9, column: 49, scope: !103)
!107 = !DILocation(line: 9, column: 58, scope: !103)
!108 = distinct !DISubprogram(name: "dead_path", scope: !2, file: !2, line: 12, type: !109, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!109 = !DISubroutineType(types: !110)
!110 = !{null}
!111 = !DILocalVariable(name: "command", scope: !108, file: !2, line: 13, type: !48)
!112 = !DILocation(line: 13, column: 17, scope: !108)
!113 = !DILocation(line: 14, column: 9, scope: !114)
!114 = distinct !DILexicalBlock(scope: !108, file: !2, line: 14, column: 9)
!115 = !DILocation(line: 15, column: 19, scope: !116)
!116 = distinct !DILexicalBlock(scope: !114, file: !2, line: 14, column: 22)
!117 = !DILocation(line: 15, column: 17, scope: !116)
!118 = !DILocation(line: 16, column: 16, scope: !116)
!119 = !DILocation(line: 16, column: 9, scope: !116)
!120 = !DILocation(line: 17, column: 19, scope: !116)
!121 = !DILocation(line: 17, column: 9, scope: !116)
!122 = !DILocation(line: 18, column: 5, scope: !116)
!123 = !DILocation(line: 19, column: 12, scope: !108)
!124 = !DILocation(line: 19, column: 5, scope: !108)
!125 = !DILocation(line: 20, column: 1, scope: !108)
!126 = distinct !DISubprogram(name: "from_memory", scope: !2, file: !2, line: 22, type: !127, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!127 = !DISubroutineType(types: !128)
!128 = !{null, !32}
!129 = !DILocalVariable(name: "words", arg: 1, scope: !126, file: !2, line: 22, type: !32)
!130 = !DILocation(line: 22, column: 32, scope: !126)
!131 = !DILocation(line: 22, column: 48, scope: !126)
!132 = !DILocation(line: 22, column: 41, scope: !126)
!133 = !DILocation(line: 22, column: 59, scope: !126)
!134 = distinct !DISubprogram(name: "through_pointer", scope: !2, file: !2, line: 24, type: !135, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!135 = !DISubroutineType(types: !136)
!136 = !{null, !137}
!137 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !138, size: 64)
!138 = !DISubroutineType(types: !139)
!139 = !{!31, !48}
!140 = !DILocalVariable(name: "launch", arg: 1, scope: !134, file: !2, line: 24, type: !137)
!141 = !DILocation(line: 24, column: 35, scope: !134)
!142 = !DILocation(line: 24, column: 60, scope: !134)
!143 = !DILocation(line: 24, column: 67, scope: !134)
!144 = !DILocation(line: 24, column: 78, scope: !134)
!145 = distinct !DISubprogram(name: "new_job", scope: !2, file: !2, line: 28, type: !146, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!146 = !DISubroutineType(types: !147)
!147 = !{!60, !48}
!148 = !DILocalVariable(name: "command", arg: 1, scope: !145, file: !2, line: 28, type: !48)
!149 = !DILocation(line: 28, column: 40, scope: !145)
!150 = !DILocalVariable(name: "job", scope: !145, file: !2, line: 29, type: !60)
!151 = !DILocation(line: 29, column: 17, scope: !145)
!152 = !DILocation(line: 29, column: 23, scope: !145)
!153 = !DILocation(line: 30, column: 20, scope: !145)
!154 = !DILocation(line: 30, column: 5, scope: !145)
!155 = !DILocation(line: 30, column: 10, scope: !145)
!156 = !DILocation(line: 30, column: 18, scope: !145)
!157 = !DILocation(line: 31, column: 5, scope: !145)
!158 = !DILocation(line: 31, column: 10, scope: !145)
!159 = !DILocation(line: 31, column: 19, scope: !145)
!160 = !DILocation(line: 32, column: 12, scope: !145)
!161 = !DILocation(line: 32, column: 5, scope: !145)
!162 = distinct !DISubprogram(name: "start", scope: !2, file: !2, line: 34, type: !163, scopeLine: 34, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!163 = !DISubroutineType(types: !164)
!164 = !{null, !60}
!165 = !DILocalVariable(name: "job", arg: 1, scope: !162, file: !2, line: 34, type: !60)
!166 = !DILocation(line: 34, column: 31, scope: !162)
!167 = !DILocation(line: 34, column: 45, scope: !162)
!168 = !DILocation(line: 34, column: 50, scope: !162)
!169 = !DILocation(line: 34, column: 38, scope: !162)
!170 = !DILocation(line: 34, column: 60, scope: !162)
!171 = distinct !DISubprogram(name: "give_up", scope: !2, file: !2, line: 35, type: !163, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19, retainedNodes: !34)
!172 = !DILocalVariable(name: "job", arg: 1, scope: !171, file: !2, line: 35, type: !60)
!173 = !DILocation(line: 35, column: 33, scope: !171)
!174 = !DILocation(line: 35, column: 47, scope: !171)
!175 = !DILocation(line: 35, column: 52, scope: !171)
!176 = !DILocation(line: 35, column: 40, scope: !171)
!177 = !DILocation(line: 35, column: 63, scope: !171)
!178 = distinct !DISubprogram(name: "debugging", scope: !2, file: !2, line: 5, type: !179, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !19)
!179 = !DISubroutineType(types: !180)
!180 = !{!31}
!181 = !DILocation(line: 5, column: 30, scope: !178)
