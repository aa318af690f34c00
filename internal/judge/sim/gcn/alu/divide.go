package alu

import "minillc/internal/judge/sim/fp"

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
		scale = f.divisionScale()
		if f.exponent(c) <= f.Bias() {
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
