; ModuleID = 'typestate.c'
source_filename = "typestate.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pipe = type { ptr, ptr }

@.str = private unnamed_addr constant [5 x i8] c"done\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [4 x i8] c"log\00", align 1, !dbg !7
@.str.2 = private unnamed_addr constant [2 x i8] c"a\00", align 1, !dbg !12
@.str.3 = private unnamed_addr constant [6 x i8] c"again\00", align 1, !dbg !17
@.str.4 = private unnamed_addr constant [5 x i8] c"late\00", align 1, !dbg !22

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @on_one_path(ptr noundef %file, i32 noundef %failed) #0 !dbg !33 {
entry:
  %file.addr = alloca ptr, align 8
  %failed.addr = alloca i32, align 4
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !99, !DIExpression(), !100)
  store i32 %failed, ptr %failed.addr, align 4
    #dbg_declare(ptr %failed.addr, !101, !DIExpression(), !102)
  %0 = load i32, ptr %failed.addr, align 4, !dbg !103
  %tobool = icmp ne i32 %0, 0, !dbg !103
  br i1 %tobool, label %if.then, label %if.end, !dbg !103

if.then:                                          ; preds = %entry
  %1 = load ptr, ptr %file.addr, align 8, !dbg !105
  %call = call i32 @fclose(ptr noundef %1), !dbg !106
  br label %if.end, !dbg !106

if.end:                                           ; preds = %if.then, %entry
  %2 = load ptr, ptr %file.addr, align 8, !dbg !107
  %call1 = call i32 @fputs(ptr noundef @.str, ptr noundef %2), !dbg !108
  ret void, !dbg !109
}

declare i32 @fclose(ptr noundef) #1

declare i32 @fputs(ptr noundef, ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @next_time_round(ptr noundef %file, i32 noundef %count) #0 !dbg !110 {
entry:
  %file.addr = alloca ptr, align 8
  %count.addr = alloca i32, align 4
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !111, !DIExpression(), !112)
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !113, !DIExpression(), !114)
  br label %while.cond, !dbg !115

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %count.addr, align 4, !dbg !116
  %dec = add nsw i32 %0, -1, !dbg !116
  store i32 %dec, ptr %count.addr, align 4, !dbg !116
  %tobool = icmp ne i32 %0, 0, !dbg !115
  br i1 %tobool, label %while.body, label %while.end, !dbg !115

while.body:                                       ; preds = %while.cond
  %1 = load ptr, ptr %file.addr, align 8, !dbg !117
  %call = call i32 @fclose(ptr noundef %1), !dbg !118
  br label %while.cond, !dbg !115, !llvm.loop !119

while.end:                                        ; preds = %while.cond
  ret void, !dbg !122
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @in_a_callee(ptr noundef %file) #0 !dbg !123 {
entry:
  %file.addr = alloca ptr, align 8
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !126, !DIExpression(), !127)
  %0 = load ptr, ptr %file.addr, align 8, !dbg !128
  call void @finish(ptr noundef %0), !dbg !129
  %1 = load ptr, ptr %file.addr, align 8, !dbg !130
  %call = call i32 @fgetc(ptr noundef %1), !dbg !131
  ret void, !dbg !132
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @finish(ptr noundef %file) #0 !dbg !133 {
entry:
  %file.addr = alloca ptr, align 8
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !134, !DIExpression(), !135)
  %0 = load ptr, ptr %file.addr, align 8, !dbg !136
  %call = call i32 @fclose(ptr noundef %0), !dbg !137
  ret void, !dbg !138
}

