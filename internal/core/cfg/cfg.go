// Package cfg analyses control-flow graphs: dominators, loops, and a block order that suits a GPU.
//
// Block 0 is the entry and has no predecessors. No two edges join the same pair of blocks.
// Nothing here recurses, so a graph may be as deep as it likes.
package cfg

import (
	"slices"

	"minillc/internal/core/grow"
)

// ID is the index of a block.
type ID = int32

// None is no block.
const None ID = -1

// Block holds a block's edges, and what the analyses last found.
type Block struct {
	Preds, Succs []ID

	Idom ID // the immediate dominator
	Loop ID // the header of the innermost loop around the block; a header is in its own loop
	// Outer is, for a loop header, the header of the next loop out.
	Outer ID
	// Latch is, for a loop header, the source of a back edge.
	Latch ID
	// Parent is the closest dominator that lies in no loop that the block is outside of.
	Parent ID
	Depth  int32 // the number of loops around the block
	// KeepRolled says that the loop with this header must not be unrolled. The analyses leave it alone.
	KeepRolled bool

	rank        int32 // in reverse postorder; -1 if the block cannot be reached
	number      int32 // in preorder, if it can be reached
	enter, exit int32 // the block's subtree in a walk of the dominator tree
}

// Graph is a function's blocks.
type Graph struct {
	Blocks []Block
	// HasDispatcher says that some loop was made from a cycle with several entries. The analyses leave it alone.
	HasDispatcher bool
	rpo           []ID
	tree          []searched // the last search's tree, in preorder
	spare         []Block    // storage for Renumber
}

// AddEdge makes to the next successor of from.
func (g *Graph) AddEdge(from, to ID) {
	g.Blocks[from].Succs = append(g.Blocks[from].Succs, to)
	g.Blocks[to].Preds = append(g.Blocks[to].Preds, from)
}

// Reachable reports whether the last search from the entry found b.
func (g *Graph) Reachable(b ID) bool { return g.Blocks[b].rank >= 0 }

// Arrivals gives, for each block and each of its one or two successors, its place among that one's
// predecessors, and so among a phi's operands. A search for each would be quadratic at a switch's join.
func (g *Graph) Arrivals(storage [][2]int32) [][2]int32 {
	arrivals := grow.Zeroed(storage, len(g.Blocks))
	for b := range ID(len(g.Blocks)) {
		for place, pred := range g.Blocks[b].Preds {
			arrivals[pred][slices.Index(g.Blocks[pred].Succs, b)] = int32(place)
		}
	}
	return arrivals
}

// ReversePostorder searches from the entry, and returns the blocks that it finds.
// Of two successors that may come in either order, the first comes first.
func (g *Graph) ReversePostorder() []ID {
	for b := range g.Blocks {
		g.Blocks[b].rank = -1
	}
	g.Blocks[0].rank, g.Blocks[0].number = 0, 0
	g.tree = append(grow.Room(g.tree[:0], len(g.Blocks)),
		searched{parent: -1, succsLeft: int32(len(g.Blocks[0].Succs))})
	post := grow.Room(g.rpo[:0], len(g.Blocks))
	for at := int32(0); at >= 0; {
		top := &g.tree[at]
		if top.succsLeft == 0 {
			post, at = append(post, top.block), top.parent
			continue
		}
		top.succsLeft--
		id := g.Blocks[top.block].Succs[top.succsLeft]
		if next := &g.Blocks[id]; next.rank < 0 {
			next.rank, next.number = 0, int32(len(g.tree))
			g.tree, at = append(g.tree, searched{block: id, parent: at, succsLeft: int32(len(next.Succs))}), next.number
		}
	}
	for i, j := 0, len(post)-1; i <= j; i, j = i+1, j-1 {
		post[i], post[j] = post[j], post[i]
		g.Blocks[post[i]].rank, g.Blocks[post[j]].rank = int32(i), int32(j)
	}
	g.rpo = post
	return post
}
