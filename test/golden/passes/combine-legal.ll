; RUN: minillc -mcpu=gfx900 -stop-after=combine-legal %s
; The 16-bit operations were each promoted alone. The truncation and the extension between them go.
define i16 @promoted(i16 %a, i16 %b) {
  %s = add i16 %a, %b
  %r = lshr i16 %s, 3
  %t = mul i16 %r, %a
  ret i16 %t
}
