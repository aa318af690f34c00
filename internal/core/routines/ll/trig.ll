; Sines, cosines and tangents. An angle { r, q } stands for r + q pi/2, with |r| at most about pi/4.
; Only the two low bits of q count.

; The angle of a number from 0 to $smallAngle. Adding $rounder leaves the nearest integer in the low bits.
define { $F, i32 } @reduce.small($F %a) {
  %shifted = call $F @llvm.fma.$f($F %a, $F ${2/pi}, $F $rounder)
  %k = fsub $F %shifted, $rounder
  %rough = call $F @llvm.fma.$f($F %k, $F ${-pi/2:1}, $F %a)
  %finer = call $F @llvm.fma.$f($F %k, $F ${-pi/2:2}, $F %rough)
  %r = call $F @llvm.fma.$f($F %k, $F ${-pi/2:3}, $F %finer)
  %bits = bitcast $F %shifted to $Bits
  %q = $toWord $Bits %bits to i32
  %angle = call { $F, i32 } @angle($F %r, i32 %q)
  ret { $F, i32 } %angle
}

; Payne and Hanek's method. In the product of a and 2/pi, the high bits of 2/pi give whole turns and the low ones
; give next to nothing, so a window of them is enough. The product has two bits before its point.
define { $F, i32 } @reduce.large($F %a) {
  %bits = bitcast $F %a to $Bits
  %field = lshr $Bits %bits, $fractionBits
  %exponent = $toWord $Bits %field to i32
  %hidden = shl $Bits 1, $fractionBits
  %mask = sub $Bits %hidden, 1
  %fraction = and $Bits %bits, %mask
  %significand = or $Bits %fraction, %hidden
  %skipped = sub i32 $topExponent, %exponent
  %window = call $Window @window(i32 %skipped)
  %factor = zext $Bits %significand to $Window
  %product = mul $Window %window, %factor
  %top = lshr $Window %product, $belowTopWord
  %word = trunc $Window %top to i32
  %rounded = add i32 %word, 536870912 ; a half
  %q = lshr i32 %rounded, 30
  %offset = shl $Window %product, 2
  %radians = call $F @radians.$F($Window %offset)
  %r = call $F @llvm.fma.$f($F %a, $F 0.0, $F %radians) ; NaN for an infinity
  %angle = call { $F, i32 } @angle($F %r, i32 %q)
  ret { $F, i32 } %angle
}

; The bits of 2/pi, shifted right. Selects move whole words, so the table needs no memory.
define $Window @window(i32 %count) {
  %table = call $Table @skip.words.$F(i32 %count)
  %next = lshr $Table %table, 32
  %low = trunc $Table %table to $Window
  %high = trunc $Table %next to $Window
  %low.words = bitcast $Window %low to <$words x i32>
  %high.words = bitcast $Window %high to <$words x i32>
  %first = insertelement <$words x i32> poison, i32 %count, i32 0
  %counts = shufflevector <$words x i32> %first, <$words x i32> poison, <$words x i32> zeroinitializer
  %shifted = call <$words x i32> @llvm.fshr.v${words}i32(<$words x i32> %high.words, <$words x i32> %low.words, <$words x i32> %counts)
  %window = bitcast <$words x i32> %shifted to $Window
  ret $Window %window
}

define $Table @skip.words.float(i32 %count) {
  %table = call $Table @two.over.pi.float()
  %by64 = call $Table @skip($Table %table, i32 %count, i32 64)
  %by32 = call $Table @skip($Table %by64, i32 %count, i32 32)
  ret $Table %by32
}

define $Table @skip.words.double(i32 %count) {
  %table = call $Table @two.over.pi.double()
  %by512 = call $Table @skip($Table %table, i32 %count, i32 512)
  %by256 = call $Table @skip($Table %by512, i32 %count, i32 256)
  %by128 = call $Table @skip($Table %by256, i32 %count, i32 128)
  %by64 = call $Table @skip($Table %by128, i32 %count, i32 64)
  %by32 = call $Table @skip($Table %by64, i32 %count, i32 32)
  ret $Table %by32
}

define $Table @skip($Table %table, i32 %count, i32 %step) {
  %bit = and i32 %count, %step
  %wanted = icmp ne i32 %bit, 0
  %shift = zext i32 %step to $Table
  %shifted = lshr $Table %table, %shift
  %result = select i1 %wanted, $Table %shifted, $Table %table
  ret $Table %result
}

; A signed fraction of a quarter turn, in radians.
define float @radians.float(i96 %fraction) {
  %top = lshr i96 %fraction, 32
  %high = trunc i96 %top to i64
  %wide = sitofp i64 %high to double
  %product = fmul double %wide, 0x3BF921FB54442D18 ; pi/2 over 2^64
  %result = fptrunc double %product to float
  ret float %result
}

define double @radians.double(i192 %fraction) {
  %top = lshr i192 %fraction, 128
  %middle = lshr i192 %fraction, 64
  %high.bits = trunc i192 %top to i64
  %low.bits = trunc i192 %middle to i64
  %high = sitofp i64 %high.bits to double
  %low = uitofp i64 %low.bits to double
  %low.scaled = fmul double %low, ${0x1p-64}
  %lowest = fmul double %high, ${pi/2:2}
  %lower = call double @llvm.fma.f64(double %low.scaled, double ${pi/2:1}, double %lowest)
  %product = call double @llvm.fma.f64(double %high, double ${pi/2:1}, double %lower)
  %result = fmul double %product, ${0x1p-64}
  ret double %result
}

