; Both take bits 8 to 12 of x. In the second, inreg says that all lanes pass the same arguments.
define i32 @divergent(i32 %x, i32 %key) {
  %down = lshr i32 %x, 8
  %field = and i32 %down, 31
  %mixed = xor i32 %field, %key
  ret i32 %mixed
}

define i32 @uniform(i32 inreg %x, i32 inreg %key) {
  %down = lshr i32 %x, 8
  %field = and i32 %down, 31
  %mixed = xor i32 %field, %key
  ret i32 %mixed
}
