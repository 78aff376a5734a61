; ModuleID = 'scopes.c'
source_filename = "scopes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.pair = type { [2 x i32], i32 }

@.src = private unnamed_addr constant [9 x i8] c"scopes.c\00", align 1
@0 = private unnamed_addr constant { i16, i16, [6 x i8] } { i16 0, i16 11, [6 x i8] c"'int'\00" }
@1 = private unnamed_addr constant { i16, i16, [9 x i8] } { i16 -1, i16 0, [9 x i8] c"'int[2]'\00" }

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !12 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.pair, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca [2 x i32], align 4
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #5, !dbg !15
  call void @llvm.memset.p0.i64(ptr align 4 %2, i8 0, i64 12, i1 false), !dbg !16
  call void @llvm.lifetime.start.p0(ptr %3) #5, !dbg !17
  call void @llvm.lifetime.start.p0(ptr %4) #5, !dbg !17
  store i32 2, ptr %4, align 4, !dbg !18, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %5) #5, !dbg !17
  br i1 true, label %10, label %11, !dbg !19, !nosanitize !14

10:                                               ; preds = %0
  br label %11, !dbg !19, !nosanitize !14

11:                                               ; preds = %10, %0
  %12 = phi i1 [ true, %0 ], [ true, %10 ], !dbg !19, !nosanitize !14
  br i1 %12, label %14, label %13, !dbg !19, !prof !20, !nosanitize !14

13:                                               ; preds = %11
  call void @llvm.ubsantrap(i8 20) #6, !dbg !21, !nosanitize !14
  unreachable, !dbg !21, !nosanitize !14

14:                                               ; preds = %11
  store i32 1073741824, ptr %5, align 4, !dbg !24, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %6) #5, !dbg !25
  store i32 1, ptr %6, align 4, !dbg !26, !tbaa !8
  store ptr %6, ptr %3, align 8, !dbg !27, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %6) #5, !dbg !31
  %15 = call i32 @input(), !dbg !32
  switch i32 %15, label %42 [
    i32 0, label %16
    i32 1, label %19
    i32 2, label %29
  ], !dbg !33

16:                                               ; preds = %14
  %17 = load ptr, ptr %3, align 8, !dbg !34, !tbaa !28
  %18 = load i32, ptr %17, align 4, !dbg !35, !tbaa !8
  store i32 %18, ptr %1, align 4, !dbg !36
  store i32 1, ptr %7, align 4
  br label %87, !dbg !36

19:                                               ; preds = %14
  %20 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 0, !dbg !37
  %21 = load i32, ptr %4, align 4, !dbg !38, !tbaa !8
  %22 = sext i32 %21 to i64, !dbg !39, !nosanitize !14
  %23 = icmp ult i64 %22, 2, !dbg !39, !nosanitize !14
  br i1 %23, label %25, label %24, !dbg !39, !prof !20, !nosanitize !14

24:                                               ; preds = %19
  call void @llvm.ubsantrap(i8 18) #6, !dbg !40, !nosanitize !14
  unreachable, !dbg !40, !nosanitize !14

25:                                               ; preds = %19
  %26 = sext i32 %21 to i64, !dbg !39
  %27 = getelementptr inbounds [2 x i32], ptr %20, i64 0, i64 %26, !dbg !39
  %28 = load i32, ptr %27, align 4, !dbg !42, !tbaa !8
  store i32 %28, ptr %1, align 4, !dbg !43
  store i32 1, ptr %7, align 4
  br label %87, !dbg !43

29:                                               ; preds = %14
  %30 = load i32, ptr %5, align 4, !dbg !44, !tbaa !8
  %31 = load i32, ptr %4, align 4, !dbg !45, !tbaa !8
  %32 = icmp ule i32 %31, 31, !dbg !46, !nosanitize !14
  br i1 %32, label %33, label %37, !dbg !46, !nosanitize !14

33:                                               ; preds = %29
  %34 = sub nuw nsw i32 31, %31, !dbg !46, !nosanitize !14
  %35 = lshr i32 %30, %34, !dbg !46, !nosanitize !14
  %36 = icmp eq i32 %35, 0, !dbg !46, !nosanitize !14
  br label %37, !dbg !46, !nosanitize !14

