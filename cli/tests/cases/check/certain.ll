; ModuleID = 'certain.c'
source_filename = "certain.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [12 x i8] c"zero() == 1\00", align 1
@.str.1 = private unnamed_addr constant [10 x i8] c"certain.c\00", align 1
@__PRETTY_FUNCTION__.main = private unnamed_addr constant [15 x i8] c"int main(void)\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca [8 x i8], align 1
  %3 = alloca [4 x i8], align 1
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  call void @llvm.memset.p0.i64(ptr align 1 %2, i8 0, i64 8, i1 false), !dbg !12
  store ptr null, ptr %4, align 8, !dbg !13
  store i32 40, ptr %6, align 4, !dbg !14
  %7 = call i32 @input(), !dbg !15
  switch i32 %7, label %43 [
    i32 0, label %8
    i32 1, label %16
    i32 2, label %19
    i32 3, label %22
    i32 4, label %25
    i32 5, label %28
    i32 6, label %31
    i32 7, label %37
  ], !dbg !16

8:                                                ; preds = %0
  %9 = call i32 @input(), !dbg !17
  %10 = and i32 %9, 3, !dbg !18
  %11 = add nsw i32 8, %10, !dbg !19
  %12 = sext i32 %11 to i64, !dbg !20
  %13 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 %12, !dbg !20
  %14 = load i8, ptr %13, align 1, !dbg !20
  %15 = sext i8 %14 to i32, !dbg !20
  store i32 %15, ptr %1, align 4, !dbg !21
  br label %50, !dbg !21

16:                                               ; preds = %0
  %17 = getelementptr inbounds [4 x i8], ptr %3, i64 0, i64 0, !dbg !22
  %18 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 0, !dbg !22
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %17, ptr align 1 %18, i64 8, i1 false), !dbg !22
  store i32 0, ptr %1, align 4, !dbg !23
  br label %50, !dbg !23

19:                                               ; preds = %0
  %20 = load ptr, ptr %4, align 8, !dbg !24
  %21 = load i32, ptr %20, align 4, !dbg !25
  store i32 %21, ptr %1, align 4, !dbg !26
  br label %50, !dbg !26

22:                                               ; preds = %0
  %23 = call i32 @zero(), !dbg !27
  %24 = sdiv i32 7, %23, !dbg !28
  store i32 %24, ptr %1, align 4, !dbg !29
  br label %50, !dbg !29

25:                                               ; preds = %0
  %26 = call i32 @most(), !dbg !30
  %27 = add nsw i32 %26, 1, !dbg !31
  store i32 %27, ptr %1, align 4, !dbg !32
  br label %50, !dbg !32

28:                                               ; preds = %0
  %29 = load i32, ptr %6, align 4, !dbg !33
  %30 = shl i32 1, %29, !dbg !34
  store i32 %30, ptr %1, align 4, !dbg !35
  br label %50, !dbg !35

31:                                               ; preds = %0
  %32 = load i32, ptr %5, align 4, !dbg !36
  %33 = icmp ne i32 %32, 0, !dbg !36
  br i1 %33, label %34, label %36, !dbg !36

34:                                               ; preds = %31
  %35 = call i32 @input(), !dbg !37
  br label %36, !dbg !37

36:                                               ; preds = %34, %31
  store i32 0, ptr %1, align 4, !dbg !38
  br label %50, !dbg !38

37:                                               ; preds = %0
  %38 = call i32 @zero(), !dbg !39
  %39 = icmp eq i32 %38, 1, !dbg !40
  br i1 %39, label %40, label %41, !dbg !40

40:                                               ; preds = %37
  br label %42, !dbg !40

41:                                               ; preds = %37
  call void @__assert_fail(ptr noundef @.str, ptr noundef @.str.1, i32 noundef 19, ptr noundef @__PRETTY_FUNCTION__.main) #5, !dbg !41
  unreachable, !dbg !41

42:                                               ; preds = %40
  store i32 0, ptr %1, align 4, !dbg !42
  br label %50, !dbg !42

