package alu

import (
	"math"

	"minillc/internal/judge/sim/fp"
)

// Mode is the MODE register.
type Mode uint32

// The fields of MODE. Those for f64 serve f16 too.
const (
	RoundF32Shift  = 0
	RoundF64Shift  = 2
	DenormF32Shift = 4
	DenormF64Shift = 6

	DX10Clamp Mode = 1 << 8
	IEEE      Mode = 1 << 9

	// HalfOverflow, which AMD calls FP16_OVFL, makes an f16 result that overflows the largest finite number.
	HalfOverflow Mode = 1 << 23

	// Modelled holds the bits above. The others, such as those that enable exceptions, must stay 0.
	Modelled = 1<<10 - 1 | HalfOverflow

	keepInputs, keepOutputs Mode = 1 << DenormF32Shift, 2 << DenormF32Shift
)

// float is a format with its place in MODE.
type float struct {
	fp.Format
	name      string
	on        Features
	modeShift uint8   // from the f32 fields to this format's
	companion integer // the type of an exponent or a class mask
}

var (
	f16    = float{fp.F16, "f16", SinceGFX9, 2, i16}
	f32    = float{fp.F32, "f32", all, 0, i32}
	f64    = float{fp.F64, "f64", all, 2, i32}
	floats = []float{f16, f32, f64}
)

func (f float) rounding(e *Env) fp.Rounding { return fp.Rounding(e.Mode >> f.modeShift & 3) }

func (f float) input(e *Env, x uint64) uint64 {
	if e.Mode>>f.modeShift&keepInputs == 0 {
		return f.Flush(x)
	}
	return x
}

func (f float) output(e *Env, x uint64) uint64 {
	if e.Mode>>f.modeShift&keepOutputs == 0 {
		return f.Flush(x)
	}
	return x
}

func (f float) value(e *Env, x uint64) float64 { return f.Float64(f.input(e, x)) }

// Finish applies the output modifiers to a floating-point result: a scale by a power of two, then the clamp to [0, 1].
func (e *Env) Finish(t Type, x uint64, scale int) uint64 {
	f := &f32
	if t == F16 {
		f = &f16
	} else if t == F64 {
		f = &f64
	}
	// The hardware ignores the scale in IEEE mode, and while it keeps denormals.
	if scale != 0 && e.Mode&IEEE == 0 && e.Mode>>f.modeShift&keepOutputs == 0 {
		x = f.Flush(f.Ldexp(x, scale, f.rounding(e)))
		if f.IsZero(x) {
			x = 0
		}
	}
	switch {
	case !e.Clamp, f.IsNaN(x) && e.Mode&DX10Clamp == 0:
		return x
	case f.IsNaN(x), f.IsNegative(x):
		return 0
	}
	return min(x, f.One())
}

// LimitHalf applies HalfOverflow to a result. An infinity that an operand brought in, or a pole, is no overflow.
func (e *Env) LimitHalf(op *Op, result uint64, sources [3]uint64) uint64 {
	if op.Dst != F16 || !f16.IsInf(result&0xffff) {
		return result
	}
	for i, t := range op.Src {
		if t.IsFloat() && (t.Format().IsInf(sources[i]) || op.Unit == Transcendental && t.Format().IsZero(sources[i])) {
			return result
		}
	}
	return result - 1
}

func (f float) add(e *Env, a, b, _ uint64) uint64 {
	return f.output(e, f.Add(f.input(e, a), f.input(e, b), f.rounding(e)))
}

func (f float) sub(e *Env, a, b, _ uint64) uint64 {
	return f.output(e, f.Sub(f.input(e, a), f.input(e, b), f.rounding(e)))
}

func (f float) mul(e *Env, a, b, _ uint64) uint64 {
	return f.output(e, f.Mul(f.input(e, a), f.input(e, b), f.rounding(e)))
}

func (f float) fma(e *Env, a, b, c uint64) uint64 {
	return f.output(e, f.FMA(f.input(e, a), f.input(e, b), f.input(e, c), f.rounding(e)))
}

// mad rounds the product, and flushes denormals in every mode.
func (f float) mad(e *Env, a, b, c uint64) uint64 {
	product := f.Mul(f.Flush(a), f.Flush(b), f.rounding(e))
	return f.Flush(f.Add(f.Flush(product), f.Flush(c), f.rounding(e)))
}

// legacy makes zero times anything zero, as Direct3D 9 had it.
func (f float) legacy(fn Func) Func {
	return func(e *Env, a, b, c uint64) uint64 {
		if f.IsZero(f.input(e, a)) || f.IsZero(f.input(e, b)) {
			a, b = 0, 0
		}
		return fn(e, a, b, c)
	}
}

