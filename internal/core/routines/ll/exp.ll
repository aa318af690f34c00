; Exponentials and hyperbolic functions. Beyond $expLimit either way, every exponential is zero or infinite.

; A NaN gives a limit too, so the result can always be converted to an integer.
define $F @clamp.exponent($F %x) {
  %floored = call $F @llvm.maxnum.$f($F %x, $F -$expLimit)
  %result = call $F @llvm.minnum.$f($F %floored, $F $expLimit)
  ret $F %result
}

; e^r 2^n for |r| up to ln(2)/2, or NaN if x is.
define $F @exp.reduced($F %r, $F %n, $F %x) {
  %p = call $F @poly.exp.$F($F %r)
  %slope = call $F @llvm.fma.$f($F %p, $F %r, $F 1.0)
  %power = call $F @llvm.fma.$f($F %slope, $F %r, $F 1.0)
  %exponent = fptosi $F %n to i32
  %scaled = call $F @llvm.ldexp.$f.i32($F %power, i32 %exponent)
  %nan = fcmp uno $F %x, %x
  %result = select i1 %nan, $F $nan, $F %scaled
  ret $F %result
}

; e^(x + low) 2^bias, where low is too small to change x. Adding -0.0 changes nothing and costs nothing.
define $F @exp.extended($F %x, $F %low, $F %bias) {
  %clamped = call $F @clamp.exponent($F %x)
  %binary = fmul $F %clamped, ${log2(e)}
  %n = call $F @llvm.rint.$f($F %binary)
  %rough = call $F @llvm.fma.$f($F %n, $F ${-ln(2):1}, $F %clamped)
  %fine = call $F @llvm.fma.$f($F %n, $F ${-ln(2):2}, $F %rough)
  %r = fadd $F %fine, %low
  %biased = fadd $F %n, %bias
  %result = call $F @exp.reduced($F %r, $F %biased, $F %x)
  ret $F %result
}

define $F @exp($F %x) {
  %result = call $F @exp.extended($F %x, $F -0.0, $F -0.0)
  ret $F %result
}

define $F @exp2($F %x) {
  %clamped = call $F @clamp.exponent($F %x)
  %n = call $F @llvm.rint.$f($F %clamped)
  %fraction = fsub $F %clamped, %n
  %r = fmul $F %fraction, ${ln(2)}
  %result = call $F @exp.reduced($F %r, $F %n, $F %x)
  ret $F %result
}

define $F @exp10($F %x) {
  %clamped = call $F @clamp.exponent($F %x)
  %binary = fmul $F %clamped, ${log2(10)}
  %n = call $F @llvm.rint.$f($F %binary)
  %rough = call $F @llvm.fma.$f($F %n, $F ${-log10(2):1}, $F %clamped)
  %fraction = call $F @llvm.fma.$f($F %n, $F ${-log10(2):2}, $F %rough)
  %low = fmul $F %fraction, ${ln(10):2}
  %r = call $F @llvm.fma.$f($F %fraction, $F ${ln(10):1}, $F %low)
  %result = call $F @exp.reduced($F %r, $F %n, $F %x)
  ret $F %result
}

; h + weight/h, where h is e^|x| / 2. Halving in the exponent keeps h finite as long as the result is.
define $F @exp.and.inverse($F %x, $F %weight) {
  %a = call $F @llvm.fabs.$f($F %x)
  %h = call $F @exp.extended($F %a, $F -0.0, $F -1.0)
  %inverse = call $F @reciprocal.$F($F %h)
  %result = call $F @llvm.fma.$f($F %inverse, $F %weight, $F %h)
  ret $F %result
}

; An approximate reciprocal could leave the sum just below one, the least that cosh can be.
define $F @cosh($F %x) {
  %sum = call $F @exp.and.inverse($F %x, $F 0.25)
  %below = fcmp olt $F %sum, 1.0
  %result = select i1 %below, $F 1.0, $F %sum
  ret $F %result
}

; Near zero the exponentials cancel, so sinh and tanh use a polynomial there.

define $F @sinh($F %x) {
  %z = fmul $F %x, %x
  %p = call $F @poly.sinh.$F($F %z)
  %near = call $F @odd.series($F %x, $F %z, $F %p)
  %far = call $F @exp.and.inverse($F %x, $F -0.25)
  %small = fcmp olt $F %z, 1.0
  %magnitude = select i1 %small, $F %near, $F %far
  %result = call $F @llvm.copysign.$f($F %magnitude, $F %x)
  ret $F %result
}

define $F @tanh($F %x) {
  %z = fmul $F %x, %x
  %p = call $F @poly.tanh.$F($F %z)
  %near = call $F @odd.series($F %x, $F %z, $F %p)
  %a = call $F @llvm.fabs.$f($F %x)
  %twice = fadd $F %a, %a
  %power = call $F @exp($F %twice)
  %sum = fadd $F %power, 1.0
  %inverse = call $F @reciprocal.$F($F %sum)
  %far = call $F @llvm.fma.$f($F %inverse, $F -2.0, $F 1.0)
  %small = fcmp olt $F %z, 0.375
  %magnitude = select i1 %small, $F %near, $F %far
  %result = call $F @llvm.copysign.$f($F %magnitude, $F %x)
  ret $F %result
}
