; ModuleID = 'ring-buffer.c'
source_filename = "ring-buffer.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ring = type { i32, i32, [24 x i8] }

@.str = private unnamed_addr constant [13 x i8] c"pop(r) < 256\00", align 1
@.str.1 = private unnamed_addr constant [14 x i8] c"ring-buffer.c\00", align 1
@__PRETTY_FUNCTION__.main = private unnamed_addr constant [15 x i8] c"int main(void)\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %4 = call ptr @make(), !dbg !12
  store ptr %4, ptr %2, align 8, !dbg !13
  br label %5, !dbg !14

5:                                                ; preds = %23, %0
  %6 = call i32 @input(), !dbg !15
  store i32 %6, ptr %3, align 4, !dbg !16
  %7 = icmp ne i32 %6, 0, !dbg !17
  br i1 %7, label %8, label %24, !dbg !17

8:                                                ; preds = %5
  %9 = load i32, ptr %3, align 4, !dbg !18
  %10 = and i32 %9, 1, !dbg !19
  %11 = icmp ne i32 %10, 0, !dbg !19
  br i1 %11, label %12, label %16, !dbg !19

12:                                               ; preds = %8
  %13 = load ptr, ptr %2, align 8, !dbg !20
  %14 = load i32, ptr %3, align 4, !dbg !21
  %15 = trunc i32 %14 to i8, !dbg !21
  call void @push(ptr noundef %13, i8 noundef zeroext %15), !dbg !22
  br label %23, !dbg !22

16:                                               ; preds = %8
  %17 = load ptr, ptr %2, align 8, !dbg !23
  %18 = call i32 @pop(ptr noundef %17), !dbg !24
  %19 = icmp slt i32 %18, 256, !dbg !25
  br i1 %19, label %20, label %21, !dbg !25

20:                                               ; preds = %16
  br label %22, !dbg !25

21:                                               ; preds = %16
  call void @__assert_fail(ptr noundef @.str, ptr noundef @.str.1, i32 noundef 26, ptr noundef @__PRETTY_FUNCTION__.main) #4, !dbg !26
  unreachable, !dbg !26

22:                                               ; preds = %20
  br label %23

23:                                               ; preds = %22, %12
  br label %5, !dbg !17, !llvm.loop !27

24:                                               ; preds = %5
  ret i32 0, !dbg !29
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @make() #0 !dbg !30 {
  %1 = alloca ptr, align 8
  %2 = call noalias ptr @calloc(i64 noundef 1, i64 noundef 32) #5, !dbg !31
  store ptr %2, ptr %1, align 8, !dbg !32
  %3 = load ptr, ptr %1, align 8, !dbg !33
  %4 = icmp ne ptr %3, null, !dbg !33
  br i1 %4, label %6, label %5, !dbg !34

5:                                                ; preds = %0
  call void @abort() #4, !dbg !35
  unreachable, !dbg !35

6:                                                ; preds = %0
  %7 = load ptr, ptr %1, align 8, !dbg !36
  ret ptr %7, !dbg !37
}

declare i32 @input() #1

; Function Attrs: noinline nounwind optnone uwtable
define internal void @push(ptr noundef %0, i8 noundef zeroext %1) #0 !dbg !38 {
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  store i8 %1, ptr %4, align 1
  %5 = load ptr, ptr %3, align 8, !dbg !39
  %6 = getelementptr inbounds nuw %struct.ring, ptr %5, i32 0, i32 1, !dbg !40
  %7 = load i32, ptr %6, align 4, !dbg !40
  %8 = icmp eq i32 %7, 24, !dbg !41
  br i1 %8, label %9, label %10, !dbg !41

9:                                                ; preds = %2
  br label %28, !dbg !42

10:                                               ; preds = %2
  %11 = load i8, ptr %4, align 1, !dbg !43
  %12 = load ptr, ptr %3, align 8, !dbg !44
  %13 = getelementptr inbounds nuw %struct.ring, ptr %12, i32 0, i32 2, !dbg !45
  %14 = load ptr, ptr %3, align 8, !dbg !46
  %15 = getelementptr inbounds nuw %struct.ring, ptr %14, i32 0, i32 0, !dbg !47
  %16 = load i32, ptr %15, align 4, !dbg !47
  %17 = load ptr, ptr %3, align 8, !dbg !48
  %18 = getelementptr inbounds nuw %struct.ring, ptr %17, i32 0, i32 1, !dbg !49
  %19 = load i32, ptr %18, align 4, !dbg !49
  %20 = add nsw i32 %16, %19, !dbg !50
  %21 = srem i32 %20, 24, !dbg !51
  %22 = sext i32 %21 to i64, !dbg !44
  %23 = getelementptr inbounds [24 x i8], ptr %13, i64 0, i64 %22, !dbg !44
  store i8 %11, ptr %23, align 1, !dbg !52
  %24 = load ptr, ptr %3, align 8, !dbg !53
  %25 = getelementptr inbounds nuw %struct.ring, ptr %24, i32 0, i32 1, !dbg !54
  %26 = load i32, ptr %25, align 4, !dbg !55
  %27 = add nsw i32 %26, 1, !dbg !55
  store i32 %27, ptr %25, align 4, !dbg !55
  br label %28, !dbg !56

