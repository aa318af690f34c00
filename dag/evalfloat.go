package dag

import (
	"math"
	"math/bits"
)

// evalFloat computes in float64. That has more than twice the precision of the narrower
// types, so rounding twice changes nothing, except for fma and conversions from integers.
func evalFloat(op Op, flags Flags, t, from Type, x [3]uint64) (uint64, Outcome) {
	switch op {
	case FNeg:
		return x[0] ^ t.SignBit(), Defined
	case FAbs:
		return x[0] &^ t.SignBit(), Defined
	case FCopySign:
		return x[0]&^t.SignBit() | x[1]&t.SignBit(), Defined
	case FClass:
		return bit(ClassOf(from, x[0])&x[1] != 0), Defined
	case UIToFP:
		return FloatBits(t, fromUnsigned(t, x[0])), Defined
	case SIToFP:
		n := SignExtend(x[0], from.ElemBits())
		return FloatBits(t, math.Copysign(fromUnsigned(t, uint64(max(n, -n))), float64(n))), Defined
	}
	a, b, c := FloatValue(from, x[0]), FloatValue(from, x[1]), FloatValue(from, x[2])
	if op == FLdexp {
		b = float64(int32(x[1]))
	}
	excluded := func(f float64) bool { return flags&NoNaNs != 0 && f != f || flags&NoInfs != 0 && math.IsInf(f, 0) }
	switch {
	case excluded(a) || excluded(b) || excluded(c):
		return 0, Poison
	case op.IsCompare():
		return bit(compareFloats(op, a, b)), Defined
	case !t.IsFloat():
		return floatToInt(op, t, a)
	}
	result, known := floatArithmetic(op, t, a, b, c)
	if !known {
		return 0, Unknown
	}
	rounded := FloatBits(t, result)
	return rounded, poisonIf(excluded(FloatValue(t, rounded)))
}

func floatArithmetic(op Op, t Type, a, b, c float64) (result float64, known bool) {
	switch op {
	case FAdd:
		return a + b, true
	case FSub:
		return a - b, true
	case FMul:
		return a * b, true
	case FDiv:
		return a / b, true
	case FMA, FMulAdd:
		return fusedMultiplyAdd(t, a, b, c), true
	case FSqrt:
		return math.Sqrt(a), true
	case FFloor:
		return math.Floor(a), true
	case FCeil:
		return math.Ceil(a), true
	case FTrunc:
		return math.Trunc(a), true
	case FRint:
		return math.RoundToEven(a), true
	case FRound:
		return math.Round(a), true
	case FMinNum, FMaxNum, FMinimum, FMaximum:
		if op <= FMaxNum && a != a {
			a = b
		} else if op <= FMaxNum && b != b {
			b = a
		}
		if op == FMinNum || op == FMinimum {
			return min(a, b), true
		}
		return max(a, b), true
	case FCanonicalize, FPExt, FPTrunc:
		return a, true
	case FLdexp:
		return math.Ldexp(a, int(b)), true
	case FrexpMant:
		mantissa, _ := math.Frexp(a)
		return mantissa, true
	}
	return 0, false
}

func compareFloats(op Op, a, b float64) bool {
	switch op {
	case SetOEQ:
		return a == b
	case SetONE:
		return a < b || a > b
	case SetOLT:
		return a < b
	case SetOLE:
		return a <= b
	case SetOrd:
		return a == a && b == b
	}
	inverse, _ := op.inverse()
	return !compareFloats(inverse, b, a)
}

func floatToInt(op Op, t Type, a float64) (uint64, Outcome) {
	whole, limit := math.Trunc(a), math.Ldexp(1, t.ElemBits())
	switch {
	case op == FrexpExp:
		_, exponent := math.Frexp(a)
		return uint64(exponent), Defined
	case op == FPToUI && 0 <= whole && whole < limit:
		return uint64(whole), Defined
	case op == FPToSI && -limit/2 <= whole && whole < limit/2:
		return uint64(int64(whole)), Defined
	case op == FPToUI || op == FPToSI:
		return 0, Poison
	}
	return 0, Unknown
}

// fromUnsigned rounds to odd for the narrower types, so that rounding again is right.
func fromUnsigned(t Type, n uint64) float64 {
	if extra := bits.Len64(n) - 53; t != F64 && extra > 0 {
		n = n&^LowBits(extra) | bit(n&LowBits(extra) != 0)<<extra
	}
	return float64(n)
}

// fusedMultiplyAdd likewise rounds to odd for the narrower types, whose product is exact.
func fusedMultiplyAdd(t Type, a, b, c float64) float64 {
	sum := math.FMA(a, b, c)
	if t == F64 || math.IsInf(sum, 0) || sum != sum {
		return sum
	}
	product := float64(a * b)
	part := sum - product
	if lost := (product - (sum - part)) + (c - part); lost != 0 && math.Float64bits(sum)&1 == 0 {
		return math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
	}
	return sum
}
