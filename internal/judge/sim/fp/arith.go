package fp

import (
	"math"
	"math/big"
)

// The narrow formats are computed in float64. That holds their products exactly,
// and their quotients and roots so closely that rounding twice does no harm.
// F64 uses the host for nearest-even and math/big for the other modes.

// Add is a + b.
func (f Format) Add(a, b uint64, mode Rounding) uint64 {
	if mode == NearestEven {
		return f.result(f.Float64(a)+f.Float64(b), mode, a, b, b)
	}
	return f.FMA(a, f.One(), b, mode)
}

// Sub is a - b.
func (f Format) Sub(a, b uint64, mode Rounding) uint64 {
	if !f.IsNaN(b) {
		b = f.Neg(b)
	}
	return f.Add(a, b, mode)
}

// Mul is a * b.
func (f Format) Mul(a, b uint64, mode Rounding) uint64 {
	x, y := f.Float64(a), f.Float64(b)
	if f.needsBig(mode) && f.IsFinite(a) && f.IsFinite(b) {
		return f.fromBig(sticky().Mul(big.NewFloat(x), big.NewFloat(y)), 0, mode)
	}
	return f.result(x*y, mode, a, b, b)
}

// Div is a / b.
func (f Format) Div(a, b uint64, mode Rounding) uint64 {
	x, y := f.Float64(a), f.Float64(b)
	if f.needsBig(mode) && f.IsFinite(a) && f.IsFinite(b) && y != 0 {
		return f.fromBig(sticky().Quo(big.NewFloat(x), big.NewFloat(y)), 0, mode)
	}
	return f.result(x/y, mode, a, b, b)
}

// Sqrt is the square root of a.
func (f Format) Sqrt(a uint64, mode Rounding) uint64 {
	x := f.Float64(a)
	root := math.Sqrt(x)
	if f.needsBig(mode) && f.IsFinite(a) && x > 0 {
		// A root is never halfway, so any point just to the right side of the nearest number will do.
		side := big.NewFloat(x).Cmp(exactProduct(root, root))
		significand, exponent := f.unpack(math.Float64bits(root))
		return f.round(false, significand<<8+uint64(side), exponent-8, mode)
	}
	return f.result(root, mode, a, a, a)
}

// FMA is a*b + c, rounded once.
func (f Format) FMA(a, b, c uint64, mode Rounding) uint64 {
	if f == F64 && mode == NearestEven {
		return f.result(math.FMA(f.Float64(a), f.Float64(b), f.Float64(c)), mode, a, b, c)
	}
	return f.ScaledFMA(a, b, c, 0, mode)
}

// ScaledFMA is (a*b + c) * 2^scale, rounded once. Scale is between -512 and 512.
func (f Format) ScaledFMA(a, b, c uint64, scale int, mode Rounding) uint64 {
	x, y, z := f.Float64(a), f.Float64(b), f.Float64(c)
	if !f.IsFinite(a) || !f.IsFinite(b) || !f.IsFinite(c) {
		return f.result(math.FMA(x, y, z), mode, a, b, c)
	}
	if f == F64 {
		if sum := sticky().Add(exactProduct(x, y), big.NewFloat(z)); sum.Sign() != 0 {
			return f.fromBig(sum, scale, mode)
		}
	} else if sum := sumToOdd(float64(x*y), z); sum != 0 {
		if scale != 0 {
			sum = math.Ldexp(sum, scale)
		}
		return f.FromFloat64(sum, mode)
	}
	// An exact zero has the sign that its terms share, or else the sign that the mode gives it.
	product, addend := (a^b)&f.SignBit(), c&f.SignBit()
	if mode == Down {
		return product | addend
	}
	return product & addend
}

// sumToOdd is x + y, with the last bit set if it is inexact, so that it can be rounded again.
func sumToOdd(x, y float64) float64 {
	sum := x + y
	yPart := sum - x
	lost := (x - (sum - yPart)) + (y - yPart)
	if lost == 0 {
		return sum
	}
	pattern := math.Float64bits(sum)
	if (lost < 0) != (sum < 0) {
		pattern--
	}
	return math.Float64frombits(pattern | 1)
}

// result rounds the value of an operation on a, b and c.
func (f Format) result(value float64, mode Rounding, a, b, c uint64) uint64 {
	if math.IsNaN(value) {
		for _, operand := range [...]uint64{a, b, c} {
			if f.IsNaN(operand) {
				return f.Quiet(operand)
			}
		}
	}
	return f.FromFloat64(value, mode)
}

func (f Format) needsBig(mode Rounding) bool { return f == F64 && mode != NearestEven }

func exactProduct(x, y float64) *big.Float {
	return new(big.Float).SetPrec(128).Mul(big.NewFloat(x), big.NewFloat(y))
}

// sticky is a result that keeps 64 bits and remembers whether it dropped any.
func sticky() *big.Float { return new(big.Float).SetPrec(64).SetMode(big.ToZero) }

func (f Format) fromBig(x *big.Float, scale int, mode Rounding) uint64 {
	var mantissa big.Float
	exponent := x.MantExp(&mantissa)
	significand, _ := mantissa.SetMantExp(mantissa.Abs(&mantissa), 64).Uint64()
	if x.Acc() != big.Exact {
		significand |= 1
	}
	return f.round(x.Signbit(), significand, exponent-64+scale, mode)
}
