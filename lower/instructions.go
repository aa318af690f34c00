package lower

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/routines"
)

// directOps are the instructions that are one node with the same operands.
var directOps = [...]dag.Op{
	ir.FNeg: dag.FNeg, ir.Add: dag.Add, ir.Sub: dag.Sub, ir.Mul: dag.Mul,
	ir.UDiv: dag.UDiv, ir.SDiv: dag.SDiv, ir.URem: dag.URem, ir.SRem: dag.SRem,
	ir.Shl: dag.Shl, ir.LShr: dag.Srl, ir.AShr: dag.Sra, ir.And: dag.And, ir.Or: dag.Or, ir.Xor: dag.Xor,
	ir.FAdd: dag.FAdd, ir.FSub: dag.FSub, ir.FMul: dag.FMul, ir.FDiv: dag.FDiv,
	ir.Trunc: dag.Trunc, ir.ZExt: dag.ZExt, ir.SExt: dag.SExt, ir.FPTrunc: dag.FPTrunc, ir.FPExt: dag.FPExt,
	ir.FPToUI: dag.FPToUI, ir.FPToSI: dag.FPToSI, ir.UIToFP: dag.UIToFP, ir.SIToFP: dag.SIToFP, ir.BitCast: dag.Bitcast,
	ir.Unreachable: dag.Dead,
}

var comparisons = [...]struct {
	op      dag.Op
	swapped bool
}{
	ir.EQ: {op: dag.SetEQ}, ir.NE: {op: dag.SetNE},
	ir.ULT: {op: dag.SetULT}, ir.ULE: {op: dag.SetULE}, ir.UGT: {dag.SetULT, true}, ir.UGE: {dag.SetULE, true},
	ir.SLT: {op: dag.SetSLT}, ir.SLE: {op: dag.SetSLE}, ir.SGT: {dag.SetSLT, true}, ir.SGE: {dag.SetSLE, true},
	ir.FOEQ: {op: dag.SetOEQ}, ir.FONE: {op: dag.SetONE}, ir.FORD: {op: dag.SetOrd},
	ir.FUEQ: {op: dag.SetUEQ}, ir.FUNE: {op: dag.SetUNE}, ir.FUNO: {op: dag.SetUno},
	ir.FOLT: {op: dag.SetOLT}, ir.FOLE: {op: dag.SetOLE}, ir.FOGT: {dag.SetOLT, true}, ir.FOGE: {dag.SetOLE, true},
	ir.FULT: {op: dag.SetFULT}, ir.FULE: {op: dag.SetFULE}, ir.FUGT: {dag.SetFULT, true}, ir.FUGE: {dag.SetFULE, true},
}

var flagPairs = [...]struct {
	from ir.Flags
	to   dag.Flags
}{
	{ir.NoUnsignedWrap, dag.NoUnsignedWrap}, {ir.NoSignedWrap, dag.NoSignedWrap}, {ir.Exact, dag.Exact},
	{ir.Disjoint, dag.Disjoint}, {ir.NoNaNs, dag.NoNaNs}, {ir.NoInfs, dag.NoInfs},
	{ir.NoSignedZeros, dag.NoSignedZeros}, {ir.AllowReciprocal, dag.AllowReciprocal},
	{ir.AllowContract, dag.AllowContract}, {ir.ApproxFunc, dag.ApproxFunc}, {ir.AllowReassoc, dag.AllowReassoc},
}

// FlagsOf returns the promises that an instruction makes.
func FlagsOf(instr *ir.Value) (flags dag.Flags) {
	if instr.Flags != 0 {
		for _, pair := range flagPairs {
			if instr.Flags&pair.from != 0 {
				flags |= pair.to
			}
		}
	}
	if ulps := instr.Details().FPMath; ulps >= 2.5 {
		flags |= dag.Within1ULP | dag.Within2ULP
	} else if ulps >= 1 {
		flags |= dag.Within1ULP
	}
	return flags
}

