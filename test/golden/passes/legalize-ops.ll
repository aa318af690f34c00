; RUN: minillc -mcpu=gfx900 -stop-after=legalize-ops %s
; RUN: minillc -mcpu=sm_80 -stop-after=legalize-ops %s
; The targets' own expansions, and a shared one.
define i32 @integer(i32 %a) {
  %r = call i32 @llvm.cttz.i32(i32 %a, i1 false)
  ret i32 %r
}

define float @float(float %a, float %b) {
  %r = call float @llvm.copysign.f32(float %a, float %b)
  ret float %r
}

define i32 @by_constant(i32 %a) {
  %r = udiv i32 %a, 10
  ret i32 %r
}
