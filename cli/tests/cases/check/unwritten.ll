; ModuleID = 'unwritten.c'
source_filename = "unwritten.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.flags = type { i8, [3 x i8] }
%struct.padded = type { i8, i64 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca [2 x i32], align 4
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca [4 x i32], align 16
  %7 = alloca %struct.flags, align 4
  store i32 0, ptr %1, align 4
  %8 = call noalias ptr @malloc(i64 noundef 8) #6, !dbg !12
  store ptr %8, ptr %4, align 8, !dbg !13
  call void @llvm.memset.p0.i64(ptr align 16 %6, i8 0, i64 16, i1 false), !dbg !14
  %9 = load ptr, ptr %4, align 8, !dbg !15
  %10 = icmp ne ptr %9, null, !dbg !15
  br i1 %10, label %12, label %11, !dbg !16

11:                                               ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !17
  br label %50, !dbg !17

12:                                               ; preds = %0
  %13 = call i32 @input(), !dbg !18
  switch i32 %13, label %46 [
    i32 0, label %14
    i32 1, label %20
    i32 2, label %24
    i32 3, label %30
    i32 4, label %33
    i32 5, label %40
  ], !dbg !19

14:                                               ; preds = %12
  %15 = call i32 @input(), !dbg !20
  %16 = icmp ne i32 %15, 0, !dbg !20
  br i1 %16, label %17, label %18, !dbg !20

17:                                               ; preds = %14
  store i32 1, ptr %2, align 4, !dbg !21
  br label %18, !dbg !22

18:                                               ; preds = %17, %14
  %19 = load i32, ptr %2, align 4, !dbg !23
  call void @use(i32 noundef %19), !dbg !24
  br label %46, !dbg !25

20:                                               ; preds = %12
  %21 = getelementptr inbounds [2 x i32], ptr %3, i64 0, i64 0, !dbg !26
  store i32 1, ptr %21, align 4, !dbg !27
  %22 = getelementptr inbounds [2 x i32], ptr %3, i64 0, i64 1, !dbg !28
  %23 = load i32, ptr %22, align 4, !dbg !28
  call void @use(i32 noundef %23), !dbg !29
  br label %46, !dbg !30

24:                                               ; preds = %12
  %25 = load ptr, ptr %4, align 8, !dbg !31
  %26 = load i32, ptr %25, align 4, !dbg !32
  %27 = icmp sgt i32 %26, 0, !dbg !33
  br i1 %27, label %28, label %29, !dbg !33

28:                                               ; preds = %24
  call void @use(i32 noundef 1), !dbg !34
  br label %29, !dbg !34

29:                                               ; preds = %28, %24
  br label %46, !dbg !35

30:                                               ; preds = %12
  %31 = load ptr, ptr %5, align 8, !dbg !36
  %32 = load i32, ptr %31, align 4, !dbg !37
  store i32 %32, ptr %1, align 4, !dbg !38
  br label %50, !dbg !38

33:                                               ; preds = %12
  %34 = load i8, ptr %7, align 4, !dbg !39
  %35 = and i8 %34, -2, !dbg !39
  %36 = or i8 %35, 1, !dbg !39
  store i8 %36, ptr %7, align 4, !dbg !39
  %37 = load i8, ptr %7, align 4, !dbg !40
  %38 = lshr i8 %37, 1, !dbg !40
  %39 = zext i8 %38 to i32, !dbg !40
  call void @use(i32 noundef %39), !dbg !41
  br label %46, !dbg !42

40:                                               ; preds = %12
  %41 = call i32 @parse(ptr noundef %2), !dbg !43
  %42 = load i32, ptr %2, align 4, !dbg !44
  %43 = sext i32 %42 to i64, !dbg !45
  %44 = getelementptr inbounds [4 x i32], ptr %6, i64 0, i64 %43, !dbg !45
  %45 = load i32, ptr %44, align 4, !dbg !45
  store i32 %45, ptr %1, align 4, !dbg !46
  br label %50, !dbg !46

46:                                               ; preds = %12, %33, %29, %20, %18
  %47 = call i32 @input(), !dbg !47
  %48 = and i32 %47, 255, !dbg !48
  %49 = add nsw i32 1, %48, !dbg !49
  call void @fine(i32 noundef %49), !dbg !50
  br label %50, !dbg !51

50:                                               ; preds = %46, %40, %30, %11
  %51 = load i32, ptr %1, align 4, !dbg !51
  ret i32 %51, !dbg !51
}

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare i32 @input() #3

