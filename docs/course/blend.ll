; Takes the bits of x where the mask is set and those of y elsewhere, and scales the result into an address.
define i32 @blend(i32 %mask, i32 %x, i32 %y, i32 %base) {
  %inverse = xor i32 %mask, -1
  %from.x = and i32 %mask, %x
  %from.y = and i32 %inverse, %y
  %index = or i32 %from.x, %from.y
  %offset = shl i32 %index, 2
  %address = add i32 %offset, %base
  ret i32 %address
}
