package rule

import (
	"math/bits"

	"minillc/dag"
)

// Operands are the values that a guard is asked about.
type Operands [3]dag.Value

// GuardFunc tests something that a pattern cannot say.
type GuardFunc func(g *dag.Graph, x Operands) bool

// MeaningFunc builds what a guard promises.
type MeaningFunc func(g *dag.Graph, x Operands) dag.Value

// GuardInfo is one word of the vocabulary of conditions.
type GuardInfo struct {
	Arity int
	Test  GuardFunc
	// Meaning builds an i1 that is true whenever Test passes, and that equals Test if the operands are
	// constants. It is what the rule checker may assume, which is nothing if it returns dag.None.
	// It is nil if the guard says only whether a rule pays.
	Meaning MeaningFunc
}

var sharedGuards = map[string]GuardInfo{
	"one_use":   {Arity: 1, Test: func(g *dag.Graph, x Operands) bool { return g.OneUse(x[0]) }},
	"divergent": {Arity: 1, Test: func(g *dag.Graph, x Operands) bool { return g.At(x[0]).Divergent }},
	"constant":  {Arity: 1, Test: func(g *dag.Graph, x Operands) bool { return g.Op(x[0]) == dag.Const }},
	"flushes":   {Arity: 1, Test: func(g *dag.Graph, x Operands) bool { return g.Flushes(g.Type(x[0])) }},

	"keeps_f32_denormals": {Arity: 1, Test: func(g *dag.Graph, _ Operands) bool {
		return !g.FlushF32 && !g.MayFlushF32
	}},

	"same_type": onTypes(func(a, b dag.Type) bool { return a == b }),
	"narrower":  onTypes(func(a, b dag.Type) bool { return a.Bits() < b.Bits() }),

	"pow2": {1, onConstant(0, func(_ *dag.Graph, _ dag.Value, k uint64) bool {
		return bits.OnesCount64(k) == 1
	}), ofScalars(meansOneRun(-1))},
	"lowmask": {1, onConstant(0, func(_ *dag.Graph, _ dag.Value, k uint64) bool {
		return k != 0 && k&(k+1) == 0
	}), ofScalars(meansOneRun(1))},

	"disjoint": {2, func(g *dag.Graph, x Operands) bool {
		return g.AreDisjoint(x[0], x[1])
	}, ofScalars(meansDisjoint)},
	"nonnegative": {1, func(g *dag.Graph, x Operands) bool {
		return g.IsNonNegative(x[0])
	}, ofScalars(meansNonNegative)},
	"nonzero": {1, func(g *dag.Graph, x Operands) bool { return g.Facts(x[0]).One != 0 }, ofScalars(meansNonZero)},
	"zero_bits": {2, onConstant(1, func(g *dag.Graph, v dag.Value, mask uint64) bool {
		return g.UnsignedMax(v)&mask == 0
	}), ofScalars(meansDisjoint)},
	"fits_unsigned": {2, onConstant(1, func(g *dag.Graph, v dag.Value, n uint64) bool {
		return uint64(g.UnsignedBits(v)) <= n
	}), ofScalars(meansFitsUnsigned)},
	"fits_signed": {2, onConstant(1, func(g *dag.Graph, v dag.Value, n uint64) bool {
		return uint64(g.SignedBits(v)) <= n
	}), ofScalars(meansFitsSigned)},

	"never_nan": {1, func(g *dag.Graph, x Operands) bool { return g.IsNeverNaN(x[0]) }, meansNotOfClass(dag.ClassNaN)},
	"canonical": {1, func(g *dag.Graph, x Operands) bool {
		return g.IsCanonical(x[0])
	}, meansNotOfClass(dag.ClassSignalingNaN)},
}

func onTypes(test func(a, b dag.Type) bool) GuardInfo {
	holds := func(g *dag.Graph, x Operands) bool { return test(g.Type(x[0]), g.Type(x[1])) }
	return GuardInfo{2, holds, func(g *dag.Graph, x Operands) dag.Value { return g.Bool(holds(g, x)) }}
}

// onConstant makes a guard on the first operand that holds only if operand i is a constant.
func onConstant(i int, test func(g *dag.Graph, v dag.Value, k uint64) bool) GuardFunc {
	return func(g *dag.Graph, x Operands) bool {
		k, ok := g.Constant(x[i])
		return ok && test(g, x[0], k)
	}
}