declare void @use(i32 noundef) #3

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @parse(ptr noundef %0) #0 !dbg !52 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %4 = call i32 @input(), !dbg !53
  %5 = icmp ne i32 %4, 0, !dbg !53
  br i1 %5, label %6, label %7, !dbg !53

6:                                                ; preds = %1
  store i32 -1, ptr %2, align 4, !dbg !54
  br label %9, !dbg !54

7:                                                ; preds = %1
  %8 = load ptr, ptr %3, align 8, !dbg !55
  store i32 3, ptr %8, align 4, !dbg !56
  store i32 0, ptr %2, align 4, !dbg !57
  br label %9, !dbg !57

9:                                                ; preds = %7, %6
  %10 = load i32, ptr %2, align 4, !dbg !58
  ret i32 %10, !dbg !58
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @fine(i32 noundef %0) #0 !dbg !59 {
  %2 = alloca i32, align 4
  %3 = alloca %struct.flags, align 4
  %4 = alloca %struct.padded, align 8
  %5 = alloca %struct.padded, align 8
  %6 = alloca [100 x i32], align 16
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  store i32 %0, ptr %2, align 4
  %11 = load i8, ptr %3, align 4, !dbg !60
  %12 = and i8 %11, -2, !dbg !60
  %13 = or i8 %12, 1, !dbg !60
  store i8 %13, ptr %3, align 4, !dbg !60
  %14 = load i8, ptr %3, align 4, !dbg !61
  %15 = and i8 %14, 1, !dbg !61
  %16 = zext i8 %15 to i32, !dbg !61
  call void @use(i32 noundef %16), !dbg !62
  %17 = getelementptr inbounds nuw %struct.padded, ptr %4, i32 0, i32 0, !dbg !63
  store i8 1, ptr %17, align 8, !dbg !64
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %4, i64 16, i1 false), !dbg !65
  %18 = getelementptr inbounds nuw %struct.padded, ptr %5, i32 0, i32 0, !dbg !66
  %19 = load i8, ptr %18, align 8, !dbg !66
  %20 = sext i8 %19 to i32, !dbg !67
  call void @use(i32 noundef %20), !dbg !68
  store i32 0, ptr %9, align 4, !dbg !69
  br label %21, !dbg !70

21:                                               ; preds = %29, %1
  %22 = load i32, ptr %9, align 4, !dbg !71
  %23 = icmp slt i32 %22, 100, !dbg !72
  br i1 %23, label %24, label %32, !dbg !73

24:                                               ; preds = %21
  %25 = load i32, ptr %9, align 4, !dbg !74
  %26 = load i32, ptr %9, align 4, !dbg !75
  %27 = sext i32 %26 to i64, !dbg !76
  %28 = getelementptr inbounds [100 x i32], ptr %6, i64 0, i64 %27, !dbg !76
  store i32 %25, ptr %28, align 4, !dbg !77
  br label %29, !dbg !76

29:                                               ; preds = %24
  %30 = load i32, ptr %9, align 4, !dbg !78
  %31 = add nsw i32 %30, 1, !dbg !78
  store i32 %31, ptr %9, align 4, !dbg !78
  br label %21, !dbg !73, !llvm.loop !79

32:                                               ; preds = %21
  %33 = call i32 @input(), !dbg !81
  %34 = and i32 %33, 63, !dbg !82
  %35 = sext i32 %34 to i64, !dbg !83
  %36 = getelementptr inbounds [100 x i32], ptr %6, i64 0, i64 %35, !dbg !83
  %37 = load i32, ptr %36, align 4, !dbg !83
  call void @use(i32 noundef %37), !dbg !84
  %38 = call i32 @parse(ptr noundef %7), !dbg !85
  %39 = icmp eq i32 %38, 0, !dbg !86
  br i1 %39, label %40, label %45, !dbg !86

40:                                               ; preds = %32
  %41 = load i32, ptr %7, align 4, !dbg !87
  %42 = sext i32 %41 to i64, !dbg !88
  %43 = getelementptr inbounds [100 x i32], ptr %6, i64 0, i64 %42, !dbg !88
  %44 = load i32, ptr %43, align 4, !dbg !88
  call void @use(i32 noundef %44), !dbg !89
  br label %45, !dbg !89

