; If a / b is zero, returns a modulo 2 to the n, and otherwise 0.
define i32 @fits(i32 %a, i32 %b, i32 %n) {
  %quotient = udiv i32 %a, %b
  %none = icmp eq i32 %quotient, 0
  %power = shl i32 1, %n
  %remainder = urem i32 %a, %power
  %result = select i1 %none, i32 %remainder, i32 0
  ret i32 %result
}
