; ModuleID = 'objects.cpp'
source_filename = "objects.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Square = type <{ %struct.Shape, i32, [4 x i8] }>
%struct.Shape = type { ptr }

$_ZN6SquareC2Ev = comdat any

$_ZN5ShapeC2Ev = comdat any

$_ZNK6Square5sidesEv = comdat any

$_ZN6SquareD2Ev = comdat any

$_ZN6SquareD0Ev = comdat any

$_ZN5ShapeD2Ev = comdat any

$_ZN5ShapeD0Ev = comdat any

$_ZTV6Square = comdat any

$_ZTI6Square = comdat any

$_ZTS6Square = comdat any

$_ZTI5Shape = comdat any

$_ZTS5Shape = comdat any

$_ZTV5Shape = comdat any

@_ZTV6Square = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI6Square, ptr @_ZNK6Square5sidesEv, ptr @_ZN6SquareD2Ev, ptr @_ZN6SquareD0Ev] }, comdat, align 8
@_ZTI6Square = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS6Square, ptr @_ZTI5Shape }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS6Square = linkonce_odr dso_local constant [8 x i8] c"6Square\00", comdat, align 1
@_ZTI5Shape = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS5Shape }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Shape = linkonce_odr dso_local constant [7 x i8] c"5Shape\00", comdat, align 1
@_ZTV5Shape = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI5Shape, ptr @__cxa_pure_virtual, ptr @_ZN5ShapeD2Ev, ptr @_ZN5ShapeD0Ev] }, comdat, align 8

; Function Attrs: mustprogress noinline norecurse optnone uwtable
define dso_local noundef i32 @main() #0 personality ptr @__gxx_personality_v0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %8 = call noalias noundef nonnull ptr @_Znam(i64 noundef 16) #7, !dbg !12
  call void @llvm.memset.p0.i64(ptr align 4 %8, i8 0, i64 16, i1 false), !dbg !12
  store ptr %8, ptr %2, align 8, !dbg !13
  store ptr null, ptr %3, align 8, !dbg !14
  %9 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 16) #7, !dbg !15
  call void @_ZN6SquareC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %9) #8, !dbg !16
  store ptr %9, ptr %4, align 8, !dbg !17
  %10 = load ptr, ptr %4, align 8, !dbg !18
  %11 = load ptr, ptr %10, align 8, !dbg !19
  %12 = getelementptr inbounds ptr, ptr %11, i64 0, !dbg !19
  %13 = load ptr, ptr %12, align 8, !dbg !19
  %14 = call noundef i32 %13(ptr noundef nonnull align 8 dereferenceable(8) %10), !dbg !19
  store i32 %14, ptr %5, align 4, !dbg !20
  %15 = call noundef i32 @_Z5inputv(), !dbg !21
  switch i32 %15, label %56 [
    i32 0, label %16
    i32 1, label %22
    i32 2, label %35
    i32 3, label %38
  ], !dbg !22

16:                                               ; preds = %0
  %17 = load ptr, ptr %2, align 8, !dbg !23
  %18 = load i32, ptr %5, align 4, !dbg !24
  %19 = sext i32 %18 to i64, !dbg !23
  %20 = getelementptr inbounds i32, ptr %17, i64 %19, !dbg !23
  %21 = load i32, ptr %20, align 4, !dbg !23
  store i32 %21, ptr %1, align 4, !dbg !25
  br label %67, !dbg !25

22:                                               ; preds = %0
  %23 = load ptr, ptr %4, align 8, !dbg !26
  %24 = icmp eq ptr %23, null, !dbg !27
  br i1 %24, label %29, label %25, !dbg !27

25:                                               ; preds = %22
  %26 = load ptr, ptr %23, align 8, !dbg !27
  %27 = getelementptr inbounds ptr, ptr %26, i64 2, !dbg !27
  %28 = load ptr, ptr %27, align 8, !dbg !27
  call void %28(ptr noundef nonnull align 8 dereferenceable(8) %23) #8, !dbg !27
  br label %29, !dbg !27

29:                                               ; preds = %25, %22
  %30 = load ptr, ptr %4, align 8, !dbg !28
  %31 = load ptr, ptr %30, align 8, !dbg !29
  %32 = getelementptr inbounds ptr, ptr %31, i64 0, !dbg !29
  %33 = load ptr, ptr %32, align 8, !dbg !29
  %34 = call noundef i32 %33(ptr noundef nonnull align 8 dereferenceable(8) %30), !dbg !29
  store i32 %34, ptr %1, align 4, !dbg !30
  br label %67, !dbg !30

