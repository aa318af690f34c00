; Logarithms and powers. With x = (1 + f) 2^e and s = f / (2 + f), ln(1 + f) is 2 atanh(s) = 2s + 2s^3/3 + ...

; f and e, with 1 + f between the square roots of 1/2 and 2.
define { $F, $F } @log.split($F %x) {
  %parts = call { $F, i32 } @llvm.frexp.$f.i32($F %x)
  %significand = extractvalue { $F, i32 } %parts, 0
  %exponent = extractvalue { $F, i32 } %parts, 1
  %low = fcmp olt $F %significand, ${0.70710678}
  %factor = select i1 %low, $F 2.0, $F 1.0
  %f = call $F @llvm.fma.$f($F %significand, $F %factor, $F -1.0)
  %borrow = zext i1 %low to i32
  %adjusted = sub i32 %exponent, %borrow
  %e = sitofp i32 %adjusted to $F
  %both = call { $F, $F } @pair($F %f, $F %e)
  ret { $F, $F } %both
}

; ln(1 + f) and e. Since 2s is f - s f, the leading term is the exact f, and the error in s hardly counts.
define { $F, $F } @log.parts($F %x) {
  %split = call { $F, $F } @log.split($F %x)
  %f = extractvalue { $F, $F } %split, 0
  %sum = fadd $F %f, 2.0
  %inverse = call $F @reciprocal.$F($F %sum)
  %s = fmul $F %f, %inverse
  %z = fmul $F %s, %s
  %p = call $F @poly.log.$F($F %z)
  %minus.f = fneg $F %f
  %tail = call $F @llvm.fma.$f($F %z, $F %p, $F %minus.f)
  %ln = call $F @llvm.fma.$f($F %s, $F %tail, $F %f)
  %both = insertvalue { $F, $F } %split, $F %ln, 0
  ret { $F, $F } %both
}

define $F @log.special.cases($F %x, $F %ordinary) {
  %infinite = fcmp oeq $F %x, ${inf}
  %large = select i1 %infinite, $F %x, $F %ordinary
  %positive = fcmp ogt $F %x, 0.0
  %signed = select i1 %positive, $F %large, $F $nan
  %zero = fcmp oeq $F %x, 0.0
  %result = select i1 %zero, $F ${-inf}, $F %signed
  ret $F %result
}

define $F @log($F %x) {
  %parts = call { $F, $F } @log.parts($F %x)
  %ln = extractvalue { $F, $F } %parts, 0
  %e = extractvalue { $F, $F } %parts, 1
  %low = call $F @llvm.fma.$f($F %e, $F ${ln(2):2}, $F %ln)
  %sum = call $F @llvm.fma.$f($F %e, $F ${ln(2):1}, $F %low)
  %result = call $F @log.special.cases($F %x, $F %sum)
  ret $F %result
}

define $F @log2($F %x) {
  %parts = call { $F, $F } @log.parts($F %x)
  %ln = extractvalue { $F, $F } %parts, 0
  %e = extractvalue { $F, $F } %parts, 1
  %sum = call $F @llvm.fma.$f($F %ln, $F ${log2(e)}, $F %e)
  %result = call $F @log.special.cases($F %x, $F %sum)
  ret $F %result
}

define $F @log10($F %x) {
  %parts = call { $F, $F } @log.parts($F %x)
  %ln = extractvalue { $F, $F } %parts, 0
  %e = extractvalue { $F, $F } %parts, 1
  %lowest = fmul $F %e, ${log10(2):2}
  %lower = call $F @llvm.fma.$f($F %ln, $F ${log10(e):2}, $F %lowest)
  %low = call $F @llvm.fma.$f($F %ln, $F ${log10(e):1}, $F %lower)
  %sum = call $F @llvm.fma.$f($F %e, $F ${log10(2):1}, $F %low)
  %result = call $F @log.special.cases($F %x, $F %sum)
  ret $F %result
}

; What rounding took from the product a b.
define $F @product.error($F %a, $F %b, $F %product) {
  %negated = fneg $F %product
  %error = call $F @llvm.fma.$f($F %a, $F %b, $F %negated)
  ret $F %error
}

; What rounding took from the sum a + b, where a is zero or the greater in magnitude.
define $F @sum.error($F %a, $F %b, $F %sum) {
  %taken = fsub $F %sum, %a
  %error = fsub $F %b, %taken
  ret $F %error
}

