; RUN: minillc -mcpu=gfx942 -stop-after=join-moves %s
; The second argument moves into the result's registers in one step.
define i64 @second(i64 %a, i64 %b) {
  ret i64 %b
}
