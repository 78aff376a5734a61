; ModuleID = 'early-stop.c'
source_filename = "early-stop.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__const.main.pair = private unnamed_addr constant [2 x i8] c"ab", align 1
@.str = private unnamed_addr constant [4 x i8] c"%7s\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"xyz\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca [2 x i8], align 1
  %3 = alloca [8 x i8], align 1
  %4 = alloca [8 x i8], align 1
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr align 1 @__const.main.pair, i64 2, i1 false), !dbg !12
  %5 = getelementptr inbounds [8 x i8], ptr %3, i64 0, i64 0, !dbg !13
  %6 = call i32 (ptr, ...) @__isoc99_scanf(ptr noundef @.str, ptr noundef %5), !dbg !14
  %7 = icmp eq i32 %6, 1, !dbg !15
  br i1 %7, label %8, label %12, !dbg !15

8:                                                ; preds = %0
  %9 = getelementptr inbounds [8 x i8], ptr %4, i64 0, i64 0, !dbg !16
  %10 = getelementptr inbounds [8 x i8], ptr %3, i64 0, i64 0, !dbg !17
  %11 = call ptr @strcpy(ptr noundef %9, ptr noundef %10) #5, !dbg !18
  br label %12, !dbg !18

12:                                               ; preds = %8, %0
  %13 = getelementptr inbounds [2 x i8], ptr %2, i64 0, i64 0, !dbg !19
  %14 = call i32 @strncmp(ptr noundef %13, ptr noundef @.str.1, i64 noundef 3) #6, !dbg !20
  %15 = icmp ne i32 %14, 0, !dbg !21
  %16 = xor i1 %15, true, !dbg !21
  %17 = zext i1 %16 to i32, !dbg !21
  ret i32 %17, !dbg !22
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

declare i32 @__isoc99_scanf(ptr noundef, ...) #2

; Function Attrs: nounwind
declare ptr @strcpy(ptr noundef, ptr noundef) #3

; Function Attrs: nounwind willreturn memory(read)
declare i32 @strncmp(ptr noundef, ptr noundef, i64 noundef) #4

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
!1 = !DIFile(filename: "early-stop.c", directory: ".", checksumkind: CSK_MD5, checksum: "4a17aa388072e3813f44b7129c940269")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 5, column: 8, scope: !9)
!13 = !DILocation(line: 6, column: 20, scope: !9)
!14 = !DILocation(line: 6, column: 7, scope: !9)
!15 = !DILocation(line: 6, column: 26, scope: !9)
!16 = !DILocation(line: 6, column: 39, scope: !9)
!17 = !DILocation(line: 6, column: 45, scope: !9)
!18 = !DILocation(line: 6, column: 32, scope: !9)
!19 = !DILocation(line: 7, column: 19, scope: !9)
!20 = !DILocation(line: 7, column: 11, scope: !9)
!21 = !DILocation(line: 7, column: 10, scope: !9)
!22 = !DILocation(line: 7, column: 3, scope: !9)
