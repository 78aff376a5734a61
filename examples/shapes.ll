; ModuleID = 'shapes.cpp'
source_filename = "shapes.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.shapes::Grid" = type { [16 x i32] }

$_ZTIN6shapes8TooLargeE = comdat any

$_ZTSN6shapes8TooLargeE = comdat any

@_ZTIN6shapes8TooLargeE = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN6shapes8TooLargeE }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTSN6shapes8TooLargeE = linkonce_odr dso_local constant [19 x i8] c"N6shapes8TooLargeE\00", comdat, align 1

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_ZN6shapes2atERKNS_4GridEjj(ptr noundef nonnull align 4 dereferenceable(64) %grid, i32 noundef %row, i32 noundef %column) #0 personality ptr @__gxx_personality_v0 !dbg !9 {
entry:
  %retval = alloca i32, align 4
  %grid.addr = alloca ptr, align 8
  %row.addr = alloca i32, align 4
  %column.addr = alloca i32, align 4
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %0 = alloca ptr, align 8
  store ptr %grid, ptr %grid.addr, align 8
    #dbg_declare(ptr %grid.addr, !24, !DIExpression(), !25)
  store i32 %row, ptr %row.addr, align 4
    #dbg_declare(ptr %row.addr, !26, !DIExpression(), !27)
  store i32 %column, ptr %column.addr, align 4
    #dbg_declare(ptr %column.addr, !28, !DIExpression(), !29)
  %1 = load ptr, ptr %grid.addr, align 8, !dbg !30, !nonnull !23, !align !32
  %cells = getelementptr inbounds nuw %"struct.shapes::Grid", ptr %1, i32 0, i32 0, !dbg !33
  %2 = load i32, ptr %row.addr, align 4, !dbg !34
  %3 = load i32, ptr %column.addr, align 4, !dbg !35
  %call = invoke noundef i32 @_ZN6shapesL5indexEjj(i32 noundef %2, i32 noundef %3)
          to label %invoke.cont unwind label %lpad, !dbg !36

invoke.cont:                                      ; preds = %entry
  %idxprom = sext i32 %call to i64, !dbg !30
  %arrayidx = getelementptr inbounds [16 x i32], ptr %cells, i64 0, i64 %idxprom, !dbg !30
  %4 = load i32, ptr %arrayidx, align 4, !dbg !30
  store i32 %4, ptr %retval, align 4, !dbg !37
  br label %return, !dbg !37

lpad:                                             ; preds = %entry
  %5 = landingpad { ptr, i32 }
          catch ptr @_ZTIN6shapes8TooLargeE, !dbg !38
  %6 = extractvalue { ptr, i32 } %5, 0, !dbg !38
  store ptr %6, ptr %exn.slot, align 8, !dbg !38
  %7 = extractvalue { ptr, i32 } %5, 1, !dbg !38
  store i32 %7, ptr %ehselector.slot, align 4, !dbg !38
  br label %catch.dispatch, !dbg !38

catch.dispatch:                                   ; preds = %lpad
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !39
  %8 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIN6shapes8TooLargeE) #3, !dbg !39
  %matches = icmp eq i32 %sel, %8, !dbg !39
  br i1 %matches, label %catch, label %eh.resume, !dbg !39

catch:                                            ; preds = %catch.dispatch
    #dbg_declare(ptr %0, !40, !DIExpression(), !44)
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !39
  %9 = call ptr @__cxa_begin_catch(ptr %exn) #3, !dbg !39
  store ptr %9, ptr %0, align 8, !dbg !39
  store i32 -1, ptr %retval, align 4, !dbg !45
  call void @__cxa_end_catch(), !dbg !47
  br label %return

try.cont:                                         ; No predecessors!
  call void @llvm.trap(), !dbg !47
  unreachable, !dbg !47

return:                                           ; preds = %catch, %invoke.cont
  %10 = load i32, ptr %retval, align 4, !dbg !48
  ret i32 %10, !dbg !48

eh.resume:                                        ; preds = %catch.dispatch
  %exn1 = load ptr, ptr %exn.slot, align 8, !dbg !39
  %sel2 = load i32, ptr %ehselector.slot, align 4, !dbg !39
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn1, 0, !dbg !39
  %lpad.val3 = insertvalue { ptr, i32 } %lpad.val, i32 %sel2, 1, !dbg !39
  resume { ptr, i32 } %lpad.val3, !dbg !39
}

