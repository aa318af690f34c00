package dag

import (
	"math/bits"
)

// Outcome says what became of an evaluation.
type Outcome uint8

const (
	Defined Outcome = iota
	Poison          // or undefined behaviour, such as division by zero
	Unknown         // the operation has no single right result, or is not arithmetic
)

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func poisonIf(isPoison bool) Outcome { return Outcome(bit(isPoison)) }

// Eval defines each operation on scalars of at most 64 bits. The result has type t and the
// first operand has type from. Constant folding and the rule checker both rely on it.
func Eval(op Op, flags Flags, t, from Type, x [3]uint64) (result uint64, outcome Outcome) {
	switch {
	case op == Select:
		result = x[2-x[0]]
	case op == Bitcast || op == Freeze:
		result = x[0]
	case !op.Is(Computes):
		return 0, Unknown
	case t.IsFloat() || from.IsFloat():
		result, outcome = evalFloat(op, flags, t, from, x)
	default:
		result, outcome = evalInt(op, from.ElemBits(), x[0], x[1], x[2])
		if outcome == Defined && flags != 0 {
			outcome = poisonIf(breaksPromise(op, flags, from.ElemBits(), x[0], x[1], result&t.Mask()))
		}
	}
	return result & t.Mask(), outcome
}

func evalInt(op Op, width int, a, b, c uint64) (uint64, Outcome) {
	sa, sb, w := SignExtend(a, width), SignExtend(b, width), uint64(width)
	signBit := uint64(1) << (width - 1)
	switch op {
	case Add:
		return a + b, Defined
	case Sub:
		return a - b, Defined
	case Mul:
		return a * b, Defined
	case MulHiU:
		return mulHigh(a, b, width), Defined
	case MulHiS:
		return mulHighSigned(a, b, width), Defined
	case UDiv, URem, SDiv, SRem:
		return evalDivision(op, width, a, b)
	case And:
		return a & b, Defined
	case Or:
		return a | b, Defined
	case Xor:
		return a ^ b, Defined
	case Shl:
		return a << b, poisonIf(b >= w)
	case Srl:
		return a >> b, poisonIf(b >= w)
	case Sra:
		return uint64(sa >> b), poisonIf(b >= w)
	case FShl:
		return a<<(c%w) | b>>(w-c%w), Defined
	case FShr:
		return a<<(w-c%w) | b>>(c%w), Defined
	case SMin:
		return uint64(min(sa, sb)), Defined
	case SMax:
		return uint64(max(sa, sb)), Defined
	case UMin:
		return min(a, b), Defined
	case UMax:
		return max(a, b), Defined
	case Abs:
		return uint64(max(sa, -sa)), Defined
	case Ctpop:
		return uint64(bits.OnesCount64(a)), Defined
	case Ctlz, CtlzNonZero:
		return w - uint64(bits.Len64(a)), poisonIf(op == CtlzNonZero && a == 0)
	case Cttz, CttzNonZero:
		return min(w, uint64(bits.TrailingZeros64(a))), poisonIf(op == CttzNonZero && a == 0)
	case BSwap:
		return bits.ReverseBytes64(a) >> (64 - w), Defined
	case BitReverse:
		return bits.Reverse64(a) >> (64 - w), Defined
	case UAddSat:
		return a + min(b, ^a&LowBits(width)), Defined
	case USubSat:
		return a - min(a, b), Defined
	case SAddSat:
		return saturate(a+b, (a^(a+b))&(b^(a+b))&signBit != 0, a, signBit), Defined
	case SSubSat:
		return saturate(a-b, (a^b)&(a^(a-b))&signBit != 0, a, signBit), Defined
	case SExtIn, AssertSExt:
		if b == 0 || b > w {
			return 0, Poison
		}
		extended := SignExtend(a, int(b))
		return uint64(extended), poisonIf(op == AssertSExt && extended != sa)
	case AssertZExt:
		return a, poisonIf(a>>b != 0)
	case SetEQ:
		return bit(a == b), Defined
	case SetNE:
		return bit(a != b), Defined
	case SetULT:
		return bit(a < b), Defined
	case SetULE:
		return bit(a <= b), Defined
	case SetSLT:
		return bit(sa < sb), Defined
	case SetSLE:
		return bit(sa <= sb), Defined
	case Trunc, ZExt, AnyExt:
		return a, Defined
	case SExt:
		return uint64(sa), Defined
	case Pair:
		return a | b<<32, Defined
	case Hi:
		return a >> 32, Defined
	}
	return 0, Unknown
}

func mulHigh(a, b uint64, width int) uint64 {
	high, low := bits.Mul64(a, b)
	return high<<(64-width) | low>>width
}

func mulHighSigned(a, b uint64, width int) uint64 {
	return (mulHigh(a, b, width) - a>>(width-1)*b - b>>(width-1)*a) & LowBits(width)
}

func evalDivision(op Op, width int, a, b uint64) (uint64, Outcome) {
	sa, sb := SignExtend(a, width), SignExtend(b, width)
	switch {
	case b == 0, (op == SDiv || op == SRem) && sb == -1 && a == 1<<(width-1):
		return 0, Poison
	case op == UDiv:
		return a / b, Defined
	case op == URem:
		return a % b, Defined
	case op == SDiv:
		return uint64(sa / sb), Defined
	}
	return uint64(sa % sb), Defined
}

// saturate gives, on overflow, the limit that has the sign of a.
func saturate(result uint64, overflowed bool, a, signBit uint64) uint64 {
	if !overflowed {
		return result
	}
	return signBit - bit(a&signBit == 0)
}

func breaksPromise(op Op, flags Flags, width int, a, b, result uint64) bool {
	signBit := uint64(1) << (width - 1)
	var unsignedWrap, signedWrap, inexact bool
	switch op {
	case Add:
		unsignedWrap, signedWrap = result < a, (a^result)&(b^result)&signBit != 0
	case Sub:
		unsignedWrap, signedWrap = a < b, (a^b)&(a^result)&signBit != 0
	case Mul:
		unsignedWrap = mulHigh(a, b, width) != 0
		signedWrap = mulHighSigned(a, b, width) != uint64(SignExtend(result, width)>>63)&LowBits(width)
	case Shl:
		unsignedWrap, signedWrap = result>>b != a, SignExtend(result, width)>>b != SignExtend(a, width)
	case Srl, Sra:
		inexact = result<<b&LowBits(width) != a
	case UDiv, SDiv:
		inexact = result*b&LowBits(width) != a
	case Or:
		return flags&Disjoint != 0 && a&b != 0
	}
	return flags&NoUnsignedWrap != 0 && unsignedWrap || flags&NoSignedWrap != 0 && signedWrap ||
		flags&Exact != 0 && inexact
}