45:                                               ; preds = %40, %32
  call void @fill(ptr noundef %8), !dbg !90
  %46 = load i32, ptr %8, align 4, !dbg !91
  call void @use(i32 noundef %46), !dbg !92
  %47 = load i32, ptr %2, align 4, !dbg !93
  %48 = sext i32 %47 to i64, !dbg !93
  %49 = mul i64 %48, 4, !dbg !94
  %50 = call noalias ptr @malloc(i64 noundef %49) #6, !dbg !95
  store ptr %50, ptr %10, align 8, !dbg !96
  %51 = load ptr, ptr %10, align 8, !dbg !97
  %52 = icmp ne ptr %51, null, !dbg !97
  br i1 %52, label %54, label %53, !dbg !98

53:                                               ; preds = %45
  br label %63, !dbg !99

54:                                               ; preds = %45
  %55 = load ptr, ptr %10, align 8, !dbg !100
  %56 = load i32, ptr %2, align 4, !dbg !101
  %57 = sext i32 %56 to i64, !dbg !101
  %58 = mul i64 %57, 4, !dbg !102
  call void @llvm.memset.p0.i64(ptr align 4 %55, i8 0, i64 %58, i1 false), !dbg !103
  %59 = load ptr, ptr %10, align 8, !dbg !104
  %60 = getelementptr inbounds i32, ptr %59, i64 0, !dbg !104
  %61 = load i32, ptr %60, align 4, !dbg !104
  call void @use(i32 noundef %61), !dbg !105
  %62 = load ptr, ptr %10, align 8, !dbg !106
  call void @free(ptr noundef %62) #7, !dbg !107
  br label %63, !dbg !108

63:                                               ; preds = %54, %53
  ret void, !dbg !108
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

declare void @fill(ptr noundef) #3

