; ModuleID = 'strings.c'
source_filename = "strings.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__const.main.open = private unnamed_addr constant [2 x i8] c"ab", align 1
@.str = private unnamed_addr constant [5 x i8] c"four\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@.str.2 = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@stdin = external global ptr, align 8
@.str.3 = private unnamed_addr constant [5 x i8] c"text\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"seven..\00", align 1
@.str.5 = private unnamed_addr constant [7 x i8] c"%s %s\0A\00", align 1
@.str.6 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca [4 x i8], align 1
  %3 = alloca [2 x i8], align 1
  %4 = alloca [4 x i8], align 1
  %5 = alloca [32 x i8], align 16
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 @__const.main.open, i64 2, i1 false), !dbg !12
  %6 = call i32 @input(), !dbg !13
  switch i32 %6, label %51 [
    i32 0, label %7
    i32 1, label %10
    i32 2, label %14
    i32 3, label %17
    i32 4, label %21
    i32 5, label %25
    i32 6, label %28
    i32 7, label %38
    i32 8, label %44
  ], !dbg !14

7:                                                ; preds = %0
  %8 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0, !dbg !15
  %9 = call ptr @strcpy(ptr noundef %8, ptr noundef @.str) #5, !dbg !16
  br label %51, !dbg !17

10:                                               ; preds = %0
  %11 = getelementptr inbounds [2 x i8], ptr %3, i64 0, i64 0, !dbg !18
  %12 = call i64 @strlen(ptr noundef %11) #6, !dbg !19
  %13 = trunc i64 %12 to i32, !dbg !19
  store i32 %13, ptr %1, align 4, !dbg !20
  br label %53, !dbg !20

14:                                               ; preds = %0
  %15 = getelementptr inbounds [4 x i8], ptr %4, i64 0, i64 0, !dbg !21
  %16 = call i32 @puts(ptr noundef %15), !dbg !22
  store i32 %16, ptr %1, align 4, !dbg !23
  br label %53, !dbg !23

17:                                               ; preds = %0
  %18 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0, !dbg !24
  %19 = call i64 @read(i32 noundef 0, ptr noundef %18, i64 noundef 8), !dbg !25
  %20 = trunc i64 %19 to i32, !dbg !25
  store i32 %20, ptr %1, align 4, !dbg !26
  br label %53, !dbg !26

21:                                               ; preds = %0
  %22 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0, !dbg !27
  %23 = call i32 @input(), !dbg !28
  %24 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef %22, ptr noundef @.str.1, i32 noundef %23) #5, !dbg !29
  store i32 %24, ptr %1, align 4, !dbg !30
  br label %53, !dbg !30

25:                                               ; preds = %0
  %26 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0, !dbg !31
  %27 = call i32 (ptr, ...) @__isoc99_scanf(ptr noundef @.str.2, ptr noundef %26), !dbg !32
  store i32 %27, ptr %1, align 4, !dbg !33
  br label %53, !dbg !33

28:                                               ; preds = %0
  %29 = getelementptr inbounds [32 x i8], ptr %5, i64 0, i64 0, !dbg !34
  %30 = load ptr, ptr @stdin, align 8, !dbg !35
  %31 = call ptr @fgets(ptr noundef %29, i32 noundef 32, ptr noundef %30), !dbg !36
  %32 = icmp ne ptr %31, null, !dbg !36
  br i1 %32, label %33, label %37, !dbg !36

33:                                               ; preds = %28
  %34 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0, !dbg !37
  %35 = getelementptr inbounds [32 x i8], ptr %5, i64 0, i64 0, !dbg !38
  %36 = call ptr @strcpy(ptr noundef %34, ptr noundef %35) #5, !dbg !39
  br label %37, !dbg !39

37:                                               ; preds = %33, %28
  br label %51, !dbg !40

38:                                               ; preds = %0
  %39 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0, !dbg !41
  %40 = call ptr @strncpy(ptr noundef %39, ptr noundef @.str, i64 noundef 4) #5, !dbg !42
  %41 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0, !dbg !43
  %42 = call i64 @strlen(ptr noundef %41) #6, !dbg !44
  %43 = trunc i64 %42 to i32, !dbg !44
  store i32 %43, ptr %1, align 4, !dbg !45
  br label %53, !dbg !45

