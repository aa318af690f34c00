; RUN: minillc -mcpu=gfx900 -stop-after=slp %s
; The same work on both halves becomes one packed operation.
define <2 x half> @scale(<2 x half> %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %x = fmul half %a, %a
  %y = fmul half %b, %b
  %low = insertelement <2 x half> poison, half %x, i32 0
  %r = insertelement <2 x half> %low, half %y, i32 1
  ret <2 x half> %r
}
