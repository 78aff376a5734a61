; ModuleID = 'qsort-frees.c'
source_filename = "qsort-frees.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__const.main.items = private unnamed_addr constant [2 x i32] [i32 1, i32 2], align 4
@cache = internal global ptr null, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca [2 x i32], align 4
  %3 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.items, i64 8, i1 false), !dbg !12
  %4 = call noalias ptr @malloc(i64 noundef 4) #5, !dbg !13
  store ptr %4, ptr @cache, align 8, !dbg !14
  store ptr %4, ptr %3, align 8, !dbg !15
  %5 = load ptr, ptr %3, align 8, !dbg !16
  %6 = icmp ne ptr %5, null, !dbg !16
  br i1 %6, label %8, label %7, !dbg !17

7:                                                ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !18
  br label %11, !dbg !18

8:                                                ; preds = %0
  %9 = getelementptr inbounds [2 x i32], ptr %2, i64 0, i64 0, !dbg !19
  call void @qsort(ptr noundef %9, i64 noundef 2, i64 noundef 4, ptr noundef @compare), !dbg !20
  %10 = load ptr, ptr %3, align 8, !dbg !21
  store i32 1, ptr %10, align 4, !dbg !22
  store i32 0, ptr %1, align 4, !dbg !23
  br label %11, !dbg !23

11:                                               ; preds = %8, %7
  %12 = load i32, ptr %1, align 4, !dbg !24
  ret i32 %12, !dbg !24
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #2

declare void @qsort(ptr noundef, i64 noundef, i64 noundef, ptr noundef) #3

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @compare(ptr noundef %0, ptr noundef %1) #0 !dbg !25 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr @cache, align 8, !dbg !26
  call void @free(ptr noundef %5) #6, !dbg !27
  store ptr null, ptr @cache, align 8, !dbg !28
  ret i32 0, !dbg !29
}

; Function Attrs: nounwind
declare void @free(ptr noundef) #4

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind allocsize(0) }
attributes #6 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "qsort-frees.c", directory: ".", checksumkind: CSK_MD5, checksum: "ff4473b64bff7d9154ac2c8dcd25b613")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 10, column: 7, scope: !9)
!13 = !DILocation(line: 11, column: 20, scope: !9)
!14 = !DILocation(line: 11, column: 18, scope: !9)
!15 = !DILocation(line: 11, column: 8, scope: !9)
!16 = !DILocation(line: 12, column: 8, scope: !9)
!17 = !DILocation(line: 12, column: 7, scope: !9)
!18 = !DILocation(line: 12, column: 11, scope: !9)
!19 = !DILocation(line: 13, column: 9, scope: !9)
!20 = !DILocation(line: 13, column: 3, scope: !9)
!21 = !DILocation(line: 14, column: 4, scope: !9)
!22 = !DILocation(line: 14, column: 6, scope: !9)
!23 = !DILocation(line: 15, column: 3, scope: !9)
!24 = !DILocation(line: 16, column: 1, scope: !9)
!25 = distinct !DISubprogram(name: "compare", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!26 = !DILocation(line: 5, column: 8, scope: !25)
!27 = !DILocation(line: 5, column: 3, scope: !25)
!28 = !DILocation(line: 6, column: 9, scope: !25)
!29 = !DILocation(line: 7, column: 3, scope: !25)
