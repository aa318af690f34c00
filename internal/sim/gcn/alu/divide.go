package alu

import (
	"math"

	"minillc/internal/sim/fp"
)

// A correctly rounded division scales its operands away from the ends of the
// range (div_scale), refines a reciprocal, undoes the scaling in its last step
// (div_fmas), and then patches the special cases (div_fixup).

func (f float) exponent(x uint64) int { return int(f.Abs(x) >> f.FractionBits()) }

// divisionScale is the power of two that operands are scaled by: 64 for f32, 128 for f64.
func (f float) divisionScale() int { return 2 * f.Bits() }

// tinyQuotient reports whether n/d is below the normal range.
func (f float) tinyQuotient(n, d uint64) bool {
	return f.exponent(f.Div(n, d, fp.TowardZero)) == 0
}

// divScale scales x, which is the denominator d or the numerator n. The flag says that the quotient changed.
func (f float) divScale(e *Env, x, d, n uint64) uint64 {
	x, d, n = f.input(e, x), f.input(e, d), f.input(e, n)
	var scaleD, scaleN int
	switch {
	case f.IsZero(n), f.IsZero(d):
		e.Flag = false
		return f.NaN()
	case f.exponent(n)-f.exponent(d) >= (f.Bias()+1)*3/4:
		scaleD = 1
	case f.IsSubnormal(d):
		scaleD, scaleN = 1, 1
	case f.tinyQuotient(f.One(), d) && f.tinyQuotient(n, d):
		scaleD = -1
	case f.tinyQuotient(f.One(), d):
		scaleD, scaleN = -1, -1
	case f.tinyQuotient(n, d):
		scaleN = 1
	case f.exponent(n) <= f.FractionBits()+1:
		scaleD, scaleN = 1, 1
	}
	e.Flag = scaleD != scaleN
	scale := scaleN
	if x == d {
		scale = scaleD
	}
	return f.Ldexp(x, scale*f.divisionScale(), fp.NearestEven)
}

// divFMAs takes the quotient so far in c. A scaled one is either huge or tiny, which tells the direction.
func (f float) divFMAs(e *Env, a, b, c uint64) uint64 {
	scale := 0
	if e.Flag {
		if scale = f.divisionScale(); f.exponent(c) <= f.Bias() {
			scale = -scale
		}
	}
	return f.output(e, f.ScaledFMA(a, b, c, scale, f.rounding(e)))
}

func (f float) divFixup(e *Env, q, d, n uint64) uint64 {
	d, n = f.input(e, d), f.input(e, n)
	sign := (d ^ n) & f.SignBit()
	switch {
	case f.IsNaN(n):
		return f.Quiet(n)
	case f.IsNaN(d):
		return f.Quiet(d)
	case f.IsZero(d) && f.IsZero(n), f.IsInf(d) && f.IsInf(n):
		return f.Neg(f.NaN())
	case f.IsZero(d), f.IsInf(n):
		return sign | f.Inf()
	case f.IsInf(d), f.IsZero(n), f.exponent(n)-f.exponent(d) < -f.Bias()-f.FractionBits():
		return sign
	case !f.IsFinite(q): // the refinement overflowed
		return sign | f.Inf()
	}
	return sign | f.output(e, f.Abs(q))
}

func (t table) addDivision(f float) {
	ternary := uniform(f.name, 3)
	t.add(f.on, "v_div_fixup_"+f.name, ternary, f.divFixup).with(KeepsHigh)
	if f == f16 {
		t.add(GFX9, "v_div_fixup_legacy_f16", ternary, f.divFixup)
		return
	}
	t.add(all, "v_div_scale_"+f.name, ternary, f.divScale).with(WritesMask)
	t.add(all, "v_div_fmas_"+f.name, ternary, f.divFMAs).with(ReadsVCC)
}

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
