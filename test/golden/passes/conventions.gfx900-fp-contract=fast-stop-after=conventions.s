// minigolden wrote conventions.gfx900-fp-contract=fast-stop-after=conventions.s
define float @axpy(float %a, float %x, float %y) {
0:
  %p = fmul contract float %a, %x
  %r = fadd contract float %p, %y
  ret float %r
}
