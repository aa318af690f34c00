package interp

import "math"

// This file bounds the approximate instructions, which both targets have.

func reciprocal(x float64) float64     { return 1 / x }
func reciprocalRoot(x float64) float64 { return 1 / math.Sqrt(x) }

// hardware is a monotonic function as an approximate instruction of either target computes it.
func hardware(f func(float64) float64) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.to)
		m.flush = true
		return m.monotonic(x, func(x []uint64) interval {
			return m.approximately(m.FromFloat64(f(m.Float64(x[0])), nearest), m.hardwareUlps(), x)
		})
	}
}

// hardwareLog2 has an absolute error near 1.
func hardwareLog2(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	m.flush = true
	return m.monotonic(x, func(x []uint64) interval {
		z := log(m.Float64(x[0])) / math.Ln2
		return m.approximately(m.FromFloat64(z, nearest), m.hardwareUlps(), x).hull(m.around(z, 0x1p-21))
	})
}

// hardwareWave is f(scale*x), to within an absolute error while x is within a limit.
func hardwareWave(f func(float64) float64, scale, limit, tolerance float64) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.to)
		return m.pointwise(x, func(x []uint64) interval {
			if angle := m.Float64(x[0]); math.Abs(angle) <= limit {
				return m.around(f(scale*angle), max(tolerance, math.Ldexp(2, -m.FractionBits())))
			}
			return m.whatever()
		})
	}
}
