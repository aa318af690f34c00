define i32 @either(i32 %a, i32 %b) {
  %both = and i32 %a, %b
  %one = xor i32 %a, %b
  %sum = add i32 %both, %one
  ret i32 %sum
}
