; ModuleID = 'queue.c'
source_filename = "queue.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.queue = type { i32, [8 x i32], ptr, i32 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main(i32 noundef %count, ptr noundef %words) #0 !dbg !9 {
entry:
  %retval = alloca i32, align 4
  %count.addr = alloca i32, align 4
  %words.addr = alloca ptr, align 8
  %queue = alloca ptr, align 8
  store i32 0, ptr %retval, align 4
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !17, !DIExpression(), !18)
  store ptr %words, ptr %words.addr, align 8
    #dbg_declare(ptr %words.addr, !19, !DIExpression(), !20)
    #dbg_declare(ptr %queue, !21, !DIExpression(), !36)
  %call = call ptr @new_queue(), !dbg !37
  store ptr %call, ptr %queue, align 8, !dbg !36
  %call1 = call i32 @read_priority(), !dbg !38
  %0 = load ptr, ptr %queue, align 8, !dbg !39
  %priority = getelementptr inbounds nuw %struct.queue, ptr %0, i32 0, i32 3, !dbg !40
  store i32 %call1, ptr %priority, align 8, !dbg !41
  br label %while.cond, !dbg !42

while.cond:                                       ; preds = %while.body, %entry
  %1 = load i32, ptr %count.addr, align 4, !dbg !43
  %dec = add nsw i32 %1, -1, !dbg !43
  store i32 %dec, ptr %count.addr, align 4, !dbg !43
  %tobool = icmp ne i32 %1, 0, !dbg !42
  br i1 %tobool, label %while.body, label %while.end, !dbg !42

while.body:                                       ; preds = %while.cond
  %2 = load ptr, ptr %queue, align 8, !dbg !44
  %3 = load ptr, ptr %words.addr, align 8, !dbg !45
  %4 = load i32, ptr %count.addr, align 4, !dbg !46
  %idxprom = sext i32 %4 to i64, !dbg !45
  %arrayidx = getelementptr inbounds ptr, ptr %3, i64 %idxprom, !dbg !45
  %5 = load ptr, ptr %arrayidx, align 8, !dbg !45
  %6 = load i8, ptr %5, align 1, !dbg !47
  %conv = sext i8 %6 to i32, !dbg !47
  call void @push(ptr noundef %2, i32 noundef %conv), !dbg !48
  br label %while.cond, !dbg !42, !llvm.loop !49

while.end:                                        ; preds = %while.cond
  %7 = load i32, ptr %retval, align 4, !dbg !52
  ret i32 %7, !dbg !52
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @new_queue() #0 !dbg !53 {
entry:
  %queue = alloca ptr, align 8
    #dbg_declare(ptr %queue, !56, !DIExpression(), !57)
  %call = call noalias ptr @calloc(i64 noundef 1, i64 noundef 56) #4, !dbg !58
  store ptr %call, ptr %queue, align 8, !dbg !57
  %0 = load ptr, ptr %queue, align 8, !dbg !59
  %tobool = icmp ne ptr %0, null, !dbg !59
  br i1 %tobool, label %if.end, label %if.then, !dbg !61

if.then:                                          ; preds = %entry
  call void @exit(i32 noundef 1) #5, !dbg !62
  unreachable, !dbg !62

if.end:                                           ; preds = %entry
  %1 = load ptr, ptr %queue, align 8, !dbg !63
  %on_push = getelementptr inbounds nuw %struct.queue, ptr %1, i32 0, i32 2, !dbg !64
  store ptr @announce, ptr %on_push, align 8, !dbg !65
  %2 = load ptr, ptr %queue, align 8, !dbg !66
  ret ptr %2, !dbg !67
}

declare i32 @read_priority() #1

; Function Attrs: noinline nounwind optnone uwtable
define internal void @push(ptr noundef %queue, i32 noundef %item) #0 !dbg !68 {
entry:
  %queue.addr = alloca ptr, align 8
  %item.addr = alloca i32, align 4
  %head = alloca i32, align 4
  store ptr %queue, ptr %queue.addr, align 8
    #dbg_declare(ptr %queue.addr, !71, !DIExpression(), !72)
  store i32 %item, ptr %item.addr, align 4
    #dbg_declare(ptr %item.addr, !73, !DIExpression(), !74)
    #dbg_declare(ptr %head, !75, !DIExpression(), !76)
  %0 = load ptr, ptr %queue.addr, align 8, !dbg !77
  %head1 = getelementptr inbounds nuw %struct.queue, ptr %0, i32 0, i32 0, !dbg !78
  %1 = load i32, ptr %head1, align 8, !dbg !78
  store i32 %1, ptr %head, align 4, !dbg !76
  %2 = load i32, ptr %head, align 4, !dbg !79
  %cmp = icmp uge i32 %2, 8, !dbg !81
  br i1 %cmp, label %if.then, label %if.end, !dbg !81

