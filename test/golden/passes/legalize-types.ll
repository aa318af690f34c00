; RUN: minillc -mcpu=gfx900 -stop-after=legalize-types %s
; One function for each way: promote, expand and split.
define i8 @promote(i8 %a, i8 %b) {
  %r = lshr i8 %a, 1
  ret i8 %r
}

define i128 @expand(i128 %a, i128 %b) {
  %r = xor i128 %a, %b
  ret i128 %r
}

define <2 x i32> @split(<2 x i32> %a) {
  %r = mul <2 x i32> %a, %a
  ret <2 x i32> %r
}
