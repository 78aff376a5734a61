; ModuleID = 'digits.167c0a51247671a2-cgu.0'
source_filename = "digits.167c0a51247671a2-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_ab534420c69298de06fffc13ada7e55c = private unnamed_addr constant [10 x i8] c"digits.rs\00", align 1
@alloc_adb0246c3c9f228b3f33b22d5fc40b8b = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_ab534420c69298de06fffc13ada7e55c, [16 x i8] c"\09\00\00\00\00\00\00\00\0B\00\00\00\05\00\00\00" }>, align 8

; digits::digit
; Function Attrs: nonlazybind uwtable
define i8 @_ZN6digits5digit17h827f26f6cd6cfef6E(ptr align 1 %digits, i8 %byte, i1 zeroext %high) unnamed_addr #0 !dbg !7 {
start:
  %index.dbg.spill = alloca [8 x i8], align 8
  %high.dbg.spill = alloca [1 x i8], align 1
  %byte.dbg.spill = alloca [1 x i8], align 1
  %digits.dbg.spill = alloca [8 x i8], align 8
  store ptr %digits, ptr %digits.dbg.spill, align 8
    #dbg_declare(ptr %digits.dbg.spill, !19, !DIExpression(), !26)
  store i8 %byte, ptr %byte.dbg.spill, align 1
    #dbg_declare(ptr %byte.dbg.spill, !20, !DIExpression(), !27)
  %0 = zext i1 %high to i8
  store i8 %0, ptr %high.dbg.spill, align 1
    #dbg_declare(ptr %high.dbg.spill, !21, !DIExpression(), !28)
; call digits::nibble
  %_5 = call i8 @_ZN6digits6nibble17hdad4b4420a6ef5b1E(i8 %byte, i1 zeroext %high), !dbg !29
  %index = zext i8 %_5 to i64, !dbg !29
  store i64 %index, ptr %index.dbg.spill, align 8, !dbg !29
    #dbg_declare(ptr %index.dbg.spill, !22, !DIExpression(), !30)
  %_6 = icmp ult i64 %index, 16, !dbg !31
  br i1 %_6, label %bb2, label %panic, !dbg !31

bb2:                                              ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %digits, i64 %index, !dbg !31
  %_0 = load i8, ptr %1, align 1, !dbg !31
  ret i8 %_0, !dbg !32

panic:                                            ; preds = %start
; call core::panicking::panic_bounds_check
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %index, i64 16, ptr align 8 @alloc_adb0246c3c9f228b3f33b22d5fc40b8b) #2, !dbg !31
  unreachable, !dbg !31
}

; digits::nibble
; Function Attrs: nonlazybind uwtable
define internal i8 @_ZN6digits6nibble17hdad4b4420a6ef5b1E(i8 %byte, i1 zeroext %high) unnamed_addr #0 !dbg !33 {
start:
  %high.dbg.spill = alloca [1 x i8], align 1
  %byte.dbg.spill = alloca [1 x i8], align 1
  %_0 = alloca [1 x i8], align 1
  store i8 %byte, ptr %byte.dbg.spill, align 1
    #dbg_declare(ptr %byte.dbg.spill, !37, !DIExpression(), !39)
  %0 = zext i1 %high to i8
  store i8 %0, ptr %high.dbg.spill, align 1
    #dbg_declare(ptr %high.dbg.spill, !38, !DIExpression(), !40)
  br i1 %high, label %bb1, label %bb3, !dbg !41

bb3:                                              ; preds = %start
  %1 = and i8 %byte, 15, !dbg !42
  store i8 %1, ptr %_0, align 1, !dbg !42
  br label %bb4, !dbg !43

bb1:                                              ; preds = %start
  %2 = lshr i8 %byte, 4, !dbg !44
  store i8 %2, ptr %_0, align 1, !dbg !44
  br label %bb4, !dbg !43

bb4:                                              ; preds = %bb1, %bb3
  %3 = load i8, ptr %_0, align 1, !dbg !45
  ret i8 %3, !dbg !45
}

; core::panicking::panic_bounds_check
; Function Attrs: cold minsize noinline noreturn nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64, i64, ptr align 8) unnamed_addr #1

attributes #0 = { nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { cold minsize noinline noreturn nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { noinline noreturn }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "digits.rs/@/digits.167c0a51247671a2-cgu.0", directory: ".")
!7 = distinct !DISubprogram(name: "digit", linkageName: "_ZN6digits5digit17h827f26f6cd6cfef6E", scope: !9, file: !8, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !5, templateParams: !25, retainedNodes: !18)
!8 = !DIFile(filename: "digits.rs", directory: ".", checksumkind: CSK_MD5, checksum: "6dc4b9ea6d80b4b407e9c8dc04b8fa34")
!9 = !DINamespace(name: "digits", scope: null)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13, !12, !17}
!12 = !DIBasicType(name: "u8", size: 8, encoding: DW_ATE_unsigned)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&[u8; 16]", baseType: !14, size: 64, align: 64, dwarfAddressSpace: 0)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 128, align: 8, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: 16, lowerBound: 0)
!17 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!18 = !{!19, !20, !21, !22}
!19 = !DILocalVariable(name: "digits", arg: 1, scope: !7, file: !8, line: 9, type: !13)
!20 = !DILocalVariable(name: "byte", arg: 2, scope: !7, file: !8, line: 9, type: !12)
!21 = !DILocalVariable(name: "high", arg: 3, scope: !7, file: !8, line: 9, type: !17)
!22 = !DILocalVariable(name: "index", scope: !23, file: !8, line: 10, type: !24, align: 64)
!23 = distinct !DILexicalBlock(scope: !7, file: !8, line: 10, column: 5)
!24 = !DIBasicType(name: "usize", size: 64, encoding: DW_ATE_unsigned)
!25 = !{}
!26 = !DILocation(line: 9, column: 14, scope: !7)
!27 = !DILocation(line: 9, column: 33, scope: !7)
!28 = !DILocation(line: 9, column: 43, scope: !7)
!29 = !DILocation(line: 10, column: 17, scope: !7)
!30 = !DILocation(line: 10, column: 9, scope: !23)
!31 = !DILocation(line: 11, column: 5, scope: !23)
!32 = !DILocation(line: 12, column: 2, scope: !7)
!33 = distinct !DISubprogram(name: "nibble", linkageName: "_ZN6digits6nibble17hdad4b4420a6ef5b1E", scope: !9, file: !8, line: 4, type: !34, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !5, templateParams: !25, retainedNodes: !36)
!34 = !DISubroutineType(types: !35)
!35 = !{!12, !12, !17}
!36 = !{!37, !38}
!37 = !DILocalVariable(name: "byte", arg: 1, scope: !33, file: !8, line: 4, type: !12)
!38 = !DILocalVariable(name: "high", arg: 2, scope: !33, file: !8, line: 4, type: !17)
!39 = !DILocation(line: 4, column: 11, scope: !33)
!40 = !DILocation(line: 4, column: 21, scope: !33)
!41 = !DILocation(line: 5, column: 8, scope: !33)
!42 = !DILocation(line: 5, column: 34, scope: !33)
!43 = !DILocation(line: 5, column: 5, scope: !33)
!44 = !DILocation(line: 5, column: 15, scope: !33)
!45 = !DILocation(line: 6, column: 2, scope: !33)
