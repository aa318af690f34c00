package rule

import (
	"math/bits"

	"minillc/dag"
)

// Operands are the values that a guard is asked about.
type Operands [3]dag.Value

// GuardFunc tests something that a pattern cannot say.
type GuardFunc func(g *dag.Graph, x Operands) bool

// GuardInfo is one word of the vocabulary of conditions.
type GuardInfo struct {
	Arity int
	Test  GuardFunc
}

var sharedGuards = map[string]GuardInfo{
	// These three say only whether a rule pays.
	"one_use":   {1, func(g *dag.Graph, x Operands) bool { return g.OneUse(x[0]) }},
	"divergent": {1, func(g *dag.Graph, x Operands) bool { return g.At(x[0]).Divergent }},
	"constant":  {1, func(g *dag.Graph, x Operands) bool { return g.Op(x[0]) == dag.Const }},

	"undefined": {1, func(g *dag.Graph, x Operands) bool { return g.Op(x[0]) == dag.Undef }},
	"same_type": {2, func(g *dag.Graph, x Operands) bool { return g.Type(x[0]) == g.Type(x[1]) }},
	"narrower":  {2, func(g *dag.Graph, x Operands) bool { return g.Type(x[0]).Bits() < g.Type(x[1]).Bits() }},
	"flushes":   {1, func(g *dag.Graph, x Operands) bool { return g.Flushes(g.Type(x[0])) }},

	"pow2":    {1, onConstant(0, func(_ *dag.Graph, _ dag.Value, k uint64) bool { return bits.OnesCount64(k) == 1 })},
	"lowmask": {1, onConstant(0, func(_ *dag.Graph, _ dag.Value, k uint64) bool { return k != 0 && k&(k+1) == 0 })},

	"disjoint":    {2, func(g *dag.Graph, x Operands) bool { return g.AreDisjoint(x[0], x[1]) }},
	"nonnegative": {1, func(g *dag.Graph, x Operands) bool { return g.IsNonNegative(x[0]) }},
	"nonzero":     {1, func(g *dag.Graph, x Operands) bool { return g.Facts(x[0]).One != 0 }},
	"zero_bits":   {2, onConstant(1, func(g *dag.Graph, v dag.Value, mask uint64) bool { return g.UnsignedMax(v)&mask == 0 })},
	"fits_unsigned": {2, onConstant(1, func(g *dag.Graph, v dag.Value, n uint64) bool {
		return uint64(g.UnsignedBits(v)) <= n
	})},
	"fits_signed": {2, onConstant(1, func(g *dag.Graph, v dag.Value, n uint64) bool { return uint64(g.SignedBits(v)) <= n })},

	"never_nan": {1, func(g *dag.Graph, x Operands) bool { return g.IsNeverNaN(x[0]) }},
	"canonical": {1, func(g *dag.Graph, x Operands) bool { return g.IsCanonical(x[0]) }},
}

// onConstant makes a guard on the first operand that holds only if operand i is a constant.
func onConstant(i int, test func(g *dag.Graph, v dag.Value, k uint64) bool) GuardFunc {
	return func(g *dag.Graph, x Operands) bool {
		k, ok := g.Constant(x[i])
		return ok && test(g, x[0], k)
	}
}
