package verify

import (
	"slices"

	"minillc/internal/core/cfg"
	"minillc/internal/core/ir"
)

// flowGraph is a function's blocks, by index, with their dominators. Unlike a graph of the later
// stages it has an edge for each target of a branch, even if two are the same, since phis count them.
// Its slices are reused from one function to the next.
type flowGraph struct {
	cfg.Graph
	edges    []cfg.ID // holds every block's Preds and Succs
	incoming []incoming
}

// incoming is how far the phi at hand has matched the edges from one block.
type incoming struct {
	edges int32 // that no entry has matched
	entry int32 // that matched one, or noEntry
}

const noEntry = -1

func (g *flowGraph) build(f *ir.Func) {
	g.Blocks, g.incoming = zeroed(g.Blocks, len(f.Blocks)), zeroed(g.incoming, len(f.Blocks))
	total := 0
	for _, b := range f.Blocks {
		for _, to := range b.Terminator().Blocks {
			g.incoming[to.Index].edges++
			total++
		}
	}
	g.edges = zeroed(g.edges, 2*total)
	free := g.edges
	for i, b := range f.Blocks {
		preds, succs := int(g.incoming[i].edges), len(b.Terminator().Blocks)
		g.Blocks[i].Preds, g.Blocks[i].Succs, free = free[:0], free[preds:preds], free[preds+succs:]
	}
	clear(g.incoming)
	for _, b := range f.Blocks {
		for _, to := range b.Terminator().Blocks {
			g.AddEdge(b.Index, to.Index)
		}
	}
	g.FindDominators()
}

func zeroed[T any](s []T, length int) []T {
	s = slices.Grow(s[:0], length)[:length]
	clear(s)
	return s
}
