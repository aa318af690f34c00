; The low half borrows when it takes away more than it has, as unsigned numbers.
define { i64, i64 } @difference(i64 %a.low, i64 %a.high, i64 %b.low, i64 %b.high) {
  %low = sub i64 %a.low, %b.low
  %borrows = icmp ult i64 %a.low, %b.low
  %borrow = zext i1 %borrows to i64
  %rough = sub i64 %a.high, %b.high
  %high = sub i64 %rough, %borrow
  %half = insertvalue { i64, i64 } poison, i64 %low, 0
  %whole = insertvalue { i64, i64 } %half, i64 %high, 1
  ret { i64, i64 } %whole
}
