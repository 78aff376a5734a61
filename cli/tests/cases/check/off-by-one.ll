; ModuleID = 'off-by-one.c'
source_filename = "off-by-one.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %7 = call i32 @input(), !dbg !12
  store i32 %7, ptr %2, align 4, !dbg !13
  %8 = load i32, ptr %2, align 4, !dbg !14
  %9 = icmp slt i32 %8, 1, !dbg !15
  br i1 %9, label %13, label %10, !dbg !16

10:                                               ; preds = %0
  %11 = load i32, ptr %2, align 4, !dbg !17
  %12 = icmp sgt i32 %11, 1000, !dbg !18
  br i1 %12, label %13, label %14, !dbg !16

13:                                               ; preds = %10, %0
  store i32 0, ptr %1, align 4, !dbg !19
  br label %53, !dbg !19

14:                                               ; preds = %10
  %15 = load i32, ptr %2, align 4, !dbg !20
  %16 = sext i32 %15 to i64, !dbg !20
  %17 = mul i64 %16, 4, !dbg !21
  %18 = call noalias ptr @malloc(i64 noundef %17) #4, !dbg !22
  store ptr %18, ptr %3, align 8, !dbg !23
  %19 = load ptr, ptr %3, align 8, !dbg !24
  %20 = icmp ne ptr %19, null, !dbg !24
  br i1 %20, label %22, label %21, !dbg !25

21:                                               ; preds = %14
  store i32 0, ptr %1, align 4, !dbg !26
  br label %53, !dbg !26

22:                                               ; preds = %14
  store i32 0, ptr %4, align 4, !dbg !27
  br label %23, !dbg !28

23:                                               ; preds = %33, %22
  %24 = load i32, ptr %4, align 4, !dbg !29
  %25 = load i32, ptr %2, align 4, !dbg !30
  %26 = icmp slt i32 %24, %25, !dbg !31
  br i1 %26, label %27, label %36, !dbg !32

27:                                               ; preds = %23
  %28 = load i32, ptr %4, align 4, !dbg !33
  %29 = load ptr, ptr %3, align 8, !dbg !34
  %30 = load i32, ptr %4, align 4, !dbg !35
  %31 = sext i32 %30 to i64, !dbg !34
  %32 = getelementptr inbounds i32, ptr %29, i64 %31, !dbg !34
  store i32 %28, ptr %32, align 4, !dbg !36
  br label %33, !dbg !34

33:                                               ; preds = %27
  %34 = load i32, ptr %4, align 4, !dbg !37
  %35 = add nsw i32 %34, 1, !dbg !37
  store i32 %35, ptr %4, align 4, !dbg !37
  br label %23, !dbg !32, !llvm.loop !38

36:                                               ; preds = %23
  store i32 0, ptr %5, align 4, !dbg !40
  store i32 0, ptr %6, align 4, !dbg !41
  br label %37, !dbg !42

37:                                               ; preds = %47, %36
  %38 = load i32, ptr %6, align 4, !dbg !43
  %39 = load i32, ptr %2, align 4, !dbg !44
  %40 = icmp sle i32 %38, %39, !dbg !45
  br i1 %40, label %41, label %50, !dbg !46

41:                                               ; preds = %37
  %42 = load ptr, ptr %3, align 8, !dbg !47
  %43 = load i32, ptr %6, align 4, !dbg !48
  %44 = sext i32 %43 to i64, !dbg !47
  %45 = getelementptr inbounds i32, ptr %42, i64 %44, !dbg !47
  %46 = load i32, ptr %45, align 4, !dbg !47
  store i32 %46, ptr %5, align 4, !dbg !49
  br label %47, !dbg !50

47:                                               ; preds = %41
  %48 = load i32, ptr %6, align 4, !dbg !51
  %49 = add nsw i32 %48, 1, !dbg !51
  store i32 %49, ptr %6, align 4, !dbg !51
  br label %37, !dbg !46, !llvm.loop !52

