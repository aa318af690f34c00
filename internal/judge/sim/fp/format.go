// Package fp is IEEE 754 arithmetic for the simulators, in every rounding mode.
//
// Numbers come in and go out as bit patterns in the low bits of a uint64, with
// the rest zero. Every result is correctly rounded and does not depend on the
// host. A NaN result is the first NaN operand made quiet, or else Format.NaN.
// Subnormals are kept: a machine that flushes them calls Flush itself.
package fp

import "math"

// Format is a binary floating-point format.
type Format struct{ expBits, fracBits uint8 }

// The formats that GPUs compute in.
var (
	F16  = Format{5, 10}
	BF16 = Format{8, 7}
	F32  = Format{8, 23}
	F64  = Format{11, 52}
)

// TF32 is the top 19 bits of an F32. GPUs only convert to it.
var TF32 = Format{8, 10}

// Bits is the width of a number.
func (f Format) Bits() int { return int(1 + f.expBits + f.fracBits) }

// FractionBits is the number of stored bits of the significand.
func (f Format) FractionBits() int { return int(f.fracBits) }

// Bias is the exponent field of 1.
func (f Format) Bias() int { return 1<<(f.expBits-1) - 1 }

// SignBit is the mask of the sign, and so also -0.
func (f Format) SignBit() uint64 { return 1 << (f.expBits + f.fracBits) }

// Inf is positive infinity. One less is the largest finite number.
func (f Format) Inf() uint64 { return f.SignBit() - 1<<f.fracBits }

// One is 1.0.
func (f Format) One() uint64 { return uint64(f.Bias()) << f.fracBits }

// NaN is the positive quiet NaN with no payload.
func (f Format) NaN() uint64 { return f.Quiet(f.Inf()) }

// Quiet sets the bit that makes a NaN quiet.
func (f Format) Quiet(x uint64) uint64 { return x | 1<<(f.fracBits-1) }

// Abs clears the sign.
func (f Format) Abs(x uint64) uint64 { return x & (f.SignBit() - 1) }

// Neg flips the sign.
func (f Format) Neg(x uint64) uint64 { return x ^ f.SignBit() }

// IsNegative reports whether the sign is set, on zeros and NaNs too.
func (f Format) IsNegative(x uint64) bool { return x&f.SignBit() != 0 }

// IsNaN reports whether x is a NaN of either kind.
func (f Format) IsNaN(x uint64) bool { return f.Abs(x) > f.Inf() }

// IsSignaling reports whether x is a signalling NaN.
func (f Format) IsSignaling(x uint64) bool { return f.IsNaN(x) && x != f.Quiet(x) }

// IsInf reports whether x is an infinity of either sign.
func (f Format) IsInf(x uint64) bool { return f.Abs(x) == f.Inf() }

// IsFinite reports whether x is neither an infinity nor a NaN.
func (f Format) IsFinite(x uint64) bool { return f.Abs(x) < f.Inf() }

// IsZero reports whether x is a zero of either sign.
func (f Format) IsZero(x uint64) bool { return f.Abs(x) == 0 }

// IsSubnormal reports whether x lies strictly between zero and the smallest normal number.
func (f Format) IsSubnormal(x uint64) bool { return x&f.Inf() == 0 && !f.IsZero(x) }

// Flush turns a subnormal into the zero of its sign.
func (f Format) Flush(x uint64) uint64 {
	if x&f.Inf() == 0 {
		return x & f.SignBit()
	}
	return x
}

// Float64 is the exact value of x. A NaN's payload is not kept; Convert keeps it.
func (f Format) Float64(x uint64) float64 {
	switch f {
	case F32:
		return float64(math.Float32frombits(uint32(x)))
	case F64:
		return math.Float64frombits(x)
	}
	var magnitude float64
	switch {
	case f.IsNaN(x):
		magnitude = math.NaN()
	case f.IsInf(x):
		magnitude = math.Inf(1)
	default:
		significand, exponent := f.unpack(x)
		magnitude = float64(significand) * math.Float64frombits(uint64(exponent+F64.Bias())<<F64.fracBits)
	}
	if f.IsNegative(x) {
		return -magnitude
	}
	return magnitude
}

// unpack gives the magnitude of a finite x as significand * 2^exponent.
func (f Format) unpack(x uint64) (significand uint64, exponent int) {
	field := int(f.Abs(x) >> f.fracBits)
	significand = x & (1<<f.fracBits - 1)
	if field != 0 {
		significand |= 1 << f.fracBits
	}
	return significand, max(field, 1) - f.Bias() - int(f.fracBits)
}

// Perturb moves x by up to ulps units in the last place, as an approximate
// instruction may. The same x and seed always move the same way. Zeros,
// subnormals, infinities and NaNs stay, and a normal number stays normal.
func (f Format) Perturb(x uint64, ulps uint32, seed uint64) uint64 {
	if !f.IsFinite(x) || x&f.Inf() == 0 {
		return x
	}
	hash := (x ^ seed*0xd6e8feb86659fd93 + 1) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	step := int64(hash>>24%(2*uint64(ulps)+1)) - int64(ulps)
	moved := min(max(int64(f.Abs(x))+step, 1<<f.fracBits), int64(f.Inf()-1))
	return x&f.SignBit() | uint64(moved)
}

// PerturbExact rounds exact to one of the numbers less than ulps units in the
// last place away from it. It suits an error bound stated against the true
// result, where Perturb on the rounded one would add half a unit too much.
func (f Format) PerturbExact(exact float64, ulps uint32, seed uint64) uint64 {
	nearest := f.FromFloat64(exact, NearestEven)
	moved := f.Perturb(nearest, ulps, seed)
	if moved == nearest {
		return nearest
	}
	_, exponent := f.unpack(f.FromFloat64(exact, TowardZero))
	if math.Abs(f.Float64(moved)-exact) < math.Ldexp(float64(ulps), exponent) {
		return moved
	}
	return nearest
}