44:                                               ; preds = %0
  %45 = call i32 @input(), !dbg !46
  %46 = icmp ne i32 %45, 0, !dbg !46
  %47 = zext i1 %46 to i64, !dbg !46
  %48 = select i1 %46, ptr @.str.3, ptr null, !dbg !46
  %49 = call i64 @strlen(ptr noundef %48) #6, !dbg !47
  %50 = trunc i64 %49 to i32, !dbg !47
  store i32 %50, ptr %1, align 4, !dbg !48
  br label %53, !dbg !48

51:                                               ; preds = %0, %37, %7
  %52 = call i32 @fine(), !dbg !49
  store i32 %52, ptr %1, align 4, !dbg !50
  br label %53, !dbg !50

53:                                               ; preds = %51, %44, %38, %25, %21, %17, %14, %10
  %54 = load i32, ptr %1, align 4, !dbg !51
  ret i32 %54, !dbg !51
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

declare i32 @input() #2

; Function Attrs: nounwind
declare ptr @strcpy(ptr noundef, ptr noundef) #3

; Function Attrs: nounwind willreturn memory(read)
declare i64 @strlen(ptr noundef) #4

declare i32 @puts(ptr noundef) #2

declare i64 @read(i32 noundef, ptr noundef, i64 noundef) #2

; Function Attrs: nounwind
declare i32 @sprintf(ptr noundef, ptr noundef, ...) #3

declare i32 @__isoc99_scanf(ptr noundef, ...) #2

declare ptr @fgets(ptr noundef, i32 noundef, ptr noundef) #2

; Function Attrs: nounwind
declare ptr @strncpy(ptr noundef, ptr noundef, i64 noundef) #3

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @fine() #0 !dbg !52 {
  %1 = alloca i32, align 4
  %2 = alloca [8 x i8], align 1
  %3 = alloca [32 x i8], align 16
  %4 = alloca [48 x i8], align 16
  %5 = alloca [12 x i8], align 1
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca [16 x i8], align 16
  %10 = alloca i64, align 8
  %11 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !53
  %12 = call ptr @strcpy(ptr noundef %11, ptr noundef @.str.4) #5, !dbg !54
  %13 = getelementptr inbounds [32 x i8], ptr %3, i64 0, i64 0, !dbg !55
  %14 = load ptr, ptr @stdin, align 8, !dbg !56
  %15 = call ptr @fgets(ptr noundef %13, i32 noundef 32, ptr noundef %14), !dbg !57
  %16 = icmp ne ptr %15, null, !dbg !57
  br i1 %16, label %18, label %17, !dbg !58

17:                                               ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !59
  br label %75, !dbg !59

18:                                               ; preds = %0
  %19 = getelementptr inbounds [48 x i8], ptr %4, i64 0, i64 0, !dbg !60
  %20 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !61
  %21 = call ptr @strcpy(ptr noundef %19, ptr noundef %20) #5, !dbg !62
  %22 = getelementptr inbounds [48 x i8], ptr %4, i64 0, i64 0, !dbg !63
  %23 = getelementptr inbounds [32 x i8], ptr %3, i64 0, i64 0, !dbg !64
  %24 = call ptr @strcat(ptr noundef %22, ptr noundef %23) #5, !dbg !65
  %25 = getelementptr inbounds [12 x i8], ptr %5, i64 0, i64 0, !dbg !66
  %26 = call i32 @input(), !dbg !67
  %27 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef %25, ptr noundef @.str.1, i32 noundef %26) #5, !dbg !68
  %28 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !69
  %29 = getelementptr inbounds [48 x i8], ptr %4, i64 0, i64 0, !dbg !70
  %30 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef %28, i64 noundef 8, ptr noundef @.str.2, ptr noundef %29) #5, !dbg !71
  %31 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !72
  %32 = call noalias ptr @strdup(ptr noundef %31) #5, !dbg !73
  store ptr %32, ptr %6, align 8, !dbg !74
  %33 = load ptr, ptr %6, align 8, !dbg !75
  %34 = icmp ne ptr %33, null, !dbg !75
  br i1 %34, label %36, label %35, !dbg !76