; Function Attrs: mustprogress noinline optnone uwtable
define internal noundef i32 @_ZN6shapesL5indexEjj(i32 noundef %row, i32 noundef %column) #0 !dbg !49 {
entry:
  %row.addr = alloca i32, align 4
  %column.addr = alloca i32, align 4
  %cell = alloca i32, align 4
  store i32 %row, ptr %row.addr, align 4
    #dbg_declare(ptr %row.addr, !52, !DIExpression(), !53)
  store i32 %column, ptr %column.addr, align 4
    #dbg_declare(ptr %column.addr, !54, !DIExpression(), !55)
    #dbg_declare(ptr %cell, !56, !DIExpression(), !57)
  %0 = load i32, ptr %row.addr, align 4, !dbg !58
  %rem = urem i32 %0, 4, !dbg !59
  %mul = mul i32 %rem, 4, !dbg !60
  %1 = load i32, ptr %column.addr, align 4, !dbg !61
  %rem1 = urem i32 %1, 4, !dbg !62
  %add = add i32 %mul, %rem1, !dbg !63
  store i32 %add, ptr %cell, align 4, !dbg !57
  %2 = load i32, ptr %cell, align 4, !dbg !64
  %cmp = icmp uge i32 %2, 16, !dbg !66
  br i1 %cmp, label %if.then, label %if.end, !dbg !66

if.then:                                          ; preds = %entry
  %exception = call ptr @__cxa_allocate_exception(i64 1) #3, !dbg !67
  call void @__cxa_throw(ptr %exception, ptr @_ZTIN6shapes8TooLargeE, ptr null) #4, !dbg !67
  unreachable, !dbg !67

if.end:                                           ; preds = %entry
  %3 = load i32, ptr %cell, align 4, !dbg !68
  ret i32 %3, !dbg !69
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #1

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_ZN6shapes2atERKNS_4GridEj(ptr noundef nonnull align 4 dereferenceable(64) %grid, i32 noundef %diagonal) #0 !dbg !70 {
entry:
  %grid.addr = alloca ptr, align 8
  %diagonal.addr = alloca i32, align 4
  store ptr %grid, ptr %grid.addr, align 8
    #dbg_declare(ptr %grid.addr, !73, !DIExpression(), !74)
  store i32 %diagonal, ptr %diagonal.addr, align 4
    #dbg_declare(ptr %diagonal.addr, !75, !DIExpression(), !76)
  %0 = load ptr, ptr %grid.addr, align 8, !dbg !77, !nonnull !23, !align !32
  %1 = load i32, ptr %diagonal.addr, align 4, !dbg !78
  %2 = load i32, ptr %diagonal.addr, align 4, !dbg !79
  %call = call noundef i32 @_ZN6shapes2atERKNS_4GridEjj(ptr noundef nonnull align 4 dereferenceable(64) %0, i32 noundef %1, i32 noundef %2), !dbg !80
  ret i32 %call, !dbg !81
}

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

