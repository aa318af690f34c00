package alu

import (
	"math"

	"minillc/internal/judge/sim/ptx/syntax"
)

// A comparison is the set of outcomes for which it holds.
const (
	less = 1 << iota
	equal
	greater
	unordered
)

var comparisons = []struct {
	name     string
	outcomes uint64
}{
	{"eq", equal}, {"ne", less | greater}, {"lt", less}, {"le", less | equal}, {"gt", greater}, {"ge", greater | equal},
	{"lo", less}, {"ls", less | equal}, {"hi", greater}, {"hs", greater | equal},
	{"equ", equal | unordered}, {"neu", less | greater | unordered}, {"ltu", less | unordered},
	{"leu", less | equal | unordered}, {"gtu", greater | unordered}, {"geu", greater | equal | unordered},
	{"num", less | equal | greater}, {"nan", unordered},
}

// comparator gives a function that is 1 where the opcode's comparison holds on an unpacked type, or nil.
func comparator(opcode *syntax.Opcode, t syntax.Type) func(a, b uint64) uint64 {
	var outcomes uint64
	for _, comparison := range comparisons {
		if outcomes == 0 && opcode.Take(comparison.name) {
			outcomes = comparison.outcomes
		}
	}
	if outcomes == 0 {
		return nil
	}
	if !t.IsFloat() {
		flip := orderFlip(t)
		return func(a, b uint64) uint64 { return outcomes >> (bit(a^flip >= b^flip) + bit(a^flip > b^flip)) & 1 }
	}
	f, flush := format(t), opcode.Take("ftz")
	return func(a, b uint64) uint64 {
		if flush {
			a, b = f.Flush(a), f.Flush(b)
		}
		x, y := f.Float64(a), f.Float64(b)
		if math.IsNaN(x) || math.IsNaN(y) {
			return bit(outcomes&unordered != 0)
		}
		return outcomes >> (bit(x >= y) + bit(x > y)) & 1
	}
}

// setPredicate yields two bits: the comparison and its opposite, or the comparisons of two packed elements.
func setPredicate(opcode *syntax.Opcode, t syntax.Type) *Op {
	compare := comparator(opcode, t.Element())
	if compare == nil {
		return nil
	}
	op := typed(syntax.Pred, func(_ *State, a, b, _, _ uint64) uint64 { return 2 - compare(a, b) }, t, t)
	if half, mask := t.Bits/2, t.Element().Mask(); t.Packed {
		op.Eval = func(_ *State, a, b, _, _ uint64) uint64 {
			return compare(a&mask, b&mask) | compare(a>>half, b>>half)<<1
		}
	}
	op.Paired = true
	if name := opcode.Choose("and", "or", "xor"); name != "" {
		both, combine := op.Eval, bitwise(syntax.SplitOpcode(name), syntax.B32).Eval
		op.Operands = append(op.Operands, syntax.Pred)
		op.Eval = func(s *State, a, b, c, _ uint64) uint64 { return combine(s, both(s, a, b, 0, 0), 3*c, 0, 0) }
	}
	return op
}

// set yields 1.0 or all ones for each element where the comparison holds.
func set(opcode *syntax.Opcode, result, t syntax.Type) *Op {
	predicate := setPredicate(opcode, t)
	if predicate == nil {
		return nil
	}
	truth, half := result.Mask(), result.Bits/2
	if t.Packed {
		truth >>= half
	}
	if result.IsFloat() {
		truth = format(result.Element()).One()
	}
	second := choose(t.Packed, truth<<half, 0)
	return typed(result, func(s *State, a, b, c, _ uint64) uint64 {
		holds := predicate.Eval(s, a, b, c, 0)
		return holds&1*truth | holds>>1*second
	}, predicate.Operands...)
}

func selectBySign(opcode *syntax.Opcode, t, selector syntax.Type) *Op {
	test := "setp.ge"
	if opcode.Take("ftz") {
		test += ".ftz"
	}
	atLeast := comparator(syntax.SplitOpcode(test), selector)
	return typed(t, func(_ *State, a, b, c, _ uint64) uint64 { return choose(atLeast(c, 0) != 0, a, b) }, t,
		t, selector)
}
