; What the maths routines share, and the exact operations. $T is the instruction's type. $F is float or double.

define $T @through.float.unary($T %x) {
  %x.wide = fpext $T %x to float
  %wide = call float @$method(float %x.wide)
  %result = fptrunc float %wide to $T
  ret $T %result
}

define $T @through.float.binary($T %x, $T %y) {
  %x.wide = fpext $T %x to float
  %y.wide = fpext $T %y to float
  %wide = call float @$method(float %x.wide, float %y.wide)
  %result = fptrunc float %wide to $T
  ret $T %result
}

define { $T, $T } @through.float.pair($T %x) {
  %x.wide = fpext $T %x to float
  %wide = call { float, float } @$method(float %x.wide)
  %a.wide = extractvalue { float, float } %wide, 0
  %b.wide = extractvalue { float, float } %wide, 1
  %a = fptrunc float %a.wide to $T
  %b = fptrunc float %b.wide to $T
  %first = insertvalue { $T, $T } poison, $T %a, 0
  %both = insertvalue { $T, $T } %first, $T %b, 1
  ret { $T, $T } %both
}

define { $F, $F } @pair($F %a, $F %b) {
  %first = insertvalue { $F, $F } poison, $F %a, 0
  %both = insertvalue { $F, $F } %first, $F %b, 1
  ret { $F, $F } %both
}

; 1/x to within an ulp, where neither it nor x is denormal.
define float @reciprocal.float(float %x) {
  %result = call float @llvm.minillc.approx.rcp.f32(float %x)
  ret float %result
}

define double @reciprocal.double(double %x) {
  %result = fdiv double 1.0, %x
  ret double %result
}

; x + x z p: the form of every odd function here, with z the square of x and p a polynomial in z.
define $F @odd.series($F %x, $F %z, $F %p) {
  %tail = fmul $F %z, %p
  %result = call $F @llvm.fma.$f($F %x, $F %tail, $F %x)
  ret $F %result
}

define { $T, $T } @modf($T %x) {
  %whole = call $T @llvm.trunc.$t($T %x)
  %difference = fsub $T %x, %whole
  %integral = fcmp oeq $T %x, %whole ; true of infinities, whose difference is NaN
  %magnitude = select i1 %integral, $T 0.0, $T %difference
  %fraction = call $T @llvm.copysign.$t($T %magnitude, $T %x)
  %first = insertvalue { $T, $T } poison, $T %fraction, 0
  %both = insertvalue { $T, $T } %first, $T %whole, 1
  ret { $T, $T } %both
}

; Long division of the significands, $fremStep bits at a time. So few bits keep each estimated digit within one of the
; truth, so each remainder is smaller than the divisor and the fma computes it exactly.
define $F @frem($F %x, $F %y) {
entry:
  %a = call $F @llvm.fabs.$f($F %x)
  %b = call $F @llvm.fabs.$f($F %y)
  %finite = fcmp olt $F %a, ${inf}
  %nonzero = fcmp ogt $F %b, 0.0
  %defined = and i1 %finite, %nonzero
  %trivial = select i1 %defined, $F %a, $F $nan
  %large = fcmp oge $F %trivial, %b
  %divides = freeze i1 %large
  br i1 %divides, label %split, label %done
split:
  %a.parts = call { $F, i32 } @llvm.frexp.$f.i32($F %a)
  %b.parts = call { $F, i32 } @llvm.frexp.$f.i32($F %b)
  %dividend = extractvalue { $F, i32 } %a.parts, 0
  %divisor = extractvalue { $F, i32 } %b.parts, 0
  %a.exponent = extractvalue { $F, i32 } %a.parts, 1
  %b.exponent = extractvalue { $F, i32 } %b.parts, 1
  %gap = sub i32 %a.exponent, %b.exponent
  %inverse = call $F @reciprocal.$F($F %divisor)
  %minus.divisor = fneg $F %divisor
  br label %loop
loop:
  %left = phi i32 [ %gap, %split ], [ %left.next, %loop ]
  %r = phi $F [ %dividend, %split ], [ %r.next, %loop ]
  %step = call i32 @llvm.umin.i32(i32 %left, i32 $fremStep)
  %shifted = call $F @llvm.ldexp.$f.i32($F %r, i32 %step)
  %estimate = fmul $F %shifted, %inverse
  %digit = call $F @llvm.rint.$f($F %estimate)
  %r.next = call $F @llvm.fma.$f($F %digit, $F %minus.divisor, $F %shifted)
  %left.next = sub i32 %left, %step
  %last = icmp eq i32 %left.next, 0
  br i1 %last, label %scale, label %loop
scale:
  %overshot = fcmp olt $F %r.next, 0.0
  %restored = fadd $F %r.next, %divisor
  %positive = select i1 %overshot, $F %restored, $F %r.next
  %scaled = call $F @llvm.ldexp.$f.i32($F %positive, i32 %b.exponent)
  br label %done
done:
  %magnitude = phi $F [ %trivial, %entry ], [ %scaled, %scale ]
  %result = call $F @llvm.copysign.$f($F %magnitude, $F %x)
  ret $F %result
}

define $F @frem.approx($F %x, $F %y) {
  %quotient = fdiv afn $F %x, %y
  %whole = call $F @llvm.trunc.$f($F %quotient)
  %minus.whole = fneg $F %whole
  %result = call $F @llvm.fma.$f($F %minus.whole, $F %y, $F %x)
  ret $F %result
}
