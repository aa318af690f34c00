package cfg

// searched is a block in the tree of a depth-first search. Its fields but block and size are numbers in preorder.
type searched struct {
	succsLeft int32 // that the search has yet to follow
	block     ID
	parent    int32

	semi         int32 // the semidominator
	ancestor     int32 // in the forest of the blocks done so far
	best         int32 // the one with the least semi on the way to ancestor
	bucket       int32 // the first whose semidominator this is, or 0
	nextInBucket int32
	idom         int32
	size         int32 // how many other blocks it dominates
}

// FindDominators sets Idom for each reachable block. It takes Lengauer and Tarjan's algorithm, because
// the simpler iterative ones are quadratic where many joins each hang from another depth of a long chain.
func (g *Graph) FindDominators() {
	g.ReversePostorder()
	tree := g.tree
	for v := int32(len(tree)) - 1; v > 0; v-- {
		node := &tree[v]
		node.semi = node.parent
		for _, pred := range g.Blocks[node.block].Preds {
			switch from := g.Blocks[pred].number; {
			case !g.Reachable(pred):
			case from <= v:
				node.semi = min(node.semi, from)
			default:
				node.semi = min(node.semi, tree[bestAbove(tree, from, v)].semi)
			}
		}
		node.ancestor, node.best = node.parent, v
		node.nextInBucket, tree[node.semi].bucket = tree[node.semi].bucket, v
		for w := tree[node.parent].bucket; w != 0; w = tree[w].nextInBucket {
			tree[w].idom = node.parent
			if best := bestAbove(tree, w, v-1); tree[best].semi < tree[w].semi {
				tree[w].idom = best // stands for best's dominator, which is not known yet
			}
		}
		tree[node.parent].bucket = 0
	}
	for b := range g.Blocks {
		g.Blocks[b].Idom = None
	}
	for v := 1; v < len(tree); v++ {
		node := &tree[v]
		if node.idom != node.semi {
			node.idom = tree[node.idom].idom
		}
		g.Blocks[node.block].Idom = tree[node.idom].block
	}
	g.numberDominatorTree()
}

// bestAbove returns the one with the least semi on the forest's path up from v, and halves that path.
// Those up to lastRoot have no ancestor yet.
func bestAbove(tree []searched, v, lastRoot int32) int32 {
	best := tree[v].best
	for ; v > lastRoot; v = tree[v].ancestor {
		node := &tree[v]
		if node.ancestor > lastRoot {
			above := &tree[node.ancestor]
			if tree[above.best].semi < tree[node.best].semi {
				node.best = above.best
			}
			node.ancestor = above.ancestor
		}
		if tree[node.best].semi < tree[best].semi {
			best = node.best
		}
	}
	return best
}

func (g *Graph) numberDominatorTree() {
	for v := len(g.tree) - 1; v > 0; v-- {
		g.tree[g.tree[v].idom].size += g.tree[v].size + 1
	}
	// A block's exit grows to its final value as its children take their places.
	g.Blocks[0].enter, g.Blocks[0].exit = 0, 1
	for _, b := range g.rpo[1:] {
		block := &g.Blocks[b]
		idom := &g.Blocks[block.Idom]
		block.enter, block.exit = idom.exit, idom.exit+1
		idom.exit += g.tree[block.number].size + 1
	}
}

// Dominates reports whether every path to b passes a. A block dominates itself.
func (g *Graph) Dominates(a, b ID) bool {
	enter := g.Blocks[b].enter
	return g.Blocks[a].enter <= enter && enter < g.Blocks[a].exit
}
