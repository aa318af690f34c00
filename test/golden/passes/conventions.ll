; RUN: minillc -mcpu=gfx900 -fp-contract=fast -stop-after=conventions %s
; The flag becomes a mark on each instruction.
define float @axpy(float %a, float %x, float %y) {
  %p = fmul float %a, %x
  %r = fadd float %p, %y
  ret float %r
}
