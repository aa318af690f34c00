; An i128 is two i64 at any depth, and neighbouring halves leave in one store.
; RUN: minillc -O0 -march=nvptx64 -mcpu=sm_20 < %s

define { i128, i128 } @foo(i64 %a, i32 %b) {
  %wide.a = sext i64 %a to i128
  %wide.b = sext i32 %b to i128
  %first = insertvalue { i128, i128 } poison, i128 %wide.a, 0
  %both = insertvalue { i128, i128 } %first, i128 %wide.b, 1
  ret { i128, i128 } %both
}
