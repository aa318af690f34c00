package alu

import (
	"fmt"
	"math/bits"
)

// integer is a width with a signedness, named as in a mnemonic.
type integer struct {
	name   string
	width  int
	signed bool
}

var (
	u8       = integer{"u8", 8, false}
	i16, u16 = integer{"i16", 16, true}, integer{"u16", 16, false}
	i24, u24 = integer{"i24", 24, true}, integer{"u24", 24, false}
	i32, u32 = integer{"i32", 32, true}, integer{"u32", 32, false}
	i64, u64 = integer{"i64", 64, true}, integer{"u64", 64, false}
)

func (n integer) value(x uint64) int64 {
	if n.signed {
		return SignExtend(x, n.width)
	}
	return int64(x & ones(uint64(n.width)))
}

func (n integer) less(a, b uint64) bool {
	if n.signed {
		return n.value(a) < n.value(b)
	}
	return a < b
}

func (n integer) saturate(x int64) uint64 {
	if n.signed {
		return uint64(max(-1<<(n.width-1), min(x, 1<<(n.width-1)-1)))
	}
	return uint64(max(0, min(x, 1<<n.width-1)))
}

// result wraps, or saturates under the clamp modifier.
func (n integer) result(e *Env, x int64) uint64 {
	if e.Clamp {
		return n.saturate(x)
	}
	return uint64(x)
}

func (n integer) operand() string {
	if n == i64 {
		return "i64"
	}
	return fmt.Sprint("b", n.width)
}

func (n integer) features() Features {
	if n.width == 16 {
		return SinceGFX9
	}
	return all
}

func (n integer) min(_ *Env, a, b, _ uint64) uint64 {
	if n.less(a, b) {
		return a
	}
	return b
}

func (n integer) max(_ *Env, a, b, _ uint64) uint64 {
	if n.less(a, b) {
		return b
	}
	return a
}

func (n integer) add(e *Env, a, b, _ uint64) uint64 { return n.result(e, n.value(a)+n.value(b)) }
func (n integer) sub(e *Env, a, b, _ uint64) uint64 { return n.result(e, n.value(a)-n.value(b)) }

func (n integer) shiftLeft(_ *Env, a, b, _ uint64) uint64 { return a << (b & uint64(n.width-1)) }

func (n integer) shiftRight(_ *Env, a, b, _ uint64) uint64 {
	b &= uint64(n.width - 1)
	if n.signed {
		return uint64(n.value(a) >> b)
	}
	return a >> b
}

// field extracts width bits at offset, and extends them.
func (n integer) field(x, offset, width uint64) uint64 {
	if width == 0 {
		return 0
	}
	return uint64(integer{width: min(int(width), n.width), signed: n.signed}.value(n.shiftRight(nil, x, offset, 0)))
}

// firstHigh counts the leading zeros, or the leading copies of the sign. It is -1 if that is every bit.
func (n integer) firstHigh(_ *Env, a, _, _ uint64) uint64 {
	if n.signed && n.value(a) < 0 {
		a = ^uint64(n.value(a))
	}
	if a == 0 {
		return ^uint64(0)
	}
	return uint64(n.width - bits.Len64(a))
}

func firstLow(_ *Env, a, _, _ uint64) uint64 {
	if a == 0 {
		return ^uint64(0)
	}
	return uint64(bits.TrailingZeros64(a))
}

func (n integer) reverse(_ *Env, a, _, _ uint64) uint64 { return bits.Reverse64(a) >> (64 - n.width) }

func (n integer) fieldMask(_ *Env, a, b, _ uint64) uint64 {
	return n.shiftLeft(nil, ones(a&uint64(n.width-1)), b, 0)
}

func (n integer) product(_ *Env, a, b, _ uint64) uint64 { return uint64(n.value(a) * n.value(b)) }

func (n integer) productHigh(_ *Env, a, b, _ uint64) uint64 { return n.product(nil, a, b, 0) >> 32 }

// multiplyAdd multiplies two factors and adds an n.
func (n integer) multiplyAdd(factor integer) Func {
	return func(e *Env, a, b, c uint64) uint64 { return n.result(e, factor.value(a)*factor.value(b)+n.value(c)) }
}

func move(_ *Env, a, _, _ uint64) uint64 { return a }
func not(_ *Env, a, _, _ uint64) uint64  { return ^a }
func and(_ *Env, a, b, _ uint64) uint64  { return a & b }
func or(_ *Env, a, b, _ uint64) uint64   { return a | b }
func xor(_ *Env, a, b, _ uint64) uint64  { return a ^ b }
func xnor(_ *Env, a, b, _ uint64) uint64 { return ^(a ^ b) }

