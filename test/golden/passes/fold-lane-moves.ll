; RUN: minillc -mcpu=gfx900 -stop-after=fold-lane-moves %s
; The addition reads its neighbour's value by itself.
define i32 @pairs(i32 %x) {
  %other = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %r = add i32 %other, %x
  ret i32 %r
}
