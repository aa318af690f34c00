package alu

import (
	"math"
	"math/bits"

	"minillc/internal/judge/sim/ptx/syntax"
)

// integer decodes arithmetic on signed and unsigned types.
func integer(opcode *syntax.Opcode, t syntax.Type) *Op {
	if t.Kind != syntax.Signed && t.Kind != syntax.Unsigned {
		return nil
	}
	switch opcode.Name {
	case "add", "addc":
		return uniform(t, 2, adder(opcode, t, opcode.Name == "addc"))
	case "sub", "subc":
		return uniform(t, 2, subtractor(opcode, t, opcode.Name == "subc"))
	case "mul", "mul24":
		result, product := multiplier(opcode, t)
		return typed(result, product, t, t)
	case "mad", "madc", "mad24":
		result, product := multiplier(opcode, t)
		if product == nil {
			return nil
		}
		add, mask := adder(opcode, result, opcode.Name == "madc"), result.Mask()
		return typed(result, func(s *State, a, b, c, _ uint64) uint64 {
			return add(s, product(s, a, b, 0, 0)&mask, c, 0, 0)
		}, t, t, result)
	case "div", "rem":
		return uniform(t, 2, divider(t, opcode.Name == "rem"))
	case "neg":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return -a })
	case "abs":
		return uniform(t, 1, func(_ *State, a, _, _, _ uint64) uint64 { return choose(int64(t.Extend(a)) < 0, -a, a) })
	case "min", "max":
		flip, isMin, relu := orderFlip(t), opcode.Name == "min", opcode.Take("relu")
		return uniform(t, 2, func(_ *State, a, b, _, _ uint64) uint64 {
			result := choose((a^flip < b^flip) == isMin, a, b)
			return choose(relu && result&flip != 0, 0, result)
		})
	case "sad":
		flip := orderFlip(t)
		return uniform(t, 3, func(_ *State, a, b, c, _ uint64) uint64 { return c + choose(a^flip < b^flip, b-a, a-b) })
	}
	return nil
}

// orderFlip is the bit to flip so that values of t compare as unsigned numbers.
func orderFlip(t syntax.Type) uint64 { return bit(t.Kind == syntax.Signed) << (t.Bits - 1) }

func saturate32(x uint64) uint64 { return uint64(min(max(int64(x), math.MinInt32), math.MaxInt32)) }

func adder(opcode *syntax.Opcode, t syntax.Type, carryIn bool) Func {
	carryOut := opcode.Take("cc")
	switch {
	case carryIn || carryOut:
		return func(s *State, a, b, _, _ uint64) uint64 {
			sum, carry := bits.Add64(a, b, s.Carry&bit(carryIn))
			if carryOut {
				s.Carry = carry | sum>>t.Bits
			}
			return sum
		}
	case t.Kind == syntax.Signed && t.Bits == 32 && opcode.Take("sat"):
		return func(_ *State, a, b, _, _ uint64) uint64 { return saturate32(t.Extend(a) + t.Extend(b)) }
	}
	return func(_ *State, a, b, _, _ uint64) uint64 { return a + b }
}

func subtractor(opcode *syntax.Opcode, t syntax.Type, borrowIn bool) Func {
	borrowOut := opcode.Take("cc")
	switch {
	case borrowIn || borrowOut:
		return func(s *State, a, b, _, _ uint64) uint64 {
			difference, borrow := bits.Sub64(a, b, s.Carry&bit(borrowIn))
			if borrowOut {
				s.Carry = borrow
			}
			return difference
		}
	case t.Kind == syntax.Signed && t.Bits == 32 && opcode.Take("sat"):
		return func(_ *State, a, b, _, _ uint64) uint64 { return saturate32(t.Extend(a) - t.Extend(b)) }
	}
	return func(_ *State, a, b, _, _ uint64) uint64 { return a - b }
}

// multiplier gives the part of a product that the opcode names, and that part's type.
func multiplier(opcode *syntax.Opcode, t syntax.Type) (syntax.Type, Func) {
	factor, shift := t, uint8(0)
	if opcode.Name == "mul24" || opcode.Name == "mad24" {
		factor.Bits = 24
	}
	switch part := opcode.Choose("lo", "hi", "wide"); {
	case part == "lo":
	case part == "wide" && t.Bits < 64:
		t.Bits *= 2
	case part == "hi" && t.Bits < 64:
		shift = 2*factor.Bits - t.Bits
	case part == "hi":
		sign := orderFlip(t)
		return t, func(_ *State, a, b, _, _ uint64) uint64 {
			high, _ := bits.Mul64(a, b)
			return high - choose(a&sign != 0, b, 0) - choose(b&sign != 0, a, 0)
		}
	default:
		return t, nil
	}
	return t, func(_ *State, a, b, _, _ uint64) uint64 { return factor.Extend(a) * factor.Extend(b) >> shift }
}

// divider does not fault on a zero divisor, since code may divide before it tests: the result is unspecified.
func divider(t syntax.Type, remainder bool) Func {
	return func(s *State, a, b, _, _ uint64) uint64 {
		switch x, y := int64(t.Extend(a)), int64(t.Extend(b)); {
		case b == 0:
			return ^s.Seed
		case t.Kind == syntax.Signed:
			return choose(remainder, uint64(x%y), uint64(x/y))
		}
		return choose(remainder, a%b, a/b)
	}
}

// dotProduct decodes dp4a, on four bytes of each operand, and dp2a, on two halves and two bytes.
func dotProduct(opcode *syntax.Opcode, t, u syntax.Type) *Op {
	left, right := syntax.Type{Kind: t.Kind, Bits: 8}, syntax.Type{Kind: u.Kind, Bits: 8}
	var skip uint64
	if opcode.Name == "dp2a" {
		left.Bits, skip = 16, 16*bit(opcode.Choose("lo", "hi") == "hi")
	}
	return uniform(syntax.B32, 3, func(_ *State, a, b, sum, _ uint64) uint64 {
		for b >>= skip; a != 0; a, b = a>>left.Bits, b>>8 {
			sum += left.Extend(a) * right.Extend(b)
		}
		return sum
	})
}
