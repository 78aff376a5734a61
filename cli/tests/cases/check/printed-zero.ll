; ModuleID = 'printed-zero.c'
source_filename = "printed-zero.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [5 x i8] c"%c%s\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"abc\00", align 1
@.str.2 = private unnamed_addr constant [3 x i8] c"%c\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca [8 x i8], align 1
  %3 = alloca [1 x i8], align 1
  store i32 0, ptr %1, align 4
  %4 = call i32 @input(), !dbg !12
  %5 = icmp ne i32 %4, 0, !dbg !12
  br i1 %5, label %6, label %12, !dbg !12

6:                                                ; preds = %0
  %7 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !13
  %8 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef %7, ptr noundef @.str, i32 noundef 0, ptr noundef @.str.1) #4, !dbg !14
  %9 = getelementptr inbounds [1 x i8], ptr %3, i64 0, i64 0, !dbg !15
  %10 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !16
  %11 = call ptr @strcpy(ptr noundef %9, ptr noundef %10) #4, !dbg !17
  store i32 0, ptr %1, align 4, !dbg !18
  br label %20, !dbg !18

12:                                               ; preds = %0
  %13 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !19
  %14 = call i32 @input(), !dbg !20
  %15 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef %13, ptr noundef @.str.2, i32 noundef %14) #4, !dbg !21
  %16 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !22
  %17 = call i64 @strlen(ptr noundef %16) #5, !dbg !23
  %18 = udiv i64 10, %17, !dbg !24
  %19 = trunc i64 %18 to i32, !dbg !25
  store i32 %19, ptr %1, align 4, !dbg !26
  br label %20, !dbg !26

20:                                               ; preds = %12, %6
  %21 = load i32, ptr %1, align 4, !dbg !27
  ret i32 %21, !dbg !27
}

declare i32 @input() #1

; Function Attrs: nounwind
declare i32 @sprintf(ptr noundef, ptr noundef, ...) #2

; Function Attrs: nounwind
declare ptr @strcpy(ptr noundef, ptr noundef) #2

; Function Attrs: nounwind willreturn memory(read)
declare i64 @strlen(ptr noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { nounwind willreturn memory(read) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "printed-zero.c", directory: ".", checksumkind: CSK_MD5, checksum: "7e54e0d2a1a32255a2bea35f2d523e64")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 7, column: 7, scope: !9)
!13 = !DILocation(line: 8, column: 13, scope: !9)
!14 = !DILocation(line: 8, column: 5, scope: !9)
!15 = !DILocation(line: 9, column: 12, scope: !9)
!16 = !DILocation(line: 9, column: 18, scope: !9)
!17 = !DILocation(line: 9, column: 5, scope: !9)
!18 = !DILocation(line: 10, column: 5, scope: !9)
!19 = !DILocation(line: 12, column: 11, scope: !9)
!20 = !DILocation(line: 12, column: 23, scope: !9)
!21 = !DILocation(line: 12, column: 3, scope: !9)
!22 = !DILocation(line: 13, column: 22, scope: !9)
!23 = !DILocation(line: 13, column: 15, scope: !9)
!24 = !DILocation(line: 13, column: 13, scope: !9)
!25 = !DILocation(line: 13, column: 10, scope: !9)
!26 = !DILocation(line: 13, column: 3, scope: !9)
!27 = !DILocation(line: 14, column: 1, scope: !9)
