; ModuleID = 'lifetimes.c'
source_filename = "lifetimes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.buffer = type { ptr, i32 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
  store i32 0, ptr %2, align 4, !dbg !12
  %5 = call noalias ptr @malloc(i64 noundef 8) #6, !dbg !13
  store ptr %5, ptr %3, align 8, !dbg !14
  %6 = load ptr, ptr %3, align 8, !dbg !15
  %7 = icmp ne ptr %6, null, !dbg !15
  br i1 %7, label %9, label %8, !dbg !16

8:                                                ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !17
  br label %44, !dbg !17

9:                                                ; preds = %0
  %10 = call i32 @input(), !dbg !18
  switch i32 %10, label %42 [
    i32 0, label %11
    i32 1, label %14
    i32 2, label %15
    i32 3, label %18
    i32 4, label %25
    i32 5, label %33
    i32 6, label %36
    i32 7, label %39
  ], !dbg !19

11:                                               ; preds = %9
  %12 = call ptr @dangling(), !dbg !20
  %13 = load i32, ptr %12, align 4, !dbg !21
  store i32 %13, ptr %1, align 4, !dbg !22
  br label %44, !dbg !22

14:                                               ; preds = %9
  call void @free(ptr noundef %2) #7, !dbg !23
  br label %42, !dbg !24

15:                                               ; preds = %9
  %16 = load ptr, ptr %3, align 8, !dbg !25
  %17 = getelementptr inbounds i32, ptr %16, i64 1, !dbg !26
  call void @free(ptr noundef %17) #7, !dbg !27
  br label %42, !dbg !28

18:                                               ; preds = %9
  %19 = call i32 @input(), !dbg !29
  %20 = icmp ne i32 %19, 0, !dbg !29
  br i1 %20, label %21, label %23, !dbg !29

21:                                               ; preds = %18
  %22 = load ptr, ptr %3, align 8, !dbg !30
  call void @free(ptr noundef %22) #7, !dbg !31
  br label %23, !dbg !31

23:                                               ; preds = %21, %18
  %24 = load ptr, ptr %3, align 8, !dbg !32
  store i32 1, ptr %24, align 4, !dbg !33
  br label %42, !dbg !34

25:                                               ; preds = %9
  %26 = load ptr, ptr %3, align 8, !dbg !35
  %27 = call ptr @realloc(ptr noundef %26, i64 noundef 64) #8, !dbg !36
  store ptr %27, ptr %4, align 8, !dbg !37
  %28 = load ptr, ptr %4, align 8, !dbg !38
  %29 = icmp ne ptr %28, null, !dbg !38
  br i1 %29, label %30, label %32, !dbg !38

30:                                               ; preds = %25
  %31 = load ptr, ptr %3, align 8, !dbg !39
  store i32 1, ptr %31, align 4, !dbg !40
  br label %32, !dbg !41

32:                                               ; preds = %30, %25
  br label %42, !dbg !42

33:                                               ; preds = %9
  %34 = load ptr, ptr %3, align 8, !dbg !43
  call void @keep(ptr noundef %34), !dbg !44
  %35 = load ptr, ptr %3, align 8, !dbg !45
  store i32 1, ptr %35, align 4, !dbg !46
  br label %42, !dbg !47

36:                                               ; preds = %9
  %37 = call noalias ptr @malloc(i64 noundef 4) #6, !dbg !48
  store ptr %37, ptr %4, align 8, !dbg !49
  %38 = load ptr, ptr %4, align 8, !dbg !50
  store i32 1, ptr %38, align 4, !dbg !51
  br label %42, !dbg !52

39:                                               ; preds = %9
  %40 = load ptr, ptr %3, align 8, !dbg !53
  call void @free(ptr noundef %40) #7, !dbg !54
  %41 = load ptr, ptr %3, align 8, !dbg !55
  call void @free(ptr noundef %41) #7, !dbg !56
  br label %42, !dbg !57

42:                                               ; preds = %9, %39, %36, %33, %32, %23, %15, %14
  %43 = call i32 @fine(), !dbg !58
  store i32 %43, ptr %1, align 4, !dbg !59
  br label %44, !dbg !59

44:                                               ; preds = %42, %11, %8
  %45 = load i32, ptr %1, align 4, !dbg !60
  ret i32 %45, !dbg !60
}

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #1

declare i32 @input() #2

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @dangling() #0 !dbg !61 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  store i32 1, ptr %1, align 4, !dbg !62
  store ptr %1, ptr %2, align 8, !dbg !63
  %3 = load ptr, ptr %2, align 8, !dbg !64
  ret ptr %3, !dbg !65
}

