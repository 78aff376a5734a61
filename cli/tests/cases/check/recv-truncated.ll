; ModuleID = 'recv-truncated.c'
source_filename = "recv-truncated.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [11 x i8] c"0123456789\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca [2 x i32], align 4
  %3 = alloca [8 x i8], align 1
  %4 = alloca i64, align 8
  store i32 0, ptr %1, align 4
  %5 = getelementptr inbounds [2 x i32], ptr %2, i64 0, i64 0, !dbg !12
  %6 = call i32 @socketpair(i32 noundef 1, i32 noundef 2, i32 noundef 0, ptr noundef %5) #3, !dbg !13
  %7 = icmp ne i32 %6, 0, !dbg !13
  br i1 %7, label %8, label %9, !dbg !13

8:                                                ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !14
  br label %24, !dbg !14

9:                                                ; preds = %0
  %10 = getelementptr inbounds [2 x i32], ptr %2, i64 0, i64 0, !dbg !15
  %11 = load i32, ptr %10, align 4, !dbg !15
  %12 = call i64 @send(i32 noundef %11, ptr noundef @.str, i64 noundef 10, i32 noundef 0), !dbg !16
  %13 = getelementptr inbounds [2 x i32], ptr %2, i64 0, i64 1, !dbg !17
  %14 = load i32, ptr %13, align 4, !dbg !17
  %15 = getelementptr inbounds [8 x i8], ptr %3, i64 0, i64 0, !dbg !18
  %16 = call i64 @recv(i32 noundef %14, ptr noundef %15, i64 noundef 8, i32 noundef 32), !dbg !19
  store i64 %16, ptr %4, align 8, !dbg !20
  %17 = load i64, ptr %4, align 8, !dbg !21
  %18 = icmp sgt i64 %17, 0, !dbg !22
  br i1 %18, label %19, label %23, !dbg !22

19:                                               ; preds = %9
  %20 = load i64, ptr %4, align 8, !dbg !23
  %21 = sub nsw i64 %20, 1, !dbg !24
  %22 = getelementptr inbounds [8 x i8], ptr %3, i64 0, i64 %21, !dbg !25
  store i8 0, ptr %22, align 1, !dbg !26
  br label %23, !dbg !25

23:                                               ; preds = %19, %9
  store i32 0, ptr %1, align 4, !dbg !27
  br label %24, !dbg !27

24:                                               ; preds = %23, %8
  %25 = load i32, ptr %1, align 4, !dbg !28
  ret i32 %25, !dbg !28
}

; Function Attrs: nounwind
declare i32 @socketpair(i32 noundef, i32 noundef, i32 noundef, ptr noundef) #1

declare i64 @send(i32 noundef, ptr noundef, i64 noundef, i32 noundef) #2

declare i64 @recv(i32 noundef, ptr noundef, i64 noundef, i32 noundef) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "recv-truncated.c", directory: ".", checksumkind: CSK_MD5, checksum: "a35067b97c21fccfac12cc6c77f2461d")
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
!12 = !DILocation(line: 6, column: 42, scope: !9)
!13 = !DILocation(line: 6, column: 7, scope: !9)
!14 = !DILocation(line: 6, column: 49, scope: !9)
!15 = !DILocation(line: 7, column: 8, scope: !9)
!16 = !DILocation(line: 7, column: 3, scope: !9)
!17 = !DILocation(line: 8, column: 22, scope: !9)
!18 = !DILocation(line: 8, column: 31, scope: !9)
!19 = !DILocation(line: 8, column: 17, scope: !9)
!20 = !DILocation(line: 8, column: 8, scope: !9)
!21 = !DILocation(line: 9, column: 7, scope: !9)
!22 = !DILocation(line: 9, column: 14, scope: !9)
!23 = !DILocation(line: 9, column: 26, scope: !9)
!24 = !DILocation(line: 9, column: 33, scope: !9)
!25 = !DILocation(line: 9, column: 19, scope: !9)
!26 = !DILocation(line: 9, column: 38, scope: !9)
!27 = !DILocation(line: 10, column: 3, scope: !9)
!28 = !DILocation(line: 11, column: 1, scope: !9)
