; ModuleID = 'reverse.c'
source_filename = "reverse.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @reverse(ptr noundef %text, i64 noundef %length) #0 !dbg !9 {
entry:
  %text.addr = alloca ptr, align 8
  %length.addr = alloca i64, align 8
  %low = alloca i64, align 8
  %high = alloca i64, align 8
  %swapped = alloca i8, align 1
  store ptr %text, ptr %text.addr, align 8
    #dbg_declare(ptr %text.addr, !16, !DIExpression(), !17)
  store i64 %length, ptr %length.addr, align 8
    #dbg_declare(ptr %length.addr, !18, !DIExpression(), !19)
  %0 = load i64, ptr %length.addr, align 8, !dbg !20
  %cmp = icmp sle i64 %0, 0, !dbg !22
  br i1 %cmp, label %if.then, label %if.end, !dbg !22

if.then:                                          ; preds = %entry
  br label %for.end, !dbg !23

if.end:                                           ; preds = %entry
    #dbg_declare(ptr %low, !24, !DIExpression(), !26)
  store i64 0, ptr %low, align 8, !dbg !26
    #dbg_declare(ptr %high, !27, !DIExpression(), !28)
  %1 = load i64, ptr %length.addr, align 8, !dbg !29
  %sub = sub nsw i64 %1, 1, !dbg !30
  store i64 %sub, ptr %high, align 8, !dbg !28
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc, %if.end
  %2 = load i64, ptr %low, align 8, !dbg !32
  %3 = load i64, ptr %high, align 8, !dbg !34
  %cmp1 = icmp slt i64 %2, %3, !dbg !35
  br i1 %cmp1, label %for.body, label %for.end, !dbg !36

for.body:                                         ; preds = %for.cond
  %4 = load i64, ptr %high, align 8, !dbg !37
  %5 = load i64, ptr %length.addr, align 8, !dbg !40
  %cmp2 = icmp sge i64 %4, %5, !dbg !41
  br i1 %cmp2, label %if.then3, label %if.end4, !dbg !41

if.then3:                                         ; preds = %for.body
  call void @abort() #2, !dbg !42
  unreachable, !dbg !42

if.end4:                                          ; preds = %for.body
    #dbg_declare(ptr %swapped, !43, !DIExpression(), !44)
  %6 = load ptr, ptr %text.addr, align 8, !dbg !45
  %7 = load i64, ptr %low, align 8, !dbg !46
  %arrayidx = getelementptr inbounds i8, ptr %6, i64 %7, !dbg !45
  %8 = load i8, ptr %arrayidx, align 1, !dbg !45
  store i8 %8, ptr %swapped, align 1, !dbg !44
  %9 = load ptr, ptr %text.addr, align 8, !dbg !47
  %10 = load i64, ptr %high, align 8, !dbg !48
  %arrayidx5 = getelementptr inbounds i8, ptr %9, i64 %10, !dbg !47
  %11 = load i8, ptr %arrayidx5, align 1, !dbg !47
  %12 = load ptr, ptr %text.addr, align 8, !dbg !49
  %13 = load i64, ptr %low, align 8, !dbg !50
  %arrayidx6 = getelementptr inbounds i8, ptr %12, i64 %13, !dbg !49
  store i8 %11, ptr %arrayidx6, align 1, !dbg !51
  %14 = load i8, ptr %swapped, align 1, !dbg !52
  %15 = load ptr, ptr %text.addr, align 8, !dbg !53
  %16 = load i64, ptr %high, align 8, !dbg !54
  %arrayidx7 = getelementptr inbounds i8, ptr %15, i64 %16, !dbg !53
  store i8 %14, ptr %arrayidx7, align 1, !dbg !55
  br label %for.inc, !dbg !56