; Function Attrs: nounwind
declare void @free(ptr noundef) #3

; Function Attrs: nounwind allocsize(1)
declare ptr @realloc(ptr noundef, i64 noundef) #4

declare void @keep(ptr noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @fine() #0 !dbg !66 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = call ptr @make(), !dbg !67
  store ptr %6, ptr %2, align 8, !dbg !68
  %7 = load ptr, ptr %2, align 8, !dbg !69
  %8 = icmp ne ptr %7, null, !dbg !69
  br i1 %8, label %10, label %9, !dbg !70

9:                                                ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !71
  br label %74, !dbg !71

10:                                               ; preds = %0
  %11 = load ptr, ptr %2, align 8, !dbg !72
  %12 = getelementptr inbounds nuw %struct.buffer, ptr %11, i32 0, i32 0, !dbg !73
  %13 = load ptr, ptr %12, align 8, !dbg !73
  %14 = load ptr, ptr %2, align 8, !dbg !74
  %15 = getelementptr inbounds nuw %struct.buffer, ptr %14, i32 0, i32 1, !dbg !75
  %16 = load i32, ptr %15, align 8, !dbg !75
  %17 = sext i32 %16 to i64, !dbg !74
  call void @llvm.memset.p0.i64(ptr align 1 %13, i8 0, i64 %17, i1 false), !dbg !76
  %18 = load ptr, ptr %2, align 8, !dbg !77
  %19 = getelementptr inbounds nuw %struct.buffer, ptr %18, i32 0, i32 0, !dbg !78
  %20 = load ptr, ptr %19, align 8, !dbg !78
  %21 = call ptr @realloc(ptr noundef %20, i64 noundef 32) #8, !dbg !79
  store ptr %21, ptr %3, align 8, !dbg !80
  %22 = load ptr, ptr %3, align 8, !dbg !81
  %23 = icmp ne ptr %22, null, !dbg !81
  br i1 %23, label %24, label %28, !dbg !81

24:                                               ; preds = %10
  %25 = load ptr, ptr %3, align 8, !dbg !82
  %26 = load ptr, ptr %2, align 8, !dbg !83
  %27 = getelementptr inbounds nuw %struct.buffer, ptr %26, i32 0, i32 0, !dbg !84
  store ptr %25, ptr %27, align 8, !dbg !85
  br label %28, !dbg !83

28:                                               ; preds = %24, %10
  %29 = load ptr, ptr %2, align 8, !dbg !86
  %30 = getelementptr inbounds nuw %struct.buffer, ptr %29, i32 0, i32 0, !dbg !87
  %31 = load ptr, ptr %30, align 8, !dbg !87
  %32 = getelementptr inbounds i8, ptr %31, i64 15, !dbg !86
  %33 = load i8, ptr %32, align 1, !dbg !86
  %34 = sext i8 %33 to i32, !dbg !86
  store i32 %34, ptr %4, align 4, !dbg !88
  %35 = call i32 @input(), !dbg !89
  %36 = icmp ne i32 %35, 0, !dbg !89
  br i1 %36, label %37, label %43, !dbg !89

37:                                               ; preds = %28
  %38 = load ptr, ptr %2, align 8, !dbg !90
  %39 = getelementptr inbounds nuw %struct.buffer, ptr %38, i32 0, i32 0, !dbg !91
  %40 = load ptr, ptr %39, align 8, !dbg !91
  call void @free(ptr noundef %40) #7, !dbg !92
  %41 = load ptr, ptr %2, align 8, !dbg !93
  %42 = getelementptr inbounds nuw %struct.buffer, ptr %41, i32 0, i32 0, !dbg !94
  store ptr null, ptr %42, align 8, !dbg !95
  br label %43, !dbg !96

43:                                               ; preds = %37, %28
  %44 = load ptr, ptr %2, align 8, !dbg !97
  %45 = getelementptr inbounds nuw %struct.buffer, ptr %44, i32 0, i32 0, !dbg !98
  %46 = load ptr, ptr %45, align 8, !dbg !98
  %47 = icmp ne ptr %46, null, !dbg !97
  br i1 %47, label %48, label %53, !dbg !97

48:                                               ; preds = %43
  %49 = load ptr, ptr %2, align 8, !dbg !99
  %50 = getelementptr inbounds nuw %struct.buffer, ptr %49, i32 0, i32 0, !dbg !100
  %51 = load ptr, ptr %50, align 8, !dbg !100
  %52 = getelementptr inbounds i8, ptr %51, i64 0, !dbg !99
  store i8 1, ptr %52, align 1, !dbg !101
  br label %53, !dbg !99

53:                                               ; preds = %48, %43
  %54 = load ptr, ptr %2, align 8, !dbg !102
  %55 = getelementptr inbounds nuw %struct.buffer, ptr %54, i32 0, i32 0, !dbg !103
  %56 = load ptr, ptr %55, align 8, !dbg !103
  call void @free(ptr noundef %56) #7, !dbg !104
  %57 = load ptr, ptr %2, align 8, !dbg !105
  call void @free(ptr noundef %57) #7, !dbg !106
  br label %58, !dbg !107

58:                                               ; preds = %66, %53
  %59 = call i32 @input(), !dbg !108
  %60 = icmp ne i32 %59, 0, !dbg !107
  br i1 %60, label %61, label %69, !dbg !107

61:                                               ; preds = %58
  %62 = call noalias ptr @malloc(i64 noundef 4) #6, !dbg !109
  store ptr %62, ptr %5, align 8, !dbg !110
  %63 = load ptr, ptr %5, align 8, !dbg !111
  %64 = icmp ne ptr %63, null, !dbg !111
  br i1 %64, label %66, label %65, !dbg !112

65:                                               ; preds = %61
  br label %69, !dbg !113

66:                                               ; preds = %61
  %67 = load ptr, ptr %5, align 8, !dbg !114
  store i32 1, ptr %67, align 4, !dbg !115
  %68 = load ptr, ptr %5, align 8, !dbg !116
  call void @free(ptr noundef %68) #7, !dbg !117
  br label %58, !dbg !107, !llvm.loop !118

69:                                               ; preds = %65, %58
  %70 = load i32, ptr %4, align 4, !dbg !121
  %71 = icmp ne i32 %70, 0, !dbg !121
  %72 = zext i1 %71 to i64, !dbg !121
  %73 = select i1 %71, i32 1, i32 2, !dbg !121
  store i32 %73, ptr %1, align 4, !dbg !122
  br label %74, !dbg !122

74:                                               ; preds = %69, %9
  %75 = load i32, ptr %1, align 4, !dbg !123
  ret i32 %75, !dbg !123
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @make() #0 !dbg !124 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  %3 = call noalias ptr @malloc(i64 noundef 16) #6, !dbg !125
  store ptr %3, ptr %2, align 8, !dbg !126
  %4 = load ptr, ptr %2, align 8, !dbg !127
  %5 = icmp ne ptr %4, null, !dbg !127
  br i1 %5, label %7, label %6, !dbg !128

6:                                                ; preds = %0
  store ptr null, ptr %1, align 8, !dbg !129
  br label %21, !dbg !129

7:                                                ; preds = %0
  %8 = call noalias ptr @malloc(i64 noundef 16) #6, !dbg !130
  %9 = load ptr, ptr %2, align 8, !dbg !131
  %10 = getelementptr inbounds nuw %struct.buffer, ptr %9, i32 0, i32 0, !dbg !132
  store ptr %8, ptr %10, align 8, !dbg !133
  %11 = load ptr, ptr %2, align 8, !dbg !134
  %12 = getelementptr inbounds nuw %struct.buffer, ptr %11, i32 0, i32 0, !dbg !135
  %13 = load ptr, ptr %12, align 8, !dbg !135
  %14 = icmp ne ptr %13, null, !dbg !134
  br i1 %14, label %17, label %15, !dbg !136

15:                                               ; preds = %7
  %16 = load ptr, ptr %2, align 8, !dbg !137
  call void @free(ptr noundef %16) #7, !dbg !138
  store ptr null, ptr %1, align 8, !dbg !139
  br label %21, !dbg !139

17:                                               ; preds = %7
  %18 = load ptr, ptr %2, align 8, !dbg !140
  %19 = getelementptr inbounds nuw %struct.buffer, ptr %18, i32 0, i32 1, !dbg !141
  store i32 16, ptr %19, align 8, !dbg !142
  %20 = load ptr, ptr %2, align 8, !dbg !143
  store ptr %20, ptr %1, align 8, !dbg !144
  br label %21, !dbg !144

21:                                               ; preds = %17, %15, %6
  %22 = load ptr, ptr %1, align 8, !dbg !145
  ret ptr %22, !dbg !145
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind allocsize(1) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nounwind allocsize(0) }
attributes #7 = { nounwind }
attributes #8 = { nounwind allocsize(1) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "lifetimes.c", directory: ".", checksumkind: CSK_MD5, checksum: "c97f6aad9e204f8bc961dff16b4c6769")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 35, type: !10, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 36, column: 7, scope: !9)
!13 = !DILocation(line: 36, column: 22, scope: !9)
!14 = !DILocation(line: 36, column: 18, scope: !9)
!15 = !DILocation(line: 37, column: 8, scope: !9)
!16 = !DILocation(line: 37, column: 7, scope: !9)
!17 = !DILocation(line: 37, column: 11, scope: !9)
!18 = !DILocation(line: 38, column: 11, scope: !9)
!19 = !DILocation(line: 38, column: 3, scope: !9)
!20 = !DILocation(line: 39, column: 19, scope: !9)
!21 = !DILocation(line: 39, column: 18, scope: !9)
!22 = !DILocation(line: 39, column: 11, scope: !9)
!23 = !DILocation(line: 40, column: 11, scope: !9)
!24 = !DILocation(line: 40, column: 24, scope: !9)
!25 = !DILocation(line: 41, column: 16, scope: !9)
!26 = !DILocation(line: 41, column: 18, scope: !9)
!27 = !DILocation(line: 41, column: 11, scope: !9)
!28 = !DILocation(line: 41, column: 24, scope: !9)
!29 = !DILocation(line: 42, column: 15, scope: !9)
!30 = !DILocation(line: 42, column: 29, scope: !9)
!31 = !DILocation(line: 42, column: 24, scope: !9)
!32 = !DILocation(line: 42, column: 34, scope: !9)
!33 = !DILocation(line: 42, column: 36, scope: !9)
!34 = !DILocation(line: 42, column: 41, scope: !9)
!35 = !DILocation(line: 43, column: 23, scope: !9)
!36 = !DILocation(line: 43, column: 15, scope: !9)
!37 = !DILocation(line: 43, column: 13, scope: !9)
!38 = !DILocation(line: 43, column: 35, scope: !9)
!39 = !DILocation(line: 43, column: 39, scope: !9)
!40 = !DILocation(line: 43, column: 41, scope: !9)
!41 = !DILocation(line: 43, column: 38, scope: !9)
!42 = !DILocation(line: 43, column: 46, scope: !9)
!43 = !DILocation(line: 44, column: 16, scope: !9)
!44 = !DILocation(line: 44, column: 11, scope: !9)
!45 = !DILocation(line: 44, column: 21, scope: !9)
!46 = !DILocation(line: 44, column: 23, scope: !9)
!47 = !DILocation(line: 44, column: 28, scope: !9)
!48 = !DILocation(line: 45, column: 15, scope: !9)
!49 = !DILocation(line: 45, column: 13, scope: !9)
!50 = !DILocation(line: 45, column: 27, scope: !9)
!51 = !DILocation(line: 45, column: 29, scope: !9)
!52 = !DILocation(line: 45, column: 34, scope: !9)
!53 = !DILocation(line: 46, column: 16, scope: !9)
!54 = !DILocation(line: 46, column: 11, scope: !9)
!55 = !DILocation(line: 46, column: 25, scope: !9)
!56 = !DILocation(line: 46, column: 20, scope: !9)
!57 = !DILocation(line: 46, column: 29, scope: !9)
!58 = !DILocation(line: 48, column: 10, scope: !9)
!59 = !DILocation(line: 48, column: 3, scope: !9)
!60 = !DILocation(line: 49, column: 1, scope: !9)
!61 = distinct !DISubprogram(name: "dangling", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!62 = !DILocation(line: 7, column: 34, scope: !61)
!63 = !DILocation(line: 7, column: 50, scope: !61)
!64 = !DILocation(line: 7, column: 69, scope: !61)
!65 = !DILocation(line: 7, column: 62, scope: !61)
!66 = distinct !DISubprogram(name: "fine", scope: !1, file: !1, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!67 = !DILocation(line: 17, column: 22, scope: !66)
!68 = !DILocation(line: 17, column: 18, scope: !66)
!69 = !DILocation(line: 18, column: 8, scope: !66)
!70 = !DILocation(line: 18, column: 7, scope: !66)
!71 = !DILocation(line: 18, column: 11, scope: !66)
!72 = !DILocation(line: 19, column: 10, scope: !66)
!73 = !DILocation(line: 19, column: 13, scope: !66)
!74 = !DILocation(line: 19, column: 22, scope: !66)
!75 = !DILocation(line: 19, column: 25, scope: !66)
!76 = !DILocation(line: 19, column: 3, scope: !66)
!77 = !DILocation(line: 20, column: 24, scope: !66)
!78 = !DILocation(line: 20, column: 27, scope: !66)
!79 = !DILocation(line: 20, column: 16, scope: !66)
!80 = !DILocation(line: 20, column: 9, scope: !66)
!81 = !DILocation(line: 21, column: 7, scope: !66)
!82 = !DILocation(line: 21, column: 23, scope: !66)
!83 = !DILocation(line: 21, column: 13, scope: !66)
!84 = !DILocation(line: 21, column: 16, scope: !66)
!85 = !DILocation(line: 21, column: 21, scope: !66)
!86 = !DILocation(line: 22, column: 15, scope: !66)
!87 = !DILocation(line: 22, column: 18, scope: !66)
!88 = !DILocation(line: 22, column: 7, scope: !66)
!89 = !DILocation(line: 23, column: 7, scope: !66)
!90 = !DILocation(line: 23, column: 23, scope: !66)
!91 = !DILocation(line: 23, column: 26, scope: !66)
!92 = !DILocation(line: 23, column: 18, scope: !66)
!93 = !DILocation(line: 23, column: 33, scope: !66)
!94 = !DILocation(line: 23, column: 36, scope: !66)
!95 = !DILocation(line: 23, column: 41, scope: !66)
!96 = !DILocation(line: 23, column: 49, scope: !66)
!97 = !DILocation(line: 24, column: 7, scope: !66)
!98 = !DILocation(line: 24, column: 10, scope: !66)
!99 = !DILocation(line: 24, column: 16, scope: !66)
!100 = !DILocation(line: 24, column: 19, scope: !66)
!101 = !DILocation(line: 24, column: 27, scope: !66)
!102 = !DILocation(line: 25, column: 8, scope: !66)
!103 = !DILocation(line: 25, column: 11, scope: !66)
!104 = !DILocation(line: 25, column: 3, scope: !66)
!105 = !DILocation(line: 26, column: 8, scope: !66)
!106 = !DILocation(line: 26, column: 3, scope: !66)
!107 = !DILocation(line: 27, column: 3, scope: !66)
!108 = !DILocation(line: 27, column: 10, scope: !66)
!109 = !DILocation(line: 28, column: 17, scope: !66)
!110 = !DILocation(line: 28, column: 10, scope: !66)
!111 = !DILocation(line: 29, column: 10, scope: !66)
!112 = !DILocation(line: 29, column: 9, scope: !66)
!113 = !DILocation(line: 29, column: 16, scope: !66)
!114 = !DILocation(line: 30, column: 6, scope: !66)
!115 = !DILocation(line: 30, column: 11, scope: !66)
!116 = !DILocation(line: 31, column: 10, scope: !66)
!117 = !DILocation(line: 31, column: 5, scope: !66)
!118 = distinct !{!118, !107, !119, !120}
!119 = !DILocation(line: 32, column: 3, scope: !66)
!120 = !{!"llvm.loop.mustprogress"}
!121 = !DILocation(line: 33, column: 10, scope: !66)
!122 = !DILocation(line: 33, column: 3, scope: !66)
!123 = !DILocation(line: 34, column: 1, scope: !66)
!124 = distinct !DISubprogram(name: "make", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!125 = !DILocation(line: 9, column: 22, scope: !124)
!126 = !DILocation(line: 9, column: 18, scope: !124)
!127 = !DILocation(line: 10, column: 8, scope: !124)
!128 = !DILocation(line: 10, column: 7, scope: !124)
!129 = !DILocation(line: 10, column: 11, scope: !124)
!130 = !DILocation(line: 11, column: 13, scope: !124)
!131 = !DILocation(line: 11, column: 3, scope: !124)
!132 = !DILocation(line: 11, column: 6, scope: !124)
!133 = !DILocation(line: 11, column: 11, scope: !124)
!134 = !DILocation(line: 12, column: 8, scope: !124)
!135 = !DILocation(line: 12, column: 11, scope: !124)
!136 = !DILocation(line: 12, column: 7, scope: !124)
!137 = !DILocation(line: 12, column: 24, scope: !124)
!138 = !DILocation(line: 12, column: 19, scope: !124)
!139 = !DILocation(line: 12, column: 28, scope: !124)
!140 = !DILocation(line: 13, column: 3, scope: !124)
!141 = !DILocation(line: 13, column: 6, scope: !124)
!142 = !DILocation(line: 13, column: 11, scope: !124)
!143 = !DILocation(line: 14, column: 10, scope: !124)
!144 = !DILocation(line: 14, column: 3, scope: !124)
!145 = !DILocation(line: 15, column: 1, scope: !124)