// instruction builds anything but a terminator; a constant expression too.
func (b *builder) instruction(instr *ir.Value) Leaves {
	g := b.g
	if result, inlined := b.inlineRoutine(instr); inlined {
		return result
	}
	if b.mayDivideShort(instr) {
		return b.one(b.divideShortOrLong(instr))
	}
	if instr.Op == ir.BitCast && isFlatPointer(instr.Type) {
		return b.leavesLike(instr, instr.Args[0])
	}
	if op := directOps[instr.Op]; op != dag.Dead {
		return b.one(b.direct(op, instr, instr.Args))
	}
	switch instr.Op {
	case ir.ICmp, ir.FCmp:
		return b.one(b.compare(instr))
	case ir.PtrToInt, ir.IntToPtr:
		return b.one(g.Resize(dag.ZExt, b.typeOf(instr.Type), b.value(instr.Args[0])))
	case ir.AddrSpaceCast:
		return b.one(b.addrSpaceCast(instr))
	case ir.GetElementPtr:
		b.refuseHandle(instr.Type)
		return b.one(b.elementAddress(instr))
	case ir.Select:
		return b.selectLeaves(instr)
	case ir.Freeze:
		frozen := slices.Clone(b.leaves(instr.Args[0]))
		for i, leaf := range frozen {
			frozen[i] = g.Apply(dag.Freeze, leaf)
		}
		return frozen
	case ir.Phi:
		if space := b.keptSpace(instr); space != 0 {
			return b.one(g.Node(dag.Phi, b.pointerType(space)))
		}
		if b.routines.Optimize && carriesBytes(instr) {
			packed := g.Node(dag.Phi, dag.I32.Vector(int(instr.Type.Len/4)))
			return b.one(g.Node(dag.Bitcast, b.typeOf(instr.Type), packed))
		}
		return b.fill(instr.Type, func(t dag.Type) dag.Value { return g.Node(dag.Phi, t) })
	case ir.Call:
		return b.call(instr)
	case ir.ExtractElement, ir.InsertElement:
		return b.one(b.elementAccess(instr))
	case ir.ShuffleVector:
		return b.one(b.shuffle(instr))
	case ir.ExtractValue:
		first, end := leafRange(instr.Args[0].Type, instr.More.Indices)
		return b.leaves(instr.Args[0])[first:end:end]
	case ir.InsertValue:
		first, _ := leafRange(instr.Type, instr.More.Indices)
		leaves := slices.Clone(b.leaves(instr.Args[0]))
		copy(leaves[first:], b.leaves(instr.Args[1]))
		return leaves
	}
	return b.memoryInstruction(instr)
}

// carriesBytes reports whether a phi passes on a vector of bytes that come four to a register, and are best left so.
func carriesBytes(phi *ir.Value) bool {
	t := phi.Type
	if t.Kind != ir.VectorType || t.Elem.Kind != ir.IntType || t.Elem.Bits != 8 || t.Len%4 != 0 {
		return false
	}
	return !slices.ContainsFunc(phi.Args, func(arg *ir.Value) bool {
		return !arg.IsConstant() && !slices.Contains([]ir.Op{ir.Load, ir.Phi, ir.BitCast, ir.ShuffleVector}, arg.Op)
	})
}

func (b *builder) direct(op dag.Op, instr *ir.Value, operands []*ir.Value) dag.Value {
	var args [3]dag.Value
	for i, operand := range operands {
		args[i] = b.value(operand)
	}
	if op != dag.Bitcast {
		b.refuseFP128(instr)
	}
	return b.g.Make(op, b.typeOf(instr.Type), FlagsOf(instr), 0, args[:len(operands)]...)
}

func (b *builder) refuseFP128(instr *ir.Value) {
	if instr.Type.Scalar().Kind == ir.FP128Type ||
		len(instr.Args) > 0 && instr.Args[0].Type.Scalar().Kind == ir.FP128Type {
		b.g.Refuse("%s on fp128 is not supported", instr.Op)
	}
}

