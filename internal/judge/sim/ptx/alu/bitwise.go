package alu

import (
	"math"
	"math/bits"

	"minillc/internal/judge/sim/ptx/syntax"
)

// bitwise decodes logic, shifts and the instructions on fields of bits.
func bitwise(opcode *syntax.Opcode, t syntax.Type) *Op {
	u32 := syntax.U32
	switch opcode.Name {
	case "and":
		return uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 { return a & b })
	case "or":
		return uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 { return a | b })
	case "xor":
		return uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 { return a ^ b })
	case "not":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return ^a })
	case "cnot":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return bit(a == 0) })
	case "lop3":
		return uniform(t, 4, lookUp)
	case "shl":
		return typed(t, func(_ *State, a, n, _, _ uint64) uint64 { return a << n }, t, u32)
	case "shr":
		if t.Kind == syntax.Signed {
			return typed(t, func(_ *State, a, n, _, _ uint64) uint64 { return uint64(int64(t.Extend(a)) >> n) }, t, u32)
		}
		return typed(t, func(_ *State, a, n, _, _ uint64) uint64 { return a >> n }, t, u32)
	case "shf":
		return uniform(t, 3, funnelShift(opcode))
	case "popc":
		return typed(u32, func(_ *State, a, _, _, _ uint64) uint64 { return uint64(bits.OnesCount64(a)) }, t)
	case "clz":
		return typed(u32, func(_ *State, a, _, _, _ uint64) uint64 { return uint64(int(t.Bits) - bits.Len64(a)) }, t)
	case "brev":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return bits.Reverse64(a) >> (64 - t.Bits) })
	case "bfind":
		return typed(u32, findLeadingBit(t, opcode.Take("shiftamt")), t)
	case "fns":
		return uniform(t, 3, findNthSetBit)
	case "bfe":
		return typed(t, extractField(t), t, u32, u32)
	case "bfi":
		return typed(t, func(_ *State, field, base, position, length uint64) uint64 {
			mask := lowBits(length&0xff) << (position & 0xff)
			return base&^mask | field<<(position&0xff)&mask
		}, t, t, u32, u32)
	case "bmsk":
		limit := countLimit(opcode)
		return uniform(t, 2, func(_ *State, position, length, _, _ uint64) uint64 {
			return lowBits(limit(length)) << limit(position)
		})
	case "szext":
		limit := countLimit(opcode)
		return uniform(t, 2, func(_ *State, a, n, _, _ uint64) uint64 {
			return syntax.Type{Kind: t.Kind, Bits: uint8(limit(n))}.Extend(a)
		})
	case "prmt":
		return uniform(t, 3, permute(opcode))
	}
	return nil
}

// lookUp applies a truth table to each bit position of a, b and c.
func lookUp(_ *State, a, b, c, table uint64) (result uint64) {
	for row := range 8 {
		if table>>row&1 != 0 {
			result |= choose(row&4 != 0, a, ^a) & choose(row&2 != 0, b, ^b) & choose(row&1 != 0, c, ^c)
		}
	}
	return result
}

// countLimit brings a bit count into range, as .clamp or .wrap asks.
func countLimit(opcode *syntax.Opcode) func(uint64) uint64 {
	if opcode.Choose("clamp", "wrap") == "clamp" {
		return func(n uint64) uint64 { return min(n, 32) }
	}
	return func(n uint64) uint64 { return n & 31 }
}

func funnelShift(opcode *syntax.Opcode) Func {
	limit := countLimit(opcode)
	switch opcode.Choose("l", "r") {
	case "l":
		return func(_ *State, low, high, n, _ uint64) uint64 { return (high<<32 | low) << limit(n) >> 32 }
	case "r":
		return func(_ *State, low, high, n, _ uint64) uint64 { return (high<<32 | low) >> limit(n) }
	}
	return nil
}

// findLeadingBit finds the highest bit that is not a copy of the sign.
func findLeadingBit(t syntax.Type, asShift bool) Func {
	sign := orderFlip(t)
	return func(_ *State, a, _, _, _ uint64) uint64 {
		length := uint64(bits.Len64(choose(a&sign != 0, a^t.Mask(), a)))
		return choose(asShift && length != 0, uint64(t.Bits)-length, length-1)
	}
}

// findNthSetBit counts set bits from base, upwards or downwards by the sign of offset.
func findNthSetBit(_ *State, mask, base, offset, _ uint64) uint64 {
	count, step := int64(int32(offset)), uint64(1)
	switch {
	case count == 0:
		return choose(mask>>base&1 != 0, base, math.MaxUint32)
	case count < 0:
		count, step = -count, math.MaxUint64
	}
	for position := base; position < 32; position += step {
		count -= int64(mask >> position & 1)
		if count == 0 {
			return position
		}
	}
	return math.MaxUint32
}

func extractField(t syntax.Type) Func {
	return func(_ *State, a, position, length, _ uint64) uint64 {
		position, length = position&0xff, length&0xff
		if t.Kind == syntax.Signed {
			a = uint64(int64(t.Extend(a)) >> position)
		} else {
			a >>= position
		}
		return syntax.Type{Kind: t.Kind, Bits: uint8(min(length, 64))}.Extend(a)
	}
}

// permuteModes gives the selector that each mode of prmt stands for, by the low two bits of its third operand.
var permuteModes = map[string][4]uint64{
	"f4e":  {0x3210, 0x4321, 0x5432, 0x6543},
	"b4e":  {0x5670, 0x6701, 0x7012, 0x0123},
	"rc8":  {0x0000, 0x1111, 0x2222, 0x3333},
	"ecl":  {0x3210, 0x3211, 0x3222, 0x3333},
	"ecr":  {0x0000, 0x1110, 0x2210, 0x3210},
	"rc16": {0x1010, 0x3232, 0x1010, 0x3232},
}

func permute(opcode *syntax.Opcode) Func {
	selectors, hasMode := permuteModes[opcode.Choose("f4e", "b4e", "rc8", "ecl", "ecr", "rc16")]
	return func(_ *State, a, b, selector, _ uint64) (result uint64) {
		if hasMode {
			selector = selectors[selector&3]
		}
		for i := range 4 {
			nibble := selector >> (4 * i)
			picked := uint8((b<<32 | a) >> (8 * (nibble & 7)))
			if nibble&8 != 0 {
				picked = uint8(int8(picked) >> 7)
			}
			result |= uint64(picked) << (8 * i)
		}
		return result
	}
}
