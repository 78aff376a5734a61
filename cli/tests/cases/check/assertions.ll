; ModuleID = 'assertions.c'
source_filename = "assertions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [22 x i8] c"small < 4 || one == 2\00", align 1
@.str.1 = private unnamed_addr constant [13 x i8] c"assertions.c\00", align 1
@__PRETTY_FUNCTION__.main = private unnamed_addr constant [15 x i8] c"int main(void)\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"small < 3\00", align 1
@.str.3 = private unnamed_addr constant [23 x i8] c"small == 1 || one == 2\00", align 1
@.str.4 = private unnamed_addr constant [23 x i8] c"small >= 0 && one == 2\00", align 1
@.str.5 = private unnamed_addr constant [11 x i8] c"!\22reached\22\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca [4 x i32], align 16
  %5 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  store i32 1, ptr %2, align 4, !dbg !12
  %6 = call i32 @input(), !dbg !13
  %7 = and i32 %6, 3, !dbg !14
  store i32 %7, ptr %3, align 4, !dbg !15
  call void @llvm.memset.p0.i64(ptr align 16 %4, i8 0, i64 16, i1 false), !dbg !16
  %8 = load i32, ptr %3, align 4, !dbg !17
  %9 = icmp slt i32 %8, 4, !dbg !18
  br i1 %9, label %13, label %10, !dbg !19

10:                                               ; preds = %0
  %11 = load i32, ptr %2, align 4, !dbg !20
  %12 = icmp eq i32 %11, 2, !dbg !21
  br i1 %12, label %13, label %14, !dbg !19

13:                                               ; preds = %10, %0
  br label %15, !dbg !19

14:                                               ; preds = %10
  call void @__assert_fail(ptr noundef @.str, ptr noundef @.str.1, i32 noundef 6, ptr noundef @__PRETTY_FUNCTION__.main) #4, !dbg !22
  unreachable, !dbg !22

15:                                               ; preds = %13
  %16 = call i32 @input(), !dbg !23
  switch i32 %16, label %55 [
    i32 0, label %17
    i32 1, label %23
    i32 2, label %32
    i32 3, label %41
    i32 4, label %42
  ], !dbg !24

17:                                               ; preds = %15
  %18 = load i32, ptr %3, align 4, !dbg !25
  %19 = icmp slt i32 %18, 3, !dbg !26
  br i1 %19, label %20, label %21, !dbg !26

20:                                               ; preds = %17
  br label %22, !dbg !26

21:                                               ; preds = %17
  call void @__assert_fail(ptr noundef @.str.2, ptr noundef @.str.1, i32 noundef 8, ptr noundef @__PRETTY_FUNCTION__.main) #4, !dbg !27
  unreachable, !dbg !27

22:                                               ; preds = %20
  br label %55, !dbg !28

23:                                               ; preds = %15
  %24 = load i32, ptr %3, align 4, !dbg !29
  %25 = icmp eq i32 %24, 1, !dbg !30
  br i1 %25, label %29, label %26, !dbg !31

26:                                               ; preds = %23
  %27 = load i32, ptr %2, align 4, !dbg !32
  %28 = icmp eq i32 %27, 2, !dbg !33
  br i1 %28, label %29, label %30, !dbg !31

29:                                               ; preds = %26, %23
  br label %31, !dbg !31

30:                                               ; preds = %26
  call void @__assert_fail(ptr noundef @.str.3, ptr noundef @.str.1, i32 noundef 9, ptr noundef @__PRETTY_FUNCTION__.main) #4, !dbg !34
  unreachable, !dbg !34

31:                                               ; preds = %29
  br label %55, !dbg !35

32:                                               ; preds = %15
  %33 = load i32, ptr %3, align 4, !dbg !36
  %34 = icmp sge i32 %33, 0, !dbg !37
  br i1 %34, label %35, label %39, !dbg !38

35:                                               ; preds = %32
  %36 = load i32, ptr %2, align 4, !dbg !39
  %37 = icmp eq i32 %36, 2, !dbg !40
  br i1 %37, label %38, label %39, !dbg !38

38:                                               ; preds = %35
  br label %40, !dbg !38

39:                                               ; preds = %35, %32
  call void @__assert_fail(ptr noundef @.str.4, ptr noundef @.str.1, i32 noundef 10, ptr noundef @__PRETTY_FUNCTION__.main) #4, !dbg !41
  unreachable, !dbg !41

40:                                               ; preds = %38
  br label %55, !dbg !42

41:                                               ; preds = %15
  call void @__assert_fail(ptr noundef @.str.5, ptr noundef @.str.1, i32 noundef 12, ptr noundef @__PRETTY_FUNCTION__.main) #4, !dbg !43
  unreachable, !dbg !43

42:                                               ; preds = %15
  %43 = load i32, ptr %3, align 4, !dbg !44
  %44 = icmp sgt i32 %43, 1, !dbg !45
  br i1 %44, label %45, label %50, !dbg !45

