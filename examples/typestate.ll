; ModuleID = 'typestate.c'
source_filename = "typestate.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [5 x i8] c"done\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [4 x i8] c"log\00", align 1, !dbg !7
@.str.2 = private unnamed_addr constant [2 x i8] c"a\00", align 1, !dbg !12
@.str.3 = private unnamed_addr constant [6 x i8] c"again\00", align 1, !dbg !17

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @on_one_path(ptr noundef %file, i32 noundef %failed) #0 !dbg !31 {
entry:
  %file.addr = alloca ptr, align 8
  %failed.addr = alloca i32, align 4
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !97, !DIExpression(), !98)
  store i32 %failed, ptr %failed.addr, align 4
    #dbg_declare(ptr %failed.addr, !99, !DIExpression(), !100)
  %0 = load i32, ptr %failed.addr, align 4, !dbg !101
  %tobool = icmp ne i32 %0, 0, !dbg !101
  br i1 %tobool, label %if.then, label %if.end, !dbg !101

if.then:                                          ; preds = %entry
  %1 = load ptr, ptr %file.addr, align 8, !dbg !103
  %call = call i32 @fclose(ptr noundef %1), !dbg !104
  br label %if.end, !dbg !104

if.end:                                           ; preds = %if.then, %entry
  %2 = load ptr, ptr %file.addr, align 8, !dbg !105
  %call1 = call i32 @fputs(ptr noundef @.str, ptr noundef %2), !dbg !106
  ret void, !dbg !107
}

declare i32 @fclose(ptr noundef) #1

declare i32 @fputs(ptr noundef, ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @next_time_round(ptr noundef %file, i32 noundef %count) #0 !dbg !108 {
entry:
  %file.addr = alloca ptr, align 8
  %count.addr = alloca i32, align 4
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !109, !DIExpression(), !110)
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !111, !DIExpression(), !112)
  br label %while.cond, !dbg !113

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %count.addr, align 4, !dbg !114
  %dec = add nsw i32 %0, -1, !dbg !114
  store i32 %dec, ptr %count.addr, align 4, !dbg !114
  %tobool = icmp ne i32 %0, 0, !dbg !113
  br i1 %tobool, label %while.body, label %while.end, !dbg !113

while.body:                                       ; preds = %while.cond
  %1 = load ptr, ptr %file.addr, align 8, !dbg !115
  %call = call i32 @fclose(ptr noundef %1), !dbg !116
  br label %while.cond, !dbg !113, !llvm.loop !117

while.end:                                        ; preds = %while.cond
  ret void, !dbg !120
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @in_a_callee(ptr noundef %file) #0 !dbg !121 {
entry:
  %file.addr = alloca ptr, align 8
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !124, !DIExpression(), !125)
  %0 = load ptr, ptr %file.addr, align 8, !dbg !126
  call void @finish(ptr noundef %0), !dbg !127
  %1 = load ptr, ptr %file.addr, align 8, !dbg !128
  %call = call i32 @fgetc(ptr noundef %1), !dbg !129
  ret void, !dbg !130
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @finish(ptr noundef %file) #0 !dbg !131 {
entry:
  %file.addr = alloca ptr, align 8
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !132, !DIExpression(), !133)
  %0 = load ptr, ptr %file.addr, align 8, !dbg !134
  %call = call i32 @fclose(ptr noundef %0), !dbg !135
  ret void, !dbg !136
}