28:                                               ; preds = %10, %9
  ret void, !dbg !56
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @pop(ptr noundef %0) #0 !dbg !57 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8, !dbg !58
  %6 = getelementptr inbounds nuw %struct.ring, ptr %5, i32 0, i32 1, !dbg !59
  %7 = load i32, ptr %6, align 4, !dbg !59
  %8 = icmp eq i32 %7, 0, !dbg !60
  br i1 %8, label %9, label %10, !dbg !60

9:                                                ; preds = %1
  store i32 -1, ptr %2, align 4, !dbg !61
  br label %39, !dbg !61

10:                                               ; preds = %1
  %11 = load ptr, ptr %3, align 8, !dbg !62
  %12 = getelementptr inbounds nuw %struct.ring, ptr %11, i32 0, i32 2, !dbg !63
  %13 = load ptr, ptr %3, align 8, !dbg !64
  %14 = getelementptr inbounds nuw %struct.ring, ptr %13, i32 0, i32 0, !dbg !65
  %15 = load i32, ptr %14, align 4, !dbg !65
  %16 = sext i32 %15 to i64, !dbg !62
  %17 = getelementptr inbounds [24 x i8], ptr %12, i64 0, i64 %16, !dbg !62
  %18 = load i8, ptr %17, align 1, !dbg !62
  %19 = zext i8 %18 to i32, !dbg !62
  store i32 %19, ptr %4, align 4, !dbg !66
  %20 = load ptr, ptr %3, align 8, !dbg !67
  %21 = getelementptr inbounds nuw %struct.ring, ptr %20, i32 0, i32 0, !dbg !68
  %22 = load i32, ptr %21, align 4, !dbg !68
  %23 = icmp eq i32 %22, 23, !dbg !69
  br i1 %23, label %24, label %25, !dbg !67

24:                                               ; preds = %10
  br label %30, !dbg !67

25:                                               ; preds = %10
  %26 = load ptr, ptr %3, align 8, !dbg !70
  %27 = getelementptr inbounds nuw %struct.ring, ptr %26, i32 0, i32 0, !dbg !71
  %28 = load i32, ptr %27, align 4, !dbg !71
  %29 = add nsw i32 %28, 1, !dbg !72
  br label %30, !dbg !67

30:                                               ; preds = %25, %24
  %31 = phi i32 [ 0, %24 ], [ %29, %25 ], !dbg !67
  %32 = load ptr, ptr %3, align 8, !dbg !73
  %33 = getelementptr inbounds nuw %struct.ring, ptr %32, i32 0, i32 0, !dbg !74
  store i32 %31, ptr %33, align 4, !dbg !75
  %34 = load ptr, ptr %3, align 8, !dbg !76
  %35 = getelementptr inbounds nuw %struct.ring, ptr %34, i32 0, i32 1, !dbg !77
  %36 = load i32, ptr %35, align 4, !dbg !78
  %37 = add nsw i32 %36, -1, !dbg !78
  store i32 %37, ptr %35, align 4, !dbg !78
  %38 = load i32, ptr %4, align 4, !dbg !79
  store i32 %38, ptr %2, align 4, !dbg !80
  br label %39, !dbg !80

39:                                               ; preds = %30, %9
  %40 = load i32, ptr %2, align 4, !dbg !81
  ret i32 %40, !dbg !81
}

; Function Attrs: noreturn nounwind
declare void @__assert_fail(ptr noundef, ptr noundef, i32 noundef, ptr noundef) #2

; Function Attrs: nounwind allocsize(0,1)
declare noalias ptr @calloc(i64 noundef, i64 noundef) #3