if.then:                                          ; preds = %entry
  call void @abort() #5, !dbg !82
  unreachable, !dbg !82

if.end:                                           ; preds = %entry
  %3 = load i32, ptr %item.addr, align 4, !dbg !83
  %4 = load ptr, ptr %queue.addr, align 8, !dbg !84
  %cells = getelementptr inbounds nuw %struct.queue, ptr %4, i32 0, i32 1, !dbg !85
  %5 = load i32, ptr %head, align 4, !dbg !86
  %idxprom = zext i32 %5 to i64, !dbg !84
  %arrayidx = getelementptr inbounds nuw [8 x i32], ptr %cells, i64 0, i64 %idxprom, !dbg !84
  store i32 %3, ptr %arrayidx, align 4, !dbg !87
  %6 = load i32, ptr %head, align 4, !dbg !88
  %add = add i32 %6, 1, !dbg !89
  %rem = urem i32 %add, 8, !dbg !90
  %7 = load ptr, ptr %queue.addr, align 8, !dbg !91
  %head2 = getelementptr inbounds nuw %struct.queue, ptr %7, i32 0, i32 0, !dbg !92
  store i32 %rem, ptr %head2, align 8, !dbg !93
  %8 = load ptr, ptr %queue.addr, align 8, !dbg !94
  %on_push = getelementptr inbounds nuw %struct.queue, ptr %8, i32 0, i32 2, !dbg !95
  %9 = load ptr, ptr %on_push, align 8, !dbg !94
  %10 = load ptr, ptr %queue.addr, align 8, !dbg !96
  call void %9(ptr noundef %10), !dbg !94
  ret void, !dbg !97
}

; Function Attrs: nounwind allocsize(0,1)
declare noalias ptr @calloc(i64 noundef, i64 noundef) #2

; Function Attrs: noreturn nounwind
declare void @exit(i32 noundef) #3

; Function Attrs: noinline nounwind optnone uwtable
define internal void @announce(ptr noundef %queue) #0 !dbg !98 {
entry:
  %queue.addr = alloca ptr, align 8
  store ptr %queue, ptr %queue.addr, align 8
    #dbg_declare(ptr %queue.addr, !99, !DIExpression(), !100)
  %0 = load ptr, ptr %queue.addr, align 8, !dbg !101
  %priority = getelementptr inbounds nuw %struct.queue, ptr %0, i32 0, i32 3, !dbg !102
  %1 = load i32, ptr %priority, align 8, !dbg !102
  call void @log_priority(i32 noundef %1), !dbg !103
  ret void, !dbg !104
}

declare void @log_priority(i32 noundef) #1

