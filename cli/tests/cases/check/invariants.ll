; ModuleID = 'invariants.c'
source_filename = "invariants.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.stack = type { i32, [16 x i32] }
%struct.node = type { ptr, i32 }

@actions = internal constant [2 x ptr] [ptr @push, ptr @pop], align 16
@stack = internal global %struct.stack zeroinitializer, align 4
@.str = private unnamed_addr constant [34 x i8] c"stack.top >= 0 && stack.top <= 16\00", align 1
@.str.1 = private unnamed_addr constant [13 x i8] c"invariants.c\00", align 1
@__PRETTY_FUNCTION__.main = private unnamed_addr constant [15 x i8] c"int main(void)\00", align 1
@walk.large = internal global [5000 x i32] zeroinitializer, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  br label %3, !dbg !12

3:                                                ; preds = %6, %0
  %4 = call i32 @input(), !dbg !13
  store i32 %4, ptr %2, align 4, !dbg !14
  %5 = icmp ne i32 %4, 0, !dbg !15
  br i1 %5, label %6, label %12, !dbg !15

6:                                                ; preds = %3
  %7 = load i32, ptr %2, align 4, !dbg !16
  %8 = and i32 %7, 1, !dbg !17
  %9 = sext i32 %8 to i64, !dbg !18
  %10 = getelementptr inbounds [2 x ptr], ptr @actions, i64 0, i64 %9, !dbg !18
  %11 = load ptr, ptr %10, align 8, !dbg !18
  call void %11(ptr noundef @stack), !dbg !18
  br label %3, !dbg !15, !llvm.loop !19

12:                                               ; preds = %3
  %13 = load i32, ptr @stack, align 4, !dbg !22
  %14 = icmp sge i32 %13, 0, !dbg !23
  br i1 %14, label %15, label %19, !dbg !24

15:                                               ; preds = %12
  %16 = load i32, ptr @stack, align 4, !dbg !25
  %17 = icmp sle i32 %16, 16, !dbg !26
  br i1 %17, label %18, label %19, !dbg !24

18:                                               ; preds = %15
  br label %20, !dbg !24

19:                                               ; preds = %15, %12
  call void @__assert_fail(ptr noundef @.str, ptr noundef @.str.1, i32 noundef 35, ptr noundef @__PRETTY_FUNCTION__.main) #6, !dbg !27
  unreachable, !dbg !27

20:                                               ; preds = %18
  %21 = call i32 @count(), !dbg !28
  %22 = call i32 @walk(), !dbg !29
  %23 = xor i32 %21, %22, !dbg !30
  ret i32 %23, !dbg !31
}

declare i32 @input() #1

