; A quotient is zero when the dividend is the smaller, and a remainder by a power of two is a mask.
define i32 @fits(i32 %a, i32 %b, i32 %n) {
  %none = icmp ult i32 %a, %b
  %power = shl i32 1, %n
  %mask = add i32 %power, -1
  %remainder = and i32 %a, %mask
  %result = select i1 %none, i32 %remainder, i32 0
  ret i32 %result
}
