; ModuleID = 'panics.fcb9a5805c597a43-cgu.0'
source_filename = "panics.fcb9a5805c597a43-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_05236de32237de90edff315decba339b = private unnamed_addr constant [10 x i8] c"panics.rs\00", align 1
@alloc_485fc75f4a94a7a76c8d7daf5ec2adad = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_05236de32237de90edff315decba339b, [16 x i8] c"\09\00\00\00\00\00\00\00\05\00\00\00\0F\00\00\00" }>, align 8
@alloc_e9684109b1bd93a91502d7d01988378a = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_05236de32237de90edff315decba339b, [16 x i8] c"\09\00\00\00\00\00\00\00\07\00\00\00\0E\00\00\00" }>, align 8
@alloc_ef05677d1360484a7c3ae05ec1024a23 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_05236de32237de90edff315decba339b, [16 x i8] c"\09\00\00\00\00\00\00\00\08\00\00\00\0E\00\00\00" }>, align 8
@alloc_601da553230e4ecc714700796f5b89c4 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_05236de32237de90edff315decba339b, [16 x i8] c"\09\00\00\00\00\00\00\00\09\00\00\00\14\00\00\00" }>, align 8
@alloc_9b7f2f9a75eeb8c3e800a94edfe2d585 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_05236de32237de90edff315decba339b, [16 x i8] c"\09\00\00\00\00\00\00\00\09\00\00\00\0E\00\00\00" }>, align 8
@alloc_e27cbadb5f0cf8c71796edfe2a87f2b5 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_05236de32237de90edff315decba339b, [16 x i8] c"\09\00\00\00\00\00\00\00\0A\00\00\00\0E\00\00\00" }>, align 8
@alloc_424ce7a92e8f5bc072ace922a05f2573 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_05236de32237de90edff315decba339b, [16 x i8] c"\09\00\00\00\00\00\00\00\0B\00\00\00\0E\00\00\00" }>, align 8

; Function Attrs: nonlazybind uwtable
define i8 @pick(ptr align 1 %table, i64 %index, i8 %small) unnamed_addr #0 !dbg !7 {
start:
  %_0 = alloca [1 x i8], align 1
  %_5 = and i8 %small, 15, !dbg !12
  %_6.0 = add i8 %_5, 1, !dbg !12
  %_6.1 = icmp ult i8 %_6.0, %_5, !dbg !12
  br i1 %_6.1, label %panic, label %bb1, !dbg !12

bb1:                                              ; preds = %start
  switch i8 %small, label %bb2 [
    i8 0, label %bb6
    i8 1, label %bb5
    i8 2, label %bb4
    i8 3, label %bb3
  ], !dbg !13

panic:                                            ; preds = %start
; call core::panicking::panic_const::panic_const_add_overflow
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_add_overflow(ptr align 8 @alloc_485fc75f4a94a7a76c8d7daf5ec2adad) #3, !dbg !12
  unreachable, !dbg !12

bb2:                                              ; preds = %bb1
  %_17.0 = add i8 %small, 1, !dbg !15
  %_17.1 = icmp ult i8 %_17.0, %small, !dbg !15
  br i1 %_17.1, label %panic7, label %bb13, !dbg !15

bb6:                                              ; preds = %bb1
  %_8 = and i64 %index, 7, !dbg !16
  %_9 = icmp ult i64 %_8, 8, !dbg !17
  br i1 %_9, label %bb7, label %panic1, !dbg !17

bb5:                                              ; preds = %bb1
  %_11 = icmp ult i64 %index, 8, !dbg !18
  br i1 %_11, label %bb9, label %panic3, !dbg !18

bb4:                                              ; preds = %bb1
  %_13 = and i64 %index, 3, !dbg !19
  %_14.0 = add i64 %_13, 8, !dbg !19
  %_14.1 = icmp ult i64 %_14.0, %_13, !dbg !19
  br i1 %_14.1, label %panic4, label %bb10, !dbg !19

bb3:                                              ; preds = %bb1
  %_16.0 = sub i8 %small, 4, !dbg !20
  %_16.1 = icmp ult i8 %small, 4, !dbg !20
  br i1 %_16.1, label %panic6, label %bb12, !dbg !20

bb7:                                              ; preds = %bb6
  %0 = getelementptr inbounds nuw i8, ptr %table, i64 %_8, !dbg !17
  %_7 = load i8, ptr %0, align 1, !dbg !17
  %_10 = icmp eq i8 %_6.0, 0, !dbg !17
  br i1 %_10, label %panic2, label %bb8, !dbg !17

panic1:                                           ; preds = %bb6
; call core::panicking::panic_bounds_check
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %_8, i64 8, ptr align 8 @alloc_e9684109b1bd93a91502d7d01988378a) #3, !dbg !17
  unreachable, !dbg !17

bb8:                                              ; preds = %bb7
  %1 = udiv i8 %_7, %_6.0, !dbg !17
  store i8 %1, ptr %_0, align 1, !dbg !17
  br label %bb14, !dbg !21

panic2:                                           ; preds = %bb7
; call core::panicking::panic_const::panic_const_div_by_zero
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr align 8 @alloc_e9684109b1bd93a91502d7d01988378a) #3, !dbg !17
  unreachable, !dbg !17