; ln(x) as the sum of two numbers, since pow magnifies its error by up to the greatest exponent.
; Each name.low is what name lacks.
define { $F, $F } @log.extended($F %x) {
  %split = call { $F, $F } @log.split($F %x)
  %f = extractvalue { $F, $F } %split, 0
  %e = extractvalue { $F, $F } %split, 1
  %sum = fadd $F %f, 2.0
  %inverse = call $F @reciprocal.$F($F %sum)
  %s = fmul $F %f, %inverse
  %partial = call $F @llvm.fma.$f($F %s, $F -2.0, $F %f)
  %minus.s = fneg $F %s
  %residual = call $F @llvm.fma.$f($F %minus.s, $F %f, $F %partial)
  %s.low = fmul $F %residual, %inverse

  %z = fmul $F %s, %s
  %z.low = call $F @product.error($F %s, $F %s, $F %z)
  %cube = fmul $F %s, %z
  %cube.error = call $F @product.error($F %s, $F %z, $F %cube)
  %cube.low = call $F @llvm.fma.$f($F %s, $F %z.low, $F %cube.error)
  %term = fmul $F %cube, ${2/3:1}
  %term.error = call $F @product.error($F %cube, $F ${2/3:1}, $F %term)
  %term.low = call $F @llvm.fma.$f($F %cube.low, $F ${2/3:1}, $F %term.error)

  ; The derivative of 2 atanh(s) is 2 (1 + z + z^2 + ...).
  %growth = call $F @llvm.fma.$f($F %z, $F %z, $F %z)
  %moved = call $F @llvm.fma.$f($F %s.low, $F %growth, $F %s.low)
  %lows = call $F @llvm.fma.$f($F %moved, $F 2.0, $F %term.low)
  %p = call $F @poly.pow.$F($F %z)
  %higher = call $F @llvm.fma.$f($F %z, $F %p, $F ${2/3:2})
  %tail = call $F @llvm.fma.$f($F %cube, $F %higher, $F %lows)
  %twice = fadd $F %s, %s
  %ln = fadd $F %twice, %term
  %ln.error = call $F @sum.error($F %twice, $F %term, $F %ln)
  %ln.low = fadd $F %ln.error, %tail

  %scale = fmul $F %e, ${ln(2):1}
  %scale.error = call $F @product.error($F %e, $F ${ln(2):1}, $F %scale)
  %scale.low = call $F @llvm.fma.$f($F %e, $F ${ln(2):2}, $F %scale.error)
  %total = fadd $F %scale, %ln
  %total.error = call $F @sum.error($F %scale, $F %ln, $F %total)
  %parts.low = fadd $F %scale.low, %ln.low
  %total.low = fadd $F %total.error, %parts.low
  %high = fadd $F %total, %total.low
  %low = call $F @sum.error($F %total, $F %total.low, $F %high)
  %both = call { $F, $F } @pair($F %high, $F %low)
  ret { $F, $F } %both
}

define $F @pow($F %x, $F %y) {
  %base = call $F @llvm.fabs.$f($F %x)
  %log = call { $F, $F } @log.extended($F %base)
  %ordinary = extractvalue { $F, $F } %log, 0
  %high = call $F @log.special.cases($F %base, $F %ordinary)
  %low = extractvalue { $F, $F } %log, 1
  %product = fmul $F %y, %high
  %product.error = call $F @product.error($F %y, $F %high, $F %product)
  %product.low = call $F @llvm.fma.$f($F %y, $F %low, $F %product.error)
  %size = call $F @llvm.fabs.$f($F %product)
  %moderate = fcmp olt $F %size, $expLimit
  %correction = select i1 %moderate, $F %product.low, $F 0.0
  %magnitude = call $F @exp.extended($F %product, $F %correction, $F -0.0)
  %result = call $F @pow.special.cases($F %x, $F %y, $F %magnitude)
  ret $F %result
}

; C's rules, given e^(y ln|x|).
define $F @pow.special.cases($F %x, $F %y, $F %exponential) {
  %base = call $F @llvm.fabs.$f($F %x)
  %unit = fcmp oeq $F %base, 1.0
  %zeroth = fcmp oeq $F %y, 0.0
  %one = or i1 %unit, %zeroth
  %magnitude = select i1 %one, $F 1.0, $F %exponential
  %whole = call $F @llvm.trunc.$f($F %y)
  %integer = fcmp oeq $F %whole, %y
  %half = fmul $F %y, 0.5
  %half.whole = call $F @llvm.trunc.$f($F %half)
  %uneven = fcmp one $F %half.whole, %half
  %odd = and i1 %integer, %uneven
  %with.sign = call $F @llvm.copysign.$f($F %magnitude, $F %x)
  %signed = select i1 %odd, $F %with.sign, $F %magnitude
  %negative = fcmp olt $F %x, 0.0
  %finite = fcmp ogt $F %x, ${-inf}
  %needs.integer = and i1 %negative, %finite
  %fractional = xor i1 %integer, true
  %complex = and i1 %needs.integer, %fractional
  %result = select i1 %complex, $F $nan, $F %signed
  ret $F %result
}

define double @powi.double(double %x, $N %n) {
  %y = sitofp $N %n to double
  %result = call double @pow(double %x, double %y)
  ret double %result
}

; Repeated squaring doubles the error at each step, but a double has bits to spare for that.
define $T @powi.loop($T %x, $N %n) {
entry:
  %base = fpext $T %x to double
  %exponent = freeze $N %n
  %count = call $N @llvm.abs.$N($N %exponent, i1 false)
  br label %loop
loop:
  %bits = phi $N [ %count, %entry ], [ %bits.next, %loop ]
  %square = phi double [ %base, %entry ], [ %square.next, %loop ]
  %power = phi double [ 1.0, %entry ], [ %power.next, %loop ]
  %odd = trunc $N %bits to i1
  %product = fmul double %power, %square
  %power.next = select i1 %odd, double %product, double %power
  %square.next = fmul double %square, %square
  %bits.next = lshr $N %bits, 1
  %last = icmp eq $N %bits.next, 0
  br i1 %last, label %done, label %loop
done:
  %inverse = fdiv double 1.0, %power.next
  %negative = icmp slt $N %exponent, 0
  %chosen = select i1 %negative, double %inverse, double %power.next
  %single = fptrunc double %chosen to float
  %result = $narrow float %single to $T
  ret $T %result
}

define $T @powi.constant($T %x, $N %n) {
  %base = $widen $T %x to $F
  $steps
  %result = $narrow $F $power to $T
  ret $T %result
}
