package verify

import (
	"slices"

	"minillc/internal/ir"
)

const none = -1

// flowGraph holds a function's predecessors and dominators. Dominators come from Lengauer and
// Tarjan's algorithm, because the simpler iterative ones are quadratic on long ladders of branches.
// Its slices are reused from one function to the next.
type flowGraph struct {
	nodes []flowNode // by block index, with one more that ends the last list of predecessors
	preds []int32
	order []int32 // the reachable blocks in depth-first preorder
	stack []int32
}

type flowNode struct {
	firstPred int32 // in preds
	number    int32 // in order; none if unreachable
	parent    int32 // in the depth-first tree
	nextEdge  int32 // that the search takes

	semi         int32 // the number of the semidominator
	ancestor     int32 // in the forest of blocks done so far
	best         int32 // the block with the least semi on the way to ancestor
	bucket       int32 // the first block whose semidominator this is
	nextInBucket int32
	idom         int32

	// The blocks that this one dominates are those whose treeStart is in [treeStart, treeStart+treeSize).
	treeStart, treeSize, treeNext int32

	edges, entry int32 // for checking a phi: unmatched edges from this block, and the entry that matched one
}

func (g *flowGraph) predecessors(b int32) []int32 {
	return g.preds[g.nodes[b].firstPred:g.nodes[b+1].firstPred]
}

func (g *flowGraph) isReachable(b int32) bool { return g.nodes[b].number != none }

// dominates is meaningful if b is reachable.
func (g *flowGraph) dominates(a, b int32) bool {
	return uint32(g.nodes[b].treeStart-g.nodes[a].treeStart) < uint32(g.nodes[a].treeSize)
}

func (g *flowGraph) build(f *ir.Func) {
	g.nodes = slices.Grow(g.nodes[:0], len(f.Blocks)+1)[:len(f.Blocks)+1]
	for i := range g.nodes {
		g.nodes[i] = flowNode{number: none, ancestor: none, best: int32(i), bucket: none}
	}
	g.findPredecessors(f)
	g.search(f)
	g.findDominators()
	g.numberTree()
}

func (g *flowGraph) findPredecessors(f *ir.Func) {
	for _, b := range f.Blocks {
		for _, to := range b.Terminator().Blocks {
			g.nodes[to.Index].firstPred++
		}
	}
	total := int32(0)
	for i := range g.nodes { // each list's end, which filling the list moves to its start
		total += g.nodes[i].firstPred
		g.nodes[i].firstPred = total
	}
	g.preds = slices.Grow(g.preds[:0], int(total))[:total]
	for _, b := range f.Blocks {
		for _, to := range b.Terminator().Blocks {
			g.nodes[to.Index].firstPred--
			g.preds[g.nodes[to.Index].firstPred] = b.Index
		}
	}
}

func (g *flowGraph) search(f *ir.Func) {
	g.order = append(g.order[:0], 0)
	g.nodes[0].number, g.nodes[0].parent = 0, none
	for b := int32(0); b != none; {
		node, targets := &g.nodes[b], f.Blocks[b].Terminator().Blocks
		if int(node.nextEdge) == len(targets) {
			b = node.parent
			continue
		}
		to := targets[node.nextEdge].Index
		node.nextEdge++
		if next := &g.nodes[to]; next.number == none {
			next.number, next.semi, next.parent = int32(len(g.order)), int32(len(g.order)), b
			g.order, b = append(g.order, to), to
		}
	}
}

func (g *flowGraph) findDominators() {
	nodes := g.nodes
	for _, b := range slices.Backward(g.order[1:]) {
		node := &nodes[b]
		for _, pred := range g.predecessors(b) {
			if g.isReachable(pred) {
				node.semi = min(node.semi, nodes[g.bestAbove(pred)].semi)
			}
		}
		semidominator, parent := &nodes[g.order[node.semi]], &nodes[node.parent]
		node.nextInBucket, semidominator.bucket, node.ancestor = semidominator.bucket, b, node.parent
		for v := parent.bucket; v != none; v = nodes[v].nextInBucket {
			nodes[v].idom = node.parent
			if best := g.bestAbove(v); nodes[best].semi < nodes[v].semi {
				nodes[v].idom = best // stands for best's dominator, which is not known yet
			}
		}
		parent.bucket = none
	}
	for _, b := range g.order[1:] {
		if node := &nodes[b]; node.idom != g.order[node.semi] {
			node.idom = nodes[node.idom].idom
		}
	}
}

// bestAbove returns the block with the least semi on the forest's path up from b, and shortens that path.
func (g *flowGraph) bestAbove(b int32) int32 {
	nodes := g.nodes
	g.stack = g.stack[:0]
	for v := b; nodes[v].ancestor != none && nodes[nodes[v].ancestor].ancestor != none; v = nodes[v].ancestor {
		g.stack = append(g.stack, v)
	}
	for _, v := range slices.Backward(g.stack) {
		node := &nodes[v]
		above := &nodes[node.ancestor]
		if nodes[above.best].semi < nodes[node.best].semi {
			node.best = above.best
		}
		node.ancestor = above.ancestor
	}
	return nodes[b].best
}

// numberTree lays the dominator tree out in preorder. It needs no walk, since order has dominators first.
func (g *flowGraph) numberTree() {
	nodes := g.nodes
	for _, b := range slices.Backward(g.order) {
		if nodes[b].treeSize++; b != 0 {
			nodes[nodes[b].idom].treeSize += nodes[b].treeSize
		}
	}
	nodes[0].treeNext = 1
	for _, b := range g.order[1:] {
		node, idom := &nodes[b], &nodes[nodes[b].idom]
		node.treeStart, node.treeNext = idom.treeNext, idom.treeNext+1
		idom.treeNext += node.treeSize
	}
}
