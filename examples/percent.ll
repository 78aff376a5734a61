; ModuleID = 'percent.c'
source_filename = "percent.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @percent(i8 noundef zeroext %level) #0 !dbg !9 {
entry:
  %level.addr = alloca i8, align 1
  %share = alloca double, align 8
  store i8 %level, ptr %level.addr, align 1
    #dbg_declare(ptr %level.addr, !15, !DIExpression(), !16)
    #dbg_declare(ptr %share, !17, !DIExpression(), !19)
  %0 = load i8, ptr %level.addr, align 1, !dbg !20
  %conv = zext i8 %0 to i32, !dbg !20
  %conv1 = sitofp i32 %conv to double, !dbg !20
  %div = fdiv double %conv1, 2.550000e+02, !dbg !21
  store double %div, ptr %share, align 8, !dbg !19
  %1 = load double, ptr %share, align 8, !dbg !22
  %cmp = fcmp ogt double %1, 1.000000e+00, !dbg !24
  br i1 %cmp, label %if.then, label %if.end, !dbg !24

if.then:                                          ; preds = %entry
  call void @overflow(), !dbg !25
  br label %if.end, !dbg !25

if.end:                                           ; preds = %if.then, %entry
  %2 = load double, ptr %share, align 8, !dbg !26
  %mul = fmul double %2, 1.000000e+02, !dbg !27
  %conv3 = fptosi double %mul to i32, !dbg !26
  ret i32 %conv3, !dbg !28
}

declare void @overflow() #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "percent.c", directory: ".", checksumkind: CSK_MD5, checksum: "db55d12e8571edfcc804f404653b2be1")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "percent", scope: !1, file: !1, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!14 = !{}
!15 = !DILocalVariable(name: "level", arg: 1, scope: !9, file: !1, line: 3, type: !13)
!16 = !DILocation(line: 3, column: 27, scope: !9)
!17 = !DILocalVariable(name: "share", scope: !9, file: !1, line: 4, type: !18)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DILocation(line: 4, column: 12, scope: !9)
!20 = !DILocation(line: 4, column: 20, scope: !9)
!21 = !DILocation(line: 4, column: 26, scope: !9)
!22 = !DILocation(line: 5, column: 9, scope: !23)
!23 = distinct !DILexicalBlock(scope: !9, file: !1, line: 5, column: 9)
!24 = !DILocation(line: 5, column: 15, scope: !23)
!25 = !DILocation(line: 6, column: 9, scope: !23)
!26 = !DILocation(line: 7, column: 12, scope: !9)
!27 = !DILocation(line: 7, column: 18, scope: !9)
!28 = !DILocation(line: 7, column: 5, scope: !9)
