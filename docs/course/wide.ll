%record = type { i8, i128, [2 x i16] }

define i128 @total(%record %r, i128 %extra) {
  %wide = extractvalue %record %r, 1
  %sum = add i128 %wide, %extra
  ret i128 %sum
}
