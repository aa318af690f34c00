package lower

import (
	"math/bits"
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/target"
)

func (b *builder) call(instr *ir.Value) Leaves {
	b.checkType(instr.Type)
	callee := instr.CalledFunc()
	site := target.CallSite{Instr: instr, Args: b.valuePool.Take(len(instr.CallArgs()))}
	for i, arg := range instr.CallArgs() {
		site.Args[i] = b.leaves(arg)
	}
	switch {
	case instr.Callee().Op == ir.InlineAsm && b.isUnusedAssembly(instr):
		return nil
	case instr.Callee().Op == ir.InlineAsm:
		return b.abi.InlineAsm(site)
	case callee == nil:
		site.Callee = b.value(instr.Callee())
	case b.inlined && callee.IsDefined():
		return b.inline(callee, site.Args)
	case !callee.IsDefined():
		if result, known := b.abi.Intrinsic(site); known {
			return b.assertRange(instr, result)
		}
		if callee.Intrinsic != "" {
			return b.intrinsic(callee, site)
		}
	}
	return b.abi.Call(site)
}

// assertRange records how many bits the range of a call's result needs.
func (b *builder) assertRange(instr *ir.Value, result Leaves) Leaves {
	for _, r := range [...]*ir.Range{instr.Details().Range, instr.Details().RetAttrs.Range} {
		if r != nil && instr.Type.Kind == ir.IntType && r.Low < r.High && r.High > 1 {
			result = b.one(b.g.ApplyConst(dag.AssertZExt, result[0], int64(bits.Len64(r.High-1))))
		}
	}
	return result
}

// intrinsic builds a generic intrinsic as its row says.
func (b *builder) intrinsic(callee *ir.Func, site target.CallSite) Leaves {
	g, instr, row := b.g, site.Instr, intrinsic.Of(callee)
	if result, isHint := b.hint(row.Kind, site); isHint {
		return result
	}
	op, _ := g.Ops.Lookup(row.Operation)
	if row.Kind == intrinsic.CountZeros && instr.Args[1].Bits != 0 {
		op = pick(op == dag.Ctlz, dag.CtlzNonZero, dag.CttzNonZero)
	}
	if row.Kind == intrinsic.Node || row.Kind == intrinsic.CountZeros {
		return b.one(b.direct(op, instr, instr.Args[:g.Ops.Info(op).Arity]))
	}
	b.refuseFP128(instr)
	arg := func(i int) dag.Value { return site.Args[i][0] }
	switch row.Kind {
	case intrinsic.Reduction:
		return b.one(reduce(g, op, FlagsOf(instr), site.Args))
	case intrinsic.SignedOverflow, intrinsic.UnsignedOverflow:
		result, overflowed := withOverflow(g, op, row.Kind == intrinsic.SignedOverflow, arg(0), arg(1))
		return Leaves{result, overflowed}
	case intrinsic.SaturatingShift:
		return b.one(shiftSaturating(g, op == dag.Sra, arg(0), arg(1)))
	case intrinsic.ThreeWay:
		t := b.typeOf(instr.Type)
		return b.one(g.Apply(dag.Select, g.Apply(op, arg(0), arg(1)), g.Int(t, -1),
			g.Node(dag.ZExt, t, g.Apply(op, arg(1), arg(0)))))
	case intrinsic.Scale:
		return b.one(g.Make(dag.FLdexp, g.Type(arg(0)), FlagsOf(instr), 0, arg(0), exponentAsI32(g, arg(0), arg(1))))
	case intrinsic.SplitExponent:
		return Leaves{
			g.Apply(dag.FrexpMant, arg(0)),
			g.Resize(dag.SExt, b.typeOf(instr.Type.Fields[1]), g.Apply(dag.FrexpExp, arg(0))),
		}
	case intrinsic.Classify:
		return b.one(g.Apply(dag.FClass, arg(0), g.Const(g.Type(arg(0)).WithElem(dag.I32), instr.Args[1].Bits)))
	case intrinsic.FromHalfBits:
		return b.one(g.Node(dag.FPExt, b.typeOf(instr.Type), g.Node(dag.Bitcast, dag.F16, arg(0))))
	case intrinsic.ToHalfBits:
		return b.one(g.Node(dag.Bitcast, dag.I16, g.Node(dag.FPTrunc, dag.F16, arg(0))))
	case intrinsic.MaskPointer:
		return b.one(g.Apply(dag.And, arg(0), g.Resize(dag.ZExt, g.Type(arg(0)), arg(1))))
	case intrinsic.Subvector, intrinsic.InsertSubvector, intrinsic.Reverse:
		return b.one(b.rearrange(row.Kind, site))
	case intrinsic.Copy, intrinsic.Fill:
		b.blockOperation(instr, row.Kind == intrinsic.Fill)
	case intrinsic.SaveStack:
		return b.one(b.castSpace(g.Node(dag.StackSave, b.pointerType(target.PrivateSpace)), target.PrivateSpace,
			instr.Type.AddrSpace))
	case intrinsic.RestoreStack:
		g.Node(dag.StackRestore, dag.Void, b.castSpace(arg(0), instr.Args[0].Type.AddrSpace, target.PrivateSpace))
	case intrinsic.Trap:
		g.Node(dag.Trap, dag.Void)
	case intrinsic.DebugTrap:
		g.Node(dag.DebugTrap, dag.Void)
	default:
		g.Refuse("the intrinsic %s is not supported", callee.Name)
	}
	return nil
}

