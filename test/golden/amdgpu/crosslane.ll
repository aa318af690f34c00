; RUN: minillc -mcpu=gfx900 %s
; RUN: minillc -mcpu=gfx1100 %s
; Values that move between lanes. On gfx900, DPP needs two wait states after the instruction that makes its source.

define i32 @shift_in_row(i32 %x) {
  %y = add i32 %x, 1
  %r = call i32 @llvm.amdgcn.update.dpp.i32(i32 7, i32 %y, i32 274, i32 15, i32 13, i1 false)
  ret i32 %r
}

define i64 @mirror_wide(i64 %x) {
  %r = call i64 @llvm.amdgcn.update.dpp.i64(i64 poison, i64 %x, i32 320, i32 15, i32 15, i1 true)
  ret i64 %r
}

define i32 @swap_neighbours(i32 %x) {
  %r = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 1055)
  ret i32 %r
}

define i32 @write_lane(i32 inreg %value, i32 %old) {
  %r = call i32 @llvm.amdgcn.writelane.i32(i32 %value, i32 3, i32 %old)
  ret i32 %r
}

define i32 @compare_and_back(i32 %x, i32 %y) {
  %lanes = call i64 @llvm.amdgcn.icmp.i64.i32(i32 %x, i32 %y, i32 40)
  %shifted = shl i64 %lanes, 1
  %below = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %shifted)
  %r = select i1 %below, i32 %x, i32 %y
  ret i32 %r
}

define i32 @least(i32 %x) {
  %r = call i32 @llvm.amdgcn.wave.reduce.umin.i32(i32 %x, i32 0)
  ret i32 %r
}