// extreme gives the minimum or the maximum, with -0 below +0. Before gfx9 it ignores the denormal mode.
func (f float) extreme(greatest, flushes bool) Func {
	return func(e *Env, a, b, _ uint64) uint64 {
		if flushes {
			a, b = f.output(e, f.input(e, a)), f.output(e, f.input(e, b))
		}
		switch ieee := e.Mode&IEEE != 0; {
		case ieee && f.IsSignaling(a):
			return f.Quiet(a)
		case ieee && f.IsSignaling(b):
			return f.Quiet(b)
		case f.IsNaN(a) && f.IsNaN(b): // gfx12 has no IEEE mode, and still quietens this one
			return f.Quiet(a)
		case f.IsNaN(a):
			return b
		case f.IsNaN(b):
			return a
		case (f.Float64(a) < f.Float64(b) || f.IsNegative(a) && !f.IsNegative(b)) == greatest:
			return b
		}
		return a
	}
}

// propagating makes a minimum or a maximum give a NaN if either source is one.
func (f float) propagating(extreme Func) Func {
	return func(e *Env, a, b, _ uint64) uint64 {
		switch {
		case f.IsNaN(a):
			return f.Quiet(a)
		case f.IsNaN(b):
			return f.Quiet(b)
		}
		return extreme(e, a, b, 0)
	}
}

func (t table) addPropagatingExtremes(f float) {
	extremes := map[string]Func{
		"minimum": f.propagating(f.extreme(false, true)), "maximum": f.propagating(f.extreme(true, true)),
	}
	for name, first := range extremes {
		t.add(GFX12, "v_"+name+"_"+f.name, uniform(f.name, 2), first)
		for other, second := range extremes {
			if other == name {
				other = "3"
			}
			if f != f64 {
				t.add(GFX12, "v_"+name+other+"_"+f.name, uniform(f.name, 3), then(first, second))
			}
		}
	}
}

func (f float) median(least, greatest Func) Func {
	return func(e *Env, a, b, c uint64) uint64 {
		if f.IsNaN(a) || f.IsNaN(b) || f.IsNaN(c) {
			return least(e, least(e, a, b, 0), c, 0)
		}
		return greatest(e, least(e, a, b, 0), least(e, greatest(e, a, b, 0), c, 0), 0)
	}
}

func (f float) integral(direction fp.Rounding) Func {
	return func(e *Env, a, _, _ uint64) uint64 { return f.RoundToIntegral(f.input(e, a), direction) }
}

func (f float) fract(e *Env, a, _, _ uint64) uint64 {
	x := f.sub(e, a, f.RoundToIntegral(f.input(e, a), fp.Down), 0)
	if x == f.One() {
		x--
	}
	return x
}

// frexp splits a number into a significand in [0.5, 1) and an exponent.
func (f float) frexp(e *Env, a uint64) (significand uint64, exponent int) {
	if f.IsNaN(a) {
		return f.Quiet(a), 0
	}
	x, exponent := math.Frexp(f.value(e, a))
	return f.FromFloat64(x, fp.NearestEven), exponent
}

func (t table) addFloat() {
	for _, f := range floats {
		t.addArithmetic(f)
		t.addPropagatingExtremes(f)
		t.addDivision(f)
		t.addApproximations(f)
	}
	t.addMultiplyAdds()
	binary := uniform("f32", 2)
	t.add(all, "v_mul_legacy_f32", binary, f32.legacy(f32.mul))
	// Both give the second source if either is a NaN. On a tie of zeros the maximum gives the first.
	for name, condition := range map[string]outcome{"v_min_legacy_f32": below, "v_max_legacy_f32": above | equal} {
		compare := f32.compare(condition)
		t.add(GFX7, name, binary, func(e *Env, a, b, _ uint64) uint64 {
			compare(e, a, b, 0)
			return choose(e, b, a, 0)
		})
	}
	t.add(SinceGFX9, "v_pack_b32_f16", "b32 f16 f16", func(e *Env, a, b, _ uint64) uint64 {
		return pack(f16.input(e, a), f16.input(e, b))
	})
}

