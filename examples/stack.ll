; ModuleID = 'stack.c'
source_filename = "stack.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.stack = type { i32, ptr }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !9 {
entry:
  %retval = alloca i32, align 4
  %s = alloca %struct.stack, align 8
  %x = alloca i32, align 4
  store i32 0, ptr %retval, align 4
    #dbg_declare(ptr %s, !14, !DIExpression(), !20)
  %top = getelementptr inbounds nuw %struct.stack, ptr %s, i32 0, i32 0, !dbg !21
  store i32 0, ptr %top, align 8, !dbg !21
  %0 = getelementptr i8, ptr %s, i64 4, !dbg !21
  call void @llvm.memset.p0.i64(ptr align 4 %0, i8 0, i64 4, i1 false), !dbg !21
  %cells = getelementptr inbounds nuw %struct.stack, ptr %s, i32 0, i32 1, !dbg !21
  %call = call noalias ptr @malloc(i64 noundef 64) #5, !dbg !22
  store ptr %call, ptr %cells, align 8, !dbg !21
  %cells1 = getelementptr inbounds nuw %struct.stack, ptr %s, i32 0, i32 1, !dbg !23
  %1 = load ptr, ptr %cells1, align 8, !dbg !23
  %tobool = icmp ne ptr %1, null, !dbg !25
  br i1 %tobool, label %if.end, label %if.then, !dbg !26

if.then:                                          ; preds = %entry
  store i32 1, ptr %retval, align 4, !dbg !27
  br label %return, !dbg !27

if.end:                                           ; preds = %entry
    #dbg_declare(ptr %x, !28, !DIExpression(), !30)
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.body, %if.end
  %call2 = call i32 @input(), !dbg !32
  store i32 %call2, ptr %x, align 4, !dbg !34
  %tobool3 = icmp ne i32 %call2, 0, !dbg !35
  br i1 %tobool3, label %for.body, label %for.end, !dbg !35

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %x, align 4, !dbg !36
  call void @push(ptr noundef %s, i32 noundef %2), !dbg !37
  br label %for.cond, !dbg !38, !llvm.loop !39

for.end:                                          ; preds = %for.cond
  %cells4 = getelementptr inbounds nuw %struct.stack, ptr %s, i32 0, i32 1, !dbg !42
  %3 = load ptr, ptr %cells4, align 8, !dbg !42
  call void @free(ptr noundef %3) #6, !dbg !43
  %top5 = getelementptr inbounds nuw %struct.stack, ptr %s, i32 0, i32 0, !dbg !44
  %4 = load i32, ptr %top5, align 8, !dbg !44
  %tobool6 = icmp ne i32 %4, 0, !dbg !45
  br i1 %tobool6, label %cond.true, label %cond.false, !dbg !45

cond.true:                                        ; preds = %for.end
  %cells7 = getelementptr inbounds nuw %struct.stack, ptr %s, i32 0, i32 1, !dbg !46
  %5 = load ptr, ptr %cells7, align 8, !dbg !46
  %arrayidx = getelementptr inbounds i32, ptr %5, i64 0, !dbg !47
  %6 = load i32, ptr %arrayidx, align 4, !dbg !47
  br label %cond.end, !dbg !45

cond.false:                                       ; preds = %for.end
  br label %cond.end, !dbg !45

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %6, %cond.true ], [ 0, %cond.false ], !dbg !45
  store i32 %cond, ptr %retval, align 4, !dbg !48
  br label %return, !dbg !48

return:                                           ; preds = %cond.end, %if.then
  %7 = load i32, ptr %retval, align 4, !dbg !49
  ret i32 %7, !dbg !49
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #2

declare i32 @input() #3

; Function Attrs: noinline nounwind optnone uwtable
define internal void @push(ptr noundef %s, i32 noundef %x) #0 !dbg !50 {
entry:
  %s.addr = alloca ptr, align 8
  %x.addr = alloca i32, align 4
  store ptr %s, ptr %s.addr, align 8
    #dbg_declare(ptr %s.addr, !54, !DIExpression(), !55)
  store i32 %x, ptr %x.addr, align 4
    #dbg_declare(ptr %x.addr, !56, !DIExpression(), !57)
  %0 = load ptr, ptr %s.addr, align 8, !dbg !58
  %top = getelementptr inbounds nuw %struct.stack, ptr %0, i32 0, i32 0, !dbg !60
  %1 = load i32, ptr %top, align 8, !dbg !60
  %cmp = icmp sgt i32 %1, 16, !dbg !61
  br i1 %cmp, label %if.then, label %if.end, !dbg !61