bb14:                                             ; preds = %bb13, %bb12, %bb11, %bb9, %bb8
  %2 = load i8, ptr %_0, align 1, !dbg !22
  ret i8 %2, !dbg !22

bb9:                                              ; preds = %bb5
  %3 = getelementptr inbounds nuw i8, ptr %table, i64 %index, !dbg !18
  %4 = load i8, ptr %3, align 1, !dbg !18
  store i8 %4, ptr %_0, align 1, !dbg !18
  br label %bb14, !dbg !23

panic3:                                           ; preds = %bb5
; call core::panicking::panic_bounds_check
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %index, i64 8, ptr align 8 @alloc_ef05677d1360484a7c3ae05ec1024a23) #3, !dbg !18
  unreachable, !dbg !18

bb10:                                             ; preds = %bb4
  %_15 = icmp ult i64 %_14.0, 8, !dbg !24
  br i1 %_15, label %bb11, label %panic5, !dbg !24

panic4:                                           ; preds = %bb4
; call core::panicking::panic_const::panic_const_add_overflow
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_add_overflow(ptr align 8 @alloc_601da553230e4ecc714700796f5b89c4) #3, !dbg !19
  unreachable, !dbg !19

bb11:                                             ; preds = %bb10
  %5 = getelementptr inbounds nuw i8, ptr %table, i64 %_14.0, !dbg !24
  %6 = load i8, ptr %5, align 1, !dbg !24
  store i8 %6, ptr %_0, align 1, !dbg !24
  br label %bb14, !dbg !25

panic5:                                           ; preds = %bb10
; call core::panicking::panic_bounds_check
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %_14.0, i64 8, ptr align 8 @alloc_9b7f2f9a75eeb8c3e800a94edfe2d585) #3, !dbg !24
  unreachable, !dbg !24

bb12:                                             ; preds = %bb3
  store i8 %_16.0, ptr %_0, align 1, !dbg !20
  br label %bb14, !dbg !26

panic6:                                           ; preds = %bb3
; call core::panicking::panic_const::panic_const_sub_overflow
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_sub_overflow(ptr align 8 @alloc_e27cbadb5f0cf8c71796edfe2a87f2b5) #3, !dbg !20
  unreachable, !dbg !20

bb13:                                             ; preds = %bb2
  store i8 %_17.0, ptr %_0, align 1, !dbg !15
  br label %bb14, !dbg !27

panic7:                                           ; preds = %bb2
; call core::panicking::panic_const::panic_const_add_overflow
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_add_overflow(ptr align 8 @alloc_424ce7a92e8f5bc072ace922a05f2573) #3, !dbg !15
  unreachable, !dbg !15
}

; core::panicking::panic_const::panic_const_add_overflow
; Function Attrs: cold noinline noreturn nonlazybind uwtable
declare void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_add_overflow(ptr align 8) unnamed_addr #1

; core::panicking::panic_bounds_check
; Function Attrs: cold minsize noinline noreturn nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64, i64, ptr align 8) unnamed_addr #2

; core::panicking::panic_const::panic_const_div_by_zero
; Function Attrs: cold noinline noreturn nonlazybind uwtable
declare void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_div_by_zero(ptr align 8) unnamed_addr #1

; core::panicking::panic_const::panic_const_sub_overflow
; Function Attrs: cold noinline noreturn nonlazybind uwtable
declare void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_sub_overflow(ptr align 8) unnamed_addr #1

attributes #0 = { nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { cold noinline noreturn nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { cold minsize noinline noreturn nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { noinline noreturn }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "panics.rs/@/panics.fcb9a5805c597a43-cgu.0", directory: ".")
!7 = distinct !DISubprogram(name: "pick", scope: !9, file: !8, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !5, templateParams: !11)
!8 = !DIFile(filename: "panics.rs", directory: ".", checksumkind: CSK_MD5, checksum: "c750b8dea41dd9e1ee26568bbbc5d766")
!9 = !DINamespace(name: "panics", scope: null)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 5, column: 15, scope: !7)
!13 = !DILocation(line: 6, column: 5, scope: !14)
!14 = distinct !DILexicalBlock(scope: !7, file: !8, line: 5, column: 5)
!15 = !DILocation(line: 11, column: 14, scope: !14)
!16 = !DILocation(line: 7, column: 20, scope: !14)
!17 = !DILocation(line: 7, column: 14, scope: !14)
!18 = !DILocation(line: 8, column: 14, scope: !14)
!19 = !DILocation(line: 9, column: 20, scope: !14)
!20 = !DILocation(line: 10, column: 14, scope: !14)
!21 = !DILocation(line: 7, column: 35, scope: !14)
!22 = !DILocation(line: 13, column: 2, scope: !7)
!23 = !DILocation(line: 8, column: 25, scope: !14)
!24 = !DILocation(line: 9, column: 14, scope: !14)
!25 = !DILocation(line: 9, column: 35, scope: !14)
!26 = !DILocation(line: 10, column: 22, scope: !14)
!27 = !DILocation(line: 11, column: 22, scope: !14)