35:                                               ; preds = %0
  %36 = load ptr, ptr %3, align 8, !dbg !31
  %37 = call noundef i32 @_ZL3getRKi(ptr noundef nonnull align 4 dereferenceable(4) %36), !dbg !32
  store i32 %37, ptr %1, align 4, !dbg !33
  br label %67, !dbg !33

38:                                               ; preds = %0
  %39 = invoke noundef i32 @_Z5inputv()
          to label %40 unwind label %41, !dbg !34

40:                                               ; preds = %38
  br label %52, !dbg !35

41:                                               ; preds = %38
  %42 = landingpad { ptr, i32 }
          catch ptr null, !dbg !36
  %43 = extractvalue { ptr, i32 } %42, 0, !dbg !36
  store ptr %43, ptr %6, align 8, !dbg !36
  %44 = extractvalue { ptr, i32 } %42, 1, !dbg !36
  store i32 %44, ptr %7, align 4, !dbg !36
  br label %45, !dbg !36

45:                                               ; preds = %41
  %46 = load ptr, ptr %6, align 8, !dbg !35
  %47 = call ptr @__cxa_begin_catch(ptr %46) #8, !dbg !35
  %48 = load ptr, ptr %2, align 8, !dbg !37
  %49 = icmp eq ptr %48, null, !dbg !38
  br i1 %49, label %51, label %50, !dbg !38

50:                                               ; preds = %45
  call void @_ZdaPv(ptr noundef %48) #9, !dbg !38
  br label %51, !dbg !38

51:                                               ; preds = %50, %45
  call void @__cxa_end_catch(), !dbg !39
  br label %52, !dbg !39

52:                                               ; preds = %51, %40
  %53 = load ptr, ptr %2, align 8, !dbg !40
  %54 = getelementptr inbounds i32, ptr %53, i64 0, !dbg !40
  %55 = load i32, ptr %54, align 4, !dbg !40
  store i32 %55, ptr %1, align 4, !dbg !41
  br label %67, !dbg !41

56:                                               ; preds = %0
  %57 = load ptr, ptr %4, align 8, !dbg !42
  %58 = icmp eq ptr %57, null, !dbg !43
  br i1 %58, label %63, label %59, !dbg !43

59:                                               ; preds = %56
  %60 = load ptr, ptr %57, align 8, !dbg !43
  %61 = getelementptr inbounds ptr, ptr %60, i64 2, !dbg !43
  %62 = load ptr, ptr %61, align 8, !dbg !43
  call void %62(ptr noundef nonnull align 8 dereferenceable(8) %57) #8, !dbg !43
  br label %63, !dbg !43

63:                                               ; preds = %59, %56
  %64 = load ptr, ptr %2, align 8, !dbg !44
  %65 = icmp eq ptr %64, null, !dbg !45
  br i1 %65, label %67, label %66, !dbg !45

66:                                               ; preds = %63
  call void @_ZdaPv(ptr noundef %64) #9, !dbg !45
  br label %67, !dbg !45

67:                                               ; preds = %16, %29, %35, %52, %66, %63
  %68 = load i32, ptr %1, align 4, !dbg !36
  ret i32 %68, !dbg !36
}

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znam(i64 noundef) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) #1

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6SquareC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #3 comdat align 2 !dbg !46 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #8, !dbg !47
  store ptr getelementptr inbounds inrange(-16, 24) ({ [5 x ptr] }, ptr @_ZTV6Square, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !47
  %4 = getelementptr inbounds nuw %struct.Square, ptr %3, i32 0, i32 1, !dbg !48
  store i32 4, ptr %4, align 8, !dbg !48
  ret void, !dbg !47
}

declare noundef i32 @_Z5inputv() #4

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define internal noundef i32 @_ZL3getRKi(ptr noundef nonnull align 4 dereferenceable(4) %0) #3 !dbg !49 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !dbg !50, !nonnull !11, !align !51
  %4 = load i32, ptr %3, align 4, !dbg !50
  ret i32 %4, !dbg !52
}

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: nobuiltin nounwind
declare void @_ZdaPv(ptr noundef) #5

declare void @__cxa_end_catch()

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #3 comdat align 2 !dbg !53 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 24) ({ [5 x ptr] }, ptr @_ZTV5Shape, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !54
  ret void, !dbg !54
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i32 @_ZNK6Square5sidesEv(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #3 comdat align 2 !dbg !55 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Square, ptr %3, i32 0, i32 1, !dbg !56
  %5 = load i32, ptr %4, align 8, !dbg !56
  ret i32 %5, !dbg !57
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6SquareD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #3 comdat align 2 !dbg !58 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ShapeD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #8, !dbg !59
  ret void, !dbg !59
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6SquareD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #3 comdat align 2 !dbg !60 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZN6SquareD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %3) #8, !dbg !61
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 16) #9, !dbg !61
  ret void, !dbg !61
}

