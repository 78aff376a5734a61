; ModuleID = 'wrappers.c'
source_filename = "wrappers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca [1000 x i32], align 16
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
  %8 = call i32 @input(), !dbg !12
  store i32 %8, ptr %2, align 4, !dbg !13
  %9 = load i32, ptr %2, align 4, !dbg !14
  %10 = icmp slt i32 %9, 2, !dbg !15
  br i1 %10, label %14, label %11, !dbg !16

11:                                               ; preds = %0
  %12 = load i32, ptr %2, align 4, !dbg !17
  %13 = icmp sgt i32 %12, 1000, !dbg !18
  br i1 %13, label %14, label %15, !dbg !16

14:                                               ; preds = %11, %0
  store i32 0, ptr %1, align 4, !dbg !19
  br label %71, !dbg !19

15:                                               ; preds = %11
  store i32 0, ptr %4, align 4, !dbg !20
  br label %16, !dbg !21

16:                                               ; preds = %24, %15
  %17 = load i32, ptr %4, align 4, !dbg !22
  %18 = icmp slt i32 %17, 1000, !dbg !23
  br i1 %18, label %19, label %27, !dbg !24

19:                                               ; preds = %16
  %20 = load i32, ptr %4, align 4, !dbg !25
  %21 = load i32, ptr %4, align 4, !dbg !26
  %22 = sext i32 %21 to i64, !dbg !27
  %23 = getelementptr inbounds [1000 x i32], ptr %3, i64 0, i64 %22, !dbg !27
  store i32 %20, ptr %23, align 4, !dbg !28
  br label %24, !dbg !27

24:                                               ; preds = %19
  %25 = load i32, ptr %4, align 4, !dbg !29
  %26 = add nsw i32 %25, 1, !dbg !29
  store i32 %26, ptr %4, align 4, !dbg !29
  br label %16, !dbg !24, !llvm.loop !30

27:                                               ; preds = %16
  %28 = load i32, ptr %2, align 4, !dbg !32
  %29 = sub nsw i32 %28, 1, !dbg !33
  %30 = sext i32 %29 to i64, !dbg !34
  %31 = getelementptr inbounds [1000 x i32], ptr %3, i64 0, i64 %30, !dbg !34
  %32 = load i32, ptr %31, align 4, !dbg !34
  %33 = load i32, ptr %2, align 4, !dbg !35
  %34 = sext i32 %33 to i64, !dbg !35
  %35 = call ptr @logged(i32 noundef %32, i64 noundef %34), !dbg !36
  store ptr %35, ptr %5, align 8, !dbg !37
  %36 = load i32, ptr %2, align 4, !dbg !38
  %37 = add nsw i32 %36, 1, !dbg !39
  %38 = sext i32 %37 to i64, !dbg !38
  %39 = call ptr @or_exit(i64 noundef %38), !dbg !40
  store ptr %39, ptr %6, align 8, !dbg !41
  %40 = load i32, ptr %2, align 4, !dbg !42
  %41 = sext i32 %40 to i64, !dbg !42
  %42 = call ptr @halved(i64 noundef %41), !dbg !43
  store ptr %42, ptr %7, align 8, !dbg !44
  %43 = load ptr, ptr %5, align 8, !dbg !45
  %44 = load i32, ptr %2, align 4, !dbg !46
  %45 = sext i32 %44 to i64, !dbg !46
  call void @llvm.memset.p0.i64(ptr align 1 %43, i8 1, i64 %45, i1 false), !dbg !47
  %46 = load ptr, ptr %5, align 8, !dbg !48
  %47 = load i32, ptr %2, align 4, !dbg !49
  %48 = sub nsw i32 %47, 1, !dbg !50
  %49 = sext i32 %48 to i64, !dbg !48
  %50 = getelementptr inbounds i8, ptr %46, i64 %49, !dbg !48
  %51 = load i8, ptr %50, align 1, !dbg !48
  %52 = icmp ne i8 %51, 0, !dbg !48
  br i1 %52, label %53, label %58, !dbg !48

53:                                               ; preds = %27
  %54 = load ptr, ptr %6, align 8, !dbg !51
  %55 = load i32, ptr %2, align 4, !dbg !52
  %56 = sext i32 %55 to i64, !dbg !51
  %57 = getelementptr inbounds i8, ptr %54, i64 %56, !dbg !51
  store i8 0, ptr %57, align 1, !dbg !53
  br label %58, !dbg !51

