; These parameters and this result travel in the same registers as those of ../difference.ll.
define { i64, i64 } @difference(i64 %a.low, i64 %a.high, i64 %b.low, i64 %b.high) {
  %low = sub i64 %a.low, %b.low
  %high = sub i64 %a.high, %b.high
  %half = insertvalue { i64, i64 } poison, i64 %low, 0
  %whole = insertvalue { i64, i64 } %half, i64 %high, 1
  ret { i64, i64 } %whole
}