; Function Attrs: nounwind
declare void @free(ptr noundef) #5

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind allocsize(0) }
attributes #7 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unwritten.c", directory: ".", checksumkind: CSK_MD5, checksum: "77c2b2f7896bca23bc51d92a2517b93b")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 33, type: !10, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 34, column: 31, scope: !9)
!13 = !DILocation(line: 34, column: 23, scope: !9)
!14 = !DILocation(line: 34, column: 49, scope: !9)
!15 = !DILocation(line: 36, column: 8, scope: !9)
!16 = !DILocation(line: 36, column: 7, scope: !9)
!17 = !DILocation(line: 36, column: 15, scope: !9)
!18 = !DILocation(line: 37, column: 11, scope: !9)
!19 = !DILocation(line: 37, column: 3, scope: !9)
!20 = !DILocation(line: 38, column: 15, scope: !9)
!21 = !DILocation(line: 38, column: 29, scope: !9)
!22 = !DILocation(line: 38, column: 24, scope: !9)
!23 = !DILocation(line: 38, column: 38, scope: !9)
!24 = !DILocation(line: 38, column: 34, scope: !9)
!25 = !DILocation(line: 38, column: 45, scope: !9)
!26 = !DILocation(line: 39, column: 11, scope: !9)
!27 = !DILocation(line: 39, column: 19, scope: !9)
!28 = !DILocation(line: 39, column: 28, scope: !9)
!29 = !DILocation(line: 39, column: 24, scope: !9)
!30 = !DILocation(line: 39, column: 38, scope: !9)
!31 = !DILocation(line: 40, column: 16, scope: !9)
!32 = !DILocation(line: 40, column: 15, scope: !9)
!33 = !DILocation(line: 40, column: 22, scope: !9)
!34 = !DILocation(line: 40, column: 27, scope: !9)
!35 = !DILocation(line: 40, column: 35, scope: !9)
!36 = !DILocation(line: 41, column: 19, scope: !9)
!37 = !DILocation(line: 41, column: 18, scope: !9)
!38 = !DILocation(line: 41, column: 11, scope: !9)
!39 = !DILocation(line: 42, column: 19, scope: !9)
!40 = !DILocation(line: 42, column: 30, scope: !9)
!41 = !DILocation(line: 42, column: 24, scope: !9)
!42 = !DILocation(line: 42, column: 38, scope: !9)
!43 = !DILocation(line: 43, column: 11, scope: !9)
!44 = !DILocation(line: 43, column: 37, scope: !9)
!45 = !DILocation(line: 43, column: 32, scope: !9)
!46 = !DILocation(line: 43, column: 25, scope: !9)
!47 = !DILocation(line: 45, column: 13, scope: !9)
!48 = !DILocation(line: 45, column: 21, scope: !9)
!49 = !DILocation(line: 45, column: 10, scope: !9)
!50 = !DILocation(line: 45, column: 3, scope: !9)
!51 = !DILocation(line: 46, column: 1, scope: !9)
!52 = distinct !DISubprogram(name: "parse", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!53 = !DILocation(line: 9, column: 7, scope: !52)
!54 = !DILocation(line: 9, column: 16, scope: !52)
!55 = !DILocation(line: 10, column: 4, scope: !52)
!56 = !DILocation(line: 10, column: 8, scope: !52)
!57 = !DILocation(line: 11, column: 3, scope: !52)
!58 = !DILocation(line: 12, column: 1, scope: !52)
!59 = distinct !DISubprogram(name: "fine", scope: !1, file: !1, line: 13, type: !10, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!60 = !DILocation(line: 15, column: 11, scope: !59)
!61 = !DILocation(line: 16, column: 9, scope: !59)
!62 = !DILocation(line: 16, column: 3, scope: !59)
!63 = !DILocation(line: 18, column: 5, scope: !59)
!64 = !DILocation(line: 18, column: 9, scope: !59)
!65 = !DILocation(line: 19, column: 7, scope: !59)
!66 = !DILocation(line: 20, column: 9, scope: !59)
!67 = !DILocation(line: 20, column: 7, scope: !59)
!68 = !DILocation(line: 20, column: 3, scope: !59)
!69 = !DILocation(line: 22, column: 12, scope: !59)
!70 = !DILocation(line: 22, column: 8, scope: !59)
!71 = !DILocation(line: 22, column: 19, scope: !59)
!72 = !DILocation(line: 22, column: 21, scope: !59)
!73 = !DILocation(line: 22, column: 3, scope: !59)
!74 = !DILocation(line: 22, column: 44, scope: !59)
!75 = !DILocation(line: 22, column: 39, scope: !59)
!76 = !DILocation(line: 22, column: 33, scope: !59)
!77 = !DILocation(line: 22, column: 42, scope: !59)
!78 = !DILocation(line: 22, column: 29, scope: !59)
!79 = distinct !{!79, !73, !74, !80}
!80 = !{!"llvm.loop.mustprogress"}
!81 = !DILocation(line: 23, column: 13, scope: !59)
!82 = !DILocation(line: 23, column: 21, scope: !59)
!83 = !DILocation(line: 23, column: 7, scope: !59)
!84 = !DILocation(line: 23, column: 3, scope: !59)
!85 = !DILocation(line: 24, column: 7, scope: !59)
!86 = !DILocation(line: 24, column: 19, scope: !59)
!87 = !DILocation(line: 24, column: 35, scope: !59)
!88 = !DILocation(line: 24, column: 29, scope: !59)
!89 = !DILocation(line: 24, column: 25, scope: !59)
!90 = !DILocation(line: 25, column: 3, scope: !59)
!91 = !DILocation(line: 26, column: 7, scope: !59)
!92 = !DILocation(line: 26, column: 3, scope: !59)
!93 = !DILocation(line: 27, column: 23, scope: !59)
!94 = !DILocation(line: 27, column: 25, scope: !59)
!95 = !DILocation(line: 27, column: 16, scope: !59)
!96 = !DILocation(line: 27, column: 8, scope: !59)
!97 = !DILocation(line: 28, column: 8, scope: !59)
!98 = !DILocation(line: 28, column: 7, scope: !59)
!99 = !DILocation(line: 28, column: 15, scope: !59)
!100 = !DILocation(line: 29, column: 10, scope: !59)
!101 = !DILocation(line: 29, column: 20, scope: !59)
!102 = !DILocation(line: 29, column: 22, scope: !59)
!103 = !DILocation(line: 29, column: 3, scope: !59)
!104 = !DILocation(line: 30, column: 7, scope: !59)
!105 = !DILocation(line: 30, column: 3, scope: !59)
!106 = !DILocation(line: 31, column: 8, scope: !59)
!107 = !DILocation(line: 31, column: 3, scope: !59)
!108 = !DILocation(line: 32, column: 1, scope: !59)