define { $F, i32 } @reduce($F %a) {
entry:
  %near = call { $F, i32 } @reduce.small($F %a)
  %large = fcmp ogt $F %a, $smallAngle
  %rare = freeze i1 %large
  br i1 %rare, label %slow, label %done
slow:
  %far = call { $F, i32 } @reduce.large($F %a)
  br label %done
done:
  %angle = phi { $F, i32 } [ %near, %entry ], [ %far, %slow ]
  ret { $F, i32 } %angle
}

define { $F, i32 } @angle($F %r, i32 %q) {
  %first = insertvalue { $F, i32 } poison, $F %r, 0
  %angle = insertvalue { $F, i32 } %first, i32 %q, 1
  ret { $F, i32 } %angle
}

define { $F, i32 } @angle.of.magnitude($F %x) {
  %a = call $F @llvm.fabs.$f($F %x)
  %angle = call { $F, i32 } @$reduce($F %a)
  ret { $F, i32 } %angle
}

; The sine of an angle and some more quarter turns. One more gives the cosine.
define $F @sine({ $F, i32 } %angle, i32 %more) {
  %r = extractvalue { $F, i32 } %angle, 0
  %own = extractvalue { $F, i32 } %angle, 1
  %q = add i32 %own, %more
  %z = fmul $F %r, %r
  %sin.p = call $F @poly.sin.$F($F %z)
  %sin = call $F @odd.series($F %r, $F %z, $F %sin.p)
  %cos.p = call $F @poly.cos.$F($F %z)
  %cos.slope = call $F @llvm.fma.$f($F %cos.p, $F %z, $F -0.5)
  %cos = call $F @llvm.fma.$f($F %cos.slope, $F %z, $F 1.0)
  %odd = trunc i32 %q to i1
  %value = select i1 %odd, $F %cos, $F %sin
  %half.turn = and i32 %q, 2
  %opposite = icmp ne i32 %half.turn, 0
  %negated = fneg $F %value
  %result = select i1 %opposite, $F %negated, $F %value
  ret $F %result
}

; An odd function of x, from its value at |x|.
define $F @odd.function($F %value, $F %x) {
  %value.bits = bitcast $F %value to $Bits
  %sign = call $F @llvm.copysign.$f($F 0.0, $F %x)
  %sign.bit = bitcast $F %sign to $Bits
  %bits = xor $Bits %value.bits, %sign.bit
  %result = bitcast $Bits %bits to $F
  ret $F %result
}

define { $F, $F } @sincos($F %x) {
  %angle = call { $F, i32 } @angle.of.magnitude($F %x)
  %value = call $F @sine({ $F, i32 } %angle, i32 0)
  %sin = call $F @odd.function($F %value, $F %x)
  %cos = call $F @sine({ $F, i32 } %angle, i32 1)
  %both = call { $F, $F } @pair($F %sin, $F %cos)
  ret { $F, $F } %both
}

define $F @sin($F %x) {
  %angle = call { $F, i32 } @angle.of.magnitude($F %x)
  %value = call $F @sine({ $F, i32 } %angle, i32 0)
  %result = call $F @odd.function($F %value, $F %x)
  ret $F %result
}

define $F @cos($F %x) {
  %angle = call { $F, i32 } @angle.of.magnitude($F %x)
  %result = call $F @sine({ $F, i32 } %angle, i32 1)
  ret $F %result
}

; A quarter turn on, the tangent is minus its own reciprocal.
define $F @tan($F %x) {
  %angle = call { $F, i32 } @angle.of.magnitude($F %x)
  %r = extractvalue { $F, i32 } %angle, 0
  %q = extractvalue { $F, i32 } %angle, 1
  %z = fmul $F %r, %r
  %p = call $F @poly.tan.$F($F %z)
  %tan = call $F @odd.series($F %r, $F %z, $F %p)
  %turned = fdiv $F -1.0, %tan
  %odd = trunc i32 %q to i1
  %value = select i1 %odd, $F %turned, $F %tan
  %result = call $F @odd.function($F %value, $F %x)
  ret $F %result
}

; Whole turns and quarter turns come off exactly. Adding 0.0 makes every zero positive, as C wants for x above zero.
define { $F, $F } @sincospi($F %x) {
  %a = call $F @llvm.fabs.$f($F %x)
  %turns = fmul $F %a, 0.5
  %whole = call $F @llvm.trunc.$f($F %turns)
  %rest = call $F @llvm.fma.$f($F %whole, $F -2.0, $F %a)
  %shifted = call $F @llvm.fma.$f($F %rest, $F 2.0, $F $rounder)
  %k = fsub $F %shifted, $rounder
  %fraction = call $F @llvm.fma.$f($F %k, $F -0.5, $F %rest)
  %r = fmul $F %fraction, ${pi}
  %bits = bitcast $F %shifted to $Bits
  %q = $toWord $Bits %bits to i32
  %angle = call { $F, i32 } @angle($F %r, i32 %q)
  %sine = call $F @sine({ $F, i32 } %angle, i32 0)
  %cosine = call $F @sine({ $F, i32 } %angle, i32 1)
  %value = fadd $F %sine, 0.0
  %sin = call $F @odd.function($F %value, $F %x)
  %cos = fadd $F %cosine, 0.0
  %both = call { $F, $F } @pair($F %sin, $F %cos)
  ret { $F, $F } %both
}
