; RUN: minillc -mcpu=gfx900 -stop-after=hazards %s
; A lane number that a vector instruction wrote needs four wait states.
define i32 @lane(i32 %x) {
  %first = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.readfirstlane(i32 %first)
  %r = call i32 @llvm.amdgcn.readlane(i32 %x, i32 %lane)
  ret i32 %r
}
