; Flipping the sign bit of a select becomes source modifiers, where that saves an instruction.
; RUN: minillc -mcpu=gfx700 %s
; RUN: minillc -mcpu=gfx900 %s
; RUN: minillc -mcpu=gfx1100 %s

define i32 @i32(i1 %c, i32 %a, i32 %b) {
  %chosen = select i1 %c, i32 %a, i32 %b
  %flipped = xor i32 %chosen, -2147483648
  ret i32 %flipped
}

define i64 @i64(i1 %c, i64 %a, i64 %b) {
  %chosen = select i1 %c, i64 %a, i64 %b
  %flipped = xor i64 %chosen, 9223372036854775808
  ret i64 %flipped
}

define <2 x i32> @v2i32(<2 x i1> %c, <2 x i32> %a, <2 x i32> %b) {
  %chosen = select <2 x i1> %c, <2 x i32> %a, <2 x i32> %b
  %flipped = xor <2 x i32> %chosen, splat (i32 u0x80000000)
  ret <2 x i32> %flipped
}

define <2 x i64> @v2i64(<2 x i1> %c, <2 x i64> %a, <2 x i64> %b) {
  %chosen = select <2 x i1> %c, <2 x i64> %a, <2 x i64> %b
  %flipped = xor <2 x i64> %chosen, splat (i64 -9223372036854775808)
  ret <2 x i64> %flipped
}

define i32 @i32_stored(i1 %c, i32 %a, i32 %b, ptr addrspace(1) %out) {
  %chosen = select i1 %c, i32 %a, i32 %b
  store i32 %chosen, ptr addrspace(1) %out
  %flipped = xor i32 %chosen, -2147483648
  ret i32 %flipped
}

define i64 @i64_stored(i1 %c, i64 %a, i64 %b, ptr addrspace(1) %out) {
  %chosen = select i1 %c, i64 %a, i64 %b
  store i64 %chosen, ptr addrspace(1) %out
  %flipped = xor i64 %chosen, -9223372036854775808
  ret i64 %flipped
}

define i16 @i16(i1 %c, i16 %a, i16 %b) {
  %chosen = select i1 %c, i16 %a, i16 %b
  %flipped = xor i16 %chosen, -32768
  ret i16 %flipped
}
