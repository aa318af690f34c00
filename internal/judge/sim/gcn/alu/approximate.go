package alu

import (
	"math"

	"minillc/internal/judge/sim/fp"
)

// approximation rounds a function that the hardware only approximates. The f32
// forms are good to 1 ulp and flush denormals; the f64 ones are good to 2^29 ulps.
func (f float) approximation(fn func(float64) float64) Func {
	return func(e *Env, a, _, _ uint64) uint64 {
		if f.IsNaN(a) {
			return f.Quiet(a)
		}
		if f == f32 {
			a = f.Flush(a)
		}
		exact := fn(f.value(e, a))
		result := f.FromFloat64(exact, fp.NearestEven)
		// Division relies on the nearest reciprocal of a significand of all ones: no refinement can reach it.
		perturb := e.Perturb && (a+1)&ones(uint64(f.FractionBits())) != 0
		switch {
		case f.IsNaN(result):
			return f.Neg(result)
		case f == f32 && perturb:
			return f.Flush(f.PerturbExact(exact, 1, e.Seed))
		case f == f32:
			return f.Flush(result)
		case f == f64 && perturb:
			result = f.Perturb(result, 1<<29, e.Seed)
		}
		return f.output(e, result)
	}
}

// sine takes revolutions, and reduces them exactly so that the zeros are exact.
func sine(turns float64) float64 {
	x := math.Remainder(turns, 1)
	if math.Abs(x) > 0.25 {
		x = math.Copysign(0.5, x) - x
	}
	return math.Sin(2 * math.Pi * x)
}

func cosine(turns float64) float64 { return sine(0.25 - math.Abs(math.Remainder(turns, 1))) }

// log2 keeps its relative accuracy near 1, where math.Log2 cancels.
func log2(x float64) float64 {
	if 0.5 < x && x < 2 {
		return math.Log1p(x-1) / math.Ln2
	}
	return math.Log2(x)
}

func (t table) addApproximations(f float) {
	add := func(on Features, names string, fn func(float64) float64) {
		op := t.add(on, names, uniform(f.name, 1), f.approximation(fn)).in(Transcendental)
		if f == f64 {
			op.in(DoubleTranscendental)
		}
	}
	reciprocal := func(x float64) float64 { return 1 / x }
	add(f.on, "v_rcp_"+f.name, reciprocal)
	add(f.on, "v_sqrt_"+f.name, math.Sqrt)
	add(f.on, "v_rsq_"+f.name, func(x float64) float64 { return 1 / math.Sqrt(x) })
	switch f {
	case f64:
		t.add(all, "v_trig_preop_f64", "f64 f64 b32", trigPreop)
		return
	case f32:
		add(all, "v_rcp_iflag_f32", reciprocal)
	}
	add(f.on, "v_exp_"+f.name, math.Exp2)
	add(f.on, "v_log_"+f.name, log2)
	for name, fn := range map[string]func(float64) float64{"v_sin_": sine, "v_cos_": cosine} {
		add(f.on&SinceGFX9, name+f.name, fn)
		add(f.on&GFX7, name+f.name, func(turns float64) float64 {
			if math.Abs(turns) > 256 { // beyond the range that gfx7 reduces
				turns *= 0
			}
			return fn(turns)
		})
	}
}