; Function Attrs: noreturn nounwind
declare void @__assert_fail(ptr noundef, ptr noundef, i32 noundef, ptr noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @count() #0 !dbg !32 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  %3 = alloca [4 x i32], align 16
  %4 = alloca ptr, align 8
  store ptr null, ptr %1, align 8, !dbg !33
  br label %5, !dbg !34

5:                                                ; preds = %13, %0
  %6 = call i32 @input(), !dbg !35
  %7 = icmp ne i32 %6, 0, !dbg !34
  br i1 %7, label %8, label %22, !dbg !34

8:                                                ; preds = %5
  %9 = call noalias ptr @malloc(i64 noundef 16) #7, !dbg !36
  store ptr %9, ptr %2, align 8, !dbg !37
  %10 = load ptr, ptr %2, align 8, !dbg !38
  %11 = icmp ne ptr %10, null, !dbg !38
  br i1 %11, label %13, label %12, !dbg !39

12:                                               ; preds = %8
  call void @abort() #6, !dbg !40
  unreachable, !dbg !40

13:                                               ; preds = %8
  %14 = load ptr, ptr %1, align 8, !dbg !41
  %15 = load ptr, ptr %2, align 8, !dbg !42
  %16 = getelementptr inbounds nuw %struct.node, ptr %15, i32 0, i32 0, !dbg !43
  store ptr %14, ptr %16, align 8, !dbg !44
  %17 = call i32 @input(), !dbg !45
  %18 = and i32 %17, 3, !dbg !46
  %19 = load ptr, ptr %2, align 8, !dbg !47
  %20 = getelementptr inbounds nuw %struct.node, ptr %19, i32 0, i32 1, !dbg !48
  store i32 %18, ptr %20, align 8, !dbg !49
  %21 = load ptr, ptr %2, align 8, !dbg !50
  store ptr %21, ptr %1, align 8, !dbg !51
  br label %5, !dbg !34, !llvm.loop !52

22:                                               ; preds = %5
  call void @llvm.memset.p0.i64(ptr align 16 %3, i8 0, i64 16, i1 false), !dbg !54
  %23 = load ptr, ptr %1, align 8, !dbg !55
  store ptr %23, ptr %4, align 8, !dbg !56
  br label %24, !dbg !57

24:                                               ; preds = %33, %22
  %25 = load ptr, ptr %4, align 8, !dbg !58
  %26 = icmp ne ptr %25, null, !dbg !59
  br i1 %26, label %27, label %37, !dbg !59

27:                                               ; preds = %24
  %28 = load ptr, ptr %4, align 8, !dbg !60
  %29 = getelementptr inbounds nuw %struct.node, ptr %28, i32 0, i32 1, !dbg !61
  %30 = load i32, ptr %29, align 8, !dbg !61
  %31 = sext i32 %30 to i64, !dbg !62
  %32 = getelementptr inbounds [4 x i32], ptr %3, i64 0, i64 %31, !dbg !62
  store i32 1, ptr %32, align 4, !dbg !63
  br label %33, !dbg !62

33:                                               ; preds = %27
  %34 = load ptr, ptr %4, align 8, !dbg !64
  %35 = getelementptr inbounds nuw %struct.node, ptr %34, i32 0, i32 0, !dbg !65
  %36 = load ptr, ptr %35, align 8, !dbg !65
  store ptr %36, ptr %4, align 8, !dbg !66
  br label %24, !dbg !59, !llvm.loop !67

37:                                               ; preds = %24
  %38 = getelementptr inbounds [4 x i32], ptr %3, i64 0, i64 0, !dbg !69
  %39 = load i32, ptr %38, align 16, !dbg !69
  ret i32 %39, !dbg !70
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @walk() #0 !dbg !71 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store ptr @walk.large, ptr %1, align 8, !dbg !72
  br label %7, !dbg !73

7:                                                ; preds = %12, %0
  %8 = load ptr, ptr %1, align 8, !dbg !74
  %9 = icmp ne ptr %8, getelementptr inbounds (i32, ptr @walk.large, i64 5000), !dbg !75
  br i1 %9, label %10, label %15, !dbg !76

10:                                               ; preds = %7
  %11 = load ptr, ptr %1, align 8, !dbg !77
  store i32 1, ptr %11, align 4, !dbg !78
  br label %12, !dbg !79

12:                                               ; preds = %10
  %13 = load ptr, ptr %1, align 8, !dbg !80
  %14 = getelementptr inbounds nuw i32, ptr %13, i32 1, !dbg !80
  store ptr %14, ptr %1, align 8, !dbg !80
  br label %7, !dbg !76, !llvm.loop !81

15:                                               ; preds = %7
  store ptr getelementptr inbounds (i32, ptr @walk.large, i64 4999), ptr %2, align 8, !dbg !83
  br label %16, !dbg !84

16:                                               ; preds = %21, %15
  %17 = load ptr, ptr %2, align 8, !dbg !85
  %18 = icmp uge ptr %17, @walk.large, !dbg !86
  br i1 %18, label %19, label %24, !dbg !87

19:                                               ; preds = %16
  %20 = load ptr, ptr %2, align 8, !dbg !88
  store i32 2, ptr %20, align 4, !dbg !89
  br label %21, !dbg !90

21:                                               ; preds = %19
  %22 = load ptr, ptr %2, align 8, !dbg !91
  %23 = getelementptr inbounds i32, ptr %22, i32 -1, !dbg !91
  store ptr %23, ptr %2, align 8, !dbg !91
  br label %16, !dbg !87, !llvm.loop !92

24:                                               ; preds = %16
  %25 = call i32 @input(), !dbg !94
  %26 = and i32 %25, 7, !dbg !95
  %27 = add nsw i32 %26, 1, !dbg !96
  store i32 %27, ptr %3, align 4, !dbg !97
  %28 = load i32, ptr %3, align 4, !dbg !98
  %29 = zext i32 %28 to i64, !dbg !99
  %30 = call ptr @llvm.stacksave.p0(), !dbg !99
  store ptr %30, ptr %4, align 8, !dbg !99
  %31 = alloca i32, i64 %29, align 16, !dbg !99
  store i64 %29, ptr %5, align 8, !dbg !99
  store i32 0, ptr %6, align 4, !dbg !100
  br label %32, !dbg !101

32:                                               ; preds = %41, %24
  %33 = load i32, ptr %6, align 4, !dbg !102
  %34 = load i32, ptr %3, align 4, !dbg !103
  %35 = icmp slt i32 %33, %34, !dbg !104
  br i1 %35, label %36, label %44, !dbg !105

36:                                               ; preds = %32
  %37 = load i32, ptr %6, align 4, !dbg !106
  %38 = load i32, ptr %6, align 4, !dbg !107
  %39 = sext i32 %38 to i64, !dbg !108
  %40 = getelementptr inbounds i32, ptr %31, i64 %39, !dbg !108
  store i32 %37, ptr %40, align 4, !dbg !109
  br label %41, !dbg !108

41:                                               ; preds = %36
  %42 = load i32, ptr %6, align 4, !dbg !110
  %43 = add nsw i32 %42, 1, !dbg !110
  store i32 %43, ptr %6, align 4, !dbg !110
  br label %32, !dbg !105, !llvm.loop !111

44:                                               ; preds = %32
  %45 = load i32, ptr @walk.large, align 16, !dbg !112
  %46 = load ptr, ptr %4, align 8, !dbg !113
  call void @llvm.stackrestore.p0(ptr %46), !dbg !113
  ret i32 %45, !dbg !113
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @push(ptr noundef %0) #0 !dbg !114 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !dbg !115
  %4 = call i32 @is_full(ptr noundef %3), !dbg !116
  %5 = icmp ne i32 %4, 0, !dbg !116
  br i1 %5, label %15, label %6, !dbg !117

6:                                                ; preds = %1
  %7 = load ptr, ptr %2, align 8, !dbg !118
  %8 = getelementptr inbounds nuw %struct.stack, ptr %7, i32 0, i32 1, !dbg !119
  %9 = load ptr, ptr %2, align 8, !dbg !120
  %10 = getelementptr inbounds nuw %struct.stack, ptr %9, i32 0, i32 0, !dbg !121
  %11 = load i32, ptr %10, align 4, !dbg !122
  %12 = add nsw i32 %11, 1, !dbg !122
  store i32 %12, ptr %10, align 4, !dbg !122
  %13 = sext i32 %11 to i64, !dbg !118
  %14 = getelementptr inbounds [16 x i32], ptr %8, i64 0, i64 %13, !dbg !118
  store i32 1, ptr %14, align 4, !dbg !123
  br label %15, !dbg !118

15:                                               ; preds = %6, %1
  ret void, !dbg !124
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @pop(ptr noundef %0) #0 !dbg !125 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !dbg !126
  %4 = getelementptr inbounds nuw %struct.stack, ptr %3, i32 0, i32 0, !dbg !127
  %5 = load i32, ptr %4, align 4, !dbg !127
  %6 = icmp sgt i32 %5, 0, !dbg !128
  br i1 %6, label %7, label %16, !dbg !128

7:                                                ; preds = %1
  %8 = load ptr, ptr %2, align 8, !dbg !129
  %9 = getelementptr inbounds nuw %struct.stack, ptr %8, i32 0, i32 1, !dbg !130
  %10 = load ptr, ptr %2, align 8, !dbg !131
  %11 = getelementptr inbounds nuw %struct.stack, ptr %10, i32 0, i32 0, !dbg !132
  %12 = load i32, ptr %11, align 4, !dbg !133
  %13 = add nsw i32 %12, -1, !dbg !133
  store i32 %13, ptr %11, align 4, !dbg !133
  %14 = sext i32 %13 to i64, !dbg !129
  %15 = getelementptr inbounds [16 x i32], ptr %9, i64 0, i64 %14, !dbg !129
  store i32 0, ptr %15, align 4, !dbg !134
  br label %16, !dbg !129

16:                                               ; preds = %7, %1
  ret void, !dbg !135
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @is_full(ptr noundef %0) #0 !dbg !136 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !dbg !137
  %4 = getelementptr inbounds nuw %struct.stack, ptr %3, i32 0, i32 0, !dbg !138
  %5 = load i32, ptr %4, align 4, !dbg !138
  %6 = icmp sge i32 %5, 16, !dbg !139
  %7 = zext i1 %6 to i32, !dbg !139
  ret i32 %7, !dbg !140
}

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #3

