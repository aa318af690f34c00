// Package alu defines the PTX instructions that compute one thread's result from its operands.
//
// An opcode comes in. The types of its operands and a function on their bit
// patterns go out, with every modifier already resolved.
package alu

import "minillc/internal/judge/sim/ptx/syntax"

// State is what a thread's arithmetic depends on besides its operands.
type State struct {
	Carry   uint64 // the condition code: 0 or 1
	Perturb bool   // whether approximate results move within their allowed error
	Seed    uint64
}

// Func computes a result. Operands arrive zero-extended, and the result's bits above its type mean nothing.
type Func func(s *State, a, b, c, d uint64) uint64

// Op is a decoded instruction.
type Op struct {
	Result   syntax.Type
	Operands []syntax.Type
	Eval     Func
	// Paired says that bit 1 of the result goes to an optional second predicate.
	Paired bool
	// Relaxed says that registers may be wider than their types. The result is extended to 64 bits.
	Relaxed bool
	// Contractible marks a floating-point mul, add or sub with no rounding modifier, which ptxas may fuse.
	Contractible bool
}

// Decode gives the operation for an opcode with the given number of source operands, or nil if it is not modelled.
func Decode(opcode *syntax.Opcode, sources int) *Op {
	if len(opcode.Types) == 0 {
		return nil
	}
	for _, t := range opcode.Types {
		if t.Bits > 64 {
			return nil
		}
	}
	op := decode(opcode, sources)
	if !opcode.Exhausted() {
		return nil
	}
	return op
}

func decode(opcode *syntax.Opcode, sources int) *Op {
	t := opcode.Types[0]
	if name := opcode.Choose("e4m3x2", "e5m2x2"); name != "" && opcode.Name == "cvt" {
		return convertBytePairs(opcode, name, t)
	}
	if len(opcode.Types) > 1 {
		switch u := opcode.Types[1]; {
		case opcode.Name == "cvt" && opcode.Take("pack"):
			return packSaturated(opcode)
		case len(opcode.Types) > 2:
		case opcode.Name == "cvt":
			return convert(opcode, t, u)
		case opcode.Name == "set":
			return set(opcode, t, u)
		case opcode.Name == "slct":
			return selectBySign(opcode, t, u)
		case opcode.Name == "dp4a" || opcode.Name == "dp2a":
			return dotProduct(opcode, t, u)
		case t == syntax.F32 && u.IsFloat() && u.Bits == 16:
			return mixedPrecision(opcode, u)
		}
		return nil
	}
	switch {
	case opcode.Name == "setp":
		return setPredicate(opcode, t)
	case opcode.Name == "selp":
		return typed(t, func(_ *State, a, b, c, _ uint64) uint64 { return choose(c != 0, a, b) }, t, t, syntax.Pred)
	case t.IsFloat():
		return pack(t, floating(opcode, t.Element(), sources))
	}
	if op := bitwise(opcode, t); op != nil {
		return op
	}
	return pack(t, integer(opcode, t.Element()))
}

func typed(result syntax.Type, eval Func, operands ...syntax.Type) *Op {
	if eval == nil {
		return nil
	}
	return &Op{Result: result, Operands: operands, Eval: eval}
}

// uniform is an operation whose result and operands all have one type.
func uniform(t syntax.Type, operands int, eval Func) *Op {
	return typed(t, eval, []syntax.Type{t, t, t, t}[:operands]...)
}

// pack applies an operation on elements to both halves, if t is packed.
func pack(t syntax.Type, element *Op) *Op {
	if element == nil || !t.Packed {
		return element
	}
	half, mask, eval := t.Bits/2, t.Element().Mask(), element.Eval
	op := uniform(t, len(element.Operands), func(s *State, a, b, c, _ uint64) uint64 {
		return eval(s, a&mask, b&mask, c&mask, 0)&mask | eval(s, a>>half, b>>half, c>>half, 0)<<half
	})
	op.Contractible = element.Contractible
	return op
}

func choose(condition bool, yes, no uint64) uint64 {
	if condition {
		return yes
	}
	return no
}

func bit(condition bool) uint64 { return choose(condition, 1, 0) }

// lowBits has ones in its n lowest bits.
func lowBits(n uint64) uint64 { return 1<<n - 1 }
