; Inverse sines, cosines and tangents.

; asin(a) for a up to 1/2. Beyond that it gives acos(a)/2, which is asin(sqrt((1 - a)/2)).
define $F @asin.reduced($F %a, i1 %small) {
  %square = fmul $F %a, %a
  %gap = call $F @llvm.fma.$f($F %a, $F -0.5, $F 0.5)
  %root = call $F @llvm.sqrt.$f($F %gap)
  %z = select i1 %small, $F %square, $F %gap
  %s = select i1 %small, $F %a, $F %root
  %p = call $F @poly.asin.$F($F %z)
  %result = call $F @odd.series($F %s, $F %z, $F %p)
  ret $F %result
}

define $F @asin($F %x) {
  %a = call $F @llvm.fabs.$f($F %x)
  %small = fcmp ole $F %a, 0.5
  %angle = call $F @asin.reduced($F %a, i1 %small)
  %complement = call $F @llvm.fma.$f($F %angle, $F -2.0, $F ${pi/2})
  %magnitude = select i1 %small, $F %angle, $F %complement
  %result = call $F @llvm.copysign.$f($F %magnitude, $F %x)
  ret $F %result
}

define $F @acos($F %x) {
  %a = call $F @llvm.fabs.$f($F %x)
  %small = fcmp ole $F %a, 0.5
  %angle = call $F @asin.reduced($F %a, i1 %small)
  %signed = call $F @llvm.copysign.$f($F %angle, $F %x)
  %middle = fsub $F ${pi/2}, %signed
  %negative = fcmp olt $F %x, 0.0
  %start = select i1 %negative, $F ${pi}, $F 0.0
  %outer = call $F @llvm.fma.$f($F %signed, $F 2.0, $F %start)
  %result = select i1 %small, $F %middle, $F %outer
  ret $F %result
}

; atan(t) for t from 0 to 1, or its complement if the slope was steep and t is the reciprocal.
define $F @atan.reduced($F %t, i1 %steep) {
  %z = fmul $F %t, %t
  %p = call $F @poly.atan.$F($F %z)
  %angle = call $F @odd.series($F %t, $F %z, $F %p)
  %complement = fsub $F ${pi/2}, %angle
  %result = select i1 %steep, $F %complement, $F %angle
  ret $F %result
}

define $F @atan($F %x) {
  %a = call $F @llvm.fabs.$f($F %x)
  %steep = fcmp ogt $F %a, 1.0
  %inverse = call $F @reciprocal.$F($F %a)
  %t = select i1 %steep, $F %inverse, $F %a
  %magnitude = call $F @atan.reduced($F %t, i1 %steep)
  %result = call $F @llvm.copysign.$f($F %magnitude, $F %x)
  ret $F %result
}

; C takes two infinities as a slope of one, and two zeros as a slope of zero.
define $F @atan2($F %y, $F %x) {
  %rise = call $F @llvm.fabs.$f($F %y)
  %run = call $F @llvm.fabs.$f($F %x)
  %steep = fcmp ogt $F %rise, %run
  %lesser = select i1 %steep, $F %run, $F %rise
  %greater = select i1 %steep, $F %rise, $F %run
  %quotient = fdiv $F %lesser, %greater
  %flat = fcmp oeq $F %rise, 0.0
  %tie = select i1 %flat, $F 0.0, $F 1.0
  %equal = fcmp oeq $F %rise, %run
  %t = select i1 %equal, $F %tie, $F %quotient
  %acute = call $F @atan.reduced($F %t, i1 %steep)
  %obtuse = fsub $F ${pi}, %acute
  %x.bits = bitcast $F %x to $Bits
  %leftwards = icmp slt $Bits %x.bits, 0
  %magnitude = select i1 %leftwards, $F %obtuse, $F %acute
  %result = call $F @llvm.copysign.$f($F %magnitude, $F %y)
  ret $F %result
}
