; Parameters, results and calls flatten a type to the same pieces.
; RUN: minillc -mcpu=sm_80 %s

%packed = type <{ i8, i128, i16 }>
%nested = type { i8, [2 x { i32, i128 }] }

define [1 x i128] @array_of_one([1 x i128] %a) {
  ret [1 x i128] %a
}

define i128 @packed(%packed %p) {
  %wide = extractvalue %packed %p, 1
  ret i128 %wide
}

define i128 @nested(%nested %n) {
  %wide = extractvalue %nested %n, 1, 1, 1
  ret i128 %wide
}

define { <4 x float>, <3 x i32> } @vectors({ <4 x float>, <3 x i32> } %v) {
  ret { <4 x float>, <3 x i32> } %v
}

define <4 x half> @pairs(<4 x half> %v) {
  ret <4 x half> %v
}

define <4 x i1> @bits(<4 x i1> %v) {
  %flipped = xor <4 x i1> %v, <i1 true, i1 false, i1 true, i1 false>
  ret <4 x i1> %flipped
}

define i128 @caller(i128 %a) {
  %array = insertvalue [1 x i128] poison, i128 %a, 0
  %same = call [1 x i128] @array_of_one([1 x i128] %array)
  %wide = extractvalue [1 x i128] %same, 0
  ret i128 %wide
}
