// Package slp packs pairs of 16-bit operations into single operations on two lanes.
//
// A graph with legal types comes in, after its accesses have been merged. From each pair of values
// that could share a register, a tree of like operations is grown towards their operands. It
// replaces the scalars if the cost model says that it is faster and no larger, packing and
// unpacking included. The graph that goes out computes the same, and still has legal types.
package slp

import (
	"fmt"
	"slices"

	"minillc/dag"
	"minillc/internal/core/cost"
	"minillc/internal/core/rule"
)

// pair is two values, as the low and the high lane of one.
type pair [2]dag.Value

var packStep = &rule.Rule{Name: "slp", Reason: "One instruction works on both halves of a register."}

type vectorizer struct {
	g      *dag.Graph
	costs  cost.Model
	hook   rule.Hook
	remark func(*dag.Graph, string)
	// declined holds the seeds whose remarks have been made, since a later sweep tries them again.
	declined map[pair]bool
}

// Run reports whether it changed anything. The hook may turn a tree down, and remark takes a line
// for each decision, while the graph's Pos is that of the seed. Either may be nil.
func Run(g *dag.Graph, costs cost.Model, hook rule.Hook, remark func(*dag.Graph, string)) (changed bool) {
	z := vectorizer{g: g, costs: costs, hook: hook, remark: remark}
	// Values that are packed anyway come first, since their trees may take in the others.
	for _, isPack := range [...]bool{true, false} {
		for z.hasSeed(isPack) && z.sweep(isPack) {
			changed = true
		}
	}
	return changed
}

// seed returns the two operands of v, if they are worth a tree: those of a BuildVector if isPack is
// set, and else those of 16-bit arithmetic, as in a sum of products.
func (z *vectorizer) seed(v dag.Value, isPack bool) (root pair, ok bool) {
	g := z.g
	n := g.At(v)
	if n.Type.ElemBits() != 16 || isPack != (n.Op == dag.BuildVector) || len(g.Args(v)) != 2 || n.Type.Lanes() > 2 ||
		!isPack && !z.isPackable(v) {
		return root, false
	}
	root = pair(g.Args(v))
	inner := pair{skipBitcast(g, root[0]), skipBitcast(g, root[1])}
	return root, z.areAlike(root, n.Block) && z.areAlike(inner, n.Block) && g.OneUse(root[0]) && g.OneUse(root[1])
}

func (z *vectorizer) hasSeed(isPack bool) bool {
	return slices.ContainsFunc(z.g.Order, func(order []dag.Value) bool {
		return slices.ContainsFunc(order, func(v dag.Value) bool {
			if z.g.Type(v).ElemBits() != 16 {
				return false
			}
			_, ok := z.seed(v, isPack)
			return ok
		})
	})
}

func (z *vectorizer) sweep(isPack bool) (changed bool) {
	g := z.g
	z.costs = z.costs.In(g.Func)
	sweep := g.Sweep // merges the packs that several trees make of one pair, which is then a seed
	if !isPack {
		sweep = g.SweepBackward // finds the top of a reduction before its branches
	}
	sweep(func(v dag.Value) dag.Value {
		root, ok := z.seed(v, isPack)
		if !ok {
			return v
		}
		t := z.grow(root)
		if !z.decide(t, isPack) {
			return v
		}
		replacement := t.build()
		if n := *g.At(v); !isPack {
			replacement = g.Make(n.Op, n.Type, n.Flags, n.Aux, g.Element(replacement, 0), g.Element(replacement, 1))
		}
		if z.hook != nil && !z.hook(g, packStep, v, replacement) {
			g.Discard(0)
			return v
		}
		changed = true
		return replacement
	})
	g.Prune()
	return changed
}

// decide compares the tree's costs as scalars and as pairs.
func (z *vectorizer) decide(t *tree, isPack bool) bool {
	g, root := z.g, t.members[0]
	time, size := t.total(isPack, cost.Throughput), t.total(isPack, cost.CodeSize)
	operations, saves := 0, false
	for _, m := range t.inner {
		if g.Op(m.lanes[0]) != dag.Bitcast {
			own := t.costsOf(m, cost.Throughput)
			operations, saves = operations+1, saves || own.packed < own.scalar
		}
	}
	// With no cheaper operation, the legaliser would only take the pairs apart again.
	pays := saves && time.packed < time.scalar && size.packed <= size.scalar
	if z.remark == nil || !pays && z.declined[root.lanes] {
		return pays
	}
	verdict := "packed"
	if !pays {
		verdict = "left"
		if z.declined == nil {
			z.declined = map[pair]bool{}
		}
		z.declined[root.lanes] = true
	}
	top := skipBitcast(g, root.lanes[0])
	z.remark(g, fmt.Sprintf("slp %s a tree of %d ending in %s.%s: cost %s at factor 1, %s at factor 2; size %s and %s",
		verdict, operations, g.Info(top).Name, g.Type(top), time.scalar, time.packed, size.scalar, size.packed))
	return pays
}