// hint builds the intrinsics that tell an optimiser something, and do nothing.
func (b *builder) hint(kind intrinsic.Kind, site target.CallSite) (result Leaves, isHint bool) {
	t := site.Instr.Type
	switch kind {
	case intrinsic.Hint, intrinsic.Lifetime:
		return b.fill(t, b.g.Undef), true
	case intrinsic.Identity:
		return site.Args[0], true
	case intrinsic.IsConstant:
		return b.one(b.g.Bool(site.Instr.Args[0].Op == ir.ConstInt || site.Instr.Args[0].Op == ir.ConstFloat)), true
	case intrinsic.True:
		return b.one(b.g.Bool(true)), true
	case intrinsic.ObjectSize: // unknown: 0 for a minimum, -1 for a maximum
		return b.one(b.g.Const(b.typeOf(t), site.Instr.Args[1].Bits-1)), true
	}
	return nil, false
}

func pick[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}

// reduce combines the lanes as a tree, unless the order of a float sum or product is fixed.
func reduce(g *dag.Graph, op dag.Op, flags dag.Flags, args []Leaves) dag.Value {
	vector := args[len(args)-1][0]
	combine := func(x, y dag.Value) dag.Value { return g.Make(op, g.Type(x), flags, 0, x, y) }
	terms, hasStart := Elements(g, vector), len(args) == 2
	for len(terms) > 1 && (!hasStart || flags&dag.AllowReassoc != 0) {
		half := len(terms) / 2
		for i := range half {
			terms[i] = combine(terms[i], terms[half+i])
		}
		terms = append(terms[:half], terms[2*half:]...)
	}
	if !hasStart {
		return terms[0]
	}
	total := args[0][0]
	for _, term := range terms {
		total = combine(total, term)
	}
	return total
}

// Elements returns the lanes of a vector, or a scalar alone.
func Elements(g *dag.Graph, vector dag.Value) []dag.Value {
	elements := make([]dag.Value, g.Type(vector).Lanes())
	for i := range elements {
		elements[i] = g.Element(vector, i)
	}
	return elements
}

func (b *builder) rearrange(kind intrinsic.Kind, site target.CallSite) dag.Value {
	elements, args := Elements(b.g, site.Args[0][0]), site.Instr.CallArgs()
	start := min(args[len(args)-1].Bits, uint64(len(elements)))
	switch kind {
	case intrinsic.Reverse:
		slices.Reverse(elements)
	case intrinsic.InsertSubvector:
		copy(elements[start:], Elements(b.g, site.Args[1][0]))
	default:
		if start+site.Instr.Type.Len > uint64(len(elements)) {
			return b.g.Undef(b.typeOf(site.Instr.Type))
		}
		elements = elements[start:][:site.Instr.Type.Len]
	}
	return b.g.Vector(elements...)
}

// exponentAsI32 clamps a wider exponent, which beyond i32 can only give zero or infinity.
func exponentAsI32(g *dag.Graph, x, exponent dag.Value) dag.Value {
	if g.Type(exponent).ElemBits() > 32 {
		exponent = g.ApplyConst(dag.SMin, g.ApplyConst(dag.SMax, exponent, -1<<31), 1<<31-1)
	}
	exponent = g.Resize(dag.SExt, g.Type(exponent).WithElem(dag.I32), exponent)
	if !g.Type(exponent).IsVector() {
		return g.Splat(g.Type(x).WithElem(dag.I32), exponent)
	}
	return exponent
}
