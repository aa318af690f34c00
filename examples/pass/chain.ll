; Each addition waits for the one before it.
define i64 @total(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h) {
  %ab = add i64 %a, %b
  %abc = add i64 %ab, %c
  %abcd = add i64 %abc, %d
  %abcde = add i64 %abcd, %e
  %abcdef = add i64 %abcde, %f
  %abcdefg = add i64 %abcdef, %g
  %all = add i64 %abcdefg, %h
  ret i64 %all
}