58:                                               ; preds = %53, %27
  %59 = call i32 @input(), !dbg !54
  switch i32 %59, label %71 [
    i32 0, label %60
    i32 1, label %65
  ], !dbg !55

60:                                               ; preds = %58
  %61 = load ptr, ptr %5, align 8, !dbg !56
  %62 = load i32, ptr %2, align 4, !dbg !57
  %63 = sext i32 %62 to i64, !dbg !56
  %64 = getelementptr inbounds i8, ptr %61, i64 %63, !dbg !56
  store i8 0, ptr %64, align 1, !dbg !58
  br label %71, !dbg !59

65:                                               ; preds = %58
  %66 = load ptr, ptr %7, align 8, !dbg !60
  %67 = load i32, ptr %2, align 4, !dbg !61
  %68 = sub nsw i32 %67, 1, !dbg !62
  %69 = sext i32 %68 to i64, !dbg !60
  %70 = getelementptr inbounds i8, ptr %66, i64 %69, !dbg !60
  store i8 0, ptr %70, align 1, !dbg !63
  br label %71, !dbg !64

71:                                               ; preds = %14, %58, %65, %60
  %72 = load i32, ptr %1, align 4, !dbg !65
  ret i32 %72, !dbg !65
}

declare i32 @input() #1

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @logged(i32 noundef %0, i64 noundef %1) #0 !dbg !66 {
  %3 = alloca i32, align 4
  %4 = alloca i64, align 8
  store i32 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 8
  %5 = load i32, ptr %3, align 4, !dbg !67
  %6 = icmp ne i32 %5, 0, !dbg !67
  br i1 %6, label %7, label %9, !dbg !67

7:                                                ; preds = %2
  %8 = call i32 @input(), !dbg !68
  br label %9, !dbg !68

9:                                                ; preds = %7, %2
  %10 = load i64, ptr %4, align 8, !dbg !69
  %11 = call ptr @or_exit(i64 noundef %10), !dbg !70
  ret ptr %11, !dbg !71
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @or_exit(i64 noundef %0) #0 !dbg !72 {
  %2 = alloca i64, align 8
  %3 = alloca ptr, align 8
  store i64 %0, ptr %2, align 8
  %4 = load i64, ptr %2, align 8, !dbg !73
  %5 = call noalias ptr @malloc(i64 noundef %4) #5, !dbg !74
  store ptr %5, ptr %3, align 8, !dbg !75
  %6 = load ptr, ptr %3, align 8, !dbg !76
  %7 = icmp ne ptr %6, null, !dbg !76
  br i1 %7, label %9, label %8, !dbg !77

8:                                                ; preds = %1
  call void @exit(i32 noundef 1) #6, !dbg !78
  unreachable, !dbg !78

9:                                                ; preds = %1
  %10 = load ptr, ptr %3, align 8, !dbg !79
  ret ptr %10, !dbg !80
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @halved(i64 noundef %0) #0 !dbg !81 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8, !dbg !82
  %4 = udiv i64 %3, 2, !dbg !83
  %5 = call ptr @or_exit(i64 noundef %4), !dbg !84
  ret ptr %5, !dbg !85
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #3

