package interp

import (
	"math/big"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

func floatResize(t *thread, in *instr, x []Scalar) Scalar {
	from, to := t.mode(in, in.from), t.mode(in, in.to)
	ulps := int64(0)
	if in.flags&(ir.ApproxFunc|ir.AllowContract) != 0 && to.Bits() < from.Bits() {
		ulps = 1 // it may round twice, or fuse with the operation before it
	}
	convert := func(s Scalar) Scalar {
		return from.sweep(to, []Scalar{s}, func(x []uint64) interval {
			z := to.Convert(from.Format, x[0], nearest)
			if from.Convert(to.Format, z, nearest) == x[0] {
				return to.exactly(z)
			}
			return to.near(z, ulps)
		})
	}
	if to.Bits() < from.Bits() {
		return convert(x[0])
	}
	return withProduct(convert(x[0]), mapFactor(x[0], from.format, to.format, 2, convert))
}

// toInteger applies a function that is monotonic within a piece.
func (m mode) toInteger(s Scalar, width uint32, f func(x uint64) Scalar) Scalar {
	all := poison
	for i, p := range m.operand(s) {
		result, other := f(p.low), f(p.high)
		switch {
		case result.poison || other.poison:
			return poison
		case result.IsExact() && other.Allows(result.Big()) && other.IsExact():
		case width > 64 || (result.bits^other.bits)>>(width-1) != 0 || result.free|other.free != 0:
			result = anything(width)
		default:
			result = fromSpans([]span{{min(result.bits, other.bits), max(result.bits, other.bits)}})
		}
		if i == 0 {
			all = result
		}
		all = union(all, result, width)
	}
	return all
}

// integerPart rounds a number to an integer. An infinity gives one too large for any type.
func (f format) integerPart(x uint64, direction fp.Rounding, width uint32) *big.Int {
	value := big.NewFloat(f.Float64(f.RoundToIntegral(x, direction)))
	if value.IsInf() {
		return fresh().Lsh(big.NewInt(int64(value.Sign())), uint(width))
	}
	z, _ := value.Int(nil)
	return z
}

func floatToInt(isSigned, saturate bool) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.from)
		m.flags = 0
		return m.toInteger(x[0], in.toBits, func(x uint64) Scalar {
			if m.IsNaN(x) {
				return Scalar{poison: !saturate}
			}
			z := m.integerPart(x, fp.TowardZero, in.toBits)
			if !saturate && !fits(z, in.toBits, isSigned) {
				return poison
			}
			return ExactBig(clamp(z, in.toBits, isSigned), in.toBits)
		})
	}
}

func roundToInt(direction fp.Rounding) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.from)
		return m.toInteger(x[0], in.toBits, func(x uint64) Scalar {
			if !m.IsNaN(x) {
				if z := m.integerPart(x, direction, in.toBits); fitsSigned(z, in.toBits) {
					return ExactBig(z, in.toBits)
				}
			}
			return anything(in.toBits)
		})
	}
}

func intToFloat(isSigned bool) scalarOp { return roundedIntToFloat(isSigned, nearest) }

func roundedIntToFloat(isSigned bool, direction fp.Rounding) scalarOp {
	return func(_ *thread, in *instr, x []Scalar) Scalar {
		f := formatOf(in.to)
		if in.flags&ir.NonNeg != 0 && compareInts(ir.SGE, x[0], Exact(0), in.fromBits) != truth(true) {
			return poison
		}
		return lift(x, in.toBits, func(x []Scalar) Scalar {
			z := interpret(x[0].Big(), in.fromBits, isSigned)
			// Sixty-two bits and a sticky one round as all of them would.
			magnitude, excess := fresh().Abs(z), max(z.BitLen()-62, 0)
			top := fresh().Rsh(magnitude, uint(excess)).Int64()
			if excess > 0 && int(magnitude.TrailingZeroBits()) < excess {
				top |= 1
			}
			return Exact(f.Ldexp(f.FromInt(top*int64(z.Sign()), direction), excess, direction))
		})
	}
}
