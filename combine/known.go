package combine

import (
	"math/bits"

	"minillc/dag"
	"minillc/internal/core/rule"
)

var knownBitsRules = []*rule.Rule{
	rule.Func("all-bits-known", "A value whose every bit is known is a constant.", knownConstant,
		dag.And, dag.Or, dag.Xor, dag.Shl, dag.Srl, dag.Sra, dag.Mul, dag.MulHiU, dag.Trunc, dag.Hi, dag.AssertZExt),
	rule.Func("compare-known", "The operands' ranges decide the comparison.", knownComparison,
		dag.SetEQ, dag.SetNE, dag.SetULT, dag.SetSLT),
	rule.Func("demanded-bits", "An operand need not be right in the bits that its user ignores.", simplifyOperand,
		dag.And, dag.Or, dag.Trunc, dag.Shl, dag.Srl, dag.Sra, dag.SExtIn, dag.Store),
}

func knownConstant(g *dag.Graph, v dag.Value) dag.Value {
	if t, facts := g.Type(v), g.Facts(v); t.IsSimple() && facts.Zero|facts.One == t.Mask() {
		return g.Const(t, facts.One)
	}
	return dag.None
}

func knownComparison(g *dag.Graph, v dag.Value) dag.Value {
	op, t := g.Op(v), g.Type(g.Arg(v, 0))
	if !t.IsSimple() {
		return dag.None
	}
	a, b := g.Facts(g.Arg(v, 0)), g.Facts(g.Arg(v, 1))
	if op == dag.SetEQ || op == dag.SetNE {
		if a.One&b.Zero|a.Zero&b.One != 0 {
			return g.Bool(op == dag.SetNE)
		}
		return dag.None
	}
	// Flipping the sign bit turns the signed order into the unsigned one.
	bounds := func(f dag.Facts) (low, high uint64) {
		if differ := (f.Zero ^ f.One) & t.SignBit(); op == dag.SetSLT {
			f.Zero, f.One = f.Zero^differ, f.One^differ
		}
		return f.One, t.Mask() &^ f.Zero
	}
	aLow, aHigh := bounds(a)
	bLow, bHigh := bounds(b)
	if aHigh < bLow || aLow >= bHigh {
		return g.Bool(aHigh < bLow)
	}
	return dag.None
}

// demandDepth bounds how far below a node its demands are followed.
const demandDepth = 5

func simplifyOperand(g *dag.Graph, v dag.Value) dag.Value {
	if g.Op(v) == dag.Store {
		access := g.Access(v)
		if access.NarrowBytes() == 0 {
			return dag.None
		}
		if simpler := demand(g, g.Arg(v, 1), dag.LowBits(8*access.NarrowBytes()), demandDepth); simpler != g.Arg(v, 1) {
			return g.Store(access, g.Arg(v, 0), simpler)
		}
		return dag.None
	}
	if !g.Type(v).IsSimple() {
		return dag.None
	}
	if bypassed := bypass(g, v, g.Type(v).Mask()); bypassed != v {
		return bypassed
	}
	return rebuild(g, v, g.Type(v).Mask(), demandDepth)
}

// demand returns v, or something simpler that agrees with it in the bits of mask.
func demand(g *dag.Graph, v dag.Value, mask uint64, depth int) dag.Value {
	t, facts := g.Type(v), g.Facts(v)
	mask &= t.Mask()
	if mask == t.Mask() || !t.IsSimple() || !t.IsInt() || g.Op(v) == dag.Const || depth == 0 {
		return v
	}
	if mask&^(facts.Zero|facts.One) == 0 {
		return g.Const(t, facts.One&mask)
	}
	if bypassed := bypass(g, v, mask); bypassed != v || !g.OneUse(v) {
		return bypassed
	}
	switch op := g.Op(v); op {
	case dag.ZExt, dag.SExt:
		if from := g.Type(g.Arg(v, 0)); mask&^from.Mask() == 0 && from != dag.I1 {
			return g.Node(dag.AnyExt, t, g.Arg(v, 0))
		}
	case dag.Sra:
		if k, ok := g.Constant(g.Arg(v, 1)); ok && mask&^(t.Mask()>>k) == 0 {
			return g.Apply(dag.Srl, g.Arg(v, 0), g.Arg(v, 1))
		}
	}
	return rebuild(g, v, mask, depth)
}

// bypass returns an operand that already equals v in the bits of mask, or v.
func bypass(g *dag.Graph, v dag.Value, mask uint64) dag.Value {
	switch op := g.Op(v); op {
	case dag.And, dag.Or, dag.Xor, dag.Add:
		for i := range 2 {
			kept, other := g.Facts(g.Arg(v, i)), g.Facts(g.Arg(v, 1-i))
			if op == dag.And && mask&^(other.One|kept.Zero) == 0 || op == dag.Or && mask&^(other.Zero|kept.One) == 0 ||
				op == dag.Xor && mask&^other.Zero == 0 || op == dag.Add && upTo(mask)&^other.Zero == 0 {
				return g.Arg(v, i)
			}
		}
	case dag.SExtIn:
		if n, ok := g.Constant(g.Arg(v, 1)); ok && (mask>>n == 0 || uint64(g.SignedBits(g.Arg(v, 0))) <= n) {
			return g.Arg(v, 0)
		}
	}
	return v
}

// upTo returns the bits that can carry into those of mask, and those themselves.
func upTo(mask uint64) uint64 { return dag.LowBits(bits.Len64(mask)) }

// rebuild passes the demand on to v's operands. The new node has no flags, since its other bits may differ.
func rebuild(g *dag.Graph, v dag.Value, mask uint64, depth int) dag.Value {
	op, t, args := g.Op(v), g.Type(v), g.Args(v)
	const all = ^uint64(0)
	masks := [3]uint64{all, all, all}
	var k uint64
	var hasConstant bool
	if len(args) == 2 {
		k, hasConstant = g.Constant(args[1])
	}
	switch {
	case op == dag.And:
		masks[0], masks[1] = mask&^g.Facts(args[1]).Zero, mask
	case op == dag.Or:
		masks[0], masks[1] = mask&^g.Facts(args[1]).One, mask
	case op == dag.Xor, op == dag.Trunc, op == dag.AnyExt, op == dag.ZExt:
		masks[0], masks[1] = mask, mask
	case op == dag.Add, op == dag.Sub, op == dag.Mul:
		masks[0], masks[1] = upTo(mask), upTo(mask)
	case op == dag.Select:
		masks[1], masks[2] = mask, mask
	case op == dag.Shl && hasConstant:
		masks[0] = mask >> k
	case op == dag.Shl:
		masks[0] = upTo(mask)
	case op == dag.Srl && hasConstant:
		masks[0] = mask << k
	case op == dag.Sra && hasConstant:
		masks[0] = mask<<k | t.SignBit()
	case op == dag.SExtIn && hasConstant:
		masks[0] = dag.LowBits(int(k))
	default:
		return v
	}
	var simpler [3]dag.Value
	changed := false
	for i, arg := range args {
		simpler[i] = demand(g, arg, masks[i], depth-1)
		changed = changed || simpler[i] != arg
	}
	if !changed {
		return v
	}
	return g.Node(op, t, simpler[:len(args)]...)
}
