package alu

import (
	"math"

	"minillc/internal/judge/sim/fp"
	"minillc/internal/judge/sim/ptx/syntax"
)

// approximation is an approximate instruction: its exact function, and how far the manual lets f32 stray from it.
type approximation struct {
	exact func(x float64) float64
	// ulps is the whole number of units in the last place that always lies within the allowed error.
	ulps uint32
	// absolute is the allowed absolute error at x, where the manual gives one instead.
	absolute func(x float64) float64
	// exactOnIntegers goes beyond the manual, but NVIDIA's own tanh and erf depend on it.
	exactOnIntegers bool
}

var approximations = map[string]approximation{
	"rcp":   {exact: func(x float64) float64 { return 1 / x }, ulps: 1},
	"sqrt":  {exact: math.Sqrt, ulps: 1},
	"rsqrt": {exact: func(x float64) float64 { return 1 / math.Sqrt(x) }, ulps: 1},
	"ex2":   {exact: math.Exp2, ulps: 2, exactOnIntegers: true},
	"tanh":  {exact: math.Tanh, ulps: 1 << 12},
	"sin":   {exact: math.Sin, absolute: trigonometricError},
	"cos":   {exact: math.Cos, absolute: trigonometricError},
	"lg2":   {exact: math.Log2, ulps: 2, absolute: logarithmError},
}

func trigonometricError(x float64) float64 {
	if math.Abs(x) <= 2*math.Pi {
		return 0x1p-21
	}
	return 0x1p-15
}

func logarithmError(x float64) float64 {
	if 0.5 < x && x < 2 {
		return 0x3p-24 // leaves room for the final rounding
	}
	return 0
}

// approximate decodes .approx and .full. Unperturbed, they round the exact result to nearest.
func approximate(name string, t syntax.Type, fullRange, flush bool) *Op {
	if name == "div" && t == syntax.F32 {
		return uniform(t, 2, approximateDivide(fullRange))
	}
	how, ok := approximations[name]
	if !ok || fullRange {
		return nil
	}
	if t == syntax.F64 && flush {
		return uniform(t, 1, how.onHighWord)
	}
	f := format(t)
	if f != fp.F32 {
		how.ulps = 1
	}
	return uniform(t, 1, func(s *State, a, _, _, _ uint64) uint64 {
		x := f.Float64(a)
		exact := how.exact(x)
		// The manual fixes the results for zeros and infinities.
		if !s.Perturb || x == 0 || !f.IsFinite(a) || how.exactOnIntegers && x == math.Trunc(x) {
			return f.FromFloat64(exact, fp.NearestEven)
		}
		if how.absolute != nil && how.absolute(x) != 0 {
			return f.FromFloat64(exact+how.absolute(x)*s.noise(a), fp.NearestEven)
		}
		return f.PerturbExact(exact, how.ulps, s.Seed)
	})
}

// noise is a number in [-1, 1] that depends only on the operand and the seed.
func (s *State) noise(operand uint64) float64 {
	const steps = 64
	centre := fp.F64.One() | operand<<8&lowBits(52)
	return float64(int64(fp.F64.Perturb(centre, steps, s.Seed)-centre)) / steps
}

// onHighWord is rcp or rsqrt with .approx.ftz.f64, which read and write only the top 32 bits.
func (how approximation) onHighWord(s *State, a, _, _, _ uint64) uint64 {
	const highWord = 0xffffffff << 32
	f := fp.F64
	result := f.FromFloat64(how.exact(f.Float64(a&highWord)), fp.NearestEven)
	switch {
	case f.IsNaN(result):
		result = canonicalNaN(f)
	case s.Perturb && s.noise(a>>32) > 0:
		result += 1<<32 - 1
	}
	return result & highWord
}

func approximateDivide(fullRange bool) Func {
	return func(s *State, a, b, _, _ uint64) uint64 {
		f := fp.F32
		x, y := f.Float64(a), f.Float64(b)
		if !fullRange && math.Abs(y) > 0x1p126 { // the reciprocal is subnormal, and is flushed
			return f.Mul(a, b&f.SignBit(), fp.NearestEven)
		}
		if s.Perturb {
			return f.PerturbExact(x/y, 2, s.Seed)
		}
		return f.Div(a, b, fp.NearestEven)
	}
}
