define float @prices(i32 %a, i32 %b, float %x, float %y) {
  %sum = add i32 %a, %b
  %product = mul i32 %sum, %b
  %tenth = udiv i32 %product, 10
  %quotient = udiv i32 %tenth, %a
  %real = uitofp i32 %quotient to float
  %negated = fneg float %x
  %scaled = fmul float %negated, %real
  %ratio = fdiv float %scaled, %y
  ret float %ratio
}
