; RUN: minillc -mcpu=sm_80 %s
; RUN: minillc -mcpu=sm_50 %s
; RUN: minillc -mcpu=sm_90 %s

; Without .rn, ptxas could fuse these.
define float @unfused(float %a, float %b, float %c) {
  %p = fmul float %a, %b
  %r = fadd float %p, %c
  ret float %r
}

define double @fused(double %a, double %b, double %c) {
  %p = fmul contract double %a, %b
  %r = fsub contract double %p, %c
  ret double %r
}

define float @flushed(float %a, float %b) "denormal-fp-math-f32"="preserve-sign" {
  %q = fdiv float %a, %b
  %r = call float @llvm.minnum(float %q, float %a)
  ret float %r
}

; A NaN's payload shows in the first result, but not in the second.
define { float, float } @signs(float %a, float %b) {
  %n = fneg float %a
  %m = call float @llvm.fabs(float %b)
  %s = call float @llvm.sqrt(float %m)
  %first = insertvalue { float, float } poison, float %n, 0
  %both = insertvalue { float, float } %first, float %s, 1
  ret { float, float } %both
}

define <2 x half> @halves(<2 x half> %a, <2 x half> %b) {
  %p = fmul <2 x half> %a, <half 3.0, half 0.5>
  %q = call <2 x half> @llvm.maximum(<2 x half> %p, <2 x half> %b)
  %r = call <2 x half> @llvm.canonicalize(<2 x half> %q)
  ret <2 x half> %r
}

define bfloat @bfloats(bfloat %a, bfloat %b) {
  %c = call bfloat @llvm.canonicalize(bfloat %a)
  %r = fsub bfloat %c, %b
  ret bfloat %r
}

define float @scale(float %x, i32 %n) {
  %r = call float @llvm.ldexp(float %x, i32 %n)
  ret float %r
}

define { double, i32 } @split(double %x) {
  %r = call { double, i32 } @llvm.frexp(double %x)
  ret { double, i32 } %r
}
