define i128 @difference([2 x i128] %pair) {
  %a = extractvalue [2 x i128] %pair, 0
  %b = extractvalue [2 x i128] %pair, 1
  %difference = sub i128 %a, %b
  ret i128 %difference
}
