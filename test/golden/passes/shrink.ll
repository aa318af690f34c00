; RUN: minillc -mcpu=gfx900 -stop-after=shrink %s
; The addition has a 32-bit encoding.
define i32 @add(i32 %a, i32 %b) {
  %r = add i32 %a, %b
  ret i32 %r
}
