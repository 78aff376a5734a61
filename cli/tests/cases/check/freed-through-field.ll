; ModuleID = 'freed-through-field.c'
source_filename = "freed-through-field.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.holder = type { ptr }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.holder, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %5 = getelementptr inbounds nuw %struct.holder, ptr %2, i32 0, i32 0, !dbg !12
  %6 = call noalias ptr @malloc(i64 noundef 4) #4, !dbg !13
  store ptr %6, ptr %5, align 8, !dbg !12
  %7 = getelementptr inbounds nuw %struct.holder, ptr %2, i32 0, i32 0, !dbg !14
  %8 = load ptr, ptr %7, align 8, !dbg !14
  %9 = icmp ne ptr %8, null, !dbg !15
  br i1 %9, label %11, label %10, !dbg !16

10:                                               ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !17
  br label %30, !dbg !17

11:                                               ; preds = %0
  %12 = getelementptr inbounds nuw %struct.holder, ptr %2, i32 0, i32 0, !dbg !18
  %13 = load ptr, ptr %12, align 8, !dbg !18
  store ptr %13, ptr %3, align 8, !dbg !19
  %14 = load ptr, ptr %3, align 8, !dbg !20
  store i32 1, ptr %14, align 4, !dbg !21
  %15 = getelementptr inbounds nuw %struct.holder, ptr %2, i32 0, i32 0, !dbg !22
  %16 = load ptr, ptr %15, align 8, !dbg !22
  %17 = load i32, ptr %16, align 4, !dbg !23
  store i32 %17, ptr %4, align 4, !dbg !24
  call void @release(ptr noundef %2), !dbg !25
  %18 = call i32 @input(), !dbg !26
  %19 = icmp ne i32 %18, 0, !dbg !26
  br i1 %19, label %20, label %23, !dbg !26

20:                                               ; preds = %11
  %21 = load ptr, ptr %3, align 8, !dbg !27
  %22 = load i32, ptr %21, align 4, !dbg !28
  store i32 %22, ptr %1, align 4, !dbg !29
  br label %30, !dbg !29

23:                                               ; preds = %11
  %24 = call i32 @input(), !dbg !30
  %25 = icmp ne i32 %24, 0, !dbg !30
  br i1 %25, label %26, label %28, !dbg !30

26:                                               ; preds = %23
  %27 = load ptr, ptr %3, align 8, !dbg !31
  call void @free(ptr noundef %27) #5, !dbg !32
  br label %28, !dbg !32

28:                                               ; preds = %26, %23
  %29 = load i32, ptr %4, align 4, !dbg !33
  store i32 %29, ptr %1, align 4, !dbg !34
  br label %30, !dbg !34

30:                                               ; preds = %28, %20, %10
  %31 = load i32, ptr %1, align 4, !dbg !35
  ret i32 %31, !dbg !35
}

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal void @release(ptr noundef %0) #0 !dbg !36 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !dbg !37
  %4 = getelementptr inbounds nuw %struct.holder, ptr %3, i32 0, i32 0, !dbg !38
  %5 = load ptr, ptr %4, align 8, !dbg !38
  call void @free(ptr noundef %5) #5, !dbg !39
  ret void, !dbg !40
}

declare i32 @input() #2

; Function Attrs: nounwind
declare void @free(ptr noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind allocsize(0) }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "freed-through-field.c", directory: ".", checksumkind: CSK_MD5, checksum: "03216bdbec3f64f910563e27cbfb4c1b")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 7, column: 21, scope: !9)
!13 = !DILocation(line: 7, column: 22, scope: !9)
!14 = !DILocation(line: 8, column: 10, scope: !9)
!15 = !DILocation(line: 8, column: 8, scope: !9)
!16 = !DILocation(line: 8, column: 7, scope: !9)
!17 = !DILocation(line: 8, column: 16, scope: !9)
!18 = !DILocation(line: 9, column: 18, scope: !9)
!19 = !DILocation(line: 9, column: 8, scope: !9)
!20 = !DILocation(line: 10, column: 4, scope: !9)
!21 = !DILocation(line: 10, column: 10, scope: !9)
!22 = !DILocation(line: 11, column: 19, scope: !9)
!23 = !DILocation(line: 11, column: 16, scope: !9)
!24 = !DILocation(line: 11, column: 7, scope: !9)
!25 = !DILocation(line: 12, column: 3, scope: !9)
!26 = !DILocation(line: 13, column: 7, scope: !9)
!27 = !DILocation(line: 14, column: 13, scope: !9)
!28 = !DILocation(line: 14, column: 12, scope: !9)
!29 = !DILocation(line: 14, column: 5, scope: !9)
!30 = !DILocation(line: 15, column: 7, scope: !9)
!31 = !DILocation(line: 16, column: 10, scope: !9)
!32 = !DILocation(line: 16, column: 5, scope: !9)
!33 = !DILocation(line: 17, column: 10, scope: !9)
!34 = !DILocation(line: 17, column: 3, scope: !9)
!35 = !DILocation(line: 18, column: 1, scope: !9)
!36 = distinct !DISubprogram(name: "release", scope: !1, file: !1, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!37 = !DILocation(line: 5, column: 46, scope: !36)
!38 = !DILocation(line: 5, column: 49, scope: !36)
!39 = !DILocation(line: 5, column: 41, scope: !36)
!40 = !DILocation(line: 5, column: 56, scope: !36)
