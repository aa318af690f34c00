package alu

import (
	"fmt"
	"math/bits"
	"strings"
)

// testing sets SCC if the result, of n's width, is not zero.
func (n integer) testing(fn Func) Func {
	return func(e *Env, a, b, c uint64) uint64 {
		result := fn(e, a, b, c) & ones(uint64(n.width))
		e.Flag = result != 0
		return result
	}
}

// overflowing adds or subtracts words, and sets SCC on signed overflow.
func overflowing(sign int64) Func {
	return func(e *Env, a, b, _ uint64) uint64 {
		sum := i32.value(a) + sign*i32.value(b)
		e.Flag = sum != int64(int32(sum))
		return uint64(sum)
	}
}

// constant16 extends the first source, a 16-bit immediate.
func constant16(fn Func) Func {
	return func(e *Env, a, b, c uint64) uint64 { return fn(e, uint64(uint32(int16(a))), b, c) }
}

var scalarLogic = map[string]Func{
	"and": and, "or": or, "xor": xor, "xnor": xnor,
	"nand":  func(_ *Env, a, b, _ uint64) uint64 { return ^(a & b) },
	"nor":   func(_ *Env, a, b, _ uint64) uint64 { return ^(a | b) },
	"andn2": func(_ *Env, a, b, _ uint64) uint64 { return a &^ b },
	"orn2":  func(_ *Env, a, b, _ uint64) uint64 { return a | ^b },
	"andn1": func(_ *Env, a, b, _ uint64) uint64 { return ^a & b },
	"orn1":  func(_ *Env, a, b, _ uint64) uint64 { return ^a | b },
}

func (t table) addScalar() {
	t.addScalarBitwise(i32, u32)
	t.addScalarBitwise(i64, u64)
	unary, binary := uniform("b32", 1), uniform("b32", 2)
	t.add(all, "s_add_u32", binary, carrying(1, false))
	t.add(all, "s_sub_u32", binary, carrying(-1, false))
	t.add(all, "s_addc_u32", binary, carrying(1, true))
	t.add(all, "s_subb_u32", binary, carrying(-1, true))
	t.add(all, "s_add_i32", binary, overflowing(1))
	t.add(all, "s_sub_i32", binary, overflowing(-1))
	t.add(all, "s_mul_i32", binary, u32.product)
	t.add(GFX12, "s_add_nc_u64", uniform("b64", 2), u64.add)
	t.add(GFX12, "s_sub_nc_u64", uniform("b64", 2), u64.sub)
	t.add(GFX12, "s_mul_u64", uniform("b64", 2), u64.product)
	t.add(all, "s_movk_i32", unary, constant16(move))
	t.add(all, "s_cmovk_i32", binary, constant16(swapped(choose))).with(Accumulates)
	t.add(all, "s_addk_i32", binary, constant16(overflowing(1))).with(Accumulates)
	t.add(all, "s_mulk_i32", binary, constant16(u32.product)).with(Accumulates)
	magnitude := func(x uint64) uint64 { return uint64(max(i32.value(x), -i32.value(x))) }
	t.add(all, "s_abs_i32", unary, u32.testing(func(_ *Env, a, _, _ uint64) uint64 { return magnitude(a) }))
	t.add(all, "s_absdiff_i32", binary, u32.testing(func(_ *Env, a, b, _ uint64) uint64 { return magnitude(a - b) }))
	t.add(all, "s_sext_i32_i8", unary, func(_ *Env, a, _, _ uint64) uint64 { return uint64(int8(a)) })
	t.add(all, "s_sext_i32_i16", unary, constant16(move))
	t.add(all, "s_flbit_i32", unary, i32.firstHigh)
	t.add(all, "s_flbit_i32_i64", "b32 i64", i64.firstHigh)
	for _, n := range []integer{i32, u32} {
		t.add(SinceGFX9, "s_mul_hi_"+n.name, binary, n.productHigh)
		t.add(all, "s_min_"+n.name, binary, func(e *Env, a, b, _ uint64) uint64 {
			e.Flag = n.less(a, b)
			return choose(e, b, a, 0)
		})
		t.add(all, "s_max_"+n.name, binary, func(e *Env, a, b, _ uint64) uint64 {
			e.Flag = n.less(b, a)
			return choose(e, b, a, 0)
		})
	}
	for n := 1; n <= 4; n++ {
		t.add(SinceGFX9, fmt.Sprintf("s_lshl%d_add_u32", n), binary, func(e *Env, a, b, _ uint64) uint64 {
			return carrying(1, false)(e, a<<n, b, 0)
		})
	}
	for halves, on := range map[string]Features{"ll": SinceGFX9, "lh": SinceGFX9, "hh": SinceGFX9, "hl": GFX11} {
		low, high := 16*bit(halves[0] == 'h'), 16*bit(halves[1] == 'h')
		t.add(on, "s_pack_"+halves+"_b32_b16", binary, func(_ *Env, a, b, _ uint64) uint64 {
			return pack(a>>low, b>>high)
		})
	}
	t.add(SinceGFX9, "s_bitreplicate_b64_b32", "b64 b32", func(_ *Env, a, _, _ uint64) (result uint64) {
		for i := range 32 {
			result |= a >> i & 1 * 3 << (2 * i)
		}
		return result
	})
}