45:                                               ; preds = %42
  %46 = load i32, ptr %3, align 4, !dbg !46
  %47 = add nsw i32 %46, 3, !dbg !47
  %48 = sext i32 %47 to i64, !dbg !48
  %49 = getelementptr inbounds [4 x i32], ptr %4, i64 0, i64 %48, !dbg !48
  store i32 1, ptr %49, align 4, !dbg !49
  br label %50, !dbg !48

50:                                               ; preds = %45, %42
  %51 = load i32, ptr %3, align 4, !dbg !50
  %52 = icmp sgt i32 %51, 1, !dbg !51
  br i1 %52, label %53, label %54, !dbg !51

53:                                               ; preds = %50
  unreachable, !dbg !52

54:                                               ; preds = %50
  br label %55, !dbg !53

55:                                               ; preds = %54, %15, %40, %31, %22
  %56 = call i32 @input(), !dbg !54
  store i32 %56, ptr %5, align 4, !dbg !55
  %57 = load i32, ptr %5, align 4, !dbg !56
  %58 = sext i32 %57 to i64, !dbg !57
  %59 = getelementptr inbounds [4 x i32], ptr %4, i64 0, i64 %58, !dbg !57
  store i32 1, ptr %59, align 4, !dbg !58
  %60 = load i32, ptr %5, align 4, !dbg !59
  %61 = sext i32 %60 to i64, !dbg !60
  %62 = getelementptr inbounds [4 x i32], ptr %4, i64 0, i64 %61, !dbg !60
  %63 = load i32, ptr %62, align 4, !dbg !60
  ret i32 %63, !dbg !61
}

declare i32 @input() #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: noreturn nounwind
declare void @__assert_fail(ptr noundef, ptr noundef, i32 noundef, ptr noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "assertions.c", directory: ".", checksumkind: CSK_MD5, checksum: "8044703b3e729c9adc6349b1351a3111")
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
!12 = !DILocation(line: 5, column: 7, scope: !9)
!13 = !DILocation(line: 5, column: 24, scope: !9)
!14 = !DILocation(line: 5, column: 32, scope: !9)
!15 = !DILocation(line: 5, column: 16, scope: !9)
!16 = !DILocation(line: 5, column: 37, scope: !9)
!17 = !DILocation(line: 6, column: 10, scope: !9)
!18 = !DILocation(line: 6, column: 16, scope: !9)
!19 = !DILocation(line: 6, column: 20, scope: !9)
!20 = !DILocation(line: 6, column: 23, scope: !9)
!21 = !DILocation(line: 6, column: 27, scope: !9)
!22 = !DILocation(line: 6, column: 3, scope: !9)
!23 = !DILocation(line: 7, column: 11, scope: !9)
!24 = !DILocation(line: 7, column: 3, scope: !9)
!25 = !DILocation(line: 8, column: 18, scope: !9)
!26 = !DILocation(line: 8, column: 24, scope: !9)
!27 = !DILocation(line: 8, column: 11, scope: !9)
!28 = !DILocation(line: 8, column: 30, scope: !9)
!29 = !DILocation(line: 9, column: 18, scope: !9)
!30 = !DILocation(line: 9, column: 24, scope: !9)
!31 = !DILocation(line: 9, column: 29, scope: !9)
!32 = !DILocation(line: 9, column: 32, scope: !9)
!33 = !DILocation(line: 9, column: 36, scope: !9)
!34 = !DILocation(line: 9, column: 11, scope: !9)
!35 = !DILocation(line: 9, column: 43, scope: !9)
!36 = !DILocation(line: 10, column: 18, scope: !9)
!37 = !DILocation(line: 10, column: 24, scope: !9)
!38 = !DILocation(line: 10, column: 29, scope: !9)
!39 = !DILocation(line: 10, column: 32, scope: !9)
!40 = !DILocation(line: 10, column: 36, scope: !9)
!41 = !DILocation(line: 10, column: 11, scope: !9)
!42 = !DILocation(line: 10, column: 43, scope: !9)
!43 = !DILocation(line: 12, column: 5, scope: !9)
!44 = !DILocation(line: 14, column: 9, scope: !9)
!45 = !DILocation(line: 14, column: 15, scope: !9)
!46 = !DILocation(line: 14, column: 26, scope: !9)
!47 = !DILocation(line: 14, column: 32, scope: !9)
!48 = !DILocation(line: 14, column: 20, scope: !9)
!49 = !DILocation(line: 14, column: 37, scope: !9)
!50 = !DILocation(line: 16, column: 9, scope: !9)
!51 = !DILocation(line: 16, column: 15, scope: !9)
!52 = !DILocation(line: 16, column: 20, scope: !9)
!53 = !DILocation(line: 17, column: 3, scope: !9)
!54 = !DILocation(line: 18, column: 15, scope: !9)
!55 = !DILocation(line: 18, column: 7, scope: !9)
!56 = !DILocation(line: 19, column: 9, scope: !9)
!57 = !DILocation(line: 19, column: 3, scope: !9)
!58 = !DILocation(line: 19, column: 16, scope: !9)
!59 = !DILocation(line: 20, column: 16, scope: !9)
!60 = !DILocation(line: 20, column: 10, scope: !9)
!61 = !DILocation(line: 20, column: 3, scope: !9)