func (b *builder) compare(instr *ir.Value) dag.Value {
	t := b.typeOf(instr.Type)
	if instr.Pred == ir.FFalse || instr.Pred == ir.FTrue {
		return b.g.Const(t, uint64(instr.Pred))
	}
	b.refuseFP128(instr)
	var x, y dag.Value
	if space := b.keptSpace(instr.Args[0]); space != 0 && space == b.keptSpace(instr.Args[1]) && instr.Pred <= ir.NE {
		x, y = b.pointerIn(space, instr.Args[0]), b.pointerIn(space, instr.Args[1])
	} else {
		x, y = b.value(instr.Args[0]), b.value(instr.Args[1])
	}
	comparison := comparisons[instr.Pred]
	if comparison.swapped {
		x, y = y, x
	}
	return b.g.Make(comparison.op, t, FlagsOf(instr)&(dag.NoNaNs|dag.NoInfs), 0, x, y)
}

func (b *builder) selectLeaves(instr *ir.Value) Leaves {
	condition := b.value(instr.Args[0])
	chosen, others := b.leafPool.Clone(b.leavesLike(instr, instr.Args[1])), b.leavesLike(instr, instr.Args[2])
	for i, leaf := range chosen {
		// Of a select's flags, only nsz says something about more than its own result.
		chosen[i] = b.g.Make(dag.Select, b.g.Type(leaf), FlagsOf(instr)&dag.NoSignedZeros, 0, condition, leaf,
			others[i])
	}
	return chosen
}

func (b *builder) elementAccess(instr *ir.Value) dag.Value {
	g, vector := b.g, b.value(instr.Args[0])
	index := g.Resize(dag.ZExt, dag.I32, b.value(instr.Args[len(instr.Args)-1]))
	switch {
	case instr.Op == ir.ExtractElement:
		return g.Node(dag.Extract, b.typeOf(instr.Type), vector, index)
	case !g.Type(vector).IsVector():
		return b.value(instr.Args[1])
	}
	return g.Node(dag.Insert, g.Type(vector), vector, b.value(instr.Args[1]), index)
}

func (b *builder) shuffle(instr *ir.Value) dag.Value {
	g, sources := b.g, [2]dag.Value{b.value(instr.Args[0]), b.value(instr.Args[1])}
	lanes, elements := g.Type(sources[0]).Lanes(), make([]dag.Value, len(instr.More.Indices))
	for i, index := range instr.More.Indices {
		if index < 0 {
			elements[i] = g.Undef(g.Type(sources[0]).Elem())
		} else {
			elements[i] = g.Element(sources[int(index)/lanes], int(index)%lanes)
		}
	}
	return g.Node(dag.BuildVector, b.typeOf(instr.Type), elements...)
}

// inlineRoutine builds instr from a routine written in IR, if it has one.
func (b *builder) inlineRoutine(instr *ir.Value) (result Leaves, inlined bool) {
	instr, addresses := b.withInferredSpaces(instr)
	b.routines.Nested = b.inlined
	routine, err := routines.For(instr, &b.routines)
	if err != nil {
		b.g.Refuse("%v", err)
	}
	if routine == nil {
		return nil, false
	}
	args, lanes := make([]Leaves, len(routine.Params)), 0
	for i, param := range routine.Params {
		if i < len(addresses) && addresses[i] != dag.None {
			args[i] = b.one(addresses[i])
		} else {
			args[i] = b.leaves(instr.Args[i])
		}
		if instr.Args[i].Type.Kind == ir.VectorType && param.Type.Kind != ir.VectorType {
			lanes = int(instr.Args[i].Type.Len)
		}
	}
	if lanes == 0 {
		return b.inline(routine, args), true
	}
	return b.inlineForEachLane(routine, args, lanes), true
}

func (b *builder) inlineForEachLane(routine *ir.Func, args []Leaves, lanes int) Leaves {
	columns := make([][]dag.Value, countLeaves(routine.Type.Elem))
	for lane := range lanes {
		elements := make([]Leaves, len(args))
		for i, arg := range args {
			elements[i] = b.one(b.g.Element(arg[0], lane))
		}
		for i, leaf := range b.inline(routine, elements) {
			columns[i] = append(columns[i], leaf)
		}
	}
	result := make(Leaves, len(columns))
	for i, column := range columns {
		result[i] = b.g.Vector(column...)
	}
	return result
}
