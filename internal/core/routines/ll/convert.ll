; Conversions between a float $T and an integer $N. They compute in $F, and in $Kept, an integer of $kept bits that
; the hardware converts.

; The bits below the top ones matter only in whether any is set, which one sticky bit records.
define $T @uitofp($N %n) {
  %nonzero = or $N %n, 1
  %zeros = call $N @llvm.ctlz.$N($N %nonzero, i1 true)
  %normal = shl $N %n, %zeros
  %high = lshr $N %normal, $dropped
  %top = trunc $N %high to $Kept
  %rest = shl $N %normal, $kept
  %inexact = icmp ne $N %rest, 0
  %sticky = zext i1 %inexact to $Kept
  %odd = or $Kept %top, %sticky
  %significand = uitofp $Kept %odd to $F
  %count = trunc $N %zeros to i32
  %exponent = sub i32 $dropped, %count
  %scaled = call $F @llvm.ldexp.$f.i32($F %significand, i32 %exponent)
  %result = $narrow $F %scaled to $T
  ret $T %result
}

define $T @sitofp($N %n) {
  %magnitude = call $N @llvm.abs.$N($N %n, i1 false)
  %positive = call $T @uitofp($N %magnitude)
  %negated = fneg $T %positive
  %negative = icmp slt $N %n, 0
  %result = select i1 %negative, $T %negated, $T %positive
  ret $T %result
}

define $N @fptoui($T %x) {
  %wide = $widen $T %x to $F
  %parts = call { $F, i32 } @llvm.frexp.$f.i32($F %wide)
  %exponent = extractvalue { $F, i32 } %parts, 1
  %excess = sub i32 %exponent, $kept
  %count = call i32 @llvm.smax.i32(i32 %excess, i32 0)
  %down = sub i32 0, %count
  %scaled = call $F @llvm.ldexp.$f.i32($F %wide, i32 %down)
  %top = fptoui $F %scaled to $Kept
  %extended = zext $Kept %top to $N
  %shift = zext i32 %count to $N
  %result = shl $N %extended, %shift
  ret $N %result
}

define $N @fptosi($T %x) {
  %magnitude = call $T @llvm.fabs.$t($T %x)
  %positive = call $N @fptoui($T %magnitude)
  %negative = fcmp olt $T %x, 0.0
  %mask = sext i1 %negative to $N
  %flipped = xor $N %positive, %mask
  %result = sub $N %flipped, %mask
  ret $N %result
}

; $above is the power of two just beyond the integer's range, or infinity. $below is its negative.

define $N @fptoui.sat($T %x) {
  %wide = $widen $T %x to $F
  %plain = fptoui $F %wide to $N
  %positive = fcmp ogt $F %wide, 0.0
  %floored = select i1 %positive, $N %plain, $N 0
  %high = fcmp oge $F %wide, $above
  %result = select i1 %high, $N -1, $N %floored
  ret $N %result
}

define $N @fptosi.sat($T %x) {
  %wide = $widen $T %x to $F
  %plain = fptosi $F %wide to $N
  %low = fcmp ole $F %wide, $below
  %floored = select i1 %low, $N $min, $N %plain
  %high = fcmp oge $F %wide, $above
  %clamped = select i1 %high, $N $max, $N %floored
  %nan = fcmp uno $F %wide, %wide
  %result = select i1 %nan, $N 0, $N %clamped
  ret $N %result
}

; A result out of range is arbitrary, but not poison.
define $N @round.to.integer($T %x) {
  %rounded = call $T @llvm.$round.$t($T %x)
  %converted = fptosi $T %rounded to $N
  %result = freeze $N %converted
  ret $N %result
}
