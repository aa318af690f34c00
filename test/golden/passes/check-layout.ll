; RUN: minillc -mcpu=sm_80 -stop-after=check-layout %s
; The layout differs only for i64, which the module does not use, so it passes unchanged.
target datalayout = "e-i64:32"

define i32 @add(i32 %a, i32 %b) {
  %r = add i32 %a, %b
  ret i32 %r
}
