package dag

import "math"

// The classes of llvm.is.fpclass. The hardware's v_cmp_class uses the same bits.
const (
	ClassSignalingNaN = 1 << iota
	ClassQuietNaN
	ClassNegInf
	ClassNegNormal
	ClassNegSubnormal
	ClassNegZero
	ClassPosZero
	ClassPosSubnormal
	ClassPosNormal
	ClassPosInf

	ClassNaN       = ClassSignalingNaN | ClassQuietNaN
	ClassInf       = ClassNegInf | ClassPosInf
	ClassNormal    = ClassNegNormal | ClassPosNormal
	ClassSubnormal = ClassNegSubnormal | ClassPosSubnormal
	ClassZero      = ClassNegZero | ClassPosZero
	ClassAll       = 2*ClassPosInf - 1
)

// FractionBits returns the stored bits of a float's significand.
func (t Type) FractionBits() int {
	switch t.Elem() {
	case F16:
		return 10
	case BF16:
		return 7
	case F32:
		return 23
	}
	return 52
}

// exponentBias returns the exponent field of 1.0.
func (t Type) exponentBias() int { return 1<<(t.ElemBits()-t.FractionBits()-2) - 1 }

// InfBits returns positive infinity, which is also the mask of the exponent.
func (t Type) InfBits() uint64 { return t.SignBit() - 1<<t.FractionBits() }

// QuietBit returns the bit that makes a NaN quiet.
func (t Type) QuietBit() uint64 { return 1 << (t.FractionBits() - 1) }

// ClassOf returns the one class that a float is in.
func ClassOf(t Type, bits uint64) uint64 {
	magnitude, steps := bits&^t.SignBit(), 3 // how far the class is from the zero of its sign
	switch {
	case magnitude > t.InfBits():
		return ClassSignalingNaN << bit(bits&t.QuietBit() != 0)
	case magnitude == 0:
		steps = 0
	case magnitude < 1<<t.FractionBits():
		steps = 1
	case magnitude < t.InfBits():
		steps = 2
	}
	if magnitude != bits {
		return ClassNegZero >> steps
	}
	return ClassPosZero << steps
}

// FloatValue returns the number that the bits stand for.
func FloatValue(t Type, bits uint64) float64 {
	switch t {
	case F64:
		return math.Float64frombits(bits)
	case F32:
		return float64(math.Float32frombits(uint32(bits)))
	case BF16:
		return float64(math.Float32frombits(uint32(bits) << 16))
	}
	exponent, fraction := int(bits>>10&31), float64(bits&1023)
	magnitude := math.Ldexp(fraction+1024, exponent-25)
	switch {
	case exponent == 0:
		magnitude = math.Ldexp(fraction, -24)
	case exponent == 31 && fraction == 0:
		magnitude = math.Inf(1)
	case exponent == 31:
		return math.NaN()
	}
	return math.Copysign(magnitude, 1-float64(bits>>14&2))
}

// FloatBits rounds x to t, with ties to even. Every NaN becomes the same quiet one.
func FloatBits(t Type, x float64) uint64 {
	sign, magnitude := t.SignBit()*bit(math.Signbit(x)), math.Abs(x)
	switch {
	case x != x:
		return t.InfBits() | t.QuietBit()
	case t == F64:
		return math.Float64bits(x)
	case t == F32 && magnitude <= math.MaxFloat32:
		return uint64(math.Float32bits(float32(x)))
	case magnitude == 0:
		return sign
	case math.IsInf(x, 0):
		return sign | t.InfBits()
	}
	exponent := max(math.Ilogb(magnitude), 1-t.exponentBias())
	significand := uint64(math.RoundToEven(math.Ldexp(magnitude, t.FractionBits()-exponent)))
	// The significand's leading one, and any carry from rounding, add into the exponent.
	return sign | min(uint64(exponent+t.exponentBias()-1)<<t.FractionBits()+significand, t.InfBits())
}
