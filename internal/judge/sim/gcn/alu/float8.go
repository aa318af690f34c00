package alu

import "minillc/internal/judge/sim/fp"

// The same names stand for other formats on gfx942 than on gfx12.
var float8Formats = map[Features]map[string]fp.Float8{
	GFX942: {"fp8": fp.E4M3FNUZ, "bf8": fp.E5M2FNUZ},
	GFX12:  {"fp8": fp.E4M3, "bf8": fp.E5M2},
}

func (t table) addFloat8() {
	for on, formats := range float8Formats {
		for name, format := range formats {
			t.addFloat8Conversions(on, name, format)
		}
	}
	for nameA, formatA := range float8Formats[GFX12] {
		for nameB, formatB := range float8Formats[GFX12] {
			t.add(GFX12, "v_dot4_f32_"+nameA+"_"+nameB, "f32 b32 b32 f32", func(_ *Env, a, b, c uint64) uint64 {
				sum := f32.Float64(c)
				for shift := 0; shift < 32; shift += 8 {
					sum += formatA.Float64(a>>shift) * formatB.Float64(b>>shift)
				}
				return f32.FromFloat64(sum, fp.NearestEven)
			})
		}
	}
}

func (t table) addFloat8Conversions(on Features, name string, format fp.Float8) {
	widen := func(x uint64) uint64 { return f32.FromFloat64(format.Float64(x), fp.NearestEven) }
	saturates := func(e *Env, x uint64) bool { return e.Mode&HalfOverflow != 0 && f32.IsFinite(x) }
	narrow := func(e *Env, x uint64) uint64 {
		return format.FromFloat64(f32.Float64(x), fp.NearestEven, saturates(e, x))
	}
	t.add(on, "v_cvt_f32_"+name, "f32 b32", func(_ *Env, a, _, _ uint64) uint64 { return widen(a) })
	t.add(on, "v_cvt_pk_f32_"+name, "b64 b16", func(_ *Env, a, _, _ uint64) uint64 {
		return widen(a) | widen(a>>8)<<32
	})
	t.add(on, "v_cvt_pk_"+name+"_f32", "b16 f32 f32", func(e *Env, a, b, _ uint64) uint64 {
		return narrow(e, a) |
			narrow(e, b)<<8
	}).with(KeepsHigh)
	t.add(on, "v_cvt_sr_"+name+"_f32", "b32 f32 b32", func(e *Env, a, b, _ uint64) uint64 {
		return format.FromRandomly(a, b, saturates(e, a))
	}).with(WritesByte)
}