43:                                               ; preds = %0
  %44 = call i32 @input(), !dbg !43
  %45 = and i32 %44, 7, !dbg !44
  %46 = sext i32 %45 to i64, !dbg !45
  %47 = getelementptr inbounds [8 x i8], ptr %2, i64 0, i64 %46, !dbg !45
  %48 = load i8, ptr %47, align 1, !dbg !45
  %49 = sext i8 %48 to i32, !dbg !45
  store i32 %49, ptr %1, align 4, !dbg !46
  br label %50, !dbg !46

50:                                               ; preds = %43, %42, %36, %28, %25, %22, %19, %16, %8
  %51 = load i32, ptr %1, align 4, !dbg !47
  ret i32 %51, !dbg !47
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

declare i32 @input() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @zero() #0 !dbg !48 {
  ret i32 0, !dbg !49
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @most() #0 !dbg !50 {
  ret i32 2147483647, !dbg !51
}

; Function Attrs: noreturn nounwind
declare void @__assert_fail(ptr noundef, ptr noundef, i32 noundef, ptr noundef) #4

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "certain.c", directory: ".", checksumkind: CSK_MD5, checksum: "488a18fa8e305e6373e6884f95b733e3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 9, column: 8, scope: !9)
!13 = !DILocation(line: 10, column: 8, scope: !9)
!14 = !DILocation(line: 10, column: 25, scope: !9)
!15 = !DILocation(line: 11, column: 11, scope: !9)
!16 = !DILocation(line: 11, column: 3, scope: !9)
!17 = !DILocation(line: 12, column: 28, scope: !9)
!18 = !DILocation(line: 12, column: 36, scope: !9)
!19 = !DILocation(line: 12, column: 25, scope: !9)
!20 = !DILocation(line: 12, column: 18, scope: !9)
!21 = !DILocation(line: 12, column: 11, scope: !9)
!22 = !DILocation(line: 13, column: 11, scope: !9)
!23 = !DILocation(line: 13, column: 44, scope: !9)
!24 = !DILocation(line: 14, column: 19, scope: !9)
!25 = !DILocation(line: 14, column: 18, scope: !9)
!26 = !DILocation(line: 14, column: 11, scope: !9)
!27 = !DILocation(line: 15, column: 22, scope: !9)
!28 = !DILocation(line: 15, column: 20, scope: !9)
!29 = !DILocation(line: 15, column: 11, scope: !9)
!30 = !DILocation(line: 16, column: 18, scope: !9)
!31 = !DILocation(line: 16, column: 25, scope: !9)
!32 = !DILocation(line: 16, column: 11, scope: !9)
!33 = !DILocation(line: 17, column: 24, scope: !9)
!34 = !DILocation(line: 17, column: 21, scope: !9)
!35 = !DILocation(line: 17, column: 11, scope: !9)
!36 = !DILocation(line: 18, column: 15, scope: !9)
!37 = !DILocation(line: 18, column: 22, scope: !9)
!38 = !DILocation(line: 18, column: 31, scope: !9)
!39 = !DILocation(line: 19, column: 18, scope: !9)
!40 = !DILocation(line: 19, column: 25, scope: !9)
!41 = !DILocation(line: 19, column: 11, scope: !9)
!42 = !DILocation(line: 19, column: 32, scope: !9)
!43 = !DILocation(line: 21, column: 15, scope: !9)
!44 = !DILocation(line: 21, column: 23, scope: !9)
!45 = !DILocation(line: 21, column: 10, scope: !9)
!46 = !DILocation(line: 21, column: 3, scope: !9)
!47 = !DILocation(line: 22, column: 1, scope: !9)
!48 = distinct !DISubprogram(name: "zero", scope: !1, file: !1, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!49 = !DILocation(line: 6, column: 25, scope: !48)
!50 = distinct !DISubprogram(name: "most", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!51 = !DILocation(line: 7, column: 25, scope: !50)
