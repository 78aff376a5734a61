; ModuleID = 'tagged.c'
source_filename = "tagged.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @weigh_either(i32 noundef %number, i32 noundef %letter, i32 noundef %is_number) #0 !dbg !15 {
entry:
  %number.addr = alloca i32, align 4
  %letter.addr = alloca i32, align 4
  %is_number.addr = alloca i32, align 4
  %word = alloca i32, align 4
  store i32 %number, ptr %number.addr, align 4
    #dbg_declare(ptr %number.addr, !20, !DIExpression(), !21)
  store i32 %letter, ptr %letter.addr, align 4
    #dbg_declare(ptr %letter.addr, !22, !DIExpression(), !23)
  store i32 %is_number, ptr %is_number.addr, align 4
    #dbg_declare(ptr %is_number.addr, !24, !DIExpression(), !25)
    #dbg_declare(ptr %word, !26, !DIExpression(), !27)
  %0 = load i32, ptr %is_number.addr, align 4, !dbg !28
  %tobool = icmp ne i32 %0, 0, !dbg !28
  br i1 %tobool, label %cond.true, label %cond.false, !dbg !28

cond.true:                                        ; preds = %entry
  %1 = load i32, ptr %number.addr, align 4, !dbg !29
  %mul = mul i32 %1, 8, !dbg !30
  %add = add i32 %mul, 1, !dbg !31
  br label %cond.end, !dbg !28

cond.false:                                       ; preds = %entry
  %2 = load i32, ptr %letter.addr, align 4, !dbg !32
  %mul1 = mul i32 %2, 8, !dbg !33
  %add2 = add i32 %mul1, 2, !dbg !34
  br label %cond.end, !dbg !28

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ %add2, %cond.false ], !dbg !28
  store i32 %cond, ptr %word, align 4, !dbg !27
  %3 = load i32, ptr %word, align 4, !dbg !35
  %call = call i32 @weigh(i32 noundef %3), !dbg !36
  ret i32 %call, !dbg !37
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @weigh(i32 noundef %word) #0 !dbg !38 {
entry:
  %retval = alloca i32, align 4
  %word.addr = alloca i32, align 4
  store i32 %word, ptr %word.addr, align 4
    #dbg_declare(ptr %word.addr, !41, !DIExpression(), !42)
  %0 = load i32, ptr %word.addr, align 4, !dbg !43
  %and = and i32 %0, 7, !dbg !44
  switch i32 %and, label %sw.default [
    i32 1, label %sw.bb
    i32 2, label %sw.bb1
  ], !dbg !45

sw.bb:                                            ; preds = %entry
  %1 = load i32, ptr %word.addr, align 4, !dbg !46
  %shr = lshr i32 %1, 3, !dbg !48
  store i32 %shr, ptr %retval, align 4, !dbg !49
  br label %return, !dbg !49

sw.bb1:                                           ; preds = %entry
  store i32 1, ptr %retval, align 4, !dbg !50
  br label %return, !dbg !50

sw.default:                                       ; preds = %entry
  call void @corrupt(), !dbg !51
  store i32 0, ptr %retval, align 4, !dbg !52
  br label %return, !dbg !52

return:                                           ; preds = %sw.default, %sw.bb1, %sw.bb
  %2 = load i32, ptr %retval, align 4, !dbg !53
  ret i32 %2, !dbg !53
}

declare void @corrupt() #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!8, !9, !10, !11, !12, !13, !14}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "tagged.c", directory: ".", checksumkind: CSK_MD5, checksum: "72eae480cbb96d9a249b72f6edb01245")
!2 = !{!3}
!3 = !DICompositeType(tag: DW_TAG_enumeration_type, file: !1, line: 1, baseType: !4, size: 32, elements: !5)
!4 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!5 = !{!6, !7}
!6 = !DIEnumerator(name: "NUMBER", value: 1)
!7 = !DIEnumerator(name: "LETTER", value: 2)
!8 = !{i32 7, !"Dwarf Version", i32 5}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!10 = !{i32 1, !"wchar_size", i32 4}
!11 = !{i32 8, !"PIC Level", i32 2}
!12 = !{i32 7, !"PIE Level", i32 2}
!13 = !{i32 7, !"uwtable", i32 2}
!14 = !{i32 7, !"frame-pointer", i32 2}
!15 = distinct !DISubprogram(name: "weigh_either", scope: !1, file: !1, line: 17, type: !16, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!16 = !DISubroutineType(types: !17)
!17 = !{!4, !4, !4, !18}
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{}
!20 = !DILocalVariable(name: "number", arg: 1, scope: !15, file: !1, line: 17, type: !4)
!21 = !DILocation(line: 17, column: 32, scope: !15)
!22 = !DILocalVariable(name: "letter", arg: 2, scope: !15, file: !1, line: 17, type: !4)
!23 = !DILocation(line: 17, column: 49, scope: !15)
!24 = !DILocalVariable(name: "is_number", arg: 3, scope: !15, file: !1, line: 17, type: !18)
!25 = !DILocation(line: 17, column: 61, scope: !15)
!26 = !DILocalVariable(name: "word", scope: !15, file: !1, line: 18, type: !4)
!27 = !DILocation(line: 18, column: 14, scope: !15)
!28 = !DILocation(line: 18, column: 21, scope: !15)
!29 = !DILocation(line: 18, column: 33, scope: !15)
!30 = !DILocation(line: 18, column: 40, scope: !15)
!31 = !DILocation(line: 18, column: 44, scope: !15)
!32 = !DILocation(line: 18, column: 55, scope: !15)
!33 = !DILocation(line: 18, column: 62, scope: !15)
!34 = !DILocation(line: 18, column: 66, scope: !15)
!35 = !DILocation(line: 19, column: 18, scope: !15)
!36 = !DILocation(line: 19, column: 12, scope: !15)
!37 = !DILocation(line: 19, column: 5, scope: !15)
!38 = distinct !DISubprogram(name: "weigh", scope: !1, file: !1, line: 5, type: !39, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !19)
!39 = !DISubroutineType(types: !40)
!40 = !{!4, !4}
!41 = !DILocalVariable(name: "word", arg: 1, scope: !38, file: !1, line: 5, type: !4)
!42 = !DILocation(line: 5, column: 32, scope: !38)
!43 = !DILocation(line: 6, column: 13, scope: !38)
!44 = !DILocation(line: 6, column: 18, scope: !38)
!45 = !DILocation(line: 6, column: 5, scope: !38)
!46 = !DILocation(line: 8, column: 16, scope: !47)
!47 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 23)
!48 = !DILocation(line: 8, column: 21, scope: !47)
!49 = !DILocation(line: 8, column: 9, scope: !47)
!50 = !DILocation(line: 10, column: 9, scope: !47)
!51 = !DILocation(line: 12, column: 9, scope: !47)
!52 = !DILocation(line: 13, column: 9, scope: !47)
!53 = !DILocation(line: 15, column: 1, scope: !38)
