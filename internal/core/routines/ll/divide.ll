; Division of integers $T of any width, and fixed-point arithmetic in a wider integer $W.

; The quotient and remainder, by one step of long division for each bit that the quotient can have.
define { $T, $T } @divide($T %a, $T %b) {
entry:
  %dividend = freeze $T %a
  %small = icmp ult $T %dividend, %b
  br i1 %small, label %done, label %align
align:
  %a.zeros = call $T @llvm.ctlz.$T($T %dividend, i1 false)
  %b.zeros = call $T @llvm.ctlz.$T($T %b, i1 false)
  %a.count = trunc $T %a.zeros to i32
  %b.count = trunc $T %b.zeros to i32
  %gap = sub i32 %b.count, %a.count
  %shift = zext i32 %gap to $T
  %aligned = shl $T %b, %shift
  br label %loop
loop:
  %left = phi i32 [ %gap, %align ], [ %left.next, %loop ]
  %d = phi $T [ %aligned, %align ], [ %d.next, %loop ]
  %q = phi $T [ 0, %align ], [ %q.next, %loop ]
  %r = phi $T [ %dividend, %align ], [ %r.next, %loop ]
  %fits = icmp uge $T %r, %d
  %reduced = sub $T %r, %d
  %r.next = select i1 %fits, $T %reduced, $T %r
  %bit = zext i1 %fits to $T
  %doubled = shl $T %q, 1
  %q.next = or disjoint $T %doubled, %bit
  %d.next = lshr $T %d, 1
  %left.next = add i32 %left, -1
  %last = icmp slt i32 %left.next, 0
  br i1 %last, label %done, label %loop
done:
  %quotient = phi $T [ 0, %entry ], [ %q.next, %loop ]
  %remainder = phi $T [ %dividend, %entry ], [ %r.next, %loop ]
  %first = insertvalue { $T, $T } poison, $T %quotient, 0
  %both = insertvalue { $T, $T } %first, $T %remainder, 1
  ret { $T, $T } %both
}

define { $T, $T } @divide.by.power($T %a, $T %b) {
  %quotient = lshr $T %a, $shift
  %mask = add $T %b, -1
  %remainder = and $T %a, %mask
  %first = insertvalue { $T, $T } poison, $T %quotient, 0
  %both = insertvalue { $T, $T } %first, $T %remainder, 1
  ret { $T, $T } %both
}

define $T @udiv.or.urem($T %a, $T %b) {
  %both = call { $T, $T } @$divide($T %a, $T %b)
  %result = extractvalue { $T, $T } %both, $part
  ret $T %result
}

define $T @sdiv($T %a, $T %b) {
  %signs = xor $T %a, %b
  %quotient = call $T @divide.magnitudes($T %a, $T %b, $T %signs)
  ret $T %quotient
}

define $T @srem($T %a, $T %b) {
  %remainder = call $T @divide.magnitudes($T %a, $T %b, $T %a)
  ret $T %remainder
}

define $T @divide.magnitudes($T %a, $T %b, $T %sign) {
  %a.magnitude = call $T @times.sign($T %a, $T %a)
  %b.magnitude = call $T @times.sign($T %b, $T %b)
  %magnitude = call $T @udiv.or.urem($T %a.magnitude, $T %b.magnitude)
  %result = call $T @times.sign($T %magnitude, $T %sign)
  ret $T %result
}

define $T @times.sign($T %x, $T %sign) {
  %mask = ashr $T %sign, $top
  %flipped = xor $T %x, %mask
  %result = sub $T %flipped, %mask
  ret $T %result
}

; The LangRef leaves the direction of fixed-point rounding open. These round down.

define $T @mul.fix($T %a, $T %b, i32 %scale) {
  %a.wide = $extend $T %a to $W
  %b.wide = $extend $T %b to $W
  %product = mul $W %a.wide, %b.wide
  %scaled = $shift $W %product, $scale
  %result = call $T @$fit($W %scaled)
  ret $T %result
}

define $T @udiv.fix($T %a, $T %b, i32 %scale) {
  %a.wide = zext $T %a to $W
  %b.wide = zext $T %b to $W
  %scaled = shl $W %a.wide, $scale
  %quotient = udiv $W %scaled, %b.wide
  %result = call $T @$fit($W %quotient)
  ret $T %result
}

define $T @sdiv.fix($T %a, $T %b, i32 %scale) {
  %a.wide = sext $T %a to $W
  %b.wide = sext $T %b to $W
  %scaled = shl $W %a.wide, $scale
  %quotient = sdiv $W %scaled, %b.wide
  %product = mul $W %quotient, %b.wide
  %inexact = icmp ne $W %product, %scaled
  %signs = xor $T %a, %b
  %negative = icmp slt $T %signs, 0
  %rounded.up = and i1 %inexact, %negative
  %excess = zext i1 %rounded.up to $W
  %floor = sub $W %quotient, %excess
  %result = call $T @$fit($W %floor)
  ret $T %result
}

define $T @fit.wrapping($W %x) {
  %result = trunc $W %x to $T
  ret $T %result
}

define $T @fit.unsigned($W %x) {
  %max = zext $T -1 to $W
  %clamped = call $W @llvm.umin.$W($W %x, $W %max)
  %result = trunc $W %clamped to $T
  ret $T %result
}

define $T @fit.signed($W %x) {
  %capped = call $W @llvm.smin.$W($W %x, $W $max)
  %clamped = call $W @llvm.smax.$W($W %capped, $W $min)
  %result = trunc $W %clamped to $T
  ret $T %result
}

; Operands that fit in 32 bits are not negative, so the short path needs no signs. It runs in any case, which saves a
; branch and lets the reciprocal of a divisor leave a loop. A divisor that it cuts to zero does not trap.
define { i64, i64 } @divide.short.or.long(i64 %a, i64 %b) {
entry:
  %both = or i64 %a, %b
  %high = lshr i64 %both, 32
  %fits = icmp eq i64 %high, 0
  %a.short = trunc i64 %a to i32
  %b.short = trunc i64 %b to i32
  %q.short = udiv i32 %a.short, %b.short
  %r.short = urem i32 %a.short, %b.short
  %q.wide = zext i32 %q.short to i64
  %r.wide = zext i32 %r.short to i64
  br i1 %fits, label %done, label %long
long:
  %q.long = ${sign}div i64 %a, %b
  %r.long = ${sign}rem i64 %a, %b
  br label %done
done:
  %q = phi i64 [ %q.wide, %entry ], [ %q.long, %long ]
  %r = phi i64 [ %r.wide, %entry ], [ %r.long, %long ]
  %first = insertvalue { i64, i64 } poison, i64 %q, 0
  %results = insertvalue { i64, i64 } %first, i64 %r, 1
  ret { i64, i64 } %results
}
