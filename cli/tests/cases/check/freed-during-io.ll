; ModuleID = 'freed-during-io.c'
source_filename = "freed-during-io.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@ask = internal global [2 x i32] zeroinitializer, align 4
@answer = internal global [2 x i32] zeroinitializer, align 4
@.str = private unnamed_addr constant [2 x i8] c"x\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i8, align 1
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
  %5 = call noalias ptr @malloc(i64 noundef 4) #4, !dbg !12
  store ptr %5, ptr %4, align 8, !dbg !13
  %6 = load ptr, ptr %4, align 8, !dbg !14
  %7 = icmp ne ptr %6, null, !dbg !14
  br i1 %7, label %8, label %18, !dbg !15

8:                                                ; preds = %0
  %9 = call i32 @pipe(ptr noundef @ask) #5, !dbg !16
  %10 = icmp ne i32 %9, 0, !dbg !16
  br i1 %10, label %18, label %11, !dbg !17

11:                                               ; preds = %8
  %12 = call i32 @pipe(ptr noundef @answer) #5, !dbg !18
  %13 = icmp ne i32 %12, 0, !dbg !18
  br i1 %13, label %18, label %14, !dbg !19

14:                                               ; preds = %11
  %15 = load ptr, ptr %4, align 8, !dbg !20
  %16 = call i32 @pthread_create(ptr noundef %3, ptr noundef null, ptr noundef @work, ptr noundef %15) #5, !dbg !21
  %17 = icmp ne i32 %16, 0, !dbg !21
  br i1 %17, label %18, label %19, !dbg !19

18:                                               ; preds = %14, %11, %8, %0
  store i32 0, ptr %1, align 4, !dbg !22
  br label %26, !dbg !22

19:                                               ; preds = %14
  %20 = load ptr, ptr %4, align 8, !dbg !23
  store i32 1, ptr %20, align 4, !dbg !24
  %21 = load i32, ptr getelementptr inbounds ([2 x i32], ptr @ask, i64 0, i64 1), align 4, !dbg !25
  %22 = call i64 @write(i32 noundef %21, ptr noundef @.str, i64 noundef 1), !dbg !26
  %23 = load i32, ptr @answer, align 4, !dbg !27
  %24 = call i64 @read(i32 noundef %23, ptr noundef %2, i64 noundef 1), !dbg !28
  %25 = load ptr, ptr %4, align 8, !dbg !29
  store i32 2, ptr %25, align 4, !dbg !30
  store i32 0, ptr %1, align 4, !dbg !31
  br label %26, !dbg !31

26:                                               ; preds = %19, %18
  %27 = load i32, ptr %1, align 4, !dbg !32
  ret i32 %27, !dbg !32
}

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #1

; Function Attrs: nounwind
declare i32 @pipe(ptr noundef) #2

; Function Attrs: nounwind
declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @work(ptr noundef %0) #0 !dbg !33 {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  store ptr %0, ptr %2, align 8
  %4 = load i32, ptr @ask, align 4, !dbg !34
  %5 = call i64 @read(i32 noundef %4, ptr noundef %3, i64 noundef 1), !dbg !35
  %6 = load ptr, ptr %2, align 8, !dbg !36
  call void @free(ptr noundef %6) #5, !dbg !37
  %7 = load i32, ptr getelementptr inbounds ([2 x i32], ptr @answer, i64 0, i64 1), align 4, !dbg !38
  %8 = call i64 @write(i32 noundef %7, ptr noundef @.str, i64 noundef 1), !dbg !39
  ret ptr null, !dbg !40
}

declare i64 @write(i32 noundef, ptr noundef, i64 noundef) #3

declare i64 @read(i32 noundef, ptr noundef, i64 noundef) #3

; Function Attrs: nounwind
declare void @free(ptr noundef) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind allocsize(0) }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "freed-during-io.c", directory: ".", checksumkind: CSK_MD5, checksum: "6e4f09eeedd386f8c7000999541568a8")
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
!12 = !DILocation(line: 16, column: 12, scope: !9)
!13 = !DILocation(line: 16, column: 8, scope: !9)
!14 = !DILocation(line: 17, column: 8, scope: !9)
!15 = !DILocation(line: 17, column: 10, scope: !9)
!16 = !DILocation(line: 17, column: 13, scope: !9)
!17 = !DILocation(line: 17, column: 23, scope: !9)
!18 = !DILocation(line: 17, column: 26, scope: !9)
!19 = !DILocation(line: 17, column: 39, scope: !9)
!20 = !DILocation(line: 17, column: 75, scope: !9)
!21 = !DILocation(line: 17, column: 42, scope: !9)
!22 = !DILocation(line: 17, column: 79, scope: !9)
!23 = !DILocation(line: 18, column: 4, scope: !9)
!24 = !DILocation(line: 18, column: 6, scope: !9)
!25 = !DILocation(line: 19, column: 9, scope: !9)
!26 = !DILocation(line: 19, column: 3, scope: !9)
!27 = !DILocation(line: 20, column: 8, scope: !9)
!28 = !DILocation(line: 20, column: 3, scope: !9)
!29 = !DILocation(line: 21, column: 4, scope: !9)
!30 = !DILocation(line: 21, column: 6, scope: !9)
!31 = !DILocation(line: 22, column: 3, scope: !9)
!32 = !DILocation(line: 23, column: 1, scope: !9)
!33 = distinct !DISubprogram(name: "work", scope: !1, file: !1, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!34 = !DILocation(line: 8, column: 8, scope: !33)
!35 = !DILocation(line: 8, column: 3, scope: !33)
!36 = !DILocation(line: 9, column: 8, scope: !33)
!37 = !DILocation(line: 9, column: 3, scope: !33)
!38 = !DILocation(line: 10, column: 9, scope: !33)
!39 = !DILocation(line: 10, column: 3, scope: !33)
!40 = !DILocation(line: 11, column: 3, scope: !33)
