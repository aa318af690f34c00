package cfg

import "slices"

// FindDominators sets Idom for each reachable block, by the iteration of Cooper, Harvey and Kennedy.
func (g *Graph) FindDominators() {
	order := g.ReversePostorder()
	for b := range g.Blocks {
		g.Blocks[b].Idom = None
	}
	// seen[b] is the last search that passed b. A search stops where it has been
	// before, which keeps a join of many edges linear.
	seen, search := make([]int32, len(g.Blocks)), int32(0)
	for changed := true; changed; {
		changed = false
		for _, b := range order[1:] {
			search++
			idom := None
			for _, pred := range g.Blocks[b].Preds {
				switch {
				case pred != 0 && g.Blocks[pred].Idom == None:
				case idom == None:
					idom = pred
				default:
					idom = g.commonDominator(idom, pred, seen, search)
				}
			}
			changed = changed || g.Blocks[b].Idom != idom
			g.Blocks[b].Idom = idom
		}
	}
	g.numberDominatorTree()
}

func (g *Graph) commonDominator(found, b ID, seen []int32, search int32) ID {
	for found != b && seen[b] != search {
		if g.Blocks[b].rank > g.Blocks[found].rank {
			seen[b], b = search, g.Blocks[b].Idom
		} else {
			found = g.Blocks[found].Idom
		}
	}
	return found
}

func (g *Graph) numberDominatorTree() {
	size := make([]int32, len(g.Blocks))
	for _, b := range slices.Backward(g.rpo) {
		size[b]++
		if b != 0 {
			size[g.Blocks[b].Idom] += size[b]
		}
	}
	// A block's exit grows to its final value as its children take their places.
	g.Blocks[0].enter, g.Blocks[0].exit = 0, 1
	for _, b := range g.rpo[1:] {
		block := &g.Blocks[b]
		idom := &g.Blocks[block.Idom]
		block.enter, block.exit = idom.exit, idom.exit+1
		idom.exit += size[b]
	}
}

// Dominates reports whether every path to b passes a. A block dominates itself.
func (g *Graph) Dominates(a, b ID) bool {
	enter := g.Blocks[b].enter
	return g.Blocks[a].enter <= enter && enter < g.Blocks[a].exit
}
