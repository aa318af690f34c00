package cfg

import (
	"slices"

	"minillc/internal/core/grow"
)

// Order sets Parent and returns the reachable blocks in a preorder of that tree. Every edge but a
// back edge then leads forward, a loop runs without a gap from its header to its latch, and all
// that lies between a block and its Parent is below that Parent. The block last, which has no
// successors, comes at the end unless it is None.
//
// It needs loops that each have one latch, and one edge in from a block with no other successor.
func (g *Graph) Order(last ID) []ID {
	g.Blocks[0].Parent = None
	for _, b := range g.rpo[1:] {
		parent := g.Blocks[b].Idom
		if loop := g.OutermostLoopLeft(parent, b); loop != None {
			parent = g.Blocks[loop].Idom
		}
		g.Blocks[b].Parent = parent
	}
	order := g.preorder(g.rpo)
	if last != None && order[len(order)-1] != last {
		g.Blocks[last].Parent = 0
		others := slices.DeleteFunc(slices.Clone(g.rpo), func(b ID) bool { return b == last })
		order = g.preorder(append(others, last))
	}
	return order
}

// preorder walks the Parent tree, taking siblings as they come in blocks.
func (g *Graph) preorder(blocks []ID) []ID {
	size := make([]int32, len(g.Blocks))
	for _, b := range slices.Backward(blocks[1:]) {
		size[b]++
		size[g.Blocks[b].Parent] += size[b]
	}
	order := make([]ID, len(blocks))
	next := make([]int32, len(g.Blocks)) // where each block's next child goes
	next[0] = 1
	for _, b := range blocks[1:] {
		parent := g.Blocks[b].Parent
		order[next[parent]], next[b] = b, next[parent]+1
		next[parent] += size[b]
	}
	return order
}

// Renumber keeps the blocks in order, with their positions as IDs, and returns the new ID of each old one.
func (g *Graph) Renumber(order []ID) []ID {
	renamed := make([]ID, len(g.Blocks))
	for position, b := range order {
		renamed[b] = ID(position)
	}
	rename := func(b *ID) {
		if *b != None {
			*b = renamed[*b]
		}
	}
	blocks := grow.Zeroed(g.spare, len(order))
	for position, b := range order {
		blocks[position] = g.Blocks[b]
		block := &blocks[position]
		for _, link := range [...]*ID{&block.Idom, &block.Loop, &block.Outer, &block.Latch, &block.Parent} {
			rename(link)
		}
		for i := range block.Preds {
			rename(&block.Preds[i])
		}
		for i := range block.Succs {
			rename(&block.Succs[i])
		}
	}
	g.Blocks, g.spare = blocks, g.Blocks
	return renamed
}