declare void @__cxa_pure_virtual() unnamed_addr

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ShapeD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #3 comdat align 2 !dbg !62 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !63
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ShapeD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #3 comdat align 2 !dbg !64 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @llvm.trap() #10, !dbg !65
  unreachable, !dbg !65
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #6

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) #5

attributes #0 = { mustprogress noinline norecurse optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nobuiltin allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #7 = { builtin allocsize(0) }
attributes #8 = { nounwind }
attributes #9 = { builtin nounwind }
attributes #10 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "objects.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "0afa565e21af3b58641df47b813ea402")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 12, type: !10, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 13, column: 16, scope: !9)
!13 = !DILocation(line: 13, column: 8, scope: !9)
!14 = !DILocation(line: 13, column: 31, scope: !9)
!15 = !DILocation(line: 14, column: 18, scope: !9)
!16 = !DILocation(line: 14, column: 22, scope: !9)
!17 = !DILocation(line: 14, column: 10, scope: !9)
!18 = !DILocation(line: 15, column: 15, scope: !9)
!19 = !DILocation(line: 15, column: 22, scope: !9)
!20 = !DILocation(line: 15, column: 7, scope: !9)
!21 = !DILocation(line: 16, column: 11, scope: !9)
!22 = !DILocation(line: 16, column: 3, scope: !9)
!23 = !DILocation(line: 17, column: 18, scope: !9)
!24 = !DILocation(line: 17, column: 24, scope: !9)
!25 = !DILocation(line: 17, column: 11, scope: !9)
!26 = !DILocation(line: 18, column: 18, scope: !9)
!27 = !DILocation(line: 18, column: 11, scope: !9)
!28 = !DILocation(line: 18, column: 32, scope: !9)
!29 = !DILocation(line: 18, column: 39, scope: !9)
!30 = !DILocation(line: 18, column: 25, scope: !9)
!31 = !DILocation(line: 19, column: 23, scope: !9)
!32 = !DILocation(line: 19, column: 18, scope: !9)
!33 = !DILocation(line: 19, column: 11, scope: !9)
!34 = !DILocation(line: 21, column: 11, scope: !9)
!35 = !DILocation(line: 21, column: 20, scope: !9)
!36 = !DILocation(line: 26, column: 1, scope: !9)
!37 = !DILocation(line: 21, column: 45, scope: !9)
!38 = !DILocation(line: 21, column: 36, scope: !9)
!39 = !DILocation(line: 21, column: 52, scope: !9)
!40 = !DILocation(line: 22, column: 12, scope: !9)
!41 = !DILocation(line: 22, column: 5, scope: !9)
!42 = !DILocation(line: 24, column: 10, scope: !9)
!43 = !DILocation(line: 24, column: 3, scope: !9)
!44 = !DILocation(line: 25, column: 12, scope: !9)
!45 = !DILocation(line: 25, column: 3, scope: !9)
!46 = distinct !DISubprogram(name: "Square", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!47 = !DILocation(line: 7, column: 8, scope: !46)
!48 = !DILocation(line: 8, column: 7, scope: !46)
!49 = distinct !DISubprogram(name: "get", scope: !1, file: !1, line: 11, type: !10, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!50 = !DILocation(line: 11, column: 43, scope: !49)
!51 = !{i64 4}
!52 = !DILocation(line: 11, column: 36, scope: !49)
!53 = distinct !DISubprogram(name: "Shape", scope: !1, file: !1, line: 3, type: !10, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!54 = !DILocation(line: 3, column: 8, scope: !53)
!55 = distinct !DISubprogram(name: "sides", scope: !1, file: !1, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!56 = !DILocation(line: 9, column: 39, scope: !55)
!57 = !DILocation(line: 9, column: 32, scope: !55)
!58 = distinct !DISubprogram(name: "~Square", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!59 = !DILocation(line: 7, column: 8, scope: !58)
!60 = distinct !DISubprogram(name: "~Square", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!61 = !DILocation(line: 7, column: 8, scope: !60)
!62 = distinct !DISubprogram(name: "~Shape", scope: !1, file: !1, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!63 = !DILocation(line: 5, column: 21, scope: !62)
!64 = distinct !DISubprogram(name: "~Shape", scope: !1, file: !1, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!65 = !DILocation(line: 5, column: 20, scope: !64)
