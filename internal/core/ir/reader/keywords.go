package reader

import "minillc/internal/core/ir"

func isUnsupportedInstruction(word string) bool {
	switch word {
	case "invoke", "landingpad", "resume", "catchswitch", "catchpad", "catchret", "cleanuppad", "cleanupret",
		"indirectbr", "callbr":
		return true
	}
	return false
}

// operandCount gives the number of operands of an operation that is written as a plain list of them, or 0.
func operandCount(op ir.Op) int {
	switch op {
	case ir.FNeg, ir.Freeze:
		return 1
	case ir.ICmp, ir.FCmp, ir.ExtractElement:
		return 2
	case ir.Select, ir.InsertElement, ir.ShuffleVector:
		return 3
	}
	if op.IsBinary() {
		return 2
	}
	return 0
}

func allowedFlags(op ir.Op) ir.Flags {
	switch op {
	case ir.Add, ir.Sub, ir.Mul, ir.Shl, ir.Trunc:
		return ir.NoUnsignedWrap | ir.NoSignedWrap
	case ir.UDiv, ir.SDiv, ir.LShr, ir.AShr:
		return ir.Exact
	case ir.Or:
		return ir.Disjoint
	case ir.ZExt, ir.UIToFP:
		return ir.NonNeg
	case ir.ICmp:
		return ir.SameSign
	case ir.GetElementPtr:
		return ir.InBounds | ir.NoUnsignedWrap | ir.NoSignedWrap
	case ir.FNeg, ir.FAdd, ir.FSub, ir.FMul, ir.FDiv, ir.FRem, ir.FPTrunc, ir.FPExt, ir.FCmp, ir.Select,
		ir.Phi, ir.Call:
		return ir.Fast
	case ir.Load, ir.Store, ir.AtomicRMW:
		return ir.Volatile
	case ir.CmpXchg:
		return ir.Volatile | ir.WeakExchange
	}
	return 0
}

// flags reads the keywords after an opcode, and a comparison's predicate.
func (p *parser) flags(v *ir.Value) {
	for p.kind == tokenWord {
		flag := ir.FlagNamed(p.text)
		if flag == 0 {
			break
		}
		if flag&^allowedFlags(v.Op) != 0 ||
			flag == ir.NoSignedWrap && (p.text == "nusw") != (v.Op == ir.GetElementPtr) {
			p.fail("'%s' is not a flag of %s", p.text, v.Op)
		}
		v.Flags |= flag
		p.next()
	}
	switch v.Op {
	case ir.ICmp:
		v.Pred = keyword(p, ir.EQ, ir.SLE, "an integer predicate")
	case ir.FCmp:
		v.Pred = keyword(p, ir.FFalse, ir.FTrue, "a floating-point predicate")
	}
}

// keyword reads the name of one of the enumerators from first to last.
func keyword[E ir.Enum](p *parser, first, last E, what string) E {
	e, ok := ir.EnumNamed(p.text, first, last)
	if !ok || p.kind != tokenWord {
		p.expected(what)
	}
	p.next()
	return e
}
