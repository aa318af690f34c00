; The load is in twice.h, inlined into line 4 of scale.c. The store is in line 5.
define spir_kernel void @scale(ptr addrspace(1) %p, i64 %i) !dbg !3 {
  %x = load i32, ptr addrspace(1) %p, !dbg !6
  %y = mul i32 %x, %x, !dbg !7
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %i, !dbg !8
  store i32 %y, ptr addrspace(1) %at, !dbg !8
  ret void, !dbg !9
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!10}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "scale.c", directory: "/src")
!2 = !DIFile(filename: "/include/twice.h", directory: "/src")
!3 = distinct !DISubprogram(name: "scale", file: !1, line: 2, type: !11, scopeLine: 3, spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(name: "twice", file: !2, line: 90, type: !11, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DILexicalBlock(scope: !4, file: !2, line: 90, column: 1)
!6 = !DILocation(line: 91, column: 10, scope: !5, inlinedAt: !7)
!7 = !DILocation(line: 4, column: 7, scope: !3)
!8 = !DILocation(line: 5, column: 8, scope: !3)
!9 = !DILocation(line: 6, column: 1, scope: !3)
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !DISubroutineType(types: !{})
