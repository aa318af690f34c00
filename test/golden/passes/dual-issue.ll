; RUN: minillc -mcpu=gfx1100 -stop-after=dual-issue %s
; The sum and the product issue together.
define <2 x float> @pair(float %a, float %b, float %c, i32 %d) {
  %x = fadd float %a, %b
  %e = xor i32 %d, 5
  %f = bitcast i32 %e to float
  %y = fmul float %b, %c
  %z = fsub float %y, %f
  %low = insertelement <2 x float> poison, float %x, i32 0
  %r = insertelement <2 x float> %low, float %z, i32 1
  ret <2 x float> %r
}
