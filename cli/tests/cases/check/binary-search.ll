; ModuleID = 'binary-search.c'
source_filename = "binary-search.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %5 = call i32 @input(), !dbg !12
  store i32 %5, ptr %2, align 4, !dbg !13
  %6 = load i32, ptr %2, align 4, !dbg !14
  %7 = icmp slt i32 %6, 1, !dbg !15
  br i1 %7, label %11, label %8, !dbg !16

8:                                                ; preds = %0
  %9 = load i32, ptr %2, align 4, !dbg !17
  %10 = icmp sgt i32 %9, 100000, !dbg !18
  br i1 %10, label %11, label %12, !dbg !16

11:                                               ; preds = %8, %0
  store i32 0, ptr %1, align 4, !dbg !19
  br label %35, !dbg !19

12:                                               ; preds = %8
  %13 = load i32, ptr %2, align 4, !dbg !20
  %14 = sext i32 %13 to i64, !dbg !20
  %15 = call noalias ptr @calloc(i64 noundef %14, i64 noundef 4) #3, !dbg !21
  store ptr %15, ptr %3, align 8, !dbg !22
  %16 = load ptr, ptr %3, align 8, !dbg !23
  %17 = icmp ne ptr %16, null, !dbg !23
  br i1 %17, label %19, label %18, !dbg !24

18:                                               ; preds = %12
  store i32 0, ptr %1, align 4, !dbg !25
  br label %35, !dbg !25

19:                                               ; preds = %12
  %20 = load ptr, ptr %3, align 8, !dbg !26
  %21 = load i32, ptr %2, align 4, !dbg !27
  %22 = call i32 @input(), !dbg !28
  %23 = call i32 @find(ptr noundef %20, i32 noundef %21, i32 noundef %22), !dbg !29
  store i32 %23, ptr %4, align 4, !dbg !30
  %24 = load i32, ptr %4, align 4, !dbg !31
  %25 = icmp slt i32 %24, 0, !dbg !32
  br i1 %25, label %26, label %27, !dbg !31

26:                                               ; preds = %19
  br label %33, !dbg !31

27:                                               ; preds = %19
  %28 = load ptr, ptr %3, align 8, !dbg !33
  %29 = load i32, ptr %4, align 4, !dbg !34
  %30 = sext i32 %29 to i64, !dbg !33
  %31 = getelementptr inbounds i32, ptr %28, i64 %30, !dbg !33
  %32 = load i32, ptr %31, align 4, !dbg !33
  br label %33, !dbg !31

33:                                               ; preds = %27, %26
  %34 = phi i32 [ 0, %26 ], [ %32, %27 ], !dbg !31
  store i32 %34, ptr %1, align 4, !dbg !35
  br label %35, !dbg !35

35:                                               ; preds = %33, %18, %11
  %36 = load i32, ptr %1, align 4, !dbg !36
  ret i32 %36, !dbg !36
}

declare i32 @input() #1