; Function Attrs: noreturn nounwind
declare void @exit(i32 noundef) #4

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind allocsize(0) }
attributes #6 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "wrappers.c", directory: ".", checksumkind: CSK_MD5, checksum: "ab94d945072a613a83c50636fac777f3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 9, column: 11, scope: !9)
!13 = !DILocation(line: 9, column: 7, scope: !9)
!14 = !DILocation(line: 10, column: 7, scope: !9)
!15 = !DILocation(line: 10, column: 9, scope: !9)
!16 = !DILocation(line: 10, column: 13, scope: !9)
!17 = !DILocation(line: 10, column: 16, scope: !9)
!18 = !DILocation(line: 10, column: 18, scope: !9)
!19 = !DILocation(line: 10, column: 26, scope: !9)
!20 = !DILocation(line: 11, column: 12, scope: !9)
!21 = !DILocation(line: 11, column: 8, scope: !9)
!22 = !DILocation(line: 11, column: 19, scope: !9)
!23 = !DILocation(line: 11, column: 21, scope: !9)
!24 = !DILocation(line: 11, column: 3, scope: !9)
!25 = !DILocation(line: 11, column: 45, scope: !9)
!26 = !DILocation(line: 11, column: 40, scope: !9)
!27 = !DILocation(line: 11, column: 34, scope: !9)
!28 = !DILocation(line: 11, column: 43, scope: !9)
!29 = !DILocation(line: 11, column: 30, scope: !9)
!30 = distinct !{!30, !24, !25, !31}
!31 = !{!"llvm.loop.mustprogress"}
!32 = !DILocation(line: 12, column: 26, scope: !9)
!33 = !DILocation(line: 12, column: 28, scope: !9)
!34 = !DILocation(line: 12, column: 20, scope: !9)
!35 = !DILocation(line: 12, column: 34, scope: !9)
!36 = !DILocation(line: 12, column: 13, scope: !9)
!37 = !DILocation(line: 12, column: 9, scope: !9)
!38 = !DILocation(line: 12, column: 51, scope: !9)
!39 = !DILocation(line: 12, column: 53, scope: !9)
!40 = !DILocation(line: 12, column: 43, scope: !9)
!41 = !DILocation(line: 12, column: 39, scope: !9)
!42 = !DILocation(line: 12, column: 71, scope: !9)
!43 = !DILocation(line: 12, column: 64, scope: !9)
!44 = !DILocation(line: 12, column: 60, scope: !9)
!45 = !DILocation(line: 13, column: 10, scope: !9)
!46 = !DILocation(line: 13, column: 16, scope: !9)
!47 = !DILocation(line: 13, column: 3, scope: !9)
!48 = !DILocation(line: 14, column: 7, scope: !9)
!49 = !DILocation(line: 14, column: 9, scope: !9)
!50 = !DILocation(line: 14, column: 11, scope: !9)
!51 = !DILocation(line: 14, column: 17, scope: !9)
!52 = !DILocation(line: 14, column: 19, scope: !9)
!53 = !DILocation(line: 14, column: 22, scope: !9)
!54 = !DILocation(line: 15, column: 11, scope: !9)
!55 = !DILocation(line: 15, column: 3, scope: !9)
!56 = !DILocation(line: 16, column: 11, scope: !9)
!57 = !DILocation(line: 16, column: 13, scope: !9)
!58 = !DILocation(line: 16, column: 16, scope: !9)
!59 = !DILocation(line: 16, column: 21, scope: !9)
!60 = !DILocation(line: 17, column: 11, scope: !9)
!61 = !DILocation(line: 17, column: 13, scope: !9)
!62 = !DILocation(line: 17, column: 15, scope: !9)
!63 = !DILocation(line: 17, column: 20, scope: !9)
!64 = !DILocation(line: 17, column: 25, scope: !9)
!65 = !DILocation(line: 19, column: 1, scope: !9)
!66 = distinct !DISubprogram(name: "logged", scope: !1, file: !1, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!67 = !DILocation(line: 6, column: 51, scope: !66)
!68 = !DILocation(line: 6, column: 58, scope: !66)
!69 = !DILocation(line: 6, column: 82, scope: !66)
!70 = !DILocation(line: 6, column: 74, scope: !66)
!71 = !DILocation(line: 6, column: 67, scope: !66)
!72 = distinct !DISubprogram(name: "or_exit", scope: !1, file: !1, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!73 = !DILocation(line: 5, column: 54, scope: !72)
!74 = !DILocation(line: 5, column: 47, scope: !72)
!75 = !DILocation(line: 5, column: 43, scope: !72)
!76 = !DILocation(line: 5, column: 66, scope: !72)
!77 = !DILocation(line: 5, column: 65, scope: !72)
!78 = !DILocation(line: 5, column: 69, scope: !72)
!79 = !DILocation(line: 5, column: 85, scope: !72)
!80 = !DILocation(line: 5, column: 78, scope: !72)
!81 = distinct !DISubprogram(name: "halved", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!82 = !DILocation(line: 7, column: 51, scope: !81)
!83 = !DILocation(line: 7, column: 56, scope: !81)
!84 = !DILocation(line: 7, column: 43, scope: !81)
!85 = !DILocation(line: 7, column: 36, scope: !81)