// choose gives b if the flag is set.
func choose(e *Env, a, b, _ uint64) uint64 {
	if e.Flag {
		return b
	}
	return a
}

// carrying adds or subtracts words, and leaves the carry or borrow in the flag.
func carrying(sign int64, carryIn bool) Func {
	return func(e *Env, a, b, _ uint64) uint64 {
		sum := int64(a) + sign*int64(b+bit(carryIn && e.Flag))
		e.Flag = sum>>32 != 0
		return u32.result(e, sum)
	}
}

// then applies second to first's result and the third source.
func then(first, second Func) Func {
	return func(e *Env, a, b, c uint64) uint64 { return second(e, first(e, a, b, 0), c, 0) }
}

func (t table) addInteger() {
	t.addSums()
	t.addProducts()
	t.addBitwise()
	t.addShifts()
	t.addBytewise()
	for _, n := range []integer{i16, u16, i32, u32} {
		t.addOrdering(n.features(), n.name, n.operand(), n.min, n.max, func(e *Env, a, b, c uint64) uint64 {
			return n.max(e, n.min(e, a, b, 0), n.min(e, n.max(e, a, b, 0), c, 0), 0)
		})
	}
}

// addOrdering defines the family of minima, maxima and medians for one type.
func (t table) addOrdering(on Features, suffix, operand string, least, greatest, median Func) {
	t.add(on, "v_min_"+suffix, uniform(operand, 2), least)
	t.add(on, "v_max_"+suffix, uniform(operand, 2), greatest)
	if operand == "f64" {
		return
	}
	t.add(on, "v_min3_"+suffix, uniform(operand, 3), then(least, least)).with(KeepsHigh)
	t.add(on, "v_max3_"+suffix, uniform(operand, 3), then(greatest, greatest)).with(KeepsHigh)
	t.add(on, "v_med3_"+suffix, uniform(operand, 3), median).with(KeepsHigh)
	if operand != "b16" {
		t.add(on&GFX11, "v_minmax_"+suffix, uniform(operand, 3), then(least, greatest))
		t.add(on&GFX11, "v_maxmin_"+suffix, uniform(operand, 3), then(greatest, least))
	}
}

func (t table) addSums() {
	binary, ternary := uniform("b32", 2), uniform("b32", 3)
	for _, s := range []struct {
		gfx7, gfx9, rdna string
		fn               Func
		traits           Traits
	}{
		{"v_add_i32 v_add_co_u32", "v_add_co_u32", "v_add_co_u32", carrying(1, false), 0},
		{"v_sub_i32 v_sub_co_u32", "v_sub_co_u32", "v_sub_co_u32", carrying(-1, false), 0},
		{"v_subrev_i32 v_subrev_co_u32", "v_subrev_co_u32", "v_subrev_co_u32", swapped(carrying(-1, false)), 0},
		{"v_addc_u32", "v_addc_co_u32", "v_add_co_ci_u32", carrying(1, true), ReadsMask},
		{"v_subb_u32", "v_subb_co_u32", "v_sub_co_ci_u32", carrying(-1, true), ReadsMask},
		{"v_subbrev_u32", "v_subbrev_co_u32", "v_subrev_co_ci_u32", swapped(carrying(-1, true)), ReadsMask},
	} {
		t.add(GFX7, s.gfx7, binary, s.fn).with(s.traits | WritesMask)
		t.add(GFX9, s.gfx9, binary, s.fn).with(s.traits | WritesMask | Saturates)
		t.add(RDNA, s.rdna, binary, s.fn).with(s.traits | WritesMask | Saturates)
	}
	for _, n := range []integer{i16, u16, i32, u32} {
		traits := Saturates
		if n.signed {
			traits |= KeepsHigh
		}
		for on, suffix := range map[Features]string{GFX9: n.name, RDNA: "nc_" + n.name} {
			t.add(on, "v_add_"+suffix, uniform(n.operand(), 2), n.add).with(traits)
			t.add(on, "v_sub_"+suffix, uniform(n.operand(), 2), n.sub).with(traits)
		}
	}
	t.add(GFX9, "v_subrev_u16", uniform("b16", 2), swapped(u16.sub)).with(Saturates)
	t.add(GFX9, "v_subrev_u32", binary, swapped(u32.sub)).with(Saturates)
	t.add(RDNA, "v_subrev_nc_u32", binary, swapped(u32.sub)).with(Saturates)
	t.add(SinceGFX9, "v_add3_u32", ternary, then(u32.add, u32.add))
	t.add(SinceGFX9, "v_xad_u32", ternary, then(xor, u32.add))
	t.add(SinceGFX9, "v_lshl_add_u32", ternary, then(u32.shiftLeft, u32.add))
	t.add(GFX942, "v_lshl_add_u64", "b64 b64 b32 b64", func(_ *Env, a, b, c uint64) uint64 { return a<<(b&7) + c })
	t.add(SinceGFX9, "v_add_lshl_u32", ternary, then(u32.add, u32.shiftLeft))
}

