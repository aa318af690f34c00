; Flips the sign bit of a select. On AMD the xor vanishes into the select's source modifiers.
; Nothing here belongs to one target, so -mcpu=sm_80 works too.
;
;   minillc -mcpu=gfx900 -debug-combine examples/sign_flip.ll -o -

define i64 @sign_flip(i1 %c, i64 %a, i64 %b) {
  %chosen = select i1 %c, i64 %a, i64 %b
  %flipped = xor i64 %chosen, u0x8000000000000000
  ret i64 %flipped
}
