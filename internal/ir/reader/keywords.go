package reader

import "minillc/internal/ir"

// opNamed is a switch, not a map, because that is faster and costs nothing at start-up.
func opNamed(word string) ir.Op {
	switch word {
	case "fneg":
		return ir.FNeg
	case "add":
		return ir.Add
	case "sub":
		return ir.Sub
	case "mul":
		return ir.Mul
	case "udiv":
		return ir.UDiv
	case "sdiv":
		return ir.SDiv
	case "urem":
		return ir.URem
	case "srem":
		return ir.SRem
	case "shl":
		return ir.Shl
	case "lshr":
		return ir.LShr
	case "ashr":
		return ir.AShr
	case "and":
		return ir.And
	case "or":
		return ir.Or
	case "xor":
		return ir.Xor
	case "fadd":
		return ir.FAdd
	case "fsub":
		return ir.FSub
	case "fmul":
		return ir.FMul
	case "fdiv":
		return ir.FDiv
	case "frem":
		return ir.FRem
	case "trunc":
		return ir.Trunc
	case "zext":
		return ir.ZExt
	case "sext":
		return ir.SExt
	case "fptrunc":
		return ir.FPTrunc
	case "fpext":
		return ir.FPExt
	case "fptoui":
		return ir.FPToUI
	case "fptosi":
		return ir.FPToSI
	case "uitofp":
		return ir.UIToFP
	case "sitofp":
		return ir.SIToFP
	case "ptrtoint", "ptrtoaddr":
		return ir.PtrToInt
	case "inttoptr":
		return ir.IntToPtr
	case "bitcast":
		return ir.BitCast
	case "addrspacecast":
		return ir.AddrSpaceCast
	case "icmp":
		return ir.ICmp
	case "fcmp":
		return ir.FCmp
	case "select":
		return ir.Select
	case "freeze":
		return ir.Freeze
	case "phi":
		return ir.Phi
	case "call", "tail", "musttail", "notail":
		return ir.Call
	case "extractelement":
		return ir.ExtractElement
	case "insertelement":
		return ir.InsertElement
	case "shufflevector":
		return ir.ShuffleVector
	case "extractvalue":
		return ir.ExtractValue
	case "insertvalue":
		return ir.InsertValue
	case "alloca":
		return ir.Alloca
	case "load":
		return ir.Load
	case "store":
		return ir.Store
	case "getelementptr":
		return ir.GetElementPtr
	case "fence":
		return ir.Fence
	case "cmpxchg":
		return ir.CmpXchg
	case "atomicrmw":
		return ir.AtomicRMW
	case "ret":
		return ir.Ret
	case "br":
		return ir.Br
	case "switch":
		return ir.Switch
	case "unreachable":
		return ir.Unreachable
	}
	return ir.Invalid
}

func isUnsupportedInstruction(word string) bool {
	switch word {
	case "invoke", "landingpad", "resume", "catchswitch", "catchpad", "catchret", "cleanuppad", "cleanupret",
		"va_arg", "indirectbr", "callbr":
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

func flagNamed(word string) ir.Flags {
	switch word {
	case "nuw":
		return ir.NoUnsignedWrap
	case "nsw", "nusw":
		return ir.NoSignedWrap
	case "exact":
		return ir.Exact
	case "disjoint":
		return ir.Disjoint
	case "nneg":
		return ir.NonNeg
	case "samesign":
		return ir.SameSign
	case "inbounds":
		return ir.InBounds | ir.NoSignedWrap
	case "nnan":
		return ir.NoNaNs
	case "ninf":
		return ir.NoInfs
	case "nsz":
		return ir.NoSignedZeros
	case "arcp":
		return ir.AllowReciprocal
	case "contract":
		return ir.AllowContract
	case "afn":
		return ir.ApproxFunc
	case "reassoc":
		return ir.AllowReassoc
	case "fast":
		return ir.Fast
	case "volatile":
		return ir.Volatile
	case "weak":
		return ir.WeakExchange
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
	case ir.FNeg, ir.FAdd, ir.FSub, ir.FMul, ir.FDiv, ir.FRem, ir.FPTrunc, ir.FPExt, ir.FCmp, ir.Select, ir.Phi, ir.Call:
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
		flag := flagNamed(p.text)
		if flag == 0 {
			break
		}
		if flag&^allowedFlags(v.Op) != 0 {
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
func keyword[E interface {
	~uint8
	String() string
}](p *parser, first, last E, what string) E {
	for e := first; e <= last; e++ {
		if p.acceptWord(e.String()) {
			return e
		}
	}
	p.expected(what)
	return first
}
