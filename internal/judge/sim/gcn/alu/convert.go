package alu

import (
	"fmt"
	"math"

	"minillc/internal/judge/sim/fp"
)

func (f float) from(source float) Func {
	return func(e *Env, a, _, _ uint64) uint64 {
		return f.output(e, f.Convert(source.Format, source.input(e, a), f.rounding(e)))
	}
}

// Widen converts an f16 source of a mixed-precision instruction.
func (e *Env) Widen(x uint64) uint64 { return f32.Convert(fp.F16, f16.input(e, x), fp.NearestEven) }

// from saturates, and turns a NaN into 0.
func (n integer) from(source float, direction fp.Rounding) Func {
	return func(e *Env, a, _, _ uint64) uint64 {
		if n.signed {
			return uint64(source.ToInt(source.input(e, a), n.width, direction))
		}
		return source.ToUint(source.input(e, a), n.width, direction)
	}
}

// normalised maps [-1, 1] or [0, 1] onto the range of n.
func (n integer) normalised(source float) Func {
	top := float64(n.saturate(math.MaxInt64))
	return func(e *Env, a, _, _ uint64) uint64 {
		if source.IsNaN(a) {
			return 0
		}
		return n.saturate(int64(math.RoundToEven(max(-1, min(source.value(e, a), 1)) * top)))
	}
}

// both converts two sources into the halves of a word.
func both(fn Func) Func {
	return func(e *Env, a, b, _ uint64) uint64 { return pack(fn(e, a, 0, 0), fn(e, b, 0, 0)) }
}

func (t table) addConversions() {
	for _, pair := range [][2]float{{f16, f32}, {f32, f16}, {f32, f64}, {f64, f32}} {
		to, from := pair[0], pair[1]
		t.add(all, "v_cvt_"+to.name+"_"+from.name, to.name+" "+from.name, to.from(from))
	}
	for _, pair := range []struct {
		f float
		n integer
	}{{f16, i16}, {f16, u16}, {f32, i32}, {f32, u32}, {f64, i32}, {f64, u32}} {
		f, n := pair.f, pair.n
		t.add(f.on, "v_cvt_"+n.name+"_"+f.name, n.operand()+" "+f.name, n.from(f, fp.TowardZero)).with(Saturates)
		t.add(f.on, "v_cvt_"+f.name+"_"+n.name, f.name+" "+n.operand(), func(e *Env, a, _, _ uint64) uint64 {
			return f.FromInt(n.value(a), f.rounding(e))
		})
	}
	for i := range 4 {
		t.add(all, fmt.Sprint("v_cvt_f32_ubyte", i), "f32 b32", func(_ *Env, a, _, _ uint64) uint64 {
			return f32.FromUint(a>>(8*i)&0xff, fp.NearestEven)
		})
	}
	floor, toByte := i32.from(f32, fp.Down), u8.from(f32, fp.NearestEven)
	t.add(all, "v_cvt_flr_i32_f32", "b32 f32", floor)
	t.add(all, "v_cvt_rpi_i32_f32", "b32 f32", func(e *Env, a, _, _ uint64) uint64 {
		return floor(e, f32.Add(f32.input(e, a), uint64(math.Float32bits(0.5)), fp.Down), 0, 0)
	})
	t.add(all, "v_cvt_off_f32_i4", "f32 b32", func(_ *Env, a, _, _ uint64) uint64 {
		return f32.FromFloat64(float64(SignExtend(a, 4))/16, fp.NearestEven)
	})
	t.add(all, "v_cvt_pk_u8_f32", "b32 f32 b32 b32", func(e *Env, a, b, c uint64) uint64 {
		return c&^(0xff<<(b&3*8)) | toByte(e, a, 0, 0)<<(b&3*8)
	})
	t.add(all, "v_cvt_pkrtz_f16_f32", "b32 f32 f32", both(func(e *Env, a, _, _ uint64) uint64 {
		return f16.output(e, f16.Convert(fp.F32, f32.input(e, a), fp.TowardZero))
	}))
	for half, word := range map[integer]integer{i16: i32, u16: u32} {
		t.add(GFX11, "v_cvt_"+word.name+"_"+half.name, "b32 b16", func(_ *Env, a, _, _ uint64) uint64 {
			return uint64(half.value(a))
		})
		t.add(all, "v_cvt_pk_"+half.name+"_"+word.name, "b32 b32 b32", both(func(_ *Env, a, _, _ uint64) uint64 {
			return half.saturate(word.value(a))
		}))
		t.add(GFX11, "v_cvt_pk_"+half.name+"_f32", "b32 f32 f32", both(half.from(f32, fp.TowardZero)))
		t.add(all, "v_cvt_pknorm_"+half.name+"_f32", "b32 f32 f32", both(half.normalised(f32)))
		t.add(SinceGFX9, "v_cvt_pknorm_"+half.name+"_f16", "b32 f16 f16", both(half.normalised(f16)))
		t.add(SinceGFX9, "v_cvt_norm_"+half.name+"_f16", "b16 f16", half.normalised(f16))
	}
}
