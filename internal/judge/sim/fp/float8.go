package fp

import "math"

// Float8 is a floating-point format of one byte. GPUs convert to and from these and multiply matrices of them,
// but have no other arithmetic. With so few patterns, most give up the infinities and all NaNs but one or two.
type Float8 struct {
	fracBits, bias int
	largest        uint64 // the pattern of the largest finite number
	hasInfinity    bool   // one above largest
	// unsignedZero says that 0x80 is the only NaN, so that there is no -0.
	unsignedZero bool
}

// The formats of the Open Compute Project, which NVIDIA and AMD's gfx12 use, and those of AMD's gfx942.
// AMD calls E4M3 "fp8" and E5M2 "bf8".
var (
	E4M3     = Float8{fracBits: 3, bias: 7, largest: 0x7e}
	E5M2     = Float8{fracBits: 2, bias: 15, largest: 0x7b, hasInfinity: true}
	E4M3FNUZ = Float8{fracBits: 3, bias: 8, largest: 0x7f, unsignedZero: true}
	E5M2FNUZ = Float8{fracBits: 2, bias: 16, largest: 0x7f, unsignedZero: true}
)

const signBit8 = 0x80

// FractionBits is the number of stored bits of the significand.
func (f Float8) FractionBits() int { return f.fracBits }

// Largest is the pattern of the largest finite number.
func (f Float8) Largest() uint64 { return f.largest }

// NaN is the pattern that a conversion gives for a NaN.
func (f Float8) NaN() uint64 {
	if f.unsignedZero {
		return signBit8
	}
	return 0x7f
}

// Float64 is the exact value of the low byte of x.
func (f Float8) Float64(x uint64) float64 {
	negative, pattern := x&signBit8 != 0, x&(signBit8-1)
	field, fraction := int(pattern>>f.fracBits), pattern&(1<<f.fracBits-1)
	var magnitude float64
	switch {
	case f.hasInfinity && pattern == f.largest+1:
		magnitude = math.Inf(1)
	case pattern > f.largest, f.unsignedZero && negative && pattern == 0:
		return math.NaN()
	case field == 0:
		magnitude = math.Ldexp(float64(fraction), 1-f.bias-f.fracBits)
	default:
		magnitude = math.Ldexp(float64(1<<f.fracBits|fraction), field-f.bias-f.fracBits)
	}
	if negative {
		return -magnitude
	}
	return magnitude
}

// FromFloat64 rounds x to f. A result beyond the finite numbers becomes the largest of them if saturate
// is set, also where x is infinite. Otherwise it becomes an infinity, or a NaN if the format has none.
func (f Float8) FromFloat64(x float64, mode Rounding, saturate bool) uint64 {
	if math.IsNaN(x) {
		return f.NaN()
	}
	var sign uint64
	if math.Signbit(x) {
		sign = signBit8
	}
	pattern := f.roundMagnitude(x, mode)
	switch {
	case pattern == 0 && f.unsignedZero:
		return 0
	case pattern <= f.largest:
		return sign | pattern
	case saturate:
		return sign | f.largest
	case f.hasInfinity:
		return sign | (f.largest + 1)
	}
	return sign | f.NaN()
}

// roundMagnitude gives the pattern of the rounded x without its sign, as if the exponent field had no end.
func (f Float8) roundMagnitude(x float64, mode Rounding) uint64 {
	if math.IsInf(x, 0) {
		return math.MaxUint64
	}
	exponent := max(math.Ilogb(x), 1-f.bias)
	units := math.Abs(mode.integral(math.Ldexp(x, f.fracBits-exponent)))
	// The leading bit of units, and any carry out of it, add to the exponent field.
	return uint64(exponent+f.bias-1)<<f.fracBits + uint64(units)
}

// FromRandomly converts an f32 by adding the high bits of random to those that are about to be dropped.
func (f Float8) FromRandomly(x, random uint64, saturate bool) uint64 {
	if F32.IsFinite(x) {
		x += random >> (32 - (F32.FractionBits() - f.fracBits))
	}
	return f.FromFloat64(F32.Float64(x), TowardZero, saturate)
}