func (t table) addProducts() {
	binary := uniform("b32", 2)
	t.add(all, "v_mul_lo_u32", binary, u32.product).in(Multiplier)
	t.add(BeforeRDNA, "v_mul_lo_i32", binary, u32.product).in(Multiplier)
	t.add(SinceGFX9, "v_mul_lo_u16", uniform("b16", 2), u16.product)
	for _, s := range []struct{ half, narrow, word, wide integer }{{i16, i24, i32, i64}, {u16, u24, u32, u64}} {
		word, suffix := s.word, s.word.name+"_"+s.narrow.name
		t.add(all, "v_mul_hi_"+word.name, binary, word.productHigh).in(Multiplier)
		t.add(all, "v_mul_"+suffix, binary, func(e *Env, a, b, _ uint64) uint64 {
			return word.result(e, s.narrow.value(a)*s.narrow.value(b))
		}).with(Saturates)
		t.add(all, "v_mul_hi_"+suffix, binary, s.narrow.productHigh)
		t.add(all, "v_mad_"+suffix, uniform("b32", 3), word.multiplyAdd(s.narrow)).with(Saturates)
		t.add(SinceGFX9, "v_mad_"+word.name+"_"+s.half.name, "b32 b16 b16 b32",
			word.multiplyAdd(s.half)).with(Saturates)
		t.add(SinceGFX9, "v_mad_"+s.half.name, uniform("b16", 3), s.half.multiplyAdd(s.half)).with(Saturates |
			KeepsHigh)
		t.add(GFX9, "v_mad_legacy_"+s.half.name, uniform("b16", 3), s.half.multiplyAdd(s.half)).with(Saturates)
		t.add(all, "v_mad_"+s.wide.name+"_"+word.name, "b64 b32 b32 "+s.wide.operand(), func(e *Env,
			a, b, c uint64) uint64 {
			product := word.product(e, a, b, 0)
			sum, carry := bits.Add64(product, c, 0)
			if word.signed { // the flag is bit 64 of the exact sum
				carry ^= (product ^ c) >> 63
			}
			e.Flag = carry != 0
			return sum
		}).with(WritesMask).in(Multiplier)
	}
}

func (t table) addBitwise() {
	unary, binary, ternary := uniform("b32", 1), uniform("b32", 2), uniform("b32", 3)
	for operand, on := range map[string]Features{"b32": all, "b16": GFX11} {
		t.add(on, "v_mov_"+operand, uniform(operand, 1), move)
		t.add(on, "v_not_"+operand, uniform(operand, 1), not)
		t.add(on, "v_and_"+operand, uniform(operand, 2), and)
		t.add(on, "v_or_"+operand, uniform(operand, 2), or)
		t.add(on, "v_xor_"+operand, uniform(operand, 2), xor)
		t.add(on, "v_cndmask_"+operand, uniform(operand, 2), choose).with(ReadsMask)
	}
	t["v_mov_b16"][0].except(GFX12)
	t.add(GFX942, "v_mov_b64", uniform("b64", 1), move)
	t.add(DeepLearning, "v_xnor_b32", binary, xnor)
	t.add(SinceGFX9, "v_or3_b32", ternary, then(or, or))
	t.add(RDNA, "v_xor3_b32", ternary, then(xor, xor))
	t.add(SinceGFX9, "v_and_or_b32", ternary, then(and, or))
	t.add(all, "v_bfi_b32", ternary, func(_ *Env, a, b, c uint64) uint64 { return a&b | ^a&c })
	t.add(all, "v_bfm_b32", binary, u32.fieldMask)
	t.add(all, "v_bfrev_b32", unary, u32.reverse)
	t.add(all, "v_ffbl_b32", unary, firstLow)
	for _, n := range []integer{i32, u32} {
		t.add(all, "v_ffbh_"+n.name, unary, n.firstHigh)
		t.add(all, "v_bfe_"+n.name, ternary, func(_ *Env, a, b, c uint64) uint64 { return n.field(a, b, c&31) })
	}
	count := func(x uint64) uint64 { return uint64(bits.OnesCount64(x)) }
	t.add(all, "v_bcnt_u32_b32", binary, func(_ *Env, a, b, _ uint64) uint64 { return count(a) + b })
	t.add(all, "v_mbcnt_lo_u32_b32", binary, func(e *Env, a, b, _ uint64) uint64 {
		return count(a&ones(uint64(e.Lane))) + b
	})
	t.add(all, "v_mbcnt_hi_u32_b32", binary, func(e *Env, a, b, _ uint64) uint64 {
		return count(a<<32&ones(uint64(e.Lane))) + b
	})
}

