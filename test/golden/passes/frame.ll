; RUN: minillc -mcpu=gfx900 -stop-after=frame %s
; A function that calls saves its return address, and the register that keeps %a.
define i32 @add(i32 %a, i32 %b) {
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @caller(i32 %a) {
  %s = call i32 @add(i32 %a, i32 1)
  %r = mul i32 %s, %a
  ret i32 %r
}