; Function Attrs: noreturn nounwind
declare void @abort() #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind allocsize(0,1) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noreturn nounwind }
attributes #5 = { nounwind allocsize(0,1) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "ring-buffer.c", directory: ".", checksumkind: CSK_MD5, checksum: "72284d65fb6fe9e604c4116470fbd638")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 23, type: !10, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 24, column: 20, scope: !9)
!13 = !DILocation(line: 24, column: 16, scope: !9)
!14 = !DILocation(line: 25, column: 8, scope: !9)
!15 = !DILocation(line: 25, column: 20, scope: !9)
!16 = !DILocation(line: 25, column: 18, scope: !9)
!17 = !DILocation(line: 25, column: 3, scope: !9)
!18 = !DILocation(line: 26, column: 9, scope: !9)
!19 = !DILocation(line: 26, column: 11, scope: !9)
!20 = !DILocation(line: 26, column: 21, scope: !9)
!21 = !DILocation(line: 26, column: 24, scope: !9)
!22 = !DILocation(line: 26, column: 16, scope: !9)
!23 = !DILocation(line: 26, column: 44, scope: !9)
!24 = !DILocation(line: 26, column: 40, scope: !9)
!25 = !DILocation(line: 26, column: 47, scope: !9)
!26 = !DILocation(line: 26, column: 33, scope: !9)
!27 = distinct !{!27, !17, !26, !28}
!28 = !{!"llvm.loop.mustprogress"}
!29 = !DILocation(line: 27, column: 3, scope: !9)
!30 = distinct !DISubprogram(name: "make", scope: !1, file: !1, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!31 = !DILocation(line: 7, column: 20, scope: !30)
!32 = !DILocation(line: 7, column: 16, scope: !30)
!33 = !DILocation(line: 8, column: 8, scope: !30)
!34 = !DILocation(line: 8, column: 7, scope: !30)
!35 = !DILocation(line: 8, column: 11, scope: !30)
!36 = !DILocation(line: 9, column: 10, scope: !30)
!37 = !DILocation(line: 9, column: 3, scope: !30)
!38 = distinct !DISubprogram(name: "push", scope: !1, file: !1, line: 11, type: !10, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!39 = !DILocation(line: 12, column: 7, scope: !38)
!40 = !DILocation(line: 12, column: 10, scope: !38)
!41 = !DILocation(line: 12, column: 16, scope: !38)
!42 = !DILocation(line: 12, column: 23, scope: !38)
!43 = !DILocation(line: 13, column: 41, scope: !38)
!44 = !DILocation(line: 13, column: 3, scope: !38)
!45 = !DILocation(line: 13, column: 6, scope: !38)
!46 = !DILocation(line: 13, column: 13, scope: !38)
!47 = !DILocation(line: 13, column: 16, scope: !38)
!48 = !DILocation(line: 13, column: 23, scope: !38)
!49 = !DILocation(line: 13, column: 26, scope: !38)
!50 = !DILocation(line: 13, column: 21, scope: !38)
!51 = !DILocation(line: 13, column: 33, scope: !38)
!52 = !DILocation(line: 13, column: 39, scope: !38)
!53 = !DILocation(line: 14, column: 3, scope: !38)
!54 = !DILocation(line: 14, column: 6, scope: !38)
!55 = !DILocation(line: 14, column: 11, scope: !38)
!56 = !DILocation(line: 15, column: 1, scope: !38)
!57 = distinct !DISubprogram(name: "pop", scope: !1, file: !1, line: 16, type: !10, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!58 = !DILocation(line: 17, column: 7, scope: !57)
!59 = !DILocation(line: 17, column: 10, scope: !57)
!60 = !DILocation(line: 17, column: 16, scope: !57)
!61 = !DILocation(line: 17, column: 22, scope: !57)
!62 = !DILocation(line: 18, column: 14, scope: !57)
!63 = !DILocation(line: 18, column: 17, scope: !57)
!64 = !DILocation(line: 18, column: 23, scope: !57)
!65 = !DILocation(line: 18, column: 26, scope: !57)
!66 = !DILocation(line: 18, column: 7, scope: !57)
!67 = !DILocation(line: 19, column: 13, scope: !57)
!68 = !DILocation(line: 19, column: 16, scope: !57)
!69 = !DILocation(line: 19, column: 21, scope: !57)
!70 = !DILocation(line: 19, column: 33, scope: !57)
!71 = !DILocation(line: 19, column: 36, scope: !57)
!72 = !DILocation(line: 19, column: 41, scope: !57)
!73 = !DILocation(line: 19, column: 3, scope: !57)
!74 = !DILocation(line: 19, column: 6, scope: !57)
!75 = !DILocation(line: 19, column: 11, scope: !57)
!76 = !DILocation(line: 20, column: 3, scope: !57)
!77 = !DILocation(line: 20, column: 6, scope: !57)
!78 = !DILocation(line: 20, column: 11, scope: !57)
!79 = !DILocation(line: 21, column: 10, scope: !57)
!80 = !DILocation(line: 21, column: 3, scope: !57)
!81 = !DILocation(line: 22, column: 1, scope: !57)
