; ModuleID = 'memory-stream.c'
source_filename = "memory-stream.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [2 x i8] c"a\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"%100000d\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  store i32 0, ptr %1, align 4
  %7 = call noalias ptr @open_memstream(ptr noundef %2, ptr noundef %3) #3, !dbg !12
  store ptr %7, ptr %4, align 8, !dbg !13
  %8 = load ptr, ptr %4, align 8, !dbg !14
  %9 = icmp ne ptr %8, null, !dbg !14
  br i1 %9, label %11, label %10, !dbg !15

10:                                               ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !16
  br label %28, !dbg !16

11:                                               ; preds = %0
  %12 = load ptr, ptr %4, align 8, !dbg !17
  %13 = call i32 @fputs(ptr noundef @.str, ptr noundef %12), !dbg !18
  %14 = load ptr, ptr %4, align 8, !dbg !19
  %15 = call i32 @fflush(ptr noundef %14), !dbg !20
  %16 = load ptr, ptr %2, align 8, !dbg !21
  store ptr %16, ptr %5, align 8, !dbg !22
  %17 = load ptr, ptr %5, align 8, !dbg !23
  %18 = load i8, ptr %17, align 1, !dbg !24
  store i8 %18, ptr %6, align 1, !dbg !25
  %19 = load ptr, ptr %4, align 8, !dbg !26
  %20 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %19, ptr noundef @.str.1, i32 noundef 1) #3, !dbg !27
  %21 = load ptr, ptr %5, align 8, !dbg !28
  %22 = load i8, ptr %21, align 1, !dbg !29
  %23 = sext i8 %22 to i32, !dbg !29
  %24 = load i8, ptr %6, align 1, !dbg !30
  %25 = sext i8 %24 to i32, !dbg !30
  %26 = icmp eq i32 %23, %25, !dbg !31
  %27 = zext i1 %26 to i32, !dbg !31
  store i32 %27, ptr %1, align 4, !dbg !32
  br label %28, !dbg !32

28:                                               ; preds = %11, %10
  %29 = load i32, ptr %1, align 4, !dbg !33
  ret i32 %29, !dbg !33
}

; Function Attrs: nounwind
declare noalias ptr @open_memstream(ptr noundef, ptr noundef) #1

declare i32 @fputs(ptr noundef, ptr noundef) #2

declare i32 @fflush(ptr noundef) #2

; Function Attrs: nounwind
declare i32 @fprintf(ptr noundef, ptr noundef, ...) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "memory-stream.c", directory: ".", checksumkind: CSK_MD5, checksum: "4ce4e6ff5a2a1caa228a15a8092b4142")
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
!12 = !DILocation(line: 6, column: 18, scope: !9)
!13 = !DILocation(line: 6, column: 9, scope: !9)
!14 = !DILocation(line: 7, column: 8, scope: !9)
!15 = !DILocation(line: 7, column: 7, scope: !9)
!16 = !DILocation(line: 7, column: 16, scope: !9)
!17 = !DILocation(line: 8, column: 14, scope: !9)
!18 = !DILocation(line: 8, column: 3, scope: !9)
!19 = !DILocation(line: 9, column: 10, scope: !9)
!20 = !DILocation(line: 9, column: 3, scope: !9)
!21 = !DILocation(line: 10, column: 15, scope: !9)
!22 = !DILocation(line: 10, column: 9, scope: !9)
!23 = !DILocation(line: 11, column: 17, scope: !9)
!24 = !DILocation(line: 11, column: 16, scope: !9)
!25 = !DILocation(line: 11, column: 8, scope: !9)
!26 = !DILocation(line: 12, column: 11, scope: !9)
!27 = !DILocation(line: 12, column: 3, scope: !9)
!28 = !DILocation(line: 13, column: 11, scope: !9)
!29 = !DILocation(line: 13, column: 10, scope: !9)
!30 = !DILocation(line: 13, column: 18, scope: !9)
!31 = !DILocation(line: 13, column: 15, scope: !9)
!32 = !DILocation(line: 13, column: 3, scope: !9)
!33 = !DILocation(line: 14, column: 1, scope: !9)
