; RUN: minillc -mcpu=gfx900 -stop-after=allocate %s
; The arguments change places.
define <2 x i32> @swap(i32 %a, i32 %b) {
  %low = insertelement <2 x i32> poison, i32 %b, i32 0
  %r = insertelement <2 x i32> %low, i32 %a, i32 1
  ret <2 x i32> %r
}
