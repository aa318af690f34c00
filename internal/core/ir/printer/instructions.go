package printer

import (
	"math"

	"minillc/internal/core/ir"
)

func (p *printer) instruction(v *ir.Value) {
	p.when(v.Type.Kind != ir.VoidType, "%%%s = ", p.localName(v, v.Name))
	if v.Op == ir.Unreachable {
		p.WriteString(v.Op.String())
		return
	}
	p.opcode(v)
	switch v.Op {
	case ir.Call:
		p.call(v)
	case ir.Phi:
		p.printf("%s", v.Type)
		for i, arg := range v.Args {
			p.when(i > 0, ",")
			p.printf(" [ ")
			p.value(arg)
			p.printf(", %%%s ]", p.localName(v.Blocks[i], v.Blocks[i].Name))
		}
	case ir.Alloca:
		p.printf("%s", v.Elem)
		p.when(len(v.Args) > 0, ", ")
		p.operands(v.Args...)
	case ir.Ret:
		p.when(len(v.Args) == 0, "void")
		p.operands(v.Args...)
	case ir.Br, ir.CondBr:
		p.operands(v.Args...)
		for _, target := range v.Blocks {
			p.when(v.Op == ir.CondBr, ", ")
			p.label(target)
		}
	case ir.Switch:
		for i, arg := range v.Args {
			p.when(i > 0, "\n    ")
			p.operands(arg)
			p.printf(", ")
			p.label(v.Blocks[i])
			p.when(i == 0, " [")
		}
		p.printf("\n  ]")
	default:
		if v.Op.IsBinary() || v.Op == ir.ICmp || v.Op == ir.FCmp {
			p.operands(v.Args[0])
			p.printf(", ")
			p.value(v.Args[1])
		} else {
			p.operandList(v)
		}
	}
	p.memoryProperties(v)
	p.attachments(v)
}

func (p *printer) label(b *ir.Block) { p.printf("label %%%s", p.localName(b, b.Name)) }

// flagOrder is the order in which LLVM writes flags, and in which it needs weak and volatile.
var flagOrder = [...]ir.Flags{
	ir.InBounds, ir.NoUnsignedWrap, ir.NoSignedWrap, ir.Exact, ir.Disjoint, ir.NonNeg, ir.SameSign, ir.Fast,
	ir.AllowReassoc, ir.NoNaNs, ir.NoInfs, ir.NoSignedZeros, ir.AllowReciprocal, ir.AllowContract, ir.ApproxFunc,
	ir.WeakExchange, ir.Volatile,
}

// opcode prints the words before the operands, each with a space after it.
func (p *printer) opcode(v *ir.Value) {
	flags := v.Flags
	p.when(flags&ir.MustTail != 0, "must")
	p.when(flags&(ir.Tail|ir.MustTail) != 0, "tail ")
	p.printf("%s ", v.Op)
	p.when((v.Op == ir.Load || v.Op == ir.Store) && v.Ordering != ir.NotAtomic, "atomic ")
	if v.Op == ir.GetElementPtr {
		p.when(flags&(ir.InBounds|ir.NoSignedWrap) == ir.NoSignedWrap, "nusw ")
		flags &^= ir.NoSignedWrap
	}
	for _, flag := range flagOrder {
		if flags&flag == flag {
			p.printf("%s ", flag)
			flags &^= flag
		}
	}
	p.when(v.Op == ir.ICmp || v.Op == ir.FCmp, "%s ", v.Pred)
	p.when(v.Op == ir.AtomicRMW, "%s ", v.RMW)
}

// operandList prints operands that each have their type, and what goes with them.
func (p *printer) operandList(v *ir.Value) {
	p.when(v.Op == ir.Load, "%s, ", v.Type)
	p.when(v.Op == ir.GetElementPtr, "%s, ", v.Elem)
	p.operands(v.Args...)
	p.when(v.Op.IsCast(), " to %s", v.Type)
	p.when(v.Op == ir.VAArg, ", %s", v.Type)
	indices := v.Details().Indices
	if v.Op != ir.ShuffleVector {
		for _, index := range indices {
			p.printf(", %d", index)
		}
		return
	}
	p.printf(", <%d x i32> <", len(indices))
	for i, index := range indices {
		p.when(i > 0, ", ")
		p.when(index < 0, "i32 poison")
		p.when(index >= 0, "i32 %d", index)
	}
	p.printf(">")
}

func (p *printer) call(v *ir.Value) {
	more, space := v.Details(), v.Callee().Type.AddrSpace
	p.result(more.CallConv, more.RetAttrs, v.Type)
	p.when(space != 0, "addrspace(%d) ", space)
	p.when(v.Elem.Variadic, "%s ", v.Elem)
	p.when(!v.Elem.Variadic, "%s ", v.Type)
	p.value(v.Callee())
	p.printf("(")
	for i, arg := range v.CallArgs() {
		p.when(i > 0, ", ")
		p.printf("%s ", arg.Type)
		if more.ArgAttrs != nil {
			p.paramAttrs(more.ArgAttrs[i], arg.Type, "%s ")
		}
		p.value(arg)
	}
	p.printf(")")
	p.attrs(more.Attrs)
	if more.ExplicitUses != nil {
		p.printf(` [ "ExplicitUse"(`)
		p.operands(more.ExplicitUses...)
		p.printf(") ]")
	}
}

func (p *printer) memoryProperties(v *ir.Value) {
	if v.Ordering != ir.NotAtomic {
		scope := v.Details().Scope
		p.when(v.Op != ir.Fence, " ")
		p.when(scope != "", "syncscope(%s) ", ir.QuoteString(scope))
		p.printf("%s", v.Ordering)
		p.when(v.Op == ir.CmpXchg, " %s", v.FailureOrdering)
	}
	p.when(v.Align != 0, ", align %d", v.Align)
	p.when(v.Op == ir.Alloca && v.Type.AddrSpace != 0, ", addrspace(%d)", v.Type.AddrSpace)
}

func (p *printer) attachments(v *ir.Value) {
	more := v.Details()
	if r, t := more.Range, v.Type.Scalar(); r != nil {
		p.printf(", !range !{%s %d, %[1]s %[3]d}", t, signed(r.Low, t), signed(r.High, t))
	}
	if more.FPMath != 0 {
		p.printf(", !fpmath !{float ")
		p.float(&ir.Value{Type: &ir.Type{Kind: ir.FloatType}, Bits: uint64(math.Float32bits(more.FPMath))})
		p.printf("}")
	}
	p.when(v.Flags&ir.NotPrivate != 0, ", !noalias.addrspace !{i32 5, i32 6}")
	for _, row := range ir.MetadataFlags {
		contents := ""
		if row.Flag == ir.NonTemporal {
			contents = "i32 1"
		}
		p.when(v.Flags&row.Flag != 0, ", !%s !{%s}", row.Kind, contents)
	}
}
