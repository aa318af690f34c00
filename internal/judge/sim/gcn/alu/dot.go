package alu

import (
	"fmt"

	"minillc/internal/judge/sim/fp"
)

// DotName names the dot product of elements of a width whose two sources differ in signedness,
// which gfx11 writes as v_dot4_i32_iu8 or v_dot8_i32_iu4 with a modifier.
func DotName(mnemonic string, signedA, signedB bool) string {
	return fmt.Sprintf("%s:%t:%t", mnemonic, signedA, signedB)
}

func dot(sum integer, width int, signedA, signedB bool) Func {
	x, y := integer{width: width, signed: signedA}, integer{width: width, signed: signedB}
	return func(e *Env, a, b, c uint64) uint64 {
		total := sum.value(c)
		for shift := 0; shift < 32; shift += width {
			total += x.value(a>>shift) * y.value(b>>shift)
		}
		return sum.result(e, total)
	}
}

// dotHalves flushes f32 denormals in every mode.
func dotHalves(e *Env, a, b, c uint64) uint64 {
	for shift := 0; shift < 32; shift += 16 {
		c = f32.FMA(e.Widen(a>>shift&0xffff), e.Widen(b>>shift&0xffff), f32.Flush(c), f32.rounding(e))
	}
	return f32.Flush(c)
}

// dotRounded rounds once. The manual does not say how these round.
func dotRounded(factor, sum fp.Format) Func {
	return func(_ *Env, a, b, c uint64) uint64 {
		total := sum.Float64(c)
		for shift := 0; shift < 32; shift += 16 {
			total += factor.Float64(a>>shift&0xffff) * factor.Float64(b>>shift&0xffff)
		}
		return sum.FromFloat64(total, fp.NearestEven)
	}
}

// sliding does a sum of differences at four places, into four halves.
func sliding(sum *Op) Func {
	return func(e *Env, bytes, pattern, addends uint64) (sums uint64) {
		for i := range 4 {
			sums |= sum.Fn(e, bytes>>(8*i)&ones(32), pattern, addends>>(16*i)&0xffff) & 0xffff << (16 * i)
		}
		return sums
	}
}

func (t table) addDotProducts() {
	t.add(all, "v_qsad_pk_u16_u8", "b64 b64 b32 b64", sliding(t["v_sad_u8"][0])).in(Multiplier)
	t.add(all, "v_mqsad_pk_u16_u8", "b64 b64 b32 b64", sliding(t["v_msad_u8"][0])).in(Multiplier)
	ternary := uniform("b32", 3)
	for _, width := range []int{4, 8, 16} {
		name := func(sum, element string) string {
			return fmt.Sprintf("v_dot%d_%s_%s%d", 32/width, sum, element, width)
		}
		on := DeepLearning
		if width == 16 {
			on = DotsOfShorts
		}
		t.add(on, name("i32", "i"), ternary, dot(i32, width, true, true)).with(Saturates)
		t.add(on, name("u32", "u"), ternary, dot(u32, width, false, false)).with(Saturates)
		for signs := range 4 {
			a, b := signs&1 != 0, signs&2 != 0
			t.add(GFX11, DotName(name("i32", "iu"), a, b), ternary, dot(i32, width, a, b)).with(Saturates)
		}
	}
	t.add(DeepLearning, "v_dot2_f32_f16", "f32 2f16 2f16 f32", dotHalves)
	t.add(GFX11, "v_dot2_f32_bf16", ternary, dotRounded(fp.BF16, fp.F32))
	t.add(GFX11, "v_dot2_f16_f16", "f16 2f16 2f16 f16", dotRounded(fp.F16, fp.F16))
	t.add(GFX11, "v_dot2_bf16_bf16", "b16 b32 b32 b16", dotRounded(fp.BF16, fp.BF16))
	t.add(GFX10|CDNA, "v_dot4c_i32_i8", ternary, dot(i32, 8, true, true)).with(Accumulates)
	t.add(CDNA, "v_dot2c_i32_i16", ternary, dot(i32, 16, true, true)).with(Accumulates)
	t.add(CDNA, "v_dot8c_i32_i4", ternary, dot(i32, 4, true, true)).with(Accumulates)
	t.add(RDNA|CDNA, "v_dot2c_f32_f16", "f32 2f16 2f16 f32", dotHalves).with(Accumulates).except(GFX12)
}