37:                                               ; preds = %33, %29
  %38 = phi i1 [ true, %29 ], [ %36, %33 ], !dbg !46, !nosanitize !14
  br i1 %38, label %40, label %39, !dbg !46, !prof !20, !nosanitize !14

39:                                               ; preds = %37
  call void @llvm.ubsantrap(i8 20) #6, !dbg !47, !nosanitize !14
  unreachable, !dbg !47, !nosanitize !14

40:                                               ; preds = %37
  %41 = shl i32 %30, %31, !dbg !48
  store i32 %41, ptr %1, align 4, !dbg !49
  store i32 1, ptr %7, align 4
  br label %87, !dbg !49

42:                                               ; preds = %14
  call void @llvm.lifetime.start.p0(ptr %8) #5, !dbg !50
  store i32 0, ptr %8, align 4, !dbg !51, !tbaa !8
  br label %43, !dbg !50

43:                                               ; preds = %67, %42
  %44 = load i32, ptr %8, align 4, !dbg !52, !tbaa !8
  %45 = icmp slt i32 %44, 2, !dbg !53
  br i1 %45, label %47, label %46, !dbg !54

46:                                               ; preds = %43
  store i32 3, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr %8) #5, !dbg !55
  br label %70

47:                                               ; preds = %43
  call void @llvm.lifetime.start.p0(ptr %9) #5, !dbg !56
  %48 = load i32, ptr %8, align 4, !dbg !57, !tbaa !8
  store i32 %48, ptr %9, align 4, !dbg !58, !tbaa !8
  %49 = getelementptr inbounds i32, ptr %9, i64 1, !dbg !59
  %50 = load i32, ptr %8, align 4, !dbg !60, !tbaa !8
  store i32 %50, ptr %49, align 4, !dbg !58, !tbaa !8
  %51 = load i32, ptr %8, align 4, !dbg !61, !tbaa !8
  %52 = sext i32 %51 to i64, !dbg !62, !nosanitize !14
  %53 = icmp ult i64 %52, 2, !dbg !62, !nosanitize !14
  br i1 %53, label %55, label %54, !dbg !62, !prof !20, !nosanitize !14

54:                                               ; preds = %47
  call void @llvm.ubsantrap(i8 18) #6, !dbg !63, !nosanitize !14
  unreachable, !dbg !63, !nosanitize !14

55:                                               ; preds = %47
  %56 = sext i32 %51 to i64, !dbg !62
  %57 = getelementptr inbounds [2 x i32], ptr %9, i64 0, i64 %56, !dbg !62
  %58 = load i32, ptr %57, align 4, !dbg !64, !tbaa !8
  %59 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 0, !dbg !65
  %60 = load i32, ptr %8, align 4, !dbg !66, !tbaa !8
  %61 = sext i32 %60 to i64, !dbg !67, !nosanitize !14
  %62 = icmp ult i64 %61, 2, !dbg !67, !nosanitize !14
  br i1 %62, label %64, label %63, !dbg !67, !prof !20, !nosanitize !14

63:                                               ; preds = %55
  call void @llvm.ubsantrap(i8 18) #6, !dbg !68, !nosanitize !14
  unreachable, !dbg !68, !nosanitize !14

64:                                               ; preds = %55
  %65 = sext i32 %60 to i64, !dbg !67
  %66 = getelementptr inbounds [2 x i32], ptr %59, i64 0, i64 %65, !dbg !67
  store i32 %58, ptr %66, align 4, !dbg !69, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %9) #5, !dbg !70
  br label %67, !dbg !71

67:                                               ; preds = %64
  %68 = load i32, ptr %8, align 4, !dbg !72, !tbaa !8
  %69 = add nsw i32 %68, 1, !dbg !73
  store i32 %69, ptr %8, align 4, !dbg !74, !tbaa !8
  br label %43, !dbg !55, !llvm.loop !75

70:                                               ; preds = %46
  %71 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 0, i32 0, !dbg !78
  br i1 true, label %73, label %72, !dbg !79, !prof !20, !nosanitize !14

72:                                               ; preds = %70
  call void @llvm.ubsantrap(i8 18) #6, !dbg !80, !nosanitize !14
  unreachable, !dbg !80, !nosanitize !14