declare i32 @fgetc(ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @under_another_name(ptr noundef %old, ptr noundef %new, i32 noundef %is_old) #0 !dbg !137 {
entry:
  %old.addr = alloca ptr, align 8
  %new.addr = alloca ptr, align 8
  %is_old.addr = alloca i32, align 4
  store ptr %old, ptr %old.addr, align 8
    #dbg_declare(ptr %old.addr, !140, !DIExpression(), !141)
  store ptr %new, ptr %new.addr, align 8
    #dbg_declare(ptr %new.addr, !142, !DIExpression(), !143)
  store i32 %is_old, ptr %is_old.addr, align 4
    #dbg_declare(ptr %is_old.addr, !144, !DIExpression(), !145)
  %0 = load ptr, ptr %old.addr, align 8, !dbg !146
  %call = call i32 @fclose(ptr noundef %0), !dbg !147
  %1 = load i32, ptr %is_old.addr, align 4, !dbg !148
  %tobool = icmp ne i32 %1, 0, !dbg !148
  br i1 %tobool, label %cond.true, label %cond.false, !dbg !148

cond.true:                                        ; preds = %entry
  %2 = load ptr, ptr %old.addr, align 8, !dbg !149
  br label %cond.end, !dbg !148

cond.false:                                       ; preds = %entry
  %3 = load ptr, ptr %new.addr, align 8, !dbg !150
  br label %cond.end, !dbg !148

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr [ %2, %cond.true ], [ %3, %cond.false ], !dbg !148
  %call1 = call i32 @fgetc(ptr noundef %cond), !dbg !151
  ret void, !dbg !152
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @in_order(ptr noundef %file, ptr noundef %other) #0 !dbg !153 {
entry:
  %file.addr = alloca ptr, align 8
  %other.addr = alloca ptr, align 8
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !156, !DIExpression(), !157)
  store ptr %other, ptr %other.addr, align 8
    #dbg_declare(ptr %other.addr, !158, !DIExpression(), !159)
  %0 = load ptr, ptr %file.addr, align 8, !dbg !160
  %call = call i32 @fgetc(ptr noundef %0), !dbg !161
  %1 = load ptr, ptr %file.addr, align 8, !dbg !162
  %call1 = call i32 @fclose(ptr noundef %1), !dbg !163
  %2 = load ptr, ptr %other.addr, align 8, !dbg !164
  %call2 = call i32 @fgetc(ptr noundef %2), !dbg !165
  ret void, !dbg !166
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @reopened(ptr noundef %file, i32 noundef %count) #0 !dbg !167 {
entry:
  %file.addr = alloca ptr, align 8
  %count.addr = alloca i32, align 4
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !168, !DIExpression(), !169)
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !170, !DIExpression(), !171)
  br label %while.cond, !dbg !172

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %count.addr, align 4, !dbg !173
  %dec = add nsw i32 %0, -1, !dbg !173
  store i32 %dec, ptr %count.addr, align 4, !dbg !173
  %tobool = icmp ne i32 %0, 0, !dbg !172
  br i1 %tobool, label %while.body, label %while.end, !dbg !172

while.body:                                       ; preds = %while.cond
  %1 = load ptr, ptr %file.addr, align 8, !dbg !174
  %call = call i32 @fclose(ptr noundef %1), !dbg !176
  %call1 = call noalias ptr @fopen(ptr noundef @.str.1, ptr noundef @.str.2), !dbg !177
  store ptr %call1, ptr %file.addr, align 8, !dbg !178
  %2 = load ptr, ptr %file.addr, align 8, !dbg !179
  %call2 = call i32 @fputs(ptr noundef @.str.3, ptr noundef %2), !dbg !180
  br label %while.cond, !dbg !172, !llvm.loop !181

while.end:                                        ; preds = %while.cond
  %3 = load ptr, ptr %file.addr, align 8, !dbg !183
  %call3 = call i32 @fclose(ptr noundef %3), !dbg !184
  ret void, !dbg !185
}

declare noalias ptr @fopen(ptr noundef, ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @on_a_dead_path(ptr noundef %file) #0 !dbg !186 {
entry:
  %file.addr = alloca ptr, align 8
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !187, !DIExpression(), !188)
  %call = call i32 @debugging(), !dbg !189
  %tobool = icmp ne i32 %call, 0, !dbg !189
  br i1 %tobool, label %if.then, label %if.end, !dbg !189

if.then:                                          ; preds = %entry
  %0 = load ptr, ptr %file.addr, align 8, !dbg !191
  %call1 = call i32 @fclose(ptr noundef %0), !dbg !192
  br label %if.end, !dbg !192

