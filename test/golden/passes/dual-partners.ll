; RUN: minillc -mcpu=gfx1100 -stop-after=dual-partners %s
; The product moves up beside the sum, past a shift that cannot pair.
define <3 x float> @pair(float %a, float %b, float %c, i32 %d) {
  %x = fadd float %a, %b
  %e = ashr i32 %d, 5
  %f = bitcast i32 %e to float
  %y = fmul float %b, %c
  %low = insertelement <3 x float> poison, float %x, i32 0
  %both = insertelement <3 x float> %low, float %f, i32 1
  %r = insertelement <3 x float> %both, float %y, i32 2
  ret <3 x float> %r
}
