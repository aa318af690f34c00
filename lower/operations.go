package lower

import (
	_ "embed"
	"slices"

	"minillc/dag"
	"minillc/internal/core/rule"
	"minillc/internal/core/target"
)

//go:embed expand.rules
var expandText string

// Expansions returns the shared rules for operations that a target lacks.
func Expansions(env *rule.Env) rule.List {
	return slices.Concat(rule.Defer("expand.rules", expandText, env), rule.ListOf(
		rule.Func("expand-fclass", "Each class is a range of bit patterns.", expandClass, dag.FClass),
		rule.Func("divide-by-constant", "A multiplication by the reciprocal is far cheaper.", DivideByConstant,
			dag.UDiv, dag.SDiv, dag.URem, dag.SRem),
	))
}

// maxStepsPerNode is far above what any expansion takes, so only a cycle of them reaches it.
const maxStepsPerNode = 4096

// LegalizeOps rewrites each node that the target does not call legal. It tries the target's own
// expansions, the shared ones, working lane by lane, a wider type, and simpler operations, in that order.
func LegalizeOps(g *dag.Graph, description *target.Description, hook rule.Hook) (changed bool) {
	rewriter, budget := rule.Rewriter{Hook: hook}, maxStepsPerNode*g.Len()
	g.Sweep(func(v dag.Value) dag.Value {
		if description.IsLegal(g, v) {
			return v
		}
		changed = true
		budget--
		if budget < 0 {
			panic("legalising " + g.Signature(v) + " does not end")
		}
		if expanded := rewriter.Rewrite(g, description.Expansions, v); expanded != dag.None {
			return expanded
		}
		step, replacement := legalizeOp(g, v)
		if replacement == dag.None {
			g.Refuse("%s is not supported on this processor", g.Signature(v))
		}
		if hook != nil {
			hook(g, step, v, replacement)
		}
		return replacement
	})
	g.Tidy()
	return changed
}

func legalizeOp(g *dag.Graph, v dag.Value) (*rule.Rule, dag.Value) {
	t, info := g.Type(v), g.Info(v)
	if info.Traits&dag.Lanewise == 0 {
		return nil, dag.None
	}
	from := g.Type(g.Arg(v, pick(info.Shape == dag.Choice, 1, 0)))
	isShortFloat := func(t dag.Type) bool { return t.IsFloat() && t.Bits() == 16 }
	switch {
	case t.IsVector():
		return splitVectorStep, unroll(g, v)
	case info.Shape == dag.Convert && t.IsFloat() == from.IsFloat(): // a change of width is as simple as it gets
		return nil, dag.None
	case isShortFloat(t) || isShortFloat(from):
		return promoteStep, promoteFloat(g, v)
	case from.IsInt() && from.Bits() < 32:
		return promoteStep, promoteInteger(g, v, from, dag.I32)
	case t.IsInt() && t.Bits() < 32:
		return promoteStep, promoteInteger(g, v, t, dag.I32)
	}
	return expandStep, expandInteger(g, v)
}

func unroll(g *dag.Graph, v dag.Value) dag.Value {
	n := *g.At(v)
	var lanes [2]dag.Value
	for i := range lanes {
		args := slices.Clone(g.Args(v))
		for j, arg := range args {
			args[j] = g.Element(arg, i)
		}
		lanes[i] = g.Make(n.Op, n.Type.Elem(), n.Flags, 0, args...)
	}
	return g.Vector(lanes[:]...)
}

// expandClass tests the bits. Neighbouring classes of one sign are neighbouring ranges of them.
func expandClass(g *dag.Graph, v dag.Value) dag.Value {
	x, t := g.Arg(v, 0), g.Type(g.Arg(v, 0))
	mask, _ := g.Constant(g.Arg(v, 1))
	bits := g.Node(dag.Bitcast, t.AsInt(), x)
	magnitude := g.ApplyConst(dag.And, bits, int64(t.SignBit()-1))
	// Where zeros, denormals, normals, infinity and the two kinds of NaN start.
	starts := [...]uint64{
		0, 1, 1 << t.FractionBits(), t.InfBits(), t.InfBits() + 1, t.InfBits() | t.QuietBit(), t.SignBit(),
	}
	result := g.Bool(false)
	testRanges := func(subject dag.Value, sign uint64, wanted func(positive, negative bool) bool) {
		has := func(i int) bool {
			return i < len(starts)-1 &&
				wanted(mask&dag.ClassOf(t, starts[i]) != 0, mask&dag.ClassOf(t, starts[i]|t.SignBit()) != 0)
		}
		for i := 0; i < len(starts)-1; i++ {
			if first := i; has(i) {
				for has(i + 1) {
					i++
				}
				offset := g.ApplyConst(dag.Sub, subject, int64(starts[first]|sign))
				result = g.Apply(dag.Or, result, g.ApplyConst(dag.SetULT, offset, int64(starts[i+1]-starts[first])))
			}
		}
	}
	testRanges(magnitude, 0, func(positive, negative bool) bool { return positive && negative })
	testRanges(bits, 0, func(positive, negative bool) bool { return positive && !negative })
	testRanges(bits, t.SignBit(), func(positive, negative bool) bool { return negative && !positive })
	return result
}