73:                                               ; preds = %70
  %74 = getelementptr inbounds [2 x i32], ptr %71, i64 0, i64 1, !dbg !79
  %75 = load i32, ptr %74, align 4, !dbg !79, !tbaa !8
  %76 = load i32, ptr %4, align 4, !dbg !81, !tbaa !8
  %77 = icmp ule i32 %76, 31, !dbg !82, !nosanitize !14
  br i1 %77, label %78, label %82, !dbg !82, !nosanitize !14

78:                                               ; preds = %73
  %79 = sub nuw nsw i32 31, %76, !dbg !82, !nosanitize !14
  %80 = lshr i32 %75, %79, !dbg !82, !nosanitize !14
  %81 = icmp eq i32 %80, 0, !dbg !82, !nosanitize !14
  br label %82, !dbg !82, !nosanitize !14

82:                                               ; preds = %78, %73
  %83 = phi i1 [ true, %73 ], [ %81, %78 ], !dbg !82, !nosanitize !14
  br i1 %83, label %85, label %84, !dbg !82, !prof !20, !nosanitize !14

84:                                               ; preds = %82
  call void @llvm.ubsantrap(i8 20) #6, !dbg !83, !nosanitize !14
  unreachable, !dbg !83, !nosanitize !14

85:                                               ; preds = %82
  %86 = shl i32 %75, %76, !dbg !84
  store i32 %86, ptr %1, align 4, !dbg !85
  store i32 1, ptr %7, align 4
  br label %87, !dbg !85