if.then:                                          ; preds = %entry
  br label %return, !dbg !62

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %x.addr, align 4, !dbg !63
  %3 = load ptr, ptr %s.addr, align 8, !dbg !64
  %cells = getelementptr inbounds nuw %struct.stack, ptr %3, i32 0, i32 1, !dbg !65
  %4 = load ptr, ptr %cells, align 8, !dbg !65
  %5 = load ptr, ptr %s.addr, align 8, !dbg !66
  %top1 = getelementptr inbounds nuw %struct.stack, ptr %5, i32 0, i32 0, !dbg !67
  %6 = load i32, ptr %top1, align 8, !dbg !68
  %inc = add nsw i32 %6, 1, !dbg !68
  store i32 %inc, ptr %top1, align 8, !dbg !68
  %idxprom = sext i32 %6 to i64, !dbg !64
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom, !dbg !64
  store i32 %2, ptr %arrayidx, align 4, !dbg !69
  br label %return, !dbg !70

return:                                           ; preds = %if.end, %if.then
  ret void, !dbg !70
}

; Function Attrs: nounwind
declare void @free(ptr noundef) #4

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind allocsize(0) }
attributes #6 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "stack.c", directory: ".", checksumkind: CSK_MD5, checksum: "01c2701936c61f5ccf0e51a67fdd7a74")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 13, type: !10, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !13)
!10 = !DISubroutineType(types: !11)
!11 = !{!12}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{}
!14 = !DILocalVariable(name: "s", scope: !9, file: !1, line: 14, type: !15)
!15 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "stack", file: !1, line: 6, size: 128, elements: !16)
!16 = !{!17, !18}
!17 = !DIDerivedType(tag: DW_TAG_member, name: "top", scope: !15, file: !1, line: 6, baseType: !12, size: 32)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !15, file: !1, line: 6, baseType: !19, size: 64, offset: 64)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!20 = !DILocation(line: 14, column: 16, scope: !9)
!21 = !DILocation(line: 14, column: 20, scope: !9)
!22 = !DILocation(line: 14, column: 24, scope: !9)
!23 = !DILocation(line: 15, column: 10, scope: !24)
!24 = distinct !DILexicalBlock(scope: !9, file: !1, line: 15, column: 7)
!25 = !DILocation(line: 15, column: 8, scope: !24)
!26 = !DILocation(line: 15, column: 7, scope: !24)
!27 = !DILocation(line: 15, column: 17, scope: !24)
!28 = !DILocalVariable(name: "x", scope: !29, file: !1, line: 16, type: !12)
!29 = distinct !DILexicalBlock(scope: !9, file: !1, line: 16, column: 3)
!30 = !DILocation(line: 16, column: 12, scope: !29)
!31 = !DILocation(line: 16, column: 8, scope: !29)
!32 = !DILocation(line: 16, column: 20, scope: !33)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 16, column: 3)
!34 = !DILocation(line: 16, column: 18, scope: !33)
!35 = !DILocation(line: 16, column: 3, scope: !29)
!36 = !DILocation(line: 16, column: 40, scope: !33)
!37 = !DILocation(line: 16, column: 31, scope: !33)
!38 = !DILocation(line: 16, column: 3, scope: !33)
!39 = distinct !{!39, !35, !40, !41}
!40 = !DILocation(line: 16, column: 41, scope: !29)
!41 = !{!"llvm.loop.mustprogress"}
!42 = !DILocation(line: 17, column: 10, scope: !9)
!43 = !DILocation(line: 17, column: 3, scope: !9)
!44 = !DILocation(line: 18, column: 12, scope: !9)
!45 = !DILocation(line: 18, column: 10, scope: !9)
!46 = !DILocation(line: 18, column: 20, scope: !9)
!47 = !DILocation(line: 18, column: 18, scope: !9)
!48 = !DILocation(line: 18, column: 3, scope: !9)
!49 = !DILocation(line: 19, column: 1, scope: !9)
!50 = distinct !DISubprogram(name: "push", scope: !1, file: !1, line: 8, type: !51, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !13)
!51 = !DISubroutineType(types: !52)
!52 = !{null, !53, !12}
!53 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!54 = !DILocalVariable(name: "s", arg: 1, scope: !50, file: !1, line: 8, type: !53)
!55 = !DILocation(line: 8, column: 32, scope: !50)
!56 = !DILocalVariable(name: "x", arg: 2, scope: !50, file: !1, line: 8, type: !12)
!57 = !DILocation(line: 8, column: 39, scope: !50)
!58 = !DILocation(line: 9, column: 7, scope: !59)
!59 = distinct !DILexicalBlock(scope: !50, file: !1, line: 9, column: 7)
!60 = !DILocation(line: 9, column: 10, scope: !59)
!61 = !DILocation(line: 9, column: 14, scope: !59)
!62 = !DILocation(line: 9, column: 20, scope: !59)
!63 = !DILocation(line: 10, column: 24, scope: !50)
!64 = !DILocation(line: 10, column: 3, scope: !50)
!65 = !DILocation(line: 10, column: 6, scope: !50)
!66 = !DILocation(line: 10, column: 12, scope: !50)
!67 = !DILocation(line: 10, column: 15, scope: !50)
!68 = !DILocation(line: 10, column: 18, scope: !50)
!69 = !DILocation(line: 10, column: 22, scope: !50)
!70 = !DILocation(line: 11, column: 1, scope: !50)
