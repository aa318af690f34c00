; RUN: minillc -mcpu=gfx900 %s
; The counts are in the comments after each function, and those of a caller cover its callee.
define i32 @add(i32 %a, i32 %b) {
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @caller(i32 %a) {
  %s = call i32 @add(i32 %a, i32 1)
  %r = mul i32 %s, %a
  ret i32 %r
}