if.end:                                           ; preds = %if.then, %entry
  %1 = load ptr, ptr %file.addr, align 8, !dbg !193
  %call2 = call i32 @fgetc(ptr noundef %1), !dbg !194
  ret void, !dbg !195
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @debugging() #0 !dbg !196 {
entry:
  ret i32 0, !dbg !199
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!22}
!llvm.module.flags = !{!24, !25, !26, !27, !28, !29, !30}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 9, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "typestate.c", directory: ".", checksumkind: CSK_MD5, checksum: "04255c5c0fa2edc2a4abca3adb050b0c")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 40, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 5)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 36, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 32, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 4)
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(scope: null, file: !2, line: 36, type: !14, isLocal: true, isDefinition: true)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 16, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: 2)
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression())
!18 = distinct !DIGlobalVariable(scope: null, file: !2, line: 37, type: !19, isLocal: true, isDefinition: true)
!19 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 48, elements: !20)
!20 = !{!21}
!21 = !DISubrange(count: 6)
!22 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !23, splitDebugInlining: false, nameTableKind: None)
!23 = !{!0, !7, !12, !17}
!24 = !{i32 7, !"Dwarf Version", i32 5}
!25 = !{i32 2, !"Debug Info Version", i32 3}
!26 = !{i32 1, !"wchar_size", i32 4}
!27 = !{i32 8, !"PIC Level", i32 2}
!28 = !{i32 7, !"PIE Level", i32 2}
!29 = !{i32 7, !"uwtable", i32 2}
!30 = !{i32 7, !"frame-pointer", i32 2}
!31 = distinct !DISubprogram(name: "on_one_path", scope: !2, file: !2, line: 6, type: !32, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !22, retainedNodes: !96)
!32 = !DISubroutineType(types: !33)
!33 = !{null, !34, !41}
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64)
!35 = !DIDerivedType(tag: DW_TAG_typedef, name: "FILE", file: !36, line: 7, baseType: !37)
!36 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types/FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "571f9fb6223c42439075fdde11a0de5d")
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_FILE", file: !38, line: 49, size: 1728, elements: !39)
!38 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types/struct_FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "1bad07471b7974df4ecc1d1c2ca207e6")
!39 = !{!40, !42, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53, !54, !57, !59, !60, !61, !65, !67, !69, !73, !76, !78, !81, !84, !85, !87, !91, !92}
!40 = !DIDerivedType(tag: DW_TAG_member, name: "_flags", scope: !37, file: !38, line: 51, baseType: !41, size: 32)
!41 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!42 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_ptr", scope: !37, file: !38, line: 54, baseType: !43, size: 64, offset: 64)
!43 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!44 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_end", scope: !37, file: !38, line: 55, baseType: !43, size: 64, offset: 128)
!45 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_base", scope: !37, file: !38, line: 56, baseType: !43, size: 64, offset: 192)
!46 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_base", scope: !37, file: !38, line: 57, baseType: !43, size: 64, offset: 256)
!47 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_ptr", scope: !37, file: !38, line: 58, baseType: !43, size: 64, offset: 320)
!48 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_end", scope: !37, file: !38, line: 59, baseType: !43, size: 64, offset: 384)
!49 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_buf_base", scope: !37, file: !38, line: 60, baseType: !43, size: 64, offset: 448)
!50 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_buf_end", scope: !37, file: !38, line: 61, baseType: !43, size: 64, offset: 512)
!51 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_save_base", scope: !37, file: !38, line: 64, baseType: !43, size: 64, offset: 576)
!52 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_backup_base", scope: !37, file: !38, line: 65, baseType: !43, size: 64, offset: 640)
!53 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_save_end", scope: !37, file: !38, line: 66, baseType: !43, size: 64, offset: 704)
!54 = !DIDerivedType(tag: DW_TAG_member, name: "_markers", scope: !37, file: !38, line: 68, baseType: !55, size: 64, offset: 768)
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !56, size: 64)
!56 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_marker", file: !38, line: 36, flags: DIFlagFwdDecl)
!57 = !DIDerivedType(tag: DW_TAG_member, name: "_chain", scope: !37, file: !38, line: 70, baseType: !58, size: 64, offset: 832)
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!59 = !DIDerivedType(tag: DW_TAG_member, name: "_fileno", scope: !37, file: !38, line: 72, baseType: !41, size: 32, offset: 896)
!60 = !DIDerivedType(tag: DW_TAG_member, name: "_flags2", scope: !37, file: !38, line: 73, baseType: !41, size: 32, offset: 928)
!61 = !DIDerivedType(tag: DW_TAG_member, name: "_old_offset", scope: !37, file: !38, line: 74, baseType: !62, size: 64, offset: 960)
!62 = !DIDerivedType(tag: DW_TAG_typedef, name: "__off_t", file: !63, line: 152, baseType: !64)
!63 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types.h", directory: "", checksumkind: CSK_MD5, checksum: "d108b5f93a74c50510d7d9bc0ab36df9")
!64 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!65 = !DIDerivedType(tag: DW_TAG_member, name: "_cur_column", scope: !37, file: !38, line: 77, baseType: !66, size: 16, offset: 1024)
!66 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!67 = !DIDerivedType(tag: DW_TAG_member, name: "_vtable_offset", scope: !37, file: !38, line: 78, baseType: !68, size: 8, offset: 1040)
!68 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!69 = !DIDerivedType(tag: DW_TAG_member, name: "_shortbuf", scope: !37, file: !38, line: 79, baseType: !70, size: 8, offset: 1048)
!70 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 8, elements: !71)
!71 = !{!72}
!72 = !DISubrange(count: 1)
!73 = !DIDerivedType(tag: DW_TAG_member, name: "_lock", scope: !37, file: !38, line: 81, baseType: !74, size: 64, offset: 1088)
!74 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !75, size: 64)
!75 = !DIDerivedType(tag: DW_TAG_typedef, name: "_IO_lock_t", file: !38, line: 43, baseType: null)
!76 = !DIDerivedType(tag: DW_TAG_member, name: "_offset", scope: !37, file: !38, line: 89, baseType: !77, size: 64, offset: 1152)
!77 = !DIDerivedType(tag: DW_TAG_typedef, name: "__off64_t", file: !63, line: 153, baseType: !64)
!78 = !DIDerivedType(tag: DW_TAG_member, name: "_codecvt", scope: !37, file: !38, line: 91, baseType: !79, size: 64, offset: 1216)
!79 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !80, size: 64)
!80 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_codecvt", file: !38, line: 37, flags: DIFlagFwdDecl)
!81 = !DIDerivedType(tag: DW_TAG_member, name: "_wide_data", scope: !37, file: !38, line: 92, baseType: !82, size: 64, offset: 1280)
!82 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !83, size: 64)
!83 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_wide_data", file: !38, line: 38, flags: DIFlagFwdDecl)
!84 = !DIDerivedType(tag: DW_TAG_member, name: "_freeres_list", scope: !37, file: !38, line: 93, baseType: !58, size: 64, offset: 1344)
!85 = !DIDerivedType(tag: DW_TAG_member, name: "_freeres_buf", scope: !37, file: !38, line: 94, baseType: !86, size: 64, offset: 1408)
!86 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!87 = !DIDerivedType(tag: DW_TAG_member, name: "__pad5", scope: !37, file: !38, line: 95, baseType: !88, size: 64, offset: 1472)
!88 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !89, line: 18, baseType: !90)
!89 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/__stddef_size_t.h", directory: "", checksumkind: CSK_MD5, checksum: "2c44e821a2b1951cde2eb0fb2e656867")
!90 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!91 = !DIDerivedType(tag: DW_TAG_member, name: "_mode", scope: !37, file: !38, line: 96, baseType: !41, size: 32, offset: 1536)
!92 = !DIDerivedType(tag: DW_TAG_member, name: "_unused2", scope: !37, file: !38, line: 98, baseType: !93, size: 160, offset: 1568)
!93 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 160, elements: !94)
!94 = !{!95}
!95 = !DISubrange(count: 20)
!96 = !{}
!97 = !DILocalVariable(name: "file", arg: 1, scope: !31, file: !2, line: 6, type: !34)
!98 = !DILocation(line: 6, column: 24, scope: !31)
!99 = !DILocalVariable(name: "failed", arg: 2, scope: !31, file: !2, line: 6, type: !41)
!100 = !DILocation(line: 6, column: 34, scope: !31)
!101 = !DILocation(line: 7, column: 9, scope: !102)
!102 = distinct !DILexicalBlock(scope: !31, file: !2, line: 7, column: 9)
!103 = !DILocation(line: 8, column: 16, scope: !102)
!104 = !DILocation(line: 8, column: 9, scope: !102)
!105 = !DILocation(line: 9, column: 19, scope: !31)
!106 = !DILocation(line: 9, column: 5, scope: !31)
!107 = !DILocation(line: 10, column: 1, scope: !31)
!108 = distinct !DISubprogram(name: "next_time_round", scope: !2, file: !2, line: 12, type: !32, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !22, retainedNodes: !96)
!109 = !DILocalVariable(name: "file", arg: 1, scope: !108, file: !2, line: 12, type: !34)
!110 = !DILocation(line: 12, column: 28, scope: !108)
!111 = !DILocalVariable(name: "count", arg: 2, scope: !108, file: !2, line: 12, type: !41)
!112 = !DILocation(line: 12, column: 38, scope: !108)
!113 = !DILocation(line: 13, column: 5, scope: !108)
!114 = !DILocation(line: 13, column: 17, scope: !108)
!115 = !DILocation(line: 14, column: 16, scope: !108)
!116 = !DILocation(line: 14, column: 9, scope: !108)
!117 = distinct !{!117, !113, !118, !119}
!118 = !DILocation(line: 14, column: 20, scope: !108)
!119 = !{!"llvm.loop.mustprogress"}
!120 = !DILocation(line: 15, column: 1, scope: !108)
!121 = distinct !DISubprogram(name: "in_a_callee", scope: !2, file: !2, line: 17, type: !122, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !22, retainedNodes: !96)
!122 = !DISubroutineType(types: !123)
!123 = !{null, !34}
!124 = !DILocalVariable(name: "file", arg: 1, scope: !121, file: !2, line: 17, type: !34)
!125 = !DILocation(line: 17, column: 24, scope: !121)
!126 = !DILocation(line: 18, column: 12, scope: !121)
!127 = !DILocation(line: 18, column: 5, scope: !121)
!128 = !DILocation(line: 19, column: 11, scope: !121)
!129 = !DILocation(line: 19, column: 5, scope: !121)
!130 = !DILocation(line: 20, column: 1, scope: !121)
!131 = distinct !DISubprogram(name: "finish", scope: !2, file: !2, line: 3, type: !122, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !22, retainedNodes: !96)
!132 = !DILocalVariable(name: "file", arg: 1, scope: !131, file: !2, line: 3, type: !34)
!133 = !DILocation(line: 3, column: 26, scope: !131)
!134 = !DILocation(line: 3, column: 41, scope: !131)
!135 = !DILocation(line: 3, column: 34, scope: !131)
!136 = !DILocation(line: 3, column: 48, scope: !131)
!137 = distinct !DISubprogram(name: "under_another_name", scope: !2, file: !2, line: 22, type: !138, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !22, retainedNodes: !96)
!138 = !DISubroutineType(types: !139)
!139 = !{null, !34, !34, !41}
!140 = !DILocalVariable(name: "old", arg: 1, scope: !137, file: !2, line: 22, type: !34)
!141 = !DILocation(line: 22, column: 31, scope: !137)
!142 = !DILocalVariable(name: "new", arg: 2, scope: !137, file: !2, line: 22, type: !34)
!143 = !DILocation(line: 22, column: 42, scope: !137)
!144 = !DILocalVariable(name: "is_old", arg: 3, scope: !137, file: !2, line: 22, type: !41)
!145 = !DILocation(line: 22, column: 51, scope: !137)
!146 = !DILocation(line: 23, column: 12, scope: !137)
!147 = !DILocation(line: 23, column: 5, scope: !137)
!148 = !DILocation(line: 24, column: 11, scope: !137)
!149 = !DILocation(line: 24, column: 20, scope: !137)
!150 = !DILocation(line: 24, column: 26, scope: !137)
!151 = !DILocation(line: 24, column: 5, scope: !137)
!152 = !DILocation(line: 25, column: 1, scope: !137)
!153 = distinct !DISubprogram(name: "in_order", scope: !2, file: !2, line: 27, type: !154, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !22, retainedNodes: !96)
!154 = !DISubroutineType(types: !155)
!155 = !{null, !34, !34}
!156 = !DILocalVariable(name: "file", arg: 1, scope: !153, file: !2, line: 27, type: !34)
!157 = !DILocation(line: 27, column: 21, scope: !153)
!158 = !DILocalVariable(name: "other", arg: 2, scope: !153, file: !2, line: 27, type: !34)
!159 = !DILocation(line: 27, column: 33, scope: !153)
!160 = !DILocation(line: 28, column: 11, scope: !153)
!161 = !DILocation(line: 28, column: 5, scope: !153)
!162 = !DILocation(line: 29, column: 12, scope: !153)
!163 = !DILocation(line: 29, column: 5, scope: !153)
!164 = !DILocation(line: 30, column: 11, scope: !153)
!165 = !DILocation(line: 30, column: 5, scope: !153)
!166 = !DILocation(line: 31, column: 1, scope: !153)
!167 = distinct !DISubprogram(name: "reopened", scope: !2, file: !2, line: 33, type: !32, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !22, retainedNodes: !96)
!168 = !DILocalVariable(name: "file", arg: 1, scope: !167, file: !2, line: 33, type: !34)
!169 = !DILocation(line: 33, column: 21, scope: !167)
!170 = !DILocalVariable(name: "count", arg: 2, scope: !167, file: !2, line: 33, type: !41)
!171 = !DILocation(line: 33, column: 31, scope: !167)
!172 = !DILocation(line: 34, column: 5, scope: !167)
!173 = !DILocation(line: 34, column: 17, scope: !167)
!174 = !DILocation(line: 35, column: 16, scope: !175)
!175 = distinct !DILexicalBlock(scope: !167, file: !2, line: 34, column: 21)
!176 = !DILocation(line: 35, column: 9, scope: !175)
!177 = !DILocation(line: 36, column: 16, scope: !175)
!178 = !DILocation(line: 36, column: 14, scope: !175)
!179 = !DILocation(line: 37, column: 24, scope: !175)
!180 = !DILocation(line: 37, column: 9, scope: !175)
!181 = distinct !{!181, !172, !182, !119}
!182 = !DILocation(line: 38, column: 5, scope: !167)
!183 = !DILocation(line: 39, column: 12, scope: !167)
!184 = !DILocation(line: 39, column: 5, scope: !167)
!185 = !DILocation(line: 40, column: 1, scope: !167)
!186 = distinct !DISubprogram(name: "on_a_dead_path", scope: !2, file: !2, line: 42, type: !122, scopeLine: 42, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !22, retainedNodes: !96)
!187 = !DILocalVariable(name: "file", arg: 1, scope: !186, file: !2, line: 42, type: !34)
!188 = !DILocation(line: 42, column: 27, scope: !186)
!189 = !DILocation(line: 43, column: 9, scope: !190)
!190 = distinct !DILexicalBlock(scope: !186, file: !2, line: 43, column: 9)
!191 = !DILocation(line: 44, column: 16, scope: !190)
!192 = !DILocation(line: 44, column: 9, scope: !190)
!193 = !DILocation(line: 45, column: 11, scope: !186)
!194 = !DILocation(line: 45, column: 5, scope: !186)
!195 = !DILocation(line: 46, column: 1, scope: !186)
!196 = distinct !DISubprogram(name: "debugging", scope: !2, file: !2, line: 4, type: !197, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !22)
!197 = !DISubroutineType(types: !198)
!198 = !{!41}
!199 = !DILocation(line: 4, column: 30, scope: !196)