declare i32 @fgetc(ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @under_another_name(ptr noundef %old, ptr noundef %new, i32 noundef %is_old) #0 !dbg !139 {
entry:
  %old.addr = alloca ptr, align 8
  %new.addr = alloca ptr, align 8
  %is_old.addr = alloca i32, align 4
  store ptr %old, ptr %old.addr, align 8
    #dbg_declare(ptr %old.addr, !142, !DIExpression(), !143)
  store ptr %new, ptr %new.addr, align 8
    #dbg_declare(ptr %new.addr, !144, !DIExpression(), !145)
  store i32 %is_old, ptr %is_old.addr, align 4
    #dbg_declare(ptr %is_old.addr, !146, !DIExpression(), !147)
  %0 = load ptr, ptr %old.addr, align 8, !dbg !148
  %call = call i32 @fclose(ptr noundef %0), !dbg !149
  %1 = load i32, ptr %is_old.addr, align 4, !dbg !150
  %tobool = icmp ne i32 %1, 0, !dbg !150
  br i1 %tobool, label %cond.true, label %cond.false, !dbg !150

cond.true:                                        ; preds = %entry
  %2 = load ptr, ptr %old.addr, align 8, !dbg !151
  br label %cond.end, !dbg !150

cond.false:                                       ; preds = %entry
  %3 = load ptr, ptr %new.addr, align 8, !dbg !152
  br label %cond.end, !dbg !150

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr [ %2, %cond.true ], [ %3, %cond.false ], !dbg !150
  %call1 = call i32 @fgetc(ptr noundef %cond), !dbg !153
  ret void, !dbg !154
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @in_order(ptr noundef %file, ptr noundef %other) #0 !dbg !155 {
entry:
  %file.addr = alloca ptr, align 8
  %other.addr = alloca ptr, align 8
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !158, !DIExpression(), !159)
  store ptr %other, ptr %other.addr, align 8
    #dbg_declare(ptr %other.addr, !160, !DIExpression(), !161)
  %0 = load ptr, ptr %file.addr, align 8, !dbg !162
  %call = call i32 @fgetc(ptr noundef %0), !dbg !163
  %1 = load ptr, ptr %file.addr, align 8, !dbg !164
  %call1 = call i32 @fclose(ptr noundef %1), !dbg !165
  %2 = load ptr, ptr %other.addr, align 8, !dbg !166
  %call2 = call i32 @fgetc(ptr noundef %2), !dbg !167
  ret void, !dbg !168
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @reopened(ptr noundef %file, i32 noundef %count) #0 !dbg !169 {
entry:
  %file.addr = alloca ptr, align 8
  %count.addr = alloca i32, align 4
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !170, !DIExpression(), !171)
  store i32 %count, ptr %count.addr, align 4
    #dbg_declare(ptr %count.addr, !172, !DIExpression(), !173)
  br label %while.cond, !dbg !174

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %count.addr, align 4, !dbg !175
  %dec = add nsw i32 %0, -1, !dbg !175
  store i32 %dec, ptr %count.addr, align 4, !dbg !175
  %tobool = icmp ne i32 %0, 0, !dbg !174
  br i1 %tobool, label %while.body, label %while.end, !dbg !174

while.body:                                       ; preds = %while.cond
  %1 = load ptr, ptr %file.addr, align 8, !dbg !176
  %call = call i32 @fclose(ptr noundef %1), !dbg !178
  %call1 = call noalias ptr @fopen(ptr noundef @.str.1, ptr noundef @.str.2), !dbg !179
  store ptr %call1, ptr %file.addr, align 8, !dbg !180
  %2 = load ptr, ptr %file.addr, align 8, !dbg !181
  %call2 = call i32 @fputs(ptr noundef @.str.3, ptr noundef %2), !dbg !182
  br label %while.cond, !dbg !174, !llvm.loop !183

while.end:                                        ; preds = %while.cond
  %3 = load ptr, ptr %file.addr, align 8, !dbg !185
  %call3 = call i32 @fclose(ptr noundef %3), !dbg !186
  ret void, !dbg !187
}