attributes #0 = { mustprogress noinline optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind memory(none) }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nounwind }
attributes #4 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "shapes.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "be3b28c0c197029083de3fda9b008fc1")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "at", linkageName: "_ZN6shapes2atERKNS_4GridEjj", scope: !10, file: !1, line: 18, type: !11, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !23)
!10 = !DINamespace(name: "shapes", scope: null)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !14, !22, !22}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !15, size: 64)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Grid", scope: !10, file: !1, line: 7, size: 512, flags: DIFlagTypePassByValue, elements: !17, identifier: "_ZTSN6shapes4GridE")
!17 = !{!18}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !16, file: !1, line: 8, baseType: !19, size: 512)
!19 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 512, elements: !20)
!20 = !{!21}
!21 = !DISubrange(count: 16)
!22 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!23 = !{}
!24 = !DILocalVariable(name: "grid", arg: 1, scope: !9, file: !1, line: 18, type: !14)
!25 = !DILocation(line: 18, column: 20, scope: !9)
!26 = !DILocalVariable(name: "row", arg: 2, scope: !9, file: !1, line: 18, type: !22)
!27 = !DILocation(line: 18, column: 35, scope: !9)
!28 = !DILocalVariable(name: "column", arg: 3, scope: !9, file: !1, line: 18, type: !22)
!29 = !DILocation(line: 18, column: 49, scope: !9)
!30 = !DILocation(line: 20, column: 16, scope: !31)
!31 = distinct !DILexicalBlock(scope: !9, file: !1, line: 19, column: 9)
!32 = !{i64 4}
!33 = !DILocation(line: 20, column: 21, scope: !31)
!34 = !DILocation(line: 20, column: 33, scope: !31)
!35 = !DILocation(line: 20, column: 38, scope: !31)
!36 = !DILocation(line: 20, column: 27, scope: !31)
!37 = !DILocation(line: 20, column: 9, scope: !31)
!38 = !DILocation(line: 24, column: 1, scope: !31)
!39 = !DILocation(line: 21, column: 5, scope: !31)
!40 = !DILocalVariable(scope: !9, file: !1, line: 21, type: !41)
!41 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !42, size: 64)
!42 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !43)
!43 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "TooLarge", scope: !10, file: !1, line: 5, size: 8, flags: DIFlagTypePassByValue, elements: !23, identifier: "_ZTSN6shapes8TooLargeE")
!44 = !DILocation(line: 21, column: 30, scope: !9)
!45 = !DILocation(line: 22, column: 9, scope: !46)
!46 = distinct !DILexicalBlock(scope: !9, file: !1, line: 21, column: 32)
!47 = !DILocation(line: 23, column: 5, scope: !46)
!48 = !DILocation(line: 24, column: 1, scope: !9)
!49 = distinct !DISubprogram(name: "index", linkageName: "_ZN6shapesL5indexEjj", scope: !10, file: !1, line: 11, type: !50, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !23)
!50 = !DISubroutineType(types: !51)
!51 = !{!13, !22, !22}
!52 = !DILocalVariable(name: "row", arg: 1, scope: !49, file: !1, line: 11, type: !22)
!53 = !DILocation(line: 11, column: 27, scope: !49)
!54 = !DILocalVariable(name: "column", arg: 2, scope: !49, file: !1, line: 11, type: !22)
!55 = !DILocation(line: 11, column: 41, scope: !49)
!56 = !DILocalVariable(name: "cell", scope: !49, file: !1, line: 12, type: !22)
!57 = !DILocation(line: 12, column: 14, scope: !49)
!58 = !DILocation(line: 12, column: 21, scope: !49)
!59 = !DILocation(line: 12, column: 25, scope: !49)
!60 = !DILocation(line: 12, column: 29, scope: !49)
!61 = !DILocation(line: 12, column: 35, scope: !49)
!62 = !DILocation(line: 12, column: 42, scope: !49)
!63 = !DILocation(line: 12, column: 33, scope: !49)
!64 = !DILocation(line: 13, column: 9, scope: !65)
!65 = distinct !DILexicalBlock(scope: !49, file: !1, line: 13, column: 9)
!66 = !DILocation(line: 13, column: 14, scope: !65)
!67 = !DILocation(line: 14, column: 9, scope: !65)
!68 = !DILocation(line: 15, column: 12, scope: !49)
!69 = !DILocation(line: 15, column: 5, scope: !49)
!70 = distinct !DISubprogram(name: "at", linkageName: "_ZN6shapes2atERKNS_4GridEj", scope: !10, file: !1, line: 26, type: !71, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !23)
!71 = !DISubroutineType(types: !72)
!72 = !{!13, !14, !22}
!73 = !DILocalVariable(name: "grid", arg: 1, scope: !70, file: !1, line: 26, type: !14)
!74 = !DILocation(line: 26, column: 20, scope: !70)
!75 = !DILocalVariable(name: "diagonal", arg: 2, scope: !70, file: !1, line: 26, type: !22)
!76 = !DILocation(line: 26, column: 35, scope: !70)
!77 = !DILocation(line: 27, column: 15, scope: !70)
!78 = !DILocation(line: 27, column: 21, scope: !70)
!79 = !DILocation(line: 27, column: 31, scope: !70)
!80 = !DILocation(line: 27, column: 12, scope: !70)
!81 = !DILocation(line: 27, column: 5, scope: !70)
