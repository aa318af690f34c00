package interp

import (
	"math"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

// mathsFunction is a function that no target computes exactly. The reference
// is Go's, in double precision, so doubles are granted its error too.
type mathsFunction struct {
	eval      func(x, y float64) float64
	ulps      int64 // OpenCL's bound
	monotonic bool  // within a piece
	// referenceError gives the absolute error that the reference may have beyond a few ulps.
	referenceError func(x, y, z float64) float64
}

func ofOne(f func(float64) float64) func(x, y float64) float64 {
	return func(x, _ float64) float64 { return f(x) }
}

var mathsFunctions = map[string]mathsFunction{
	"exp":   {ofOne(exp), 3, true, nil},
	"exp2":  {ofOne(math.Exp2), 3, true, nil},
	"exp10": {func(x, _ float64) float64 { return math.Pow(10, x) }, 3, true, func(x, _, z float64) float64 { return powerError(10, x, z) }},
	"log":   {ofOne(log), 3, true, nil},
	"log2":  {func(x, _ float64) float64 { return log(x) / math.Ln2 }, 3, true, nil},
	"log10": {func(x, _ float64) float64 { return log(x) / math.Ln10 }, 3, true, nil},
	"pow":   {pow, 16, false, powerError},
	"sin":   {ofOne(math.Sin), 4, false, reductionError},
	"cos":   {ofOne(math.Cos), 4, false, reductionError},
	"tan":   {ofOne(math.Tan), 5, false, func(x, y, z float64) float64 { return reductionError(x, y, z) * (1 + z*z) }},
	"asin":  {ofOne(func(x float64) float64 { return math.Atan2(x, cosine(x)) }), 4, false, nil},
	"acos":  {ofOne(func(x float64) float64 { return math.Atan2(cosine(x), x) }), 4, false, nil},
	"atan":  {ofOne(math.Atan), 5, true, nil},
	"atan2": {func(y, x float64) float64 { return math.Copysign(math.Atan2(y, x), y) }, 6, false, nil},
	"sinh":  {ofOne(hyperbolic(math.Sinh)), 4, true, nil},
	"cosh":  {ofOne(hyperbolic(math.Cosh)), 4, true, nil},
	"tanh":  {ofOne(math.Tanh), 5, true, nil},
}

var (
	sinPi = mathsFunction{
		ofOne(func(x float64) float64 { return math.Sin(math.Mod(x, 2) * math.Pi) }), 4, false, turnError,
	}
	cosPi = mathsFunction{
		ofOne(func(x float64) float64 { return math.Cos(math.Mod(x, 2) * math.Pi) }), 4, false, turnError,
	}
)

// exp avoids math.Exp near overflow, where it gives up early on some hosts.
func exp(x float64) float64 {
	if x > 700 {
		return math.Exp(x-64) * math.Exp(64)
	}
	return math.Exp(x)
}

// log avoids math.Log on subnormals, which it gets wrong on some hosts.
func log(x float64) float64 {
	if 0 < x && x < 0x1p-1000 {
		return math.Log(x*0x1p100) - 100*math.Ln2
	}
	return math.Log(x)
}

// cosine returns sqrt(1-x*x) without cancellation.
func cosine(sine float64) float64 { return math.Sqrt((1 - sine) * (1 + sine)) }

// hyperbolic extends sinh or cosh to where exp overflows and they do not.
func hyperbolic(f func(float64) float64) func(float64) float64 {
	return func(x float64) float64 {
		if math.Abs(x) > 700 {
			return f(x-math.Copysign(64, x)) * math.Exp(64)
		}
		return f(x)
	}
}

// pow scales a subnormal base first, since math.Pow relies on math.Log.
// Beyond an exponent of 2 there is only 0 or infinity to get.
func pow(x, y float64) float64 {
	if x > 0 && x < 0x1p-1022 && math.Abs(y) < 2 {
		return math.Pow(x*0x1p100, y) * math.Pow(0x1p-100, y)
	}
	return math.Pow(x, y)
}

// powerError allows for math.Pow's repeated squaring.
func powerError(_, y, z float64) float64 { return math.Abs(z) * min((math.Abs(y)+400)*0x1p-52, 1) }

func reductionError(x, _, _ float64) float64 { return min(math.Abs(x), 1) * 0x1p-53 }

func turnError(x, _, _ float64) float64 { return min(math.Abs(x), 1) * 0x1p-49 }

// referenceUlps bounds the error of Go's functions.
const referenceUlps = 4

func (f mathsFunction) apply(t *thread, in *instr, args []Scalar) Scalar {
	m := t.mode(in, in.from)
	loose := m.flags&(ir.ApproxFunc|ir.AllowReassoc) != 0
	m.flush = m.flush || loose
	allowed := func(bits []uint64) interval {
		x, y := m.Float64(bits[0]), m.Float64(bits[len(bits)-1])
		z := f.eval(x, y)
		if loose {
			// Hardware is good for about ten bits, on moderate numbers.
			if !(math.Abs(x) <= 16 && math.Abs(y) <= 16 && math.Abs(z) <= 1e4) || len(bits) > 1 && x <= 0 {
				return m.whatever()
			}
			return m.around(z, max(math.Abs(z), 1)*max(0x1p-10, math.Ldexp(32, -m.FractionBits())))
		}
		ulps := max(f.ulps, m.allowance(in))
		if m.Format == fp.F64 {
			ulps += referenceUlps
		}
		v := m.approximately(m.FromFloat64(z, nearest), ulps, bits)
		if f.referenceError != nil && z != 0 && !math.IsInf(z, 0) && !math.IsNaN(z) {
			slack := f.referenceError(x, y, z)
			v = v.hull(m.near(m.FromFloat64(z-slack, nearest), ulps)).hull(m.near(m.FromFloat64(z+slack, nearest), ulps))
		}
		return v
	}
	if f.monotonic {
		return m.monotonic(args, allowed)
	}
	return m.pointwise(args, allowed)
}

// integerPower is powi, whose multiplications may come in any order.
func integerPower(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	if !x[1].IsExact() {
		return poison
	}
	n := float64(signExtend(x[1].bits, t.width(in.Args[1].Type)))
	return m.pointwise(x[:1], func(x []uint64) interval {
		z := m.FromFloat64(math.Pow(m.Float64(x[0]), n), nearest)
		if !m.IsFinite(z) || m.IsZero(z) || m.isExtreme(z) || math.Abs(n) > float64(m.minNormal()/16) {
			return m.whatever()
		}
		return m.near(z, 16+3*int64(math.Abs(n)))
	})
}