; Function Attrs: nounwind allocsize(0,1)
declare noalias ptr @calloc(i64 noundef, i64 noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @find(ptr noundef %0, i32 noundef %1, i32 noundef %2) #0 !dbg !37 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store i32 %1, ptr %6, align 4
  store i32 %2, ptr %7, align 4
  store i32 0, ptr %8, align 4, !dbg !38
  %11 = load i32, ptr %6, align 4, !dbg !39
  store i32 %11, ptr %9, align 4, !dbg !40
  br label %12, !dbg !41

12:                                               ; preds = %45, %3
  %13 = load i32, ptr %8, align 4, !dbg !42
  %14 = load i32, ptr %9, align 4, !dbg !43
  %15 = icmp slt i32 %13, %14, !dbg !44
  br i1 %15, label %16, label %46, !dbg !41

16:                                               ; preds = %12
  %17 = load i32, ptr %8, align 4, !dbg !45
  %18 = load i32, ptr %9, align 4, !dbg !46
  %19 = load i32, ptr %8, align 4, !dbg !47
  %20 = sub nsw i32 %18, %19, !dbg !48
  %21 = sdiv i32 %20, 2, !dbg !49
  %22 = add nsw i32 %17, %21, !dbg !50
  store i32 %22, ptr %10, align 4, !dbg !51
  %23 = load ptr, ptr %5, align 8, !dbg !52
  %24 = load i32, ptr %10, align 4, !dbg !53
  %25 = sext i32 %24 to i64, !dbg !52
  %26 = getelementptr inbounds i32, ptr %23, i64 %25, !dbg !52
  %27 = load i32, ptr %26, align 4, !dbg !52
  %28 = load i32, ptr %7, align 4, !dbg !54
  %29 = icmp eq i32 %27, %28, !dbg !55
  br i1 %29, label %30, label %32, !dbg !55

30:                                               ; preds = %16
  %31 = load i32, ptr %10, align 4, !dbg !56
  store i32 %31, ptr %4, align 4, !dbg !57
  br label %47, !dbg !57

32:                                               ; preds = %16
  %33 = load ptr, ptr %5, align 8, !dbg !58
  %34 = load i32, ptr %10, align 4, !dbg !59
  %35 = sext i32 %34 to i64, !dbg !58
  %36 = getelementptr inbounds i32, ptr %33, i64 %35, !dbg !58
  %37 = load i32, ptr %36, align 4, !dbg !58
  %38 = load i32, ptr %7, align 4, !dbg !60
  %39 = icmp slt i32 %37, %38, !dbg !61
  br i1 %39, label %40, label %43, !dbg !61

40:                                               ; preds = %32
  %41 = load i32, ptr %10, align 4, !dbg !62
  %42 = add nsw i32 %41, 1, !dbg !63
  store i32 %42, ptr %8, align 4, !dbg !64
  br label %45, !dbg !65

43:                                               ; preds = %32
  %44 = load i32, ptr %10, align 4, !dbg !66
  store i32 %44, ptr %9, align 4, !dbg !67
  br label %45

45:                                               ; preds = %43, %40
  br label %12, !dbg !41, !llvm.loop !68

46:                                               ; preds = %12
  store i32 -1, ptr %4, align 4, !dbg !71
  br label %47, !dbg !71

47:                                               ; preds = %46, %30
  %48 = load i32, ptr %4, align 4, !dbg !72
  ret i32 %48, !dbg !72
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind allocsize(0,1) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind allocsize(0,1) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "binary-search.c", directory: ".", checksumkind: CSK_MD5, checksum: "cc3bd2c8ce5454e5e784a4b3b279faf1")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 13, type: !10, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 14, column: 11, scope: !9)
!13 = !DILocation(line: 14, column: 7, scope: !9)
!14 = !DILocation(line: 15, column: 7, scope: !9)
!15 = !DILocation(line: 15, column: 9, scope: !9)
!16 = !DILocation(line: 15, column: 13, scope: !9)
!17 = !DILocation(line: 15, column: 16, scope: !9)
!18 = !DILocation(line: 15, column: 18, scope: !9)
!19 = !DILocation(line: 15, column: 28, scope: !9)
!20 = !DILocation(line: 16, column: 24, scope: !9)
!21 = !DILocation(line: 16, column: 17, scope: !9)
!22 = !DILocation(line: 16, column: 8, scope: !9)
!23 = !DILocation(line: 17, column: 8, scope: !9)
!24 = !DILocation(line: 17, column: 7, scope: !9)
!25 = !DILocation(line: 17, column: 16, scope: !9)
!26 = !DILocation(line: 18, column: 17, scope: !9)
!27 = !DILocation(line: 18, column: 25, scope: !9)
!28 = !DILocation(line: 18, column: 28, scope: !9)
!29 = !DILocation(line: 18, column: 12, scope: !9)
!30 = !DILocation(line: 18, column: 7, scope: !9)
!31 = !DILocation(line: 19, column: 10, scope: !9)
!32 = !DILocation(line: 19, column: 13, scope: !9)
!33 = !DILocation(line: 19, column: 23, scope: !9)
!34 = !DILocation(line: 19, column: 30, scope: !9)
!35 = !DILocation(line: 19, column: 3, scope: !9)
!36 = !DILocation(line: 20, column: 1, scope: !9)
!37 = distinct !DISubprogram(name: "find", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!38 = !DILocation(line: 5, column: 7, scope: !37)
!39 = !DILocation(line: 5, column: 23, scope: !37)
!40 = !DILocation(line: 5, column: 16, scope: !37)
!41 = !DILocation(line: 6, column: 3, scope: !37)
!42 = !DILocation(line: 6, column: 10, scope: !37)
!43 = !DILocation(line: 6, column: 16, scope: !37)
!44 = !DILocation(line: 6, column: 14, scope: !37)
!45 = !DILocation(line: 7, column: 18, scope: !37)
!46 = !DILocation(line: 7, column: 25, scope: !37)
!47 = !DILocation(line: 7, column: 32, scope: !37)
!48 = !DILocation(line: 7, column: 30, scope: !37)
!49 = !DILocation(line: 7, column: 37, scope: !37)
!50 = !DILocation(line: 7, column: 22, scope: !37)
!51 = !DILocation(line: 7, column: 9, scope: !37)
!52 = !DILocation(line: 8, column: 9, scope: !37)
!53 = !DILocation(line: 8, column: 16, scope: !37)
!54 = !DILocation(line: 8, column: 27, scope: !37)
!55 = !DILocation(line: 8, column: 24, scope: !37)
!56 = !DILocation(line: 8, column: 39, scope: !37)
!57 = !DILocation(line: 8, column: 32, scope: !37)
!58 = !DILocation(line: 9, column: 9, scope: !37)
!59 = !DILocation(line: 9, column: 16, scope: !37)
!60 = !DILocation(line: 9, column: 26, scope: !37)
!61 = !DILocation(line: 9, column: 24, scope: !37)
!62 = !DILocation(line: 9, column: 37, scope: !37)
!63 = !DILocation(line: 9, column: 44, scope: !37)
!64 = !DILocation(line: 9, column: 35, scope: !37)
!65 = !DILocation(line: 9, column: 31, scope: !37)
!66 = !DILocation(line: 9, column: 61, scope: !37)
!67 = !DILocation(line: 9, column: 59, scope: !37)
!68 = distinct !{!68, !41, !69, !70}
!69 = !DILocation(line: 10, column: 3, scope: !37)
!70 = !{!"llvm.loop.mustprogress"}
!71 = !DILocation(line: 11, column: 3, scope: !37)
!72 = !DILocation(line: 12, column: 1, scope: !37)
