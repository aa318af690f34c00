; Float functions built on the hardware's approximations. $hardware is "scaled" where those flush denormals that the
; function must keep, and otherwise "direct".

define float @exp2.approx(float %x) {
  %result = call float @exp2.$hardware(float %x)
  ret float %result
}

define float @exp2.direct(float %x) {
  %result = call float @llvm.minillc.approx.exp2.f32(float %x)
  ret float %result
}

define float @exp2.scaled(float %x) {
  %denormal = fcmp olt float %x, -126.0
  %raised = fadd float %x, 64.0
  %argument = select i1 %denormal, float %raised, float %x
  %power = call float @llvm.minillc.approx.exp2.f32(float %argument)
  %lowered = fmul float %power, ${0x1p-64}
  %result = select i1 %denormal, float %lowered, float %power
  ret float %result
}

define float @exp.approx(float %x) {
  %binary = fmul float %x, ${log2(e)}
  %result = call float @exp2.approx(float %binary)
  ret float %result
}

define float @exp10.approx(float %x) {
  %binary = fmul float %x, ${log2(10)}
  %result = call float @exp2.approx(float %binary)
  ret float %result
}

define float @exp.hardware(float %x) {
  %result = call float @exp2.of.product(float %x, float ${log2(e):1}, float ${log2(e):2})
  ret float %result
}

define float @exp10.hardware(float %x) {
  %result = call float @exp2.of.product(float %x, float ${log2(10):1}, float ${log2(10):2})
  ret float %result
}

; 2^(x (high + low)). Taking the integer n out inside an fma keeps all the bits of the fraction. Where n is clamped
; the fraction takes the excess, and gives zero, infinity or NaN by itself.
define float @exp2.of.product(float %x, float %high, float %low) {
  %product = fmul float %x, %high
  %nearest = call float @llvm.rint.f32(float %product)
  %n = call float @clamp.exponent(float %nearest)
  %minus.n = fneg float %n
  %rough = call float @llvm.fma.f32(float %x, float %high, float %minus.n)
  %fraction = call float @llvm.fma.f32(float %x, float %low, float %rough)
  %power = call float @llvm.minillc.approx.exp2.f32(float %fraction)
  %exponent = fptosi float %n to i32
  %result = call float @llvm.ldexp.f32.i32(float %power, i32 %exponent)
  ret float %result
}

define float @log2.approx(float %x) {
  %result = call float @log2.$hardware(float %x)
  ret float %result
}

define float @log2.direct(float %x) {
  %result = call float @llvm.minillc.approx.log2.f32(float %x)
  ret float %result
}

define float @log2.scaled(float %x) {
  %denormal = fcmp olt float %x, ${0x1p-126}
  %raised = fmul float %x, ${0x1p32}
  %argument = select i1 %denormal, float %raised, float %x
  %log = call float @llvm.minillc.approx.log2.f32(float %argument)
  %lowered = fadd float %log, -32.0
  %result = select i1 %denormal, float %lowered, float %log
  ret float %result
}

define float @log.approx(float %x) {
  %binary = call float @log2.approx(float %x)
  %result = fmul float %binary, ${ln(2)}
  ret float %result
}

define float @log10.approx(float %x) {
  %binary = call float @log2.approx(float %x)
  %result = fmul float %binary, ${log10(2)}
  ret float %result
}

; A small absolute error is far below an ulp of any 16-bit logarithm, but for that of 1.
define float @log.narrow(float %x) {
  %log = call float @$approximation(float %x)
  %one = fcmp oeq float %x, 1.0
  %result = select i1 %one, float 0.0, float %log
  ret float %result
}

; The float nearest log10(2) is most of an ulp off, so it takes two. The one nearest ln(2) is close enough.
define float @log10.hardware(float %x) {
  %binary = call float @log2.approx(float %x)
  %low = fmul float %binary, ${log10(2):2}
  %result = call float @llvm.fma.f32(float %binary, float ${log10(2):1}, float %low)
  ret float %result
}

define float @pow.approx(float %x, float %y) {
  %base = call float @llvm.fabs.f32(float %x)
  %log = call float @log2.approx(float %base)
  %product = fmul float %log, %y
  %magnitude = call float @exp2.approx(float %product)
  %result = call float @pow.special.cases(float %x, float %y, float %magnitude)
  ret float %result
}

define float @sin.approx(float %x) {
  %result = call float @llvm.minillc.approx.sin.f32(float %x)
  ret float %result
}

define float @cos.approx(float %x) {
  %result = call float @llvm.minillc.approx.cos.f32(float %x)
  ret float %result
}

define { float, float } @sincos.approx(float %x) {
  %sin = call float @sin.approx(float %x)
  %cos = call float @cos.approx(float %x)
  %both = call { float, float } @pair(float %sin, float %cos)
  ret { float, float } %both
}

define float @tan.approx(float %x) {
  %sin = call float @sin.approx(float %x)
  %cos = call float @cos.approx(float %x)
  %secant = call float @reciprocal.float(float %cos)
  %result = fmul float %sin, %secant
  ret float %result
}
