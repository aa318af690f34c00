; RUN: minillc -mcpu=gfx1100 -stop-after=hints %s
; Each instruction needs the result of the one before.
define float @chain(float %a, float %b) {
  %x = fadd float %a, %b
  %y = fmul float %x, %b
  %r = fsub float %y, %a
  ret float %r
}