type shift struct {
	verb, suffix string
	value        integer
	fn           Func
}

// shifts gives the three shifts of one width.
func shifts(signed, unsigned integer) []shift {
	bitwise := fmt.Sprint("_b", unsigned.width)
	return []shift{
		{"lshl", bitwise, unsigned, unsigned.shiftLeft},
		{"lshr", bitwise, unsigned, unsigned.shiftRight},
		{"ashr", "_" + signed.name, signed, signed.shiftRight},
	}
}

func (t table) addShifts() {
	for _, s := range []struct {
		signed, unsigned  integer
		forward, reversed Features
		amount            string
	}{{i16, u16, 0, SinceGFX9, "b16"}, {i32, u32, GFX7, all, "b32"}, {i64, u64, GFX7, SinceGFX9, "b32"}} {
		for _, shift := range shifts(s.signed, s.unsigned) {
			value := shift.value.operand()
			t.add(s.forward, "v_"+shift.verb+shift.suffix, uniform(value, 1)+s.amount, shift.fn)
			t.add(s.reversed, "v_"+shift.verb+"rev"+shift.suffix, value+" "+s.amount+" "+value, swapped(shift.fn))
		}
	}
	ternary := uniform("b32", 3)
	t.add(SinceGFX9, "v_lshl_or_b32", ternary, then(u32.shiftLeft, or))
	t.add(all, "v_alignbit_b32", ternary, func(_ *Env, a, b, c uint64) uint64 { return (a<<32 | b) >> (c & 31) })
	t.add(all, "v_alignbyte_b32", ternary, func(_ *Env, a, b, c uint64) uint64 { return (a<<32 | b) >> (c & 3 * 8) })
}

// permute builds each byte from the eight of a and b, as the same byte of c selects.
func permute(_ *Env, a, b, c uint64) (result uint64) {
	pool := a<<32 | b
	for shift := 0; shift < 32; shift += 8 {
		switch selector := c >> shift & 0xff; {
		case selector < 8:
			result |= pool >> (selector * 8) & 0xff << shift
		case selector < 12: // the sign of one of the four halves
			result |= pool >> ((selector-8)*16 + 15) & 1 * 0xff << shift
		case selector > 12:
			result |= 0xff << shift
		}
	}
	return result
}

// differences sums the distances between elements. If masked, it skips those where b is 0.
func differences(width uint64, masked bool, scale int) Func {
	return func(e *Env, a, b, c uint64) uint64 {
		for shift := uint64(0); shift < 32; shift += width {
			if x, y := a>>shift&ones(width), b>>shift&ones(width); y != 0 || !masked {
				c += (max(x, y) - min(x, y)) << scale
			}
		}
		return u32.result(e, int64(c))
	}
}

func (t table) addBytewise() {
	ternary := uniform("b32", 3)
	t.add(SinceGFX9, "v_perm_b32", ternary, permute)
	t.add(all, "v_sad_u8", ternary, differences(8, false, 0)).with(Saturates)
	t.add(all, "v_sad_hi_u8", ternary, differences(8, false, 16)).with(Saturates)
	t.add(all, "v_msad_u8", ternary, differences(8, true, 0)).with(Saturates)
	t.add(all, "v_sad_u16", ternary, differences(16, false, 0)).with(Saturates)
	t.add(all, "v_sad_u32", ternary, differences(32, false, 0)).with(Saturates)
	t.add(all, "v_lerp_u8", ternary, func(_ *Env, a, b, c uint64) (result uint64) {
		for shift := 0; shift < 32; shift += 8 {
			result |= (a>>shift&0xff + b>>shift&0xff + c>>shift&1) >> 1 << shift
		}
		return result
	})
	t.add(SinceGFX9, "v_sat_pk_u8_i16", "b16 b32", func(_ *Env, a, _, _ uint64) uint64 {
		return u8.saturate(i16.value(a)) | u8.saturate(i16.value(a>>16))<<8
	})
}