declare noalias ptr @fopen(ptr noundef, ptr noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @on_a_dead_path(ptr noundef %file) #0 !dbg !188 {
entry:
  %file.addr = alloca ptr, align 8
  store ptr %file, ptr %file.addr, align 8
    #dbg_declare(ptr %file.addr, !189, !DIExpression(), !190)
  %call = call i32 @debugging(), !dbg !191
  %tobool = icmp ne i32 %call, 0, !dbg !191
  br i1 %tobool, label %if.then, label %if.end, !dbg !191

if.then:                                          ; preds = %entry
  %0 = load ptr, ptr %file.addr, align 8, !dbg !193
  %call1 = call i32 @fclose(ptr noundef %0), !dbg !194
  br label %if.end, !dbg !194

if.end:                                           ; preds = %if.then, %entry
  %1 = load ptr, ptr %file.addr, align 8, !dbg !195
  %call2 = call i32 @fgetc(ptr noundef %1), !dbg !196
  ret void, !dbg !197
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @debugging() #0 !dbg !198 {
entry:
  ret i32 0, !dbg !201
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @in_a_field(ptr noundef %in, ptr noundef %out) #0 !dbg !202 {
entry:
  %in.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %pipe = alloca %struct.pipe, align 8
  store ptr %in, ptr %in.addr, align 8
    #dbg_declare(ptr %in.addr, !203, !DIExpression(), !204)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !205, !DIExpression(), !206)
    #dbg_declare(ptr %pipe, !207, !DIExpression(), !212)
  %in1 = getelementptr inbounds nuw %struct.pipe, ptr %pipe, i32 0, i32 0, !dbg !213
  %0 = load ptr, ptr %in.addr, align 8, !dbg !214
  store ptr %0, ptr %in1, align 8, !dbg !213
  %out2 = getelementptr inbounds nuw %struct.pipe, ptr %pipe, i32 0, i32 1, !dbg !213
  %1 = load ptr, ptr %out.addr, align 8, !dbg !215
  store ptr %1, ptr %out2, align 8, !dbg !213
  call void @hang_up(ptr noundef %pipe), !dbg !216
  %in3 = getelementptr inbounds nuw %struct.pipe, ptr %pipe, i32 0, i32 0, !dbg !217
  %2 = load ptr, ptr %in3, align 8, !dbg !217
  %call = call i32 @fgetc(ptr noundef %2), !dbg !218
  %out4 = getelementptr inbounds nuw %struct.pipe, ptr %pipe, i32 0, i32 1, !dbg !219
  %3 = load ptr, ptr %out4, align 8, !dbg !219
  %call5 = call i32 @fputs(ptr noundef @.str.4, ptr noundef %3), !dbg !220
  ret void, !dbg !221
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @hang_up(ptr noundef %pipe) #0 !dbg !222 {
entry:
  %pipe.addr = alloca ptr, align 8
  store ptr %pipe, ptr %pipe.addr, align 8
    #dbg_declare(ptr %pipe.addr, !226, !DIExpression(), !227)
  %0 = load ptr, ptr %pipe.addr, align 8, !dbg !228
  %out = getelementptr inbounds nuw %struct.pipe, ptr %0, i32 0, i32 1, !dbg !229
  %1 = load ptr, ptr %out, align 8, !dbg !229
  %call = call i32 @fclose(ptr noundef %1), !dbg !230
  ret void, !dbg !231
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!24}
!llvm.module.flags = !{!26, !27, !28, !29, !30, !31, !32}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 9, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "typestate.c", directory: ".", checksumkind: CSK_MD5, checksum: "20c4d0b5e7f22a030052803339202003")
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
!22 = !DIGlobalVariableExpression(var: !23, expr: !DIExpression())
!23 = distinct !DIGlobalVariable(scope: null, file: !2, line: 56, type: !3, isLocal: true, isDefinition: true)
!24 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !25, splitDebugInlining: false, nameTableKind: None)
!25 = !{!0, !7, !12, !17, !22}
!26 = !{i32 7, !"Dwarf Version", i32 5}
!27 = !{i32 2, !"Debug Info Version", i32 3}
!28 = !{i32 1, !"wchar_size", i32 4}
!29 = !{i32 8, !"PIC Level", i32 2}
!30 = !{i32 7, !"PIE Level", i32 2}
!31 = !{i32 7, !"uwtable", i32 2}
!32 = !{i32 7, !"frame-pointer", i32 2}
!33 = distinct !DISubprogram(name: "on_one_path", scope: !2, file: !2, line: 6, type: !34, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !24, retainedNodes: !98)
!34 = !DISubroutineType(types: !35)
!35 = !{null, !36, !43}
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!37 = !DIDerivedType(tag: DW_TAG_typedef, name: "FILE", file: !38, line: 7, baseType: !39)
!38 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types/FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "571f9fb6223c42439075fdde11a0de5d")
!39 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_FILE", file: !40, line: 49, size: 1728, elements: !41)
!40 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types/struct_FILE.h", directory: "", checksumkind: CSK_MD5, checksum: "1bad07471b7974df4ecc1d1c2ca207e6")
!41 = !{!42, !44, !46, !47, !48, !49, !50, !51, !52, !53, !54, !55, !56, !59, !61, !62, !63, !67, !69, !71, !75, !78, !80, !83, !86, !87, !89, !93, !94}
!42 = !DIDerivedType(tag: DW_TAG_member, name: "_flags", scope: !39, file: !40, line: 51, baseType: !43, size: 32)
!43 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!44 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_ptr", scope: !39, file: !40, line: 54, baseType: !45, size: 64, offset: 64)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_end", scope: !39, file: !40, line: 55, baseType: !45, size: 64, offset: 128)
!47 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_read_base", scope: !39, file: !40, line: 56, baseType: !45, size: 64, offset: 192)
!48 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_base", scope: !39, file: !40, line: 57, baseType: !45, size: 64, offset: 256)
!49 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_ptr", scope: !39, file: !40, line: 58, baseType: !45, size: 64, offset: 320)
!50 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_write_end", scope: !39, file: !40, line: 59, baseType: !45, size: 64, offset: 384)
!51 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_buf_base", scope: !39, file: !40, line: 60, baseType: !45, size: 64, offset: 448)
!52 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_buf_end", scope: !39, file: !40, line: 61, baseType: !45, size: 64, offset: 512)
!53 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_save_base", scope: !39, file: !40, line: 64, baseType: !45, size: 64, offset: 576)
!54 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_backup_base", scope: !39, file: !40, line: 65, baseType: !45, size: 64, offset: 640)
!55 = !DIDerivedType(tag: DW_TAG_member, name: "_IO_save_end", scope: !39, file: !40, line: 66, baseType: !45, size: 64, offset: 704)
!56 = !DIDerivedType(tag: DW_TAG_member, name: "_markers", scope: !39, file: !40, line: 68, baseType: !57, size: 64, offset: 768)
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!58 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_marker", file: !40, line: 36, flags: DIFlagFwdDecl)
!59 = !DIDerivedType(tag: DW_TAG_member, name: "_chain", scope: !39, file: !40, line: 70, baseType: !60, size: 64, offset: 832)
!60 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !39, size: 64)
!61 = !DIDerivedType(tag: DW_TAG_member, name: "_fileno", scope: !39, file: !40, line: 72, baseType: !43, size: 32, offset: 896)
!62 = !DIDerivedType(tag: DW_TAG_member, name: "_flags2", scope: !39, file: !40, line: 73, baseType: !43, size: 32, offset: 928)
!63 = !DIDerivedType(tag: DW_TAG_member, name: "_old_offset", scope: !39, file: !40, line: 74, baseType: !64, size: 64, offset: 960)
!64 = !DIDerivedType(tag: DW_TAG_typedef, name: "__off_t", file: !65, line: 152, baseType: !66)
!65 = !DIFile(filename: "/usr/include/x86_64-linux-gnu/bits/types.h", directory: "", checksumkind: CSK_MD5, checksum: "d108b5f93a74c50510d7d9bc0ab36df9")
!66 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!67 = !DIDerivedType(tag: DW_TAG_member, name: "_cur_column", scope: !39, file: !40, line: 77, baseType: !68, size: 16, offset: 1024)
!68 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!69 = !DIDerivedType(tag: DW_TAG_member, name: "_vtable_offset", scope: !39, file: !40, line: 78, baseType: !70, size: 8, offset: 1040)
!70 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!71 = !DIDerivedType(tag: DW_TAG_member, name: "_shortbuf", scope: !39, file: !40, line: 79, baseType: !72, size: 8, offset: 1048)
!72 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 8, elements: !73)
!73 = !{!74}
!74 = !DISubrange(count: 1)
!75 = !DIDerivedType(tag: DW_TAG_member, name: "_lock", scope: !39, file: !40, line: 81, baseType: !76, size: 64, offset: 1088)
!76 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !77, size: 64)
!77 = !DIDerivedType(tag: DW_TAG_typedef, name: "_IO_lock_t", file: !40, line: 43, baseType: null)
!78 = !DIDerivedType(tag: DW_TAG_member, name: "_offset", scope: !39, file: !40, line: 89, baseType: !79, size: 64, offset: 1152)
!79 = !DIDerivedType(tag: DW_TAG_typedef, name: "__off64_t", file: !65, line: 153, baseType: !66)
!80 = !DIDerivedType(tag: DW_TAG_member, name: "_codecvt", scope: !39, file: !40, line: 91, baseType: !81, size: 64, offset: 1216)
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !82, size: 64)
!82 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_codecvt", file: !40, line: 37, flags: DIFlagFwdDecl)
!83 = !DIDerivedType(tag: DW_TAG_member, name: "_wide_data", scope: !39, file: !40, line: 92, baseType: !84, size: 64, offset: 1280)
!84 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !85, size: 64)
!85 = !DICompositeType(tag: DW_TAG_structure_type, name: "_IO_wide_data", file: !40, line: 38, flags: DIFlagFwdDecl)
!86 = !DIDerivedType(tag: DW_TAG_member, name: "_freeres_list", scope: !39, file: !40, line: 93, baseType: !60, size: 64, offset: 1344)
!87 = !DIDerivedType(tag: DW_TAG_member, name: "_freeres_buf", scope: !39, file: !40, line: 94, baseType: !88, size: 64, offset: 1408)
!88 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!89 = !DIDerivedType(tag: DW_TAG_member, name: "__pad5", scope: !39, file: !40, line: 95, baseType: !90, size: 64, offset: 1472)
!90 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !91, line: 18, baseType: !92)
!91 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/__stddef_size_t.h", directory: "", checksumkind: CSK_MD5, checksum: "2c44e821a2b1951cde2eb0fb2e656867")
!92 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!93 = !DIDerivedType(tag: DW_TAG_member, name: "_mode", scope: !39, file: !40, line: 96, baseType: !43, size: 32, offset: 1536)
!94 = !DIDerivedType(tag: DW_TAG_member, name: "_unused2", scope: !39, file: !40, line: 98, baseType: !95, size: 160, offset: 1568)
!95 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 160, elements: !96)
!96 = !{!97}
!97 = !DISubrange(count: 20)
!98 = !{}
!99 = !DILocalVariable(name: "file", arg: 1, scope: !33, file: !2, line: 6, type: !36)
!100 = !DILocation(line: 6, column: 24, scope: !33)
!101 = !DILocalVariable(name: "failed", arg: 2, scope: !33, file: !2, line: 6, type: !43)
!102 = !DILocation(line: 6, column: 34, scope: !33)
!103 = !DILocation(line: 7, column: 9, scope: !104)
!104 = distinct !DILexicalBlock(scope: !33, file: !2, line: 7, column: 9)
!105 = !DILocation(line: 8, column: 16, scope: !104)
!106 = !DILocation(line: 8, column: 9, scope: !104)
!107 = !DILocation(line: 9, column: 19, scope: !33)
!108 = !DILocation(line: 9, column: 5, scope: !33)
!109 = !DILocation(line: 10, column: 1, scope: !33)
!110 = distinct !DISubprogram(name: "next_time_round", scope: !2, file: !2, line: 12, type: !34, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !24, retainedNodes: !98)
!111 = !DILocalVariable(name: "file", arg: 1, scope: !110, file: !2, line: 12, type: !36)
!112 = !DILocation(line: 12, column: 28, scope: !110)
!113 = !DILocalVariable(name: "count", arg: 2, scope: !110, file: !2, line: 12, type: !43)
!114 = !DILocation(line: 12, column: 38, scope: !110)
!115 = !DILocation(line: 13, column: 5, scope: !110)
!116 = !DILocation(line: 13, column: 17, scope: !110)
!117 = !DILocation(line: 14, column: 16, scope: !110)
!118 = !DILocation(line: 14, column: 9, scope: !110)
!119 = distinct !{!119, !115, !120, !121}
!120 = !DILocation(line: 14, column: 20, scope: !110)
!121 = !{!"llvm.loop.mustprogress"}
!122 = !DILocation(line: 15, column: 1, scope: !110)
!123 = distinct !DISubprogram(name: "in_a_callee", scope: !2, file: !2, line: 17, type: !124, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !24, retainedNodes: !98)
!124 = !DISubroutineType(types: !125)
!125 = !{null, !36}
!126 = !DILocalVariable(name: "file", arg: 1, scope: !123, file: !2, line: 17, type: !36)
!127 = !DILocation(line: 17, column: 24, scope: !123)
!128 = !DILocation(line: 18, column: 12, scope: !123)
!129 = !DILocation(line: 18, column: 5, scope: !123)
!130 = !DILocation(line: 19, column: 11, scope: !123)
!131 = !DILocation(line: 19, column: 5, scope: !123)
!132 = !DILocation(line: 20, column: 1, scope: !123)
!133 = distinct !DISubprogram(name: "finish", scope: !2, file: !2, line: 3, type: !124, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !24, retainedNodes: !98)
!134 = !DILocalVariable(name: "file", arg: 1, scope: !133, file: !2, line: 3, type: !36)
!135 = !DILocation(line: 3, column: 26, scope: !133)
!136 = !DILocation(line: 3, column: 41, scope: !133)
!137 = !DILocation(line: 3, column: 34, scope: !133)
!138 = !DILocation(line: 3, column: 48, scope: !133)
!139 = distinct !DISubprogram(name: "under_another_name", scope: !2, file: !2, line: 22, type: !140, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !24, retainedNodes: !98)
!140 = !DISubroutineType(types: !141)
!141 = !{null, !36, !36, !43}
!142 = !DILocalVariable(name: "old", arg: 1, scope: !139, file: !2, line: 22, type: !36)
!143 = !DILocation(line: 22, column: 31, scope: !139)
!144 = !DILocalVariable(name: "new", arg: 2, scope: !139, file: !2, line: 22, type: !36)
!145 = !DILocation(line: 22, column: 42, scope: !139)
!146 = !DILocalVariable(name: "is_old", arg: 3, scope: !139, file: !2, line: 22, type: !43)
!147 = !DILocation(line: 22, column: 51, scope: !139)
!148 = !DILocation(line: 23, column: 12, scope: !139)
!149 = !DILocation(line: 23, column: 5, scope: !139)
!150 = !DILocation(line: 24, column: 11, scope: !139)
!151 = !DILocation(line: 24, column: 20, scope: !139)
!152 = !DILocation(line: 24, column: 26, scope: !139)
!153 = !DILocation(line: 24, column: 5, scope: !139)
!154 = !DILocation(line: 25, column: 1, scope: !139)
!155 = distinct !DISubprogram(name: "in_order", scope: !2, file: !2, line: 27, type: !156, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !24, retainedNodes: !98)
!156 = !DISubroutineType(types: !157)
!157 = !{null, !36, !36}
!158 = !DILocalVariable(name: "file", arg: 1, scope: !155, file: !2, line: 27, type: !36)
!159 = !DILocation(line: 27, column: 21, scope: !155)
!160 = !DILocalVariable(name: "other", arg: 2, scope: !155, file: !2, line: 27, type: !36)
!161 = !DILocation(line: 27, column: 33, scope: !155)
!162 = !DILocation(line: 28, column: 11, scope: !155)
!163 = !DILocation(line: 28, column: 5, scope: !155)
!164 = !DILocation(line: 29, column: 12, scope: !155)
!165 = !DILocation(line: 29, column: 5, scope: !155)
!166 = !DILocation(line: 30, column: 11, scope: !155)
!167 = !DILocation(line: 30, column: 5, scope: !155)
!168 = !DILocation(line: 31, column: 1, scope: !155)
!169 = distinct !DISubprogram(name: "reopened", scope: !2, file: !2, line: 33, type: !34, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !24, retainedNodes: !98)
!170 = !DILocalVariable(name: "file", arg: 1, scope: !169, file: !2, line: 33, type: !36)
!171 = !DILocation(line: 33, column: 21, scope: !169)
!172 = !DILocalVariable(name: "count", arg: 2, scope: !169, file: !2, line: 33, type: !43)
!173 = !DILocation(line: 33, column: 31, scope: !169)
!174 = !DILocation(line: 34, column: 5, scope: !169)
!175 = !DILocation(line: 34, column: 17, scope: !169)
!176 = !DILocation(line: 35, column: 16, scope: !177)
!177 = distinct !DILexicalBlock(scope: !169, file: !2, line: 34, column: 21)
!178 = !DILocation(line: 35, column: 9, scope: !177)
!179 = !DILocation(line: 36, column: 16, scope: !177)
!180 = !DILocation(line: 36, column: 14, scope: !177)
!181 = !DILocation(line: 37, column: 24, scope: !177)
!182 = !DILocation(line: 37, column: 9, scope: !177)
!183 = distinct !{!183, !174, !184, !121}
!184 = !DILocation(line: 38, column: 5, scope: !169)
!185 = !DILocation(line: 39, column: 12, scope: !169)
!186 = !DILocation(line: 39, column: 5, scope: !169)
!187 = !DILocation(line: 40, column: 1, scope: !169)
!188 = distinct !DISubprogram(name: "on_a_dead_path", scope: !2, file: !2, line: 42, type: !124, scopeLine: 42, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !24, retainedNodes: !98)
!189 = !DILocalVariable(name: "file", arg: 1, scope: !188, file: !2, line: 42, type: !36)
!190 = !DILocation(line: 42, column: 27, scope: !188)
!191 = !DILocation(line: 43, column: 9, scope: !192)
!192 = distinct !DILexicalBlock(scope: !188, file: !2, line: 43, column: 9)
!193 = !DILocation(line: 44, column: 16, scope: !192)
!194 = !DILocation(line: 44, column: 9, scope: !192)
!195 = !DILocation(line: 45, column: 11, scope: !188)
!196 = !DILocation(line: 45, column: 5, scope: !188)
!197 = !DILocation(line: 46, column: 1, scope: !188)
!198 = distinct !DISubprogram(name: "debugging", scope: !2, file: !2, line: 4, type: !199, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !24)
!199 = !DISubroutineType(types: !200)
!200 = !{!43}
!201 = !DILocation(line: 4, column: 30, scope: !198)
!202 = distinct !DISubprogram(name: "in_a_field", scope: !2, file: !2, line: 52, type: !156, scopeLine: 52, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !24, retainedNodes: !98)
!203 = !DILocalVariable(name: "in", arg: 1, scope: !202, file: !2, line: 52, type: !36)
!204 = !DILocation(line: 52, column: 23, scope: !202)
!205 = !DILocalVariable(name: "out", arg: 2, scope: !202, file: !2, line: 52, type: !36)
!206 = !DILocation(line: 52, column: 33, scope: !202)
!207 = !DILocalVariable(name: "pipe", scope: !202, file: !2, line: 53, type: !208)
!208 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pipe", file: !2, line: 48, size: 128, elements: !209)
!209 = !{!210, !211}
!210 = !DIDerivedType(tag: DW_TAG_member, name: "in", scope: !208, file: !2, line: 48, baseType: !36, size: 64)
!211 = !DIDerivedType(tag: DW_TAG_member, name: "out", scope: !208, file: !2, line: 48, baseType: !36, size: 64, offset: 64)
!212 = !DILocation(line: 53, column: 17, scope: !202)
!213 = !DILocation(line: 53, column: 24, scope: !202)
!214 = !DILocation(line: 53, column: 25, scope: !202)
!215 = !DILocation(line: 53, column: 29, scope: !202)
!216 = !DILocation(line: 54, column: 5, scope: !202)
!217 = !DILocation(line: 55, column: 16, scope: !202)
!218 = !DILocation(line: 55, column: 5, scope: !202)
!219 = !DILocation(line: 56, column: 24, scope: !202)
!220 = !DILocation(line: 56, column: 5, scope: !202)
!221 = !DILocation(line: 57, column: 1, scope: !202)
!222 = distinct !DISubprogram(name: "hang_up", scope: !2, file: !2, line: 50, type: !223, scopeLine: 50, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !24, retainedNodes: !98)
!223 = !DISubroutineType(types: !224)
!224 = !{null, !225}
!225 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !208, size: 64)
!226 = !DILocalVariable(name: "pipe", arg: 1, scope: !222, file: !2, line: 50, type: !225)
!227 = !DILocation(line: 50, column: 34, scope: !222)
!228 = !DILocation(line: 50, column: 49, scope: !222)
!229 = !DILocation(line: 50, column: 55, scope: !222)
!230 = !DILocation(line: 50, column: 42, scope: !222)
!231 = !DILocation(line: 50, column: 61, scope: !222)