for.inc:                                          ; preds = %if.end4
  %17 = load i64, ptr %low, align 8, !dbg !57
  %inc = add nsw i64 %17, 1, !dbg !57
  store i64 %inc, ptr %low, align 8, !dbg !57
  %18 = load i64, ptr %high, align 8, !dbg !58
  %dec = add nsw i64 %18, -1, !dbg !58
  store i64 %dec, ptr %high, align 8, !dbg !58
  br label %for.cond, !dbg !59, !llvm.loop !60

for.end:                                          ; preds = %if.then, %for.cond
  ret void, !dbg !63
}

; Function Attrs: noreturn nounwind
declare void @abort() #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "reverse.c", directory: ".", checksumkind: CSK_MD5, checksum: "cc7055427c9695ee58fee4461cd99678")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "reverse", scope: !1, file: !1, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !14}
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!14 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!15 = !{}
!16 = !DILocalVariable(name: "text", arg: 1, scope: !9, file: !1, line: 3, type: !12)
!17 = !DILocation(line: 3, column: 20, scope: !9)
!18 = !DILocalVariable(name: "length", arg: 2, scope: !9, file: !1, line: 3, type: !14)
!19 = !DILocation(line: 3, column: 31, scope: !9)
!20 = !DILocation(line: 4, column: 9, scope: !21)
!21 = distinct !DILexicalBlock(scope: !9, file: !1, line: 4, column: 9)
!22 = !DILocation(line: 4, column: 16, scope: !21)
!23 = !DILocation(line: 5, column: 9, scope: !21)
!24 = !DILocalVariable(name: "low", scope: !25, file: !1, line: 6, type: !14)
!25 = distinct !DILexicalBlock(scope: !9, file: !1, line: 6, column: 5)
!26 = !DILocation(line: 6, column: 15, scope: !25)
!27 = !DILocalVariable(name: "high", scope: !25, file: !1, line: 6, type: !14)
!28 = !DILocation(line: 6, column: 24, scope: !25)
!29 = !DILocation(line: 6, column: 31, scope: !25)
!30 = !DILocation(line: 6, column: 38, scope: !25)
!31 = !DILocation(line: 6, column: 10, scope: !25)
!32 = !DILocation(line: 6, column: 43, scope: !33)
!33 = distinct !DILexicalBlock(scope: !25, file: !1, line: 6, column: 5)
!34 = !DILocation(line: 6, column: 49, scope: !33)
!35 = !DILocation(line: 6, column: 47, scope: !33)
!36 = !DILocation(line: 6, column: 5, scope: !25)
!37 = !DILocation(line: 7, column: 13, scope: !38)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 13)
!39 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 70)
!40 = !DILocation(line: 7, column: 21, scope: !38)
!41 = !DILocation(line: 7, column: 18, scope: !38)
!42 = !DILocation(line: 8, column: 13, scope: !38)
!43 = !DILocalVariable(name: "swapped", scope: !39, file: !1, line: 9, type: !13)
!44 = !DILocation(line: 9, column: 14, scope: !39)
!45 = !DILocation(line: 9, column: 24, scope: !39)
!46 = !DILocation(line: 9, column: 29, scope: !39)
!47 = !DILocation(line: 10, column: 21, scope: !39)
!48 = !DILocation(line: 10, column: 26, scope: !39)
!49 = !DILocation(line: 10, column: 9, scope: !39)
!50 = !DILocation(line: 10, column: 14, scope: !39)
!51 = !DILocation(line: 10, column: 19, scope: !39)
!52 = !DILocation(line: 11, column: 22, scope: !39)
!53 = !DILocation(line: 11, column: 9, scope: !39)
!54 = !DILocation(line: 11, column: 14, scope: !39)
!55 = !DILocation(line: 11, column: 20, scope: !39)
!56 = !DILocation(line: 12, column: 5, scope: !39)
!57 = !DILocation(line: 6, column: 58, scope: !33)
!58 = !DILocation(line: 6, column: 66, scope: !33)
!59 = !DILocation(line: 6, column: 5, scope: !33)
!60 = distinct !{!60, !36, !61, !62}
!61 = !DILocation(line: 12, column: 5, scope: !25)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 13, column: 1, scope: !9)
