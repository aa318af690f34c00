package opt

import (
	"minillc/dag"
	"minillc/internal/core/cfg"
	"slices"
)

// A sweep merges a node only with an equal one that dominates it. Guarded accesses of neighbouring elements
// lie in blocks of which none dominates another, so each would work out the same address again.

// computation is what equal nodes with at most two operands have in common.
type computation struct {
	op   dag.Op
	t    dag.Type
	args [2]dag.Value
}

type sharer struct {
	g       *dag.Graph
	first   map[computation]dag.Value
	changed bool
}

// ShareAddresses moves such an address to a block above all that need it.
func ShareAddresses(g *dag.Graph) (changed bool) {
	const depth = 3
	if len(g.Blocks) < 4 {
		return false
	}
	s := sharer{g: g, first: map[computation]dag.Value{}}
	for _, order := range g.Order[1:] {
		for _, v := range order {
			if g.Is(v, dag.Accesses) {
				base, _ := g.SplitAddress(g.Arg(v, 0))
				s.share(base, g.At(v).Block, depth)
			}
		}
	}
	if !s.changed {
		return false
	}
	for b := range cfg.ID(len(g.Blocks)) {
		g.Order[b] = slices.DeleteFunc(g.Order[b], func(v dag.Value) bool { return g.At(v).Block != b })
	}
	g.Prune()
	return true
}

func (s *sharer) share(v dag.Value, block cfg.ID, depth int) {
	g := s.g
	v = g.Resolve(v)
	if depth == 0 || g.At(v).Block != block || !g.Is(v, dag.Computes) || len(g.Args(v)) > 2 || g.At(v).Flags != 0 {
		return
	}
	key := computation{op: g.Op(v), t: g.Type(v)}
	for i, arg := range g.Args(v) {
		s.share(arg, block, depth-1)
		key.args[i] = g.Resolve(arg)
	}
	earlier, isKnown := s.first[key]
	if !isKnown || earlier == v || g.Op(earlier) == dag.Dead {
		s.first[key] = v
		return
	}
	// Its operands are above both blocks, and so also above this one or in it.
	above := g.At(earlier).Block
	for !g.Dominates(above, block) {
		above = g.Blocks[above].Idom
	}
	if loop := g.Blocks[block].Loop; g.Blocks[above].Loop != loop || g.Blocks[g.At(earlier).Block].Loop != loop {
		return
	}
	if above != g.At(earlier).Block {
		moveToEnd(g, earlier, above)
	}
	g.Replace(v, earlier)
	s.changed = true
}
