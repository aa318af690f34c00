; RUN: minillc -mcpu=gfx1030 %s
; RUN: minillc -mcpu=gfx1100 %s
; What RDNA adds: moves between rows, and dot products. On gfx1100 a signed one is the mixed one with both signs set.

define i32 @other_row(i32 %old, i32 %x) {
  %r = call i32 @llvm.amdgcn.permlanex16.i32(i32 %old, i32 %x, i32 1985229328, i32 -19088744, i1 false, i1 true)
  ret i32 %r
}

define i32 @reverse_eight(i32 %x) {
  %r = call i32 @llvm.amdgcn.mov.dpp8.i32(i32 %x, i32 342391)
  ret i32 %r
}

define i32 @share(i32 %x) {
  %r = call i32 @llvm.amdgcn.update.dpp.i32(i32 %x, i32 %x, i32 339, i32 15, i32 15, i1 false)
  ret i32 %r
}

define i32 @bytes(i32 %a, i32 %b, i32 %c) {
  %s = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 %c, i1 true)
  %r = call i32 @llvm.amdgcn.udot8(i32 %a, i32 1, i32 %s, i1 false)
  ret i32 %r
}
