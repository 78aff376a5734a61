; ModuleID = 'closedir-frees.c'
source_filename = "closedir-frees.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.dirent = type { i64, i64, i16, i8, [256 x i8] }

@.str = private unnamed_addr constant [2 x i8] c".\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  store i32 0, ptr %1, align 4
  %5 = call noalias ptr @opendir(ptr noundef @.str), !dbg !12
  store ptr %5, ptr %2, align 8, !dbg !13
  %6 = load ptr, ptr %2, align 8, !dbg !14
  %7 = icmp ne ptr %6, null, !dbg !14
  br i1 %7, label %9, label %8, !dbg !15

8:                                                ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !16
  br label %31, !dbg !16

9:                                                ; preds = %0
  %10 = load ptr, ptr %2, align 8, !dbg !17
  %11 = call ptr @readdir(ptr noundef %10), !dbg !18
  store ptr %11, ptr %3, align 8, !dbg !19
  %12 = load ptr, ptr %3, align 8, !dbg !20
  %13 = icmp ne ptr %12, null, !dbg !20
  br i1 %13, label %15, label %14, !dbg !21

14:                                               ; preds = %9
  store i32 0, ptr %1, align 4, !dbg !22
  br label %31, !dbg !22

15:                                               ; preds = %9
  %16 = load ptr, ptr %3, align 8, !dbg !23
  %17 = getelementptr inbounds nuw %struct.dirent, ptr %16, i32 0, i32 4, !dbg !24
  %18 = getelementptr inbounds [256 x i8], ptr %17, i64 0, i64 0, !dbg !23
  %19 = load i8, ptr %18, align 1, !dbg !23
  store i8 %19, ptr %4, align 1, !dbg !25
  %20 = load ptr, ptr %2, align 8, !dbg !26
  %21 = call i32 @closedir(ptr noundef %20), !dbg !27
  %22 = load ptr, ptr %3, align 8, !dbg !28
  %23 = getelementptr inbounds nuw %struct.dirent, ptr %22, i32 0, i32 4, !dbg !29
  %24 = getelementptr inbounds [256 x i8], ptr %23, i64 0, i64 0, !dbg !28
  %25 = load i8, ptr %24, align 1, !dbg !28
  %26 = sext i8 %25 to i32, !dbg !28
  %27 = load i8, ptr %4, align 1, !dbg !30
  %28 = sext i8 %27 to i32, !dbg !30
  %29 = icmp eq i32 %26, %28, !dbg !31
  %30 = zext i1 %29 to i32, !dbg !31
  store i32 %30, ptr %1, align 4, !dbg !32
  br label %31, !dbg !32

31:                                               ; preds = %15, %14, %8
  %32 = load i32, ptr %1, align 4, !dbg !33
  ret i32 %32, !dbg !33
}

declare noalias ptr @opendir(ptr noundef) #1

declare ptr @readdir(ptr noundef) #1

declare i32 @closedir(ptr noundef) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "closedir-frees.c", directory: ".", checksumkind: CSK_MD5, checksum: "b1e00dff08d62e503ad31941d714168c")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 4, column: 20, scope: !9)
!13 = !DILocation(line: 4, column: 8, scope: !9)
!14 = !DILocation(line: 5, column: 8, scope: !9)
!15 = !DILocation(line: 5, column: 7, scope: !9)
!16 = !DILocation(line: 5, column: 19, scope: !9)
!17 = !DILocation(line: 6, column: 34, scope: !9)
!18 = !DILocation(line: 6, column: 26, scope: !9)
!19 = !DILocation(line: 6, column: 18, scope: !9)
!20 = !DILocation(line: 7, column: 8, scope: !9)
!21 = !DILocation(line: 7, column: 7, scope: !9)
!22 = !DILocation(line: 7, column: 15, scope: !9)
!23 = !DILocation(line: 8, column: 16, scope: !9)
!24 = !DILocation(line: 8, column: 23, scope: !9)
!25 = !DILocation(line: 8, column: 8, scope: !9)
!26 = !DILocation(line: 9, column: 12, scope: !9)
!27 = !DILocation(line: 9, column: 3, scope: !9)
!28 = !DILocation(line: 10, column: 10, scope: !9)
!29 = !DILocation(line: 10, column: 17, scope: !9)
!30 = !DILocation(line: 10, column: 30, scope: !9)
!31 = !DILocation(line: 10, column: 27, scope: !9)
!32 = !DILocation(line: 10, column: 3, scope: !9)
!33 = !DILocation(line: 11, column: 1, scope: !9)