50:                                               ; preds = %37
  %51 = load ptr, ptr %3, align 8, !dbg !54
  call void @free(ptr noundef %51) #5, !dbg !55
  %52 = load i32, ptr %5, align 4, !dbg !56
  store i32 %52, ptr %1, align 4, !dbg !57
  br label %53, !dbg !57

53:                                               ; preds = %50, %21, %13
  %54 = load i32, ptr %1, align 4, !dbg !58
  ret i32 %54, !dbg !58
}

declare i32 @input() #1

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #2

; Function Attrs: nounwind
declare void @free(ptr noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind allocsize(0) }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "off-by-one.c", directory: ".", checksumkind: CSK_MD5, checksum: "b506ddab30ad566e8bb937c4be247096")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 5, column: 11, scope: !9)
!13 = !DILocation(line: 5, column: 7, scope: !9)
!14 = !DILocation(line: 6, column: 7, scope: !9)
!15 = !DILocation(line: 6, column: 9, scope: !9)
!16 = !DILocation(line: 6, column: 13, scope: !9)
!17 = !DILocation(line: 6, column: 16, scope: !9)
!18 = !DILocation(line: 6, column: 18, scope: !9)
!19 = !DILocation(line: 6, column: 26, scope: !9)
!20 = !DILocation(line: 7, column: 23, scope: !9)
!21 = !DILocation(line: 7, column: 25, scope: !9)
!22 = !DILocation(line: 7, column: 16, scope: !9)
!23 = !DILocation(line: 7, column: 8, scope: !9)
!24 = !DILocation(line: 8, column: 8, scope: !9)
!25 = !DILocation(line: 8, column: 7, scope: !9)
!26 = !DILocation(line: 8, column: 15, scope: !9)
!27 = !DILocation(line: 9, column: 12, scope: !9)
!28 = !DILocation(line: 9, column: 8, scope: !9)
!29 = !DILocation(line: 9, column: 19, scope: !9)
!30 = !DILocation(line: 9, column: 23, scope: !9)
!31 = !DILocation(line: 9, column: 21, scope: !9)
!32 = !DILocation(line: 9, column: 3, scope: !9)
!33 = !DILocation(line: 9, column: 42, scope: !9)
!34 = !DILocation(line: 9, column: 31, scope: !9)
!35 = !DILocation(line: 9, column: 37, scope: !9)
!36 = !DILocation(line: 9, column: 40, scope: !9)
!37 = !DILocation(line: 9, column: 27, scope: !9)
!38 = distinct !{!38, !32, !33, !39}
!39 = !{!"llvm.loop.mustprogress"}
!40 = !DILocation(line: 10, column: 7, scope: !9)
!41 = !DILocation(line: 11, column: 12, scope: !9)
!42 = !DILocation(line: 11, column: 8, scope: !9)
!43 = !DILocation(line: 11, column: 19, scope: !9)
!44 = !DILocation(line: 11, column: 24, scope: !9)
!45 = !DILocation(line: 11, column: 21, scope: !9)
!46 = !DILocation(line: 11, column: 3, scope: !9)
!47 = !DILocation(line: 12, column: 12, scope: !9)
!48 = !DILocation(line: 12, column: 18, scope: !9)
!49 = !DILocation(line: 12, column: 10, scope: !9)
!50 = !DILocation(line: 12, column: 5, scope: !9)
!51 = !DILocation(line: 11, column: 28, scope: !9)
!52 = distinct !{!52, !46, !53, !39}
!53 = !DILocation(line: 12, column: 19, scope: !9)
!54 = !DILocation(line: 13, column: 8, scope: !9)
!55 = !DILocation(line: 13, column: 3, scope: !9)
!56 = !DILocation(line: 14, column: 10, scope: !9)
!57 = !DILocation(line: 14, column: 3, scope: !9)
!58 = !DILocation(line: 15, column: 1, scope: !9)