87:                                               ; preds = %85, %40, %25, %16
  call void @llvm.lifetime.end.p0(ptr %5) #5, !dbg !86
  call void @llvm.lifetime.end.p0(ptr %4) #5, !dbg !86
  call void @llvm.lifetime.end.p0(ptr %3) #5, !dbg !86
  call void @llvm.lifetime.end.p0(ptr %2) #5, !dbg !86
  %88 = load i32, ptr %1, align 4, !dbg !87
  ret i32 %88, !dbg !88
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.ubsantrap(i8 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !89 i32 @input() #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { nomerge noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "scopes.c", directory: ".", checksumkind: CSK_MD5, checksum: "593d7674e8e0d1723bd11f57bb34b5d5")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C/C++ TBAA"}
!12 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 5, column: 3, scope: !12)
!16 = !DILocation(line: 5, column: 15, scope: !12, atomGroup: 1, atomRank: 1)
!17 = !DILocation(line: 6, column: 3, scope: !12)
!18 = !DILocation(line: 6, column: 11, scope: !12, atomGroup: 2, atomRank: 1)
!19 = !DILocation(line: 6, column: 30, scope: !12)
!20 = !{!"branch_weights", i32 1048575, i32 1}
!21 = !DILocation(line: 0, scope: !22, inlinedAt: !19)
!22 = distinct !DISubprogram(name: "__clang_trap_msg$Undefined Behavior Sanitizer$Shift exponent is too large for the type", scope: !1, file: !1, type: !23, flags: DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!23 = !DISubroutineType(types: null)
!24 = !DILocation(line: 6, column: 20, scope: !12, atomGroup: 3, atomRank: 1)
!25 = !DILocation(line: 7, column: 5, scope: !12)
!26 = !DILocation(line: 7, column: 9, scope: !12, atomGroup: 4, atomRank: 1)
!27 = !DILocation(line: 7, column: 22, scope: !12, atomGroup: 5, atomRank: 1)
!28 = !{!29, !29, i64 0}
!29 = !{!"p1 int", !30, i64 0}
!30 = !{!"any pointer", !10, i64 0}
!31 = !DILocation(line: 7, column: 32, scope: !12)
!32 = !DILocation(line: 8, column: 11, scope: !12, atomGroup: 6, atomRank: 2)
!33 = !DILocation(line: 8, column: 3, scope: !12, atomGroup: 6, atomRank: 1)
!34 = !DILocation(line: 9, column: 19, scope: !12)
!35 = !DILocation(line: 9, column: 18, scope: !12, atomGroup: 7, atomRank: 2)
!36 = !DILocation(line: 9, column: 11, scope: !12, atomGroup: 7, atomRank: 1)
!37 = !DILocation(line: 10, column: 23, scope: !12)
!38 = !DILocation(line: 10, column: 29, scope: !12)
!39 = !DILocation(line: 10, column: 18, scope: !12)
!40 = !DILocation(line: 0, scope: !41, inlinedAt: !39)
!41 = distinct !DISubprogram(name: "__clang_trap_msg$Undefined Behavior Sanitizer$Array index out of bounds", scope: !1, file: !1, type: !23, flags: DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!42 = !DILocation(line: 10, column: 18, scope: !12, atomGroup: 8, atomRank: 2)
!43 = !DILocation(line: 10, column: 11, scope: !12, atomGroup: 8, atomRank: 1)
!44 = !DILocation(line: 11, column: 18, scope: !12)
!45 = !DILocation(line: 11, column: 27, scope: !12)
!46 = !DILocation(line: 11, column: 24, scope: !12)
!47 = !DILocation(line: 0, scope: !22, inlinedAt: !46)
!48 = !DILocation(line: 11, column: 24, scope: !12, atomGroup: 9, atomRank: 2)
!49 = !DILocation(line: 11, column: 11, scope: !12, atomGroup: 9, atomRank: 1)
!50 = !DILocation(line: 13, column: 8, scope: !12)
!51 = !DILocation(line: 13, column: 12, scope: !12, atomGroup: 10, atomRank: 1)
!52 = !DILocation(line: 13, column: 19, scope: !12)
!53 = !DILocation(line: 13, column: 21, scope: !12, atomGroup: 11, atomRank: 1)
!54 = !DILocation(line: 13, column: 3, scope: !12, atomGroup: 12, atomRank: 1)
!55 = !DILocation(line: 13, column: 3, scope: !12)
!56 = !DILocation(line: 13, column: 33, scope: !12)
!57 = !DILocation(line: 13, column: 48, scope: !12, atomGroup: 13, atomRank: 2)
!58 = !DILocation(line: 13, column: 47, scope: !12, atomGroup: 13, atomRank: 1)
!59 = !DILocation(line: 13, column: 47, scope: !12)
!60 = !DILocation(line: 13, column: 51, scope: !12, atomGroup: 13, atomRank: 2)
!61 = !DILocation(line: 13, column: 76, scope: !12)
!62 = !DILocation(line: 13, column: 71, scope: !12)
!63 = !DILocation(line: 0, scope: !41, inlinedAt: !62)
!64 = !DILocation(line: 13, column: 71, scope: !12, atomGroup: 14, atomRank: 2)
!65 = !DILocation(line: 13, column: 60, scope: !12)
!66 = !DILocation(line: 13, column: 66, scope: !12)
!67 = !DILocation(line: 13, column: 69, scope: !12)
!68 = !DILocation(line: 0, scope: !41, inlinedAt: !67)
!69 = !DILocation(line: 13, column: 69, scope: !12, atomGroup: 14, atomRank: 1)
!70 = !DILocation(line: 13, column: 80, scope: !12)
!71 = !DILocation(line: 13, column: 80, scope: !12, atomGroup: 16, atomRank: 1)
!72 = !DILocation(line: 13, column: 27, scope: !12)
!73 = !DILocation(line: 13, column: 27, scope: !12, atomGroup: 15, atomRank: 2)
!74 = !DILocation(line: 13, column: 27, scope: !12, atomGroup: 15, atomRank: 1)
!75 = distinct !{!75, !55, !70, !76, !77}
!76 = !{!"llvm.loop.mustprogress"}
!77 = !{!"llvm.loop.unroll.disable"}
!78 = !DILocation(line: 14, column: 15, scope: !12)
!79 = !DILocation(line: 14, column: 10, scope: !12)
!80 = !DILocation(line: 0, scope: !41, inlinedAt: !79)
!81 = !DILocation(line: 14, column: 27, scope: !12)
!82 = !DILocation(line: 14, column: 24, scope: !12)
!83 = !DILocation(line: 0, scope: !22, inlinedAt: !82)
!84 = !DILocation(line: 14, column: 24, scope: !12, atomGroup: 17, atomRank: 2)
!85 = !DILocation(line: 14, column: 3, scope: !12, atomGroup: 17, atomRank: 1)
!86 = !DILocation(line: 15, column: 1, scope: !12)
!87 = !DILocation(line: 15, column: 1, scope: !12, atomGroup: 18, atomRank: 2)
!88 = !DILocation(line: 15, column: 1, scope: !12, atomGroup: 18, atomRank: 1)
!89 = !DISubprogram(name: "input", scope: !1, file: !1, line: 2, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