func (t table) addArithmetic(f float) {
	unary, binary, exponent := uniform(f.name, 1), uniform(f.name, 2), f.companion
	t.add(f.on, "v_add_"+f.name, binary, f.add)
	t.add(f.on, "v_mul_"+f.name, binary, f.mul)
	if f != f64 {
		t.add(f.on, "v_sub_"+f.name, binary, f.sub)
		t.add(f.on, "v_subrev_"+f.name, binary, swapped(f.sub))
	}
	for _, on := range []Features{GFX7, SinceGFX9} {
		least, greatest := f.extreme(false, on != GFX7), f.extreme(true, on != GFX7)
		t.addOrdering(f.on&on, f.name, f.name, least, greatest, f.median(least, greatest))
	}
	for name, direction := range map[string]fp.Rounding{"floor": fp.Down, "ceil": fp.Up, "trunc": fp.TowardZero,
		"rndne": fp.NearestEven} {
		t.add(f.on, "v_"+name+"_"+f.name, unary, f.integral(direction))
	}
	t.add(f.on, "v_fract_"+f.name, unary, f.fract)
	t.add(f.on, "v_ldexp_"+f.name, unary+exponent.operand(), func(e *Env, a, b, _ uint64) uint64 {
		return f.output(e, f.Ldexp(f.input(e, a), int(exponent.value(b)), f.rounding(e)))
	})
	t.add(f.on, "v_frexp_mant_"+f.name, unary, func(e *Env, a, _, _ uint64) uint64 {
		significand, _ := f.frexp(e, a)
		return significand
	})
	t.add(f.on, "v_frexp_exp_"+exponent.name+"_"+f.name, exponent.operand()+" "+f.name, func(e *Env,
		a, _, _ uint64) uint64 {
		_, n := f.frexp(e, a)
		return uint64(n)
	})
}

// addMultiplyAdds relies on the text of madmk and madak listing the factors first, like that of mad.
func (t table) addMultiplyAdds() {
	half, single := uniform("f16", 3), uniform("f32", 3)
	t.add(all, "v_fma_f64", uniform("f64", 3), f64.fma)
	t.add(all, "v_fma_f32", single, f32.fma).in(FusedF32)
	t.add(CDNA, "v_fmac_f64", uniform("f64", 3), f64.fma).with(Accumulates)
	t.add(RDNA|GFX942, "v_fmamk_f32 v_fmaak_f32", single, f32.fma).with(HoldsFactor)
	t.add(DeepLearning, "v_fmac_f32", single, f32.fma).with(Accumulates)
	t.add(RDNA, "v_fma_legacy_f32", single, f32.legacy(f32.fma))
	t.add(RDNA, "v_fmac_legacy_f32", single, f32.legacy(f32.fma)).with(Accumulates).except(GFX12)
	t.add(BeforeRDNA, "v_mad_f32", single, f32.mad).except(GFX942)
	t.add(BeforeRDNA, "v_madmk_f32 v_madak_f32", single, f32.mad).with(HoldsFactor).except(GFX942)
	t.add(BeforeRDNA, "v_mac_f32", single, f32.mad).with(Accumulates).except(GFX942)
	t.add(BeforeRDNA, "v_mad_legacy_f32", single, f32.legacy(f32.mad)).except(GFX942)
	t.add(GFX7, "v_mac_legacy_f32", single, f32.legacy(f32.mad)).with(Accumulates)

	t.add(SinceGFX9, "v_fma_f16", half, f16.fma).with(KeepsHigh)
	t.add(GFX9, "v_fma_legacy_f16", half, f16.fma)
	t.add(RDNA, "v_fmamk_f16 v_fmaak_f16", half, f16.fma).with(HoldsFactor)
	t.add(RDNA, "v_fmac_f16", half, f16.fma).with(Accumulates)
	t.add(GFX9, "v_mad_f16", half, f16.mad).with(KeepsHigh)
	t.add(GFX9, "v_madmk_f16 v_madak_f16", half, f16.mad).with(HoldsFactor | KeepsHigh)
	t.add(GFX9, "v_mad_legacy_f16", half, f16.mad)
	t.add(GFX9, "v_mac_f16", half, f16.mad).with(Accumulates | KeepsHigh)

	for _, mix := range []struct {
		on   Features
		verb string
		fn   Func
	}{{MadMix, "v_mad", f32.mad}, {FmaMix, "v_fma", f32.fma}} {
		t.add(mix.on, mix.verb+"_mix_f32", single, mix.fn)
		t.add(mix.on, mix.verb+"_mixlo_f16 "+mix.verb+"_mixhi_f16", "f16 f32 f32 f32",
			then3(mix.fn, f16.from(f32))).with(KeepsHigh)
	}
}

// then3 applies second to the result of first, which takes all three sources.
func then3(first, second Func) Func {
	return func(e *Env, a, b, c uint64) uint64 { return second(e, first(e, a, b, c), 0, 0) }
}
