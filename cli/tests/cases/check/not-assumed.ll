; ModuleID = 'not-assumed.c'
source_filename = "not-assumed.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@steps = internal constant [4 x i32] [i32 1, i32 2, i32 3, i32 4], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  store i32 1, ptr %2, align 4, !dbg !12
  %8 = call i32 @input(), !dbg !13
  %9 = icmp ne i32 %8, 0, !dbg !13
  br i1 %9, label %10, label %11, !dbg !13

10:                                               ; preds = %0
  br label %12, !dbg !13

11:                                               ; preds = %0
  br label %12, !dbg !13

12:                                               ; preds = %11, %10
  %13 = phi ptr [ %2, %10 ], [ null, %11 ], !dbg !13
  %14 = call i32 @first(ptr noundef %13), !dbg !14
  store i32 %14, ptr %3, align 4, !dbg !15
  %15 = call i32 @input(), !dbg !16
  %16 = sext i32 %15 to i64, !dbg !17
  %17 = getelementptr inbounds [4 x i32], ptr @steps, i64 0, i64 %16, !dbg !17
  %18 = load i32, ptr %17, align 4, !dbg !17
  store i32 %18, ptr %4, align 4, !dbg !18
  %19 = call i32 @input(), !dbg !19
  %20 = add nsw i32 %19, 1, !dbg !20
  store i32 %20, ptr %5, align 4, !dbg !21
  %21 = call i32 @input(), !dbg !22
  %22 = shl i32 1, %21, !dbg !23
  store i32 %22, ptr %6, align 4, !dbg !24
  %23 = call i32 @input(), !dbg !25
  %24 = sdiv i32 100, %23, !dbg !26
  store i32 %24, ptr %7, align 4, !dbg !27
  %25 = load i32, ptr %3, align 4, !dbg !28
  %26 = load i32, ptr %4, align 4, !dbg !29
  %27 = xor i32 %25, %26, !dbg !30
  %28 = load i32, ptr %5, align 4, !dbg !31
  %29 = xor i32 %27, %28, !dbg !32
  %30 = load i32, ptr %6, align 4, !dbg !33
  %31 = xor i32 %29, %30, !dbg !34
  %32 = load i32, ptr %7, align 4, !dbg !35
  %33 = xor i32 %31, %32, !dbg !36
  ret i32 %33, !dbg !37
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @first(ptr noundef %0) #0 !dbg !38 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !dbg !39
  %4 = load i32, ptr %3, align 4, !dbg !40
  ret i32 %4, !dbg !41
}

declare i32 @input() #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "not-assumed.c", directory: ".", checksumkind: CSK_MD5, checksum: "a63ebfc59c95311cc257299daeb7df95")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 8, column: 7, scope: !9)
!13 = !DILocation(line: 9, column: 17, scope: !9)
!14 = !DILocation(line: 9, column: 11, scope: !9)
!15 = !DILocation(line: 9, column: 7, scope: !9)
!16 = !DILocation(line: 10, column: 17, scope: !9)
!17 = !DILocation(line: 10, column: 11, scope: !9)
!18 = !DILocation(line: 10, column: 7, scope: !9)
!19 = !DILocation(line: 11, column: 11, scope: !9)
!20 = !DILocation(line: 11, column: 19, scope: !9)
!21 = !DILocation(line: 11, column: 7, scope: !9)
!22 = !DILocation(line: 12, column: 16, scope: !9)
!23 = !DILocation(line: 12, column: 13, scope: !9)
!24 = !DILocation(line: 12, column: 7, scope: !9)
!25 = !DILocation(line: 13, column: 17, scope: !9)
!26 = !DILocation(line: 13, column: 15, scope: !9)
!27 = !DILocation(line: 13, column: 7, scope: !9)
!28 = !DILocation(line: 14, column: 10, scope: !9)
!29 = !DILocation(line: 14, column: 14, scope: !9)
!30 = !DILocation(line: 14, column: 12, scope: !9)
!31 = !DILocation(line: 14, column: 18, scope: !9)
!32 = !DILocation(line: 14, column: 16, scope: !9)
!33 = !DILocation(line: 14, column: 22, scope: !9)
!34 = !DILocation(line: 14, column: 20, scope: !9)
!35 = !DILocation(line: 14, column: 26, scope: !9)
!36 = !DILocation(line: 14, column: 24, scope: !9)
!37 = !DILocation(line: 14, column: 3, scope: !9)
!38 = distinct !DISubprogram(name: "first", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!39 = !DILocation(line: 5, column: 11, scope: !38)
!40 = !DILocation(line: 5, column: 10, scope: !38)
!41 = !DILocation(line: 5, column: 3, scope: !38)