; Function Attrs: noreturn nounwind
declare void @abort() #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind allocsize(0,1) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind allocsize(0,1) }
attributes #5 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "queue.c", directory: ".", checksumkind: CSK_MD5, checksum: "e7091146b72807c42a09c7324a344826")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 32, type: !10, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !12, !13}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!16 = !{}
!17 = !DILocalVariable(name: "count", arg: 1, scope: !9, file: !1, line: 32, type: !12)
!18 = !DILocation(line: 32, column: 14, scope: !9)
!19 = !DILocalVariable(name: "words", arg: 2, scope: !9, file: !1, line: 32, type: !13)
!20 = !DILocation(line: 32, column: 28, scope: !9)
!21 = !DILocalVariable(name: "queue", scope: !9, file: !1, line: 33, type: !22)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64)
!23 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "queue", file: !1, line: 3, size: 448, elements: !24)
!24 = !{!25, !27, !31, !35}
!25 = !DIDerivedType(tag: DW_TAG_member, name: "head", scope: !23, file: !1, line: 4, baseType: !26, size: 32)
!26 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!27 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !23, file: !1, line: 5, baseType: !28, size: 256, offset: 32)
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 256, elements: !29)
!29 = !{!30}
!30 = !DISubrange(count: 8)
!31 = !DIDerivedType(tag: DW_TAG_member, name: "on_push", scope: !23, file: !1, line: 6, baseType: !32, size: 64, offset: 320)
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!33 = !DISubroutineType(types: !34)
!34 = !{null, !22}
!35 = !DIDerivedType(tag: DW_TAG_member, name: "priority", scope: !23, file: !1, line: 7, baseType: !26, size: 32, offset: 384)
!36 = !DILocation(line: 33, column: 19, scope: !9)
!37 = !DILocation(line: 33, column: 27, scope: !9)
!38 = !DILocation(line: 34, column: 23, scope: !9)
!39 = !DILocation(line: 34, column: 5, scope: !9)
!40 = !DILocation(line: 34, column: 12, scope: !9)
!41 = !DILocation(line: 34, column: 21, scope: !9)
!42 = !DILocation(line: 35, column: 5, scope: !9)
!43 = !DILocation(line: 35, column: 17, scope: !9)
!44 = !DILocation(line: 36, column: 14, scope: !9)
!45 = !DILocation(line: 36, column: 22, scope: !9)
!46 = !DILocation(line: 36, column: 28, scope: !9)
!47 = !DILocation(line: 36, column: 21, scope: !9)
!48 = !DILocation(line: 36, column: 9, scope: !9)
!49 = distinct !{!49, !42, !50, !51}
!50 = !DILocation(line: 36, column: 34, scope: !9)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 37, column: 1, scope: !9)
!53 = distinct !DISubprogram(name: "new_queue", scope: !1, file: !1, line: 15, type: !54, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !16)
!54 = !DISubroutineType(types: !55)
!55 = !{!22}
!56 = !DILocalVariable(name: "queue", scope: !53, file: !1, line: 16, type: !22)
!57 = !DILocation(line: 16, column: 19, scope: !53)
!58 = !DILocation(line: 16, column: 27, scope: !53)
!59 = !DILocation(line: 17, column: 10, scope: !60)
!60 = distinct !DILexicalBlock(scope: !53, file: !1, line: 17, column: 9)
!61 = !DILocation(line: 17, column: 9, scope: !60)
!62 = !DILocation(line: 18, column: 9, scope: !60)
!63 = !DILocation(line: 19, column: 5, scope: !53)
!64 = !DILocation(line: 19, column: 12, scope: !53)
!65 = !DILocation(line: 19, column: 20, scope: !53)
!66 = !DILocation(line: 20, column: 12, scope: !53)
!67 = !DILocation(line: 20, column: 5, scope: !53)
!68 = distinct !DISubprogram(name: "push", scope: !1, file: !1, line: 23, type: !69, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !16)
!69 = !DISubroutineType(types: !70)
!70 = !{null, !22, !12}
!71 = !DILocalVariable(name: "queue", arg: 1, scope: !68, file: !1, line: 23, type: !22)
!72 = !DILocation(line: 23, column: 32, scope: !68)
!73 = !DILocalVariable(name: "item", arg: 2, scope: !68, file: !1, line: 23, type: !12)
!74 = !DILocation(line: 23, column: 43, scope: !68)
!75 = !DILocalVariable(name: "head", scope: !68, file: !1, line: 24, type: !26)
!76 = !DILocation(line: 24, column: 14, scope: !68)
!77 = !DILocation(line: 24, column: 21, scope: !68)
!78 = !DILocation(line: 24, column: 28, scope: !68)
!79 = !DILocation(line: 25, column: 9, scope: !80)
!80 = distinct !DILexicalBlock(scope: !68, file: !1, line: 25, column: 9)
!81 = !DILocation(line: 25, column: 14, scope: !80)
!82 = !DILocation(line: 26, column: 9, scope: !80)
!83 = !DILocation(line: 27, column: 26, scope: !68)
!84 = !DILocation(line: 27, column: 5, scope: !68)
!85 = !DILocation(line: 27, column: 12, scope: !68)
!86 = !DILocation(line: 27, column: 18, scope: !68)
!87 = !DILocation(line: 27, column: 24, scope: !68)
!88 = !DILocation(line: 28, column: 20, scope: !68)
!89 = !DILocation(line: 28, column: 25, scope: !68)
!90 = !DILocation(line: 28, column: 30, scope: !68)
!91 = !DILocation(line: 28, column: 5, scope: !68)
!92 = !DILocation(line: 28, column: 12, scope: !68)
!93 = !DILocation(line: 28, column: 17, scope: !68)
!94 = !DILocation(line: 29, column: 5, scope: !68)
!95 = !DILocation(line: 29, column: 12, scope: !68)
!96 = !DILocation(line: 29, column: 20, scope: !68)
!97 = !DILocation(line: 30, column: 1, scope: !68)
!98 = distinct !DISubprogram(name: "announce", scope: !1, file: !1, line: 13, type: !33, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !16)
!99 = !DILocalVariable(name: "queue", arg: 1, scope: !98, file: !1, line: 13, type: !22)
!100 = !DILocation(line: 13, column: 36, scope: !98)
!101 = !DILocation(line: 13, column: 58, scope: !98)
!102 = !DILocation(line: 13, column: 65, scope: !98)
!103 = !DILocation(line: 13, column: 45, scope: !98)
!104 = !DILocation(line: 13, column: 76, scope: !98)
