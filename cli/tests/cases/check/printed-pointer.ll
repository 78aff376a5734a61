; ModuleID = 'printed-pointer.c'
source_filename = "printed-pointer.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [3 x i8] c"%p\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca [32 x i8], align 16
  %4 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
  store i32 1, ptr %2, align 4, !dbg !12
  %5 = getelementptr inbounds [32 x i8], ptr %3, i64 0, i64 0, !dbg !13
  %6 = call i32 (ptr, ptr, ...) @sprintf(ptr noundef %5, ptr noundef @.str, ptr noundef %2) #2, !dbg !14
  %7 = getelementptr inbounds [32 x i8], ptr %3, i64 0, i64 0, !dbg !15
  %8 = call i32 (ptr, ptr, ...) @__isoc99_sscanf(ptr noundef %7, ptr noundef @.str, ptr noundef %4) #2, !dbg !16
  %9 = icmp ne i32 %8, 1, !dbg !17
  br i1 %9, label %10, label %11, !dbg !17

10:                                               ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !18
  br label %15, !dbg !18

11:                                               ; preds = %0
  %12 = load ptr, ptr %4, align 8, !dbg !19
  store i32 0, ptr %12, align 4, !dbg !20
  %13 = load i32, ptr %2, align 4, !dbg !21
  %14 = sdiv i32 10, %13, !dbg !22
  store i32 %14, ptr %1, align 4, !dbg !23
  br label %15, !dbg !23

15:                                               ; preds = %11, %10
  %16 = load i32, ptr %1, align 4, !dbg !24
  ret i32 %16, !dbg !24
}

; Function Attrs: nounwind
declare i32 @sprintf(ptr noundef, ptr noundef, ...) #1

; Function Attrs: nounwind
declare i32 @__isoc99_sscanf(ptr noundef, ptr noundef, ...) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "printed-pointer.c", directory: ".", checksumkind: CSK_MD5, checksum: "65f3fbbf1dbcda323f50f42b4dbc4af1")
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
!12 = !DILocation(line: 4, column: 7, scope: !9)
!13 = !DILocation(line: 7, column: 11, scope: !9)
!14 = !DILocation(line: 7, column: 3, scope: !9)
!15 = !DILocation(line: 8, column: 14, scope: !9)
!16 = !DILocation(line: 8, column: 7, scope: !9)
!17 = !DILocation(line: 8, column: 33, scope: !9)
!18 = !DILocation(line: 8, column: 39, scope: !9)
!19 = !DILocation(line: 9, column: 11, scope: !9)
!20 = !DILocation(line: 9, column: 16, scope: !9)
!21 = !DILocation(line: 10, column: 15, scope: !9)
!22 = !DILocation(line: 10, column: 13, scope: !9)
!23 = !DILocation(line: 10, column: 3, scope: !9)
!24 = !DILocation(line: 11, column: 1, scope: !9)