35:                                               ; preds = %18
  store i32 0, ptr %1, align 4, !dbg !77
  br label %75, !dbg !77

36:                                               ; preds = %18
  %37 = load ptr, ptr %6, align 8, !dbg !78
  %38 = getelementptr inbounds [12 x i8], ptr %5, i64 0, i64 0, !dbg !79
  %39 = call i32 (ptr, ...) @printf(ptr noundef @.str.5, ptr noundef %37, ptr noundef %38), !dbg !80
  %40 = load ptr, ptr %6, align 8, !dbg !81
  call void @free(ptr noundef %40) #5, !dbg !82
  %41 = getelementptr inbounds [32 x i8], ptr %3, i64 0, i64 0, !dbg !83
  %42 = call ptr @strchr(ptr noundef %41, i32 noundef 58) #6, !dbg !84
  store ptr %42, ptr %7, align 8, !dbg !85
  %43 = load ptr, ptr %7, align 8, !dbg !86
  %44 = icmp ne ptr %43, null, !dbg !86
  br i1 %44, label %45, label %47, !dbg !86

45:                                               ; preds = %36
  %46 = load ptr, ptr %7, align 8, !dbg !87
  store i8 0, ptr %46, align 1, !dbg !88
  br label %47, !dbg !89

47:                                               ; preds = %45, %36
  %48 = call i32 (ptr, ...) @__isoc99_scanf(ptr noundef @.str.1, ptr noundef %8), !dbg !90
  %49 = icmp ne i32 %48, 1, !dbg !91
  br i1 %49, label %53, label %50, !dbg !92

50:                                               ; preds = %47
  %51 = load i32, ptr %8, align 4, !dbg !93
  %52 = icmp sgt i32 %51, 3, !dbg !94
  br i1 %52, label %53, label %54, !dbg !92

53:                                               ; preds = %50, %47
  store i32 0, ptr %1, align 4, !dbg !95
  br label %75, !dbg !95

54:                                               ; preds = %50
  %55 = getelementptr inbounds [32 x i8], ptr %3, i64 0, i64 0, !dbg !96
  %56 = call i64 @strcspn(ptr noundef %55, ptr noundef @.str.6) #6, !dbg !97
  %57 = getelementptr inbounds nuw [32 x i8], ptr %3, i64 0, i64 %56, !dbg !98
  store i8 0, ptr %57, align 1, !dbg !99
  %58 = getelementptr inbounds [32 x i8], ptr %3, i64 0, i64 0, !dbg !100
  %59 = call i32 @puts(ptr noundef %58), !dbg !101
  %60 = getelementptr inbounds [16 x i8], ptr %9, i64 0, i64 0, !dbg !102
  %61 = call i64 @read(i32 noundef 0, ptr noundef %60, i64 noundef 15), !dbg !103
  store i64 %61, ptr %10, align 8, !dbg !104
  %62 = load i64, ptr %10, align 8, !dbg !105
  %63 = icmp sle i64 %62, 0, !dbg !106
  br i1 %63, label %64, label %70, !dbg !106

64:                                               ; preds = %54
  %65 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !107
  %66 = call i64 @strlen(ptr noundef %65) #6, !dbg !108
  %67 = getelementptr inbounds nuw [8 x i8], ptr %2, i64 0, i64 %66, !dbg !109
  %68 = load i8, ptr %67, align 1, !dbg !109
  %69 = sext i8 %68 to i32, !dbg !109
  store i32 %69, ptr %1, align 4, !dbg !110
  br label %75, !dbg !110

70:                                               ; preds = %54
  %71 = load i64, ptr %10, align 8, !dbg !111
  %72 = getelementptr inbounds [16 x i8], ptr %9, i64 0, i64 %71, !dbg !112
  store i8 0, ptr %72, align 1, !dbg !113
  %73 = getelementptr inbounds [16 x i8], ptr %9, i64 0, i64 0, !dbg !114
  %74 = call i32 @puts(ptr noundef %73), !dbg !115
  store i32 %74, ptr %1, align 4, !dbg !116
  br label %75, !dbg !116