; Function Attrs: noreturn nounwind
declare void @abort() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #5

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #5

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nofree nosync nounwind willreturn }
attributes #6 = { noreturn nounwind }
attributes #7 = { nounwind allocsize(0) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "invariants.c", directory: ".", checksumkind: CSK_MD5, checksum: "f2f6440f81231fca589008b1e2a51ab2")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 33, type: !10, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 34, column: 8, scope: !9)
!13 = !DILocation(line: 34, column: 20, scope: !9)
!14 = !DILocation(line: 34, column: 18, scope: !9)
!15 = !DILocation(line: 34, column: 3, scope: !9)
!16 = !DILocation(line: 34, column: 39, scope: !9)
!17 = !DILocation(line: 34, column: 41, scope: !9)
!18 = !DILocation(line: 34, column: 31, scope: !9)
!19 = distinct !{!19, !15, !20, !21}
!20 = !DILocation(line: 34, column: 52, scope: !9)
!21 = !{!"llvm.loop.mustprogress"}
!22 = !DILocation(line: 35, column: 16, scope: !9)
!23 = !DILocation(line: 35, column: 20, scope: !9)
!24 = !DILocation(line: 35, column: 25, scope: !9)
!25 = !DILocation(line: 35, column: 34, scope: !9)
!26 = !DILocation(line: 35, column: 38, scope: !9)
!27 = !DILocation(line: 35, column: 3, scope: !9)
!28 = !DILocation(line: 36, column: 10, scope: !9)
!29 = !DILocation(line: 36, column: 20, scope: !9)
!30 = !DILocation(line: 36, column: 18, scope: !9)
!31 = !DILocation(line: 36, column: 3, scope: !9)
!32 = distinct !DISubprogram(name: "count", scope: !1, file: !1, line: 12, type: !10, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!33 = !DILocation(line: 13, column: 16, scope: !32)
!34 = !DILocation(line: 14, column: 3, scope: !32)
!35 = !DILocation(line: 14, column: 10, scope: !32)
!36 = !DILocation(line: 15, column: 22, scope: !32)
!37 = !DILocation(line: 15, column: 18, scope: !32)
!38 = !DILocation(line: 16, column: 10, scope: !32)
!39 = !DILocation(line: 16, column: 9, scope: !32)
!40 = !DILocation(line: 16, column: 13, scope: !32)
!41 = !DILocation(line: 17, column: 15, scope: !32)
!42 = !DILocation(line: 17, column: 5, scope: !32)
!43 = !DILocation(line: 17, column: 8, scope: !32)
!44 = !DILocation(line: 17, column: 13, scope: !32)
!45 = !DILocation(line: 18, column: 16, scope: !32)
!46 = !DILocation(line: 18, column: 24, scope: !32)
!47 = !DILocation(line: 18, column: 5, scope: !32)
!48 = !DILocation(line: 18, column: 8, scope: !32)
!49 = !DILocation(line: 18, column: 14, scope: !32)
!50 = !DILocation(line: 19, column: 12, scope: !32)
!51 = !DILocation(line: 19, column: 10, scope: !32)
!52 = distinct !{!52, !34, !53, !21}
!53 = !DILocation(line: 20, column: 3, scope: !32)
!54 = !DILocation(line: 21, column: 7, scope: !32)
!55 = !DILocation(line: 22, column: 25, scope: !32)
!56 = !DILocation(line: 22, column: 21, scope: !32)
!57 = !DILocation(line: 22, column: 8, scope: !32)
!58 = !DILocation(line: 22, column: 31, scope: !32)
!59 = !DILocation(line: 22, column: 3, scope: !32)
!60 = !DILocation(line: 22, column: 52, scope: !32)
!61 = !DILocation(line: 22, column: 55, scope: !32)
!62 = !DILocation(line: 22, column: 47, scope: !32)
!63 = !DILocation(line: 22, column: 62, scope: !32)
!64 = !DILocation(line: 22, column: 38, scope: !32)
!65 = !DILocation(line: 22, column: 41, scope: !32)
!66 = !DILocation(line: 22, column: 36, scope: !32)
!67 = distinct !{!67, !59, !68, !21}
!68 = !DILocation(line: 22, column: 64, scope: !32)
!69 = !DILocation(line: 23, column: 10, scope: !32)
!70 = !DILocation(line: 23, column: 3, scope: !32)
!71 = distinct !DISubprogram(name: "walk", scope: !1, file: !1, line: 25, type: !10, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!72 = !DILocation(line: 27, column: 13, scope: !71)
!73 = !DILocation(line: 27, column: 8, scope: !71)
!74 = !DILocation(line: 27, column: 24, scope: !71)
!75 = !DILocation(line: 27, column: 26, scope: !71)
!76 = !DILocation(line: 27, column: 3, scope: !71)
!77 = !DILocation(line: 27, column: 49, scope: !71)
!78 = !DILocation(line: 27, column: 51, scope: !71)
!79 = !DILocation(line: 27, column: 48, scope: !71)
!80 = !DILocation(line: 27, column: 44, scope: !71)
!81 = distinct !{!81, !76, !82, !21}
!82 = !DILocation(line: 27, column: 53, scope: !71)
!83 = !DILocation(line: 28, column: 13, scope: !71)
!84 = !DILocation(line: 28, column: 8, scope: !71)
!85 = !DILocation(line: 28, column: 31, scope: !71)
!86 = !DILocation(line: 28, column: 33, scope: !71)
!87 = !DILocation(line: 28, column: 3, scope: !71)
!88 = !DILocation(line: 28, column: 49, scope: !71)
!89 = !DILocation(line: 28, column: 51, scope: !71)
!90 = !DILocation(line: 28, column: 48, scope: !71)
!91 = !DILocation(line: 28, column: 44, scope: !71)
!92 = distinct !{!92, !87, !93, !21}
!93 = !DILocation(line: 28, column: 53, scope: !71)
!94 = !DILocation(line: 29, column: 12, scope: !71)
!95 = !DILocation(line: 29, column: 20, scope: !71)
!96 = !DILocation(line: 29, column: 25, scope: !71)
!97 = !DILocation(line: 29, column: 7, scope: !71)
!98 = !DILocation(line: 29, column: 39, scope: !71)
!99 = !DILocation(line: 29, column: 3, scope: !71)
!100 = !DILocation(line: 30, column: 12, scope: !71)
!101 = !DILocation(line: 30, column: 8, scope: !71)
!102 = !DILocation(line: 30, column: 19, scope: !71)
!103 = !DILocation(line: 30, column: 23, scope: !71)
!104 = !DILocation(line: 30, column: 21, scope: !71)
!105 = !DILocation(line: 30, column: 3, scope: !71)
!106 = !DILocation(line: 30, column: 45, scope: !71)
!107 = !DILocation(line: 30, column: 40, scope: !71)
!108 = !DILocation(line: 30, column: 31, scope: !71)
!109 = !DILocation(line: 30, column: 43, scope: !71)
!110 = !DILocation(line: 30, column: 27, scope: !71)
!111 = distinct !{!111, !105, !106, !21}
!112 = !DILocation(line: 31, column: 10, scope: !71)
!113 = !DILocation(line: 32, column: 1, scope: !71)
!114 = distinct !DISubprogram(name: "push", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!115 = !DILocation(line: 8, column: 50, scope: !114)
!116 = !DILocation(line: 8, column: 42, scope: !114)
!117 = !DILocation(line: 8, column: 41, scope: !114)
!118 = !DILocation(line: 8, column: 54, scope: !114)
!119 = !DILocation(line: 8, column: 57, scope: !114)
!120 = !DILocation(line: 8, column: 63, scope: !114)
!121 = !DILocation(line: 8, column: 66, scope: !114)
!122 = !DILocation(line: 8, column: 69, scope: !114)
!123 = !DILocation(line: 8, column: 73, scope: !114)
!124 = !DILocation(line: 8, column: 78, scope: !114)
!125 = distinct !DISubprogram(name: "pop", scope: !1, file: !1, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!126 = !DILocation(line: 9, column: 40, scope: !125)
!127 = !DILocation(line: 9, column: 43, scope: !125)
!128 = !DILocation(line: 9, column: 47, scope: !125)
!129 = !DILocation(line: 9, column: 52, scope: !125)
!130 = !DILocation(line: 9, column: 55, scope: !125)
!131 = !DILocation(line: 9, column: 63, scope: !125)
!132 = !DILocation(line: 9, column: 66, scope: !125)
!133 = !DILocation(line: 9, column: 61, scope: !125)
!134 = !DILocation(line: 9, column: 71, scope: !125)
!135 = !DILocation(line: 9, column: 76, scope: !125)
!136 = distinct !DISubprogram(name: "is_full", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!137 = !DILocation(line: 7, column: 52, scope: !136)
!138 = !DILocation(line: 7, column: 55, scope: !136)
!139 = !DILocation(line: 7, column: 59, scope: !136)
!140 = !DILocation(line: 7, column: 45, scope: !136)
