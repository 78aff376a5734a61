define i32 @f(i32 %0, ptr %callee) !dbg !3 {
    #dbg_value(i32 %0, !6, !DIExpression(), !8)
  %2 = and i32 %0, 7, !dbg !9
    #dbg_value(i32 %2, !6, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !8)
    #dbg_value(i32 %2, !7, !DIExpression(), !8)
  %3 = call i32 %callee(i32 %2, ptr null)
  switch i32 %2, label %4 [
    i32 0, label %done
  ], !dbg !8

4:
    #dbg_value(i32 %3, !7, !DIExpression(), !8)
  br label %done, !dbg !8

done:
    #dbg_value(i32 0, !7, !DIExpression(), !8)
  ret i32 %2, !dbg !8
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "demo.c", directory: "/src", checksumkind: CSK_MD5, checksum: "0123456789ABCDEF0123456789abcdef")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 10, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = distinct !DISubprogram(name: "low", file: !1, line: 2, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocalVariable(name: "count", arg: 1, scope: !3)
!7 = !DILocalVariable(name: "rest", scope: !3)
!8 = !DILocation(line: 11, column: 5, scope: !3)
!9 = !DILocation(line: 3, column: 12, scope: !5, inlinedAt: !8)