75:                                               ; preds = %70, %64, %53, %35, %17
  %76 = load i32, ptr %1, align 4, !dbg !117
  ret i32 %76, !dbg !117
}

; Function Attrs: nounwind
declare ptr @strcat(ptr noundef, ptr noundef) #3

; Function Attrs: nounwind
declare i32 @snprintf(ptr noundef, i64 noundef, ptr noundef, ...) #3

; Function Attrs: nounwind
declare noalias ptr @strdup(ptr noundef) #3

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: nounwind
declare void @free(ptr noundef) #3

; Function Attrs: nounwind willreturn memory(read)
declare ptr @strchr(ptr noundef, i32 noundef) #4

; Function Attrs: nounwind willreturn memory(read)
declare i64 @strcspn(ptr noundef, ptr noundef) #4

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { nounwind willreturn memory(read) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "strings.c", directory: ".", checksumkind: CSK_MD5, checksum: "47c25615526410267f0dd784606f9a28")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 31, type: !10, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 32, column: 18, scope: !9)
!13 = !DILocation(line: 33, column: 11, scope: !9)
!14 = !DILocation(line: 33, column: 3, scope: !9)
!15 = !DILocation(line: 34, column: 18, scope: !9)
!16 = !DILocation(line: 34, column: 11, scope: !9)
!17 = !DILocation(line: 34, column: 34, scope: !9)
!18 = !DILocation(line: 35, column: 25, scope: !9)
!19 = !DILocation(line: 35, column: 18, scope: !9)
!20 = !DILocation(line: 35, column: 11, scope: !9)
!21 = !DILocation(line: 36, column: 23, scope: !9)
!22 = !DILocation(line: 36, column: 18, scope: !9)
!23 = !DILocation(line: 36, column: 11, scope: !9)
!24 = !DILocation(line: 37, column: 26, scope: !9)
!25 = !DILocation(line: 37, column: 18, scope: !9)
!26 = !DILocation(line: 37, column: 11, scope: !9)
!27 = !DILocation(line: 38, column: 26, scope: !9)
!28 = !DILocation(line: 38, column: 39, scope: !9)
!29 = !DILocation(line: 38, column: 18, scope: !9)
!30 = !DILocation(line: 38, column: 11, scope: !9)
!31 = !DILocation(line: 39, column: 30, scope: !9)
!32 = !DILocation(line: 39, column: 18, scope: !9)
!33 = !DILocation(line: 39, column: 11, scope: !9)
!34 = !DILocation(line: 40, column: 21, scope: !9)
!35 = !DILocation(line: 40, column: 40, scope: !9)
!36 = !DILocation(line: 40, column: 15, scope: !9)
!37 = !DILocation(line: 40, column: 55, scope: !9)
!38 = !DILocation(line: 40, column: 62, scope: !9)
!39 = !DILocation(line: 40, column: 48, scope: !9)
!40 = !DILocation(line: 40, column: 69, scope: !9)
!41 = !DILocation(line: 41, column: 19, scope: !9)
!42 = !DILocation(line: 41, column: 11, scope: !9)
!43 = !DILocation(line: 41, column: 63, scope: !9)
!44 = !DILocation(line: 41, column: 56, scope: !9)
!45 = !DILocation(line: 41, column: 49, scope: !9)
!46 = !DILocation(line: 42, column: 25, scope: !9)
!47 = !DILocation(line: 42, column: 18, scope: !9)
!48 = !DILocation(line: 42, column: 11, scope: !9)
!49 = !DILocation(line: 44, column: 10, scope: !9)
!50 = !DILocation(line: 44, column: 3, scope: !9)
!51 = !DILocation(line: 45, column: 1, scope: !9)
!52 = distinct !DISubprogram(name: "fine", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!53 = !DILocation(line: 9, column: 10, scope: !52)
!54 = !DILocation(line: 9, column: 3, scope: !52)
!55 = !DILocation(line: 10, column: 14, scope: !52)
!56 = !DILocation(line: 10, column: 33, scope: !52)
!57 = !DILocation(line: 10, column: 8, scope: !52)
!58 = !DILocation(line: 10, column: 7, scope: !52)
!59 = !DILocation(line: 10, column: 41, scope: !52)
!60 = !DILocation(line: 11, column: 10, scope: !52)
!61 = !DILocation(line: 11, column: 16, scope: !52)
!62 = !DILocation(line: 11, column: 3, scope: !52)
!63 = !DILocation(line: 12, column: 10, scope: !52)
!64 = !DILocation(line: 12, column: 16, scope: !52)
!65 = !DILocation(line: 12, column: 3, scope: !52)
!66 = !DILocation(line: 13, column: 11, scope: !52)
!67 = !DILocation(line: 13, column: 25, scope: !52)
!68 = !DILocation(line: 13, column: 3, scope: !52)
!69 = !DILocation(line: 14, column: 12, scope: !52)
!70 = !DILocation(line: 14, column: 37, scope: !52)
!71 = !DILocation(line: 14, column: 3, scope: !52)
!72 = !DILocation(line: 15, column: 23, scope: !52)
!73 = !DILocation(line: 15, column: 16, scope: !52)
!74 = !DILocation(line: 15, column: 9, scope: !52)
!75 = !DILocation(line: 16, column: 8, scope: !52)
!76 = !DILocation(line: 16, column: 7, scope: !52)
!77 = !DILocation(line: 16, column: 14, scope: !52)
!78 = !DILocation(line: 17, column: 21, scope: !52)
!79 = !DILocation(line: 17, column: 27, scope: !52)
!80 = !DILocation(line: 17, column: 3, scope: !52)
!81 = !DILocation(line: 18, column: 8, scope: !52)
!82 = !DILocation(line: 18, column: 3, scope: !52)
!83 = !DILocation(line: 19, column: 24, scope: !52)
!84 = !DILocation(line: 19, column: 17, scope: !52)
!85 = !DILocation(line: 19, column: 9, scope: !52)
!86 = !DILocation(line: 20, column: 7, scope: !52)
!87 = !DILocation(line: 20, column: 15, scope: !52)
!88 = !DILocation(line: 20, column: 21, scope: !52)
!89 = !DILocation(line: 20, column: 14, scope: !52)
!90 = !DILocation(line: 22, column: 7, scope: !52)
!91 = !DILocation(line: 22, column: 27, scope: !52)
!92 = !DILocation(line: 22, column: 32, scope: !52)
!93 = !DILocation(line: 22, column: 35, scope: !52)
!94 = !DILocation(line: 22, column: 41, scope: !52)
!95 = !DILocation(line: 22, column: 46, scope: !52)
!96 = !DILocation(line: 23, column: 16, scope: !52)
!97 = !DILocation(line: 23, column: 8, scope: !52)
!98 = !DILocation(line: 23, column: 3, scope: !52)
!99 = !DILocation(line: 23, column: 29, scope: !52)
!100 = !DILocation(line: 24, column: 8, scope: !52)
!101 = !DILocation(line: 24, column: 3, scope: !52)
!102 = !DILocation(line: 26, column: 24, scope: !52)
!103 = !DILocation(line: 26, column: 16, scope: !52)
!104 = !DILocation(line: 26, column: 8, scope: !52)
!105 = !DILocation(line: 27, column: 7, scope: !52)
!106 = !DILocation(line: 27, column: 13, scope: !52)
!107 = !DILocation(line: 27, column: 38, scope: !52)
!108 = !DILocation(line: 27, column: 31, scope: !52)
!109 = !DILocation(line: 27, column: 26, scope: !52)
!110 = !DILocation(line: 27, column: 19, scope: !52)
!111 = !DILocation(line: 28, column: 10, scope: !52)
!112 = !DILocation(line: 28, column: 3, scope: !52)
!113 = !DILocation(line: 28, column: 17, scope: !52)
!114 = !DILocation(line: 29, column: 15, scope: !52)
!115 = !DILocation(line: 29, column: 10, scope: !52)
!116 = !DILocation(line: 29, column: 3, scope: !52)
!117 = !DILocation(line: 30, column: 1, scope: !52)
