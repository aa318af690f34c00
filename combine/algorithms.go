package combine

import (
	"math"

	"minillc/dag"
	"minillc/internal/core/mem"
	"minillc/internal/core/rule"
	"minillc/lower"
)

var algorithms = []*rule.Rule{
	rule.Func("divide-by-constant", "A multiplication by the reciprocal is far cheaper.", lower.DivideByConstant,
		dag.UDiv, dag.SDiv, dag.URem, dag.SRem),
	rule.Func("fdiv-by-constant", "A power of two has an exact reciprocal, and arcp allows any other.", floatReciprocal,
		dag.FDiv),
	rule.Func("phi-of-one-value", "A phi that merges only one value, and itself, is that value.", trivialPhi, dag.Phi),
	rule.Func("extend-in-load", "A narrow load extends for free.", extendInLoad, dag.SExtIn),
	rule.Func("forward-store", "A load straight after a store to the same place gets what was stored.", forwardStore,
		dag.Load),
}

func floatReciprocal(g *dag.Graph, v dag.Value) dag.Value {
	t := g.Type(v)
	k, isConstant := g.Constant(g.Arg(v, 1))
	if !isConstant || !t.IsSimple() || dag.ClassOf(t, k)&dag.ClassNormal == 0 {
		return dag.None
	}
	reciprocal := dag.FloatBits(t, 1/dag.FloatValue(t, k))
	fraction, _ := math.Frexp(dag.FloatValue(t, k))
	if dag.ClassOf(t, reciprocal)&dag.ClassNormal == 0 || math.Abs(fraction) != 0.5 && !g.Has(v, dag.AllowReciprocal) {
		return dag.None
	}
	return g.Make(dag.FMul, t, g.At(v).Flags, 0, g.Arg(v, 0), g.Const(t, reciprocal))
}

func trivialPhi(g *dag.Graph, v dag.Value) dag.Value {
	only := dag.None
	for _, arg := range g.Args(v) {
		if arg != v && only != dag.None && arg != only {
			return dag.None
		} else if arg != v {
			only = arg
		}
	}
	return only
}

func extendInLoad(g *dag.Graph, v dag.Value) dag.Value {
	load := g.Arg(v, 0)
	if width, _ := g.Constant(g.Arg(v, 1)); g.Op(load) != dag.Load || !g.OneUse(load) || !g.CanRepeat(load) ||
		width != 8*uint64(g.Access(load).NarrowBytes()) {
		return dag.None
	}
	return g.Load(g.Type(v), g.Access(load)|mem.SignExtends, g.Arg(load, 0))
}

func forwardStore(g *dag.Graph, v dag.Value) dag.Value {
	store, access, t := g.At(v).Chain, g.Access(v), g.Type(v)
	if g.Op(store) != dag.Store || g.Arg(store, 0) != g.Arg(v, 0) || !access.IsPlain() || !g.Access(store).IsPlain() ||
		g.Access(store).Space() != access.Space() || g.AccessedType(store) != t ||
		g.AccessedBytes(store) != g.AccessedBytes(v) {
		return dag.None
	}
	switch stored, narrow := g.Arg(store, 1), 8*access.NarrowBytes(); {
	case narrow == 0:
		return stored
	case access&mem.SignExtends != 0:
		return g.ApplyConst(dag.SExtIn, stored, int64(narrow))
	default:
		return g.ApplyConst(dag.And, stored, int64(dag.LowBits(narrow)))
	}
}
