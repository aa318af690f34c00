package lower

import (
	"math/bits"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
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

// directIntrinsics are one node each, which takes their first operands.
var directIntrinsics = map[string]dag.Op{
	"smin": dag.SMin, "smax": dag.SMax, "umin": dag.UMin, "umax": dag.UMax, "abs": dag.Abs,
	"ctpop": dag.Ctpop, "ctlz": dag.Ctlz, "cttz": dag.Cttz, "bswap": dag.BSwap, "bitreverse": dag.BitReverse,
	"fshl": dag.FShl, "fshr": dag.FShr,
	"uadd.sat": dag.UAddSat, "sadd.sat": dag.SAddSat, "usub.sat": dag.USubSat, "ssub.sat": dag.SSubSat,
	"fma": dag.FMA, "fmuladd": dag.FMulAdd, "fabs": dag.FAbs, "copysign": dag.FCopySign, "sqrt": dag.FSqrt,
	"floor": dag.FFloor, "ceil": dag.FCeil, "trunc": dag.FTrunc, "round": dag.FRound,
	"rint": dag.FRint, "nearbyint": dag.FRint, "roundeven": dag.FRint,
	"minnum": dag.FMinNum, "maxnum": dag.FMaxNum, "minimumnum": dag.FMinNum, "maximumnum": dag.FMaxNum,
	"minimum": dag.FMinimum, "maximum": dag.FMaximum, "canonicalize": dag.FCanonicalize,
	"minillc.approx.exp2": dag.ApproxExp2, "minillc.approx.log2": dag.ApproxLog2, "minillc.approx.rcp": dag.ApproxRcp,
	"minillc.approx.sin": dag.ApproxSin, "minillc.approx.cos": dag.ApproxCos,
}

var reductions = map[string]dag.Op{
	"add": dag.Add, "mul": dag.Mul, "and": dag.And, "or": dag.Or, "xor": dag.Xor,
	"smin": dag.SMin, "smax": dag.SMax, "umin": dag.UMin, "umax": dag.UMax, "fadd": dag.FAdd, "fmul": dag.FMul,
	"fmin": dag.FMinNum, "fmax": dag.FMaxNum, "fminimum": dag.FMinimum, "fmaximum": dag.FMaximum,
}

func (b *builder) intrinsic(callee *ir.Func, site target.CallSite) Leaves {
	g, instr, name := b.g, site.Instr, callee.Intrinsic
	if op, ok := directIntrinsics[name]; ok {
		if (op == dag.Ctlz || op == dag.Cttz) && instr.Args[1].Bits != 0 {
			op += dag.CtlzNonZero - dag.Ctlz
		}
		return b.one(b.direct(op, instr, instr.Args[:g.Ops.Info(op).Arity]))
	}
	if result, isHint := b.hint(name, site); isHint {
		return result
	}
	b.refuseFP128(instr)
	arg := func(i int) dag.Value { return site.Args[i][0] }
	if kind, ok := strings.CutPrefix(name, "vector.reduce."); ok && reductions[kind] != dag.Dead {
		return b.one(reduce(g, reductions[kind], FlagsOf(instr), site.Args))
	}
	switch name {
	case "uadd.with.overflow", "sadd.with.overflow", "usub.with.overflow", "ssub.with.overflow", "umul.with.overflow", "smul.with.overflow":
		result, overflowed := withOverflow(g, reductionOrSub(name[1:4]), name[0] == 's', arg(0), arg(1))
		return Leaves{result, overflowed}
	case "ushl.sat", "sshl.sat":
		return b.one(shiftSaturating(g, name[0] == 's', arg(0), arg(1)))
	case "ucmp", "scmp":
		t, less := b.typeOf(instr.Type), pick(name[0] == 's', dag.SetSLT, dag.SetULT)
		return b.one(g.Apply(dag.Select, g.Apply(less, arg(0), arg(1)), g.Int(t, -1), g.Node(dag.ZExt, t, g.Apply(less, arg(1), arg(0)))))
	case "ldexp":
		return b.one(g.Make(dag.FLdexp, g.Type(arg(0)), FlagsOf(instr), 0, arg(0), exponentAsI32(g, arg(0), arg(1))))
	case "frexp":
		return Leaves{g.Apply(dag.FrexpMant, arg(0)), g.Resize(dag.SExt, b.typeOf(instr.Type.Fields[1]), g.Apply(dag.FrexpExp, arg(0)))}
	case "is.fpclass":
		return b.one(g.Apply(dag.FClass, arg(0), g.Const(g.Type(arg(0)).WithElem(dag.I32), instr.Args[1].Bits)))
	case "convert.from.fp16":
		return b.one(g.Node(dag.FPExt, b.typeOf(instr.Type), g.Node(dag.Bitcast, dag.F16, arg(0))))
	case "convert.to.fp16":
		return b.one(g.Node(dag.Bitcast, dag.I16, g.Node(dag.FPTrunc, dag.F16, arg(0))))
	case "ptrmask":
		return b.one(g.Apply(dag.And, arg(0), g.Resize(dag.ZExt, g.Type(arg(0)), arg(1))))
	case "vector.extract", "vector.insert", "vector.reverse":
		return b.one(b.rearrange(name, site))
	case "memcpy", "memcpy.inline", "memmove", "memset", "memset.inline":
		b.blockOperation(instr, strings.HasPrefix(name, "memset"))
	case "stacksave":
		return b.one(b.castSpace(g.Node(dag.StackSave, b.pointerType(target.PrivateSpace)), target.PrivateSpace, instr.Type.AddrSpace))
	case "stackrestore":
		g.Node(dag.StackRestore, dag.Void, b.castSpace(arg(0), instr.Args[0].Type.AddrSpace, target.PrivateSpace))
	case "trap", "ubsantrap":
		g.Node(dag.Trap, dag.Void)
	case "debugtrap":
		g.Node(dag.DebugTrap, dag.Void)
	default:
		g.Refuse("the intrinsic %s is not supported", callee.Name)
	}
	return nil
}

// hint builds the intrinsics that tell an optimiser something, and do nothing.
func (b *builder) hint(name string, site target.CallSite) (result Leaves, isHint bool) {
	t := site.Instr.Type
	switch name {
	case "assume", "lifetime.start", "lifetime.end", "invariant.start", "invariant.end", "sideeffect", "donothing",
		"experimental.noalias.scope.decl", "prefetch", "var.annotation", "pseudoprobe", "fake.use", "codeview.annotation":
		return b.fill(t, b.g.Undef), true
	case "expect", "expect.with.probability", "annotation", "ptr.annotation", "ssa.copy",
		"launder.invariant.group", "strip.invariant.group":
		return site.Args[0], true
	case "arithmetic.fence":
		return b.one(b.g.Apply(dag.Freeze, site.Args[0][0])), true
	case "is.constant":
		return b.one(b.g.Bool(site.Instr.Args[0].Op == ir.ConstInt || site.Instr.Args[0].Op == ir.ConstFloat)), true
	case "allow.ubsan.check", "allow.runtime.check":
		return b.one(b.g.Bool(true)), true
	case "objectsize": // unknown: 0 for a minimum, -1 for a maximum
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

func reductionOrSub(name string) dag.Op { return pick(name == "sub", dag.Sub, reductions[name]) }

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

func (b *builder) rearrange(name string, site target.CallSite) dag.Value {
	elements, args := Elements(b.g, site.Args[0][0]), site.Instr.CallArgs()
	start := min(args[len(args)-1].Bits, uint64(len(elements)))
	switch name {
	case "vector.reverse":
		slices.Reverse(elements)
	case "vector.insert":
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