func (t table) addScalarBitwise(signed, n integer) {
	operand, suffix := n.operand(), "_"+n.operand()
	unary, binary := uniform(operand, 1), uniform(operand, 2)
	for name, fn := range scalarLogic {
		onExec := all
		if n == u32 {
			onExec = RDNA
		}
		if name == "andn1" || name == "orn1" {
			onExec &= SinceGFX9
		} else {
			t.add(all, "s_"+name+suffix, binary, n.testing(fn))
		}
		t.add(onExec, "s_"+name+"_saveexec"+suffix, binary, n.testing(fn)).with(CombinesExec | SavesExec)
		if name == "andn1" || name == "andn2" {
			t.add(onExec&SinceGFX9, "s_"+name+"_wrexec"+suffix, binary, n.testing(fn)).with(CombinesExec)
		}
	}
	for _, shift := range shifts(signed, n) {
		t.add(all, "s_"+shift.verb+shift.suffix, uniform(shift.value.operand(), 1)+"b32", n.testing(shift.fn))
	}
	for _, value := range []integer{signed, n} {
		t.add(all, "s_bfe_"+value.name, uniform(value.operand(), 1)+"b32",
			n.testing(func(_ *Env, a, b, _ uint64) uint64 {
				return value.field(a, b, b>>16&0x7f)
			}))
	}
	t.add(all, "s_mov"+suffix, unary, move)
	t.add(all, "s_cmov"+suffix, binary, swapped(choose)).with(Accumulates)
	t.add(all, "s_cselect"+suffix, binary, swapped(choose))
	t.add(all, "s_not"+suffix, unary, n.testing(not))
	t.add(all, "s_brev"+suffix, unary, n.reverse)
	t.add(all, "s_bfm"+suffix, operand+" b32 b32", n.fieldMask)
	t.add(all, "s_wqm"+suffix, unary, n.testing(quads(4, 15)))
	t.add(all, "s_quadmask"+suffix, unary, n.testing(quads(1, 1)))
	t.add(all, "s_flbit_i32"+suffix, "b32 "+operand, n.firstHigh)
	finds := [2]Features{all &^ GFX11, all}
	for value, flip := range []uint64{ones(uint64(n.width)), 0} {
		named := func(format string) string { return fmt.Sprintf(format, value) + suffix }
		t.add(all, named("s_bcnt%d_i32"), "b32 "+operand, u32.testing(func(_ *Env, a, _, _ uint64) uint64 {
			return uint64(bits.OnesCount64(a ^ flip))
		}))
		t.add(finds[value], named("s_ff%d_i32"), "b32 "+operand, func(e *Env, a, _, _ uint64) uint64 {
			return firstLow(e, a^flip, 0, 0)
		})
		t.add(all, named("s_bitset%d"), operand+" b32 "+operand, func(e *Env, a, b, _ uint64) uint64 {
			return (b ^ flip | n.shiftLeft(e, 1, a, 0)) ^ flip
		}).with(Accumulates)
		t.add(all, named("s_bitcmp%d"), "- "+operand+" b32", func(e *Env, a, b, _ uint64) uint64 {
			e.Flag = n.shiftRight(e, a^flip, b, 0)&1 != 0
			return 0
		})
	}
}

// addScalarFloats defines the scalar unit's arithmetic on floats as the vector unit's.
func (t table) addScalarFloats() {
	copyOf := func(on Features, names string) {
		for name := range strings.FieldsSeq(names) {
			op := *t.find("v_"+name, on|GFX11|DeepLearning)
			op.on, op.droppedOn = on, 0
			t["s_"+name] = []*Op{&op}
		}
	}
	for _, f := range []float{f16, f32} {
		copyOf(ScalarFloats, strings.ReplaceAll("add_ sub_ mul_ min_ max_ fmac_ ceil_ floor_ trunc_ rndne_", "_", "_"+f.name))
		copyOf(GFX12, "minimum_"+f.name+" maximum_"+f.name)
	}
	copyOf(ScalarFloats, "fmaak_f32 fmamk_f32 cvt_f32_i32 cvt_f32_u32 cvt_i32_f32 cvt_u32_f32 cvt_f16_f32 cvt_f32_f16 cvt_pkrtz_f16_f32")
	t.add(ScalarFloats, "s_cvt_hi_f32_f16", "f32 b32", func(e *Env, a, _, _ uint64) uint64 {
		return f32.from(f16)(e, a>>16, 0, 0)
	})
}

// quads puts pattern, at the given stride, for each group of four bits that has one set.
func quads(stride int, pattern uint64) Func {
	return func(_ *Env, a, _, _ uint64) (result uint64) {
		for i := range 16 {
			result |= bit(a>>(4*i)&15 != 0) * pattern << (stride * i)
		}
		return result
	}
}

func pack(low, high uint64) uint64 { return low&0xffff | high&0xffff<<16 }
