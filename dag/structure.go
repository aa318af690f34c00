package dag

import (
	"slices"

	"minillc/internal/core/cfg"
)

// Structure tidies the control flow and numbers the blocks in the order of cfg.Graph.Order, with
// the last return at the end. Afterwards every cycle is a loop with a preheader and one latch.
// It must run before the first sweep, and after any change to the edges.
func (g *Graph) Structure() {
	g.Prune()
	before := g.shape()
	g.foldBranches()
	g.dropUnreachable()
	g.skipEmptyBlocks()
	g.joinBlocks()
	g.FindDominators()
	for entries := g.IrreducibleCycle(); entries != nil; entries = g.IrreducibleCycle() {
		g.addDispatcher(entries)
		g.FindDominators()
	}
	g.FindLoops()
	if g.addPreheadersAndLatches() {
		g.FindDominators()
		g.FindLoops()
	}
	last := cfg.None
	for b := range cfg.ID(len(g.Blocks)) {
		if g.Reachable(b) && g.Op(g.Terminator(b)) == Ret {
			last = b
		}
	}
	order := g.Graph.Order(last)
	g.Renumber(order)
	lists := make([][]Value, len(order))
	for position, b := range order {
		lists[position] = g.Order[b]
		for _, v := range g.Order[b] {
			g.nodes[v].Block = cfg.ID(position)
		}
	}
	g.Order = append(g.Order[:0], lists...)
	if g.shape() != before {
		g.Prune()
	}
}

// shape changes whenever Structure drops a node or an operand: either an edge goes with it, or nodes are made.
type shape struct{ blocks, edges, nodes int }

func (g *Graph) shape() shape {
	s := shape{blocks: len(g.Blocks), nodes: len(g.nodes)}
	for i := range g.Blocks {
		s.edges += len(g.Blocks[i].Succs)
	}
	return s
}

// HasDecidedBranch reports whether some conditional branch always goes one way.
func (g *Graph) HasDecidedBranch() bool {
	for b := range cfg.ID(len(g.Blocks)) {
		if g.isDecided(g.Terminator(b)) {
			return true
		}
	}
	return false
}

func (g *Graph) isDecided(branch Value) bool {
	return g.Op(branch) == CondBr && g.nodes[g.Arg(branch, 0)].Block == cfg.None
}

func (g *Graph) foldBranches() {
	for b := range cfg.ID(len(g.Blocks)) {
		if len(g.Order[b]) == 0 || !g.isDecided(g.Terminator(b)) {
			continue
		}
		branch, succs := g.Terminator(b), g.Blocks[b].Succs
		untaken := g.nodes[g.Arg(branch, 0)].Aux
		g.dropPreds(succs[untaken], func(pred cfg.ID) bool { return pred == b })
		g.Blocks[b].Succs = []cfg.ID{succs[1-untaken]}
		g.SetArgs(branch, nil)
		g.nodes[branch].Op = Br
	}
}

// dropPreds forgets edges into b, and the operands that they bring to its phis.
func (g *Graph) dropPreds(b cfg.ID, drop func(pred cfg.ID) bool) {
	preds := g.Blocks[b].Preds
	if !slices.ContainsFunc(preds, drop) {
		return
	}
	for _, phi := range g.Phis(b) {
		var kept []Value
		for i, arg := range g.Args(phi) {
			if !drop(preds[i]) {
				kept = append(kept, arg)
			}
		}
		g.SetArgs(phi, kept)
	}
	g.Blocks[b].Preds = slices.DeleteFunc(preds, drop)
}

func (g *Graph) dropUnreachable() {
	if len(g.ReversePostorder()) == len(g.Blocks) {
		return
	}
	for b := range cfg.ID(len(g.Blocks)) {
		if g.Reachable(b) {
			g.dropPreds(b, func(pred cfg.ID) bool { return !g.Reachable(pred) })
		} else {
			g.clearBlock(b)
		}
	}
}

func (g *Graph) clearBlock(b cfg.ID) {
	g.Blocks[b].Preds, g.Blocks[b].Succs, g.Order[b] = nil, nil, nil
}

// redirect changes the end of an edge in from's list of successors. The caller sees to the predecessors.
func (g *Graph) redirect(from, old, to cfg.ID) {
	succs := g.Blocks[from].Succs
	succs[slices.Index(succs, old)] = to
}

// skipEmptyBlocks sends the one predecessor of a block that only jumps straight to its target.
func (g *Graph) skipEmptyBlocks() {
	for to := range cfg.ID(len(g.Blocks)) {
		preds := g.Blocks[to].Preds
		for i := 0; i < len(preds); {
			empty := &g.Blocks[preds[i]]
			if len(g.Order[preds[i]]) != 1 || len(empty.Preds) != 1 || len(empty.Succs) != 1 ||
				slices.Contains(g.Blocks[empty.Preds[0]].Succs, to) {
				i++
				continue
			}
			from := empty.Preds[0]
			g.redirect(from, preds[i], to)
			g.clearBlock(preds[i])
			preds[i] = from
		}
	}
}

// joinBlocks appends a block to its one predecessor, if it is that one's only successor.
func (g *Graph) joinBlocks() {
	for _, b := range g.ReversePostorder() {
		for block := &g.Blocks[b]; len(block.Succs) == 1 && len(g.Blocks[block.Succs[0]].Preds) == 1; {
			next := block.Succs[0]
			phis := g.Phis(next)
			for _, phi := range phis {
				g.forward(phi, g.Arg(phi, 0))
			}
			g.Order[b] = append(g.Order[b][:len(g.Order[b])-1], g.Order[next][len(phis):]...)
			block.Succs = g.Blocks[next].Succs
			for _, succ := range block.Succs {
				preds := g.Blocks[succ].Preds
				preds[slices.Index(preds, next)] = b
			}
			g.clearBlock(next)
		}
	}
}

// forward replaces a node while use counts cannot be trusted; Prune must follow.
func (g *Graph) forward(old, replacement Value) {
	if g.OnReplace != nil {
		g.OnReplace(old, replacement)
	}
	n := &g.nodes[old]
	n.Op, n.numArgs, n.forward = Dead, 0, replacement
}

// funnel leads the chosen edges into target through a new block.
func (g *Graph) funnel(target cfg.ID, chosen func(pred cfg.ID) bool) cfg.ID {
	g.Current = g.NewBlock()
	preds := g.Blocks[target].Preds
	for _, phi := range g.Phis(target) {
		var taken, left []Value
		for i, arg := range g.Args(phi) {
			if chosen(preds[i]) {
				taken = append(taken, arg)
			} else {
				left = append(left, arg)
			}
		}
		merged := taken[0]
		if len(taken) > 1 {
			g.Pos = g.At(phi).Pos
			merged = g.Node(Phi, g.Type(phi), taken...)
		}
		g.SetArgs(phi, append(left, merged))
	}
	for _, pred := range preds {
		if chosen(pred) {
			g.Pos = g.At(g.Terminator(pred)).Pos
			g.redirect(pred, target, g.Current)
			g.Blocks[g.Current].Preds = append(g.Blocks[g.Current].Preds, pred)
		}
	}
	g.Blocks[target].Preds = slices.DeleteFunc(preds, chosen)
	g.Jump(target)
	return g.Current
}

func (g *Graph) addPreheadersAndLatches() (added bool) {
	known := cfg.ID(len(g.Blocks))
	for header := range known {
		if !g.Reachable(header) || !g.IsHeader(header) {
			continue
		}
		var outside, inside []cfg.ID
		for _, pred := range g.Blocks[header].Preds {
			if g.Dominates(header, pred) {
				inside = append(inside, pred)
			} else {
				outside = append(outside, pred)
			}
		}
		if len(outside) > 1 || len(g.Blocks[outside[0]].Succs) > 1 {
			g.funnel(header, func(pred cfg.ID) bool { return !g.Dominates(header, pred) })
		}
		if len(inside) > 1 || g.Blocks[inside[0]].Loop != header {
			g.funnel(header, func(pred cfg.ID) bool { return pred < known && g.Dominates(header, pred) })
		}
	}
	return int(known) != len(g.Blocks)
}

// addDispatcher turns a cycle with several entries into a loop. Every edge to an entry goes to
// a new header, with a number that says where it was bound, and a chain of tests sends it on.
func (g *Graph) addDispatcher(entries []cfg.ID) {
	header := g.NewBlock()
	g.HasDispatcher = true
	var destinations []Value
	starts := make([]int, len(entries)) // where each entry's edges begin among the header's
	for i, entry := range entries {
		starts[i] = len(destinations)
		for _, pred := range g.Blocks[entry].Preds {
			g.Current = g.NewBlock() // on the edge, as one block may lead to two entries
			g.Pos = g.At(g.Terminator(pred)).Pos
			g.redirect(pred, entry, g.Current)
			g.Blocks[g.Current].Preds = []cfg.ID{pred}
			g.Jump(header)
			destinations = append(destinations, g.Const(I32, uint64(i)))
		}
		g.Blocks[entry].Preds = nil
	}
	g.Current = header
	for i, entry := range entries {
		for _, phi := range g.Phis(entry) {
			args := slices.Repeat([]Value{g.Undef(g.Type(phi))}, len(destinations))
			copy(args[starts[i]:], g.Args(phi))
			g.SetArgs(phi, []Value{g.Node(Phi, g.Type(phi), args...)})
		}
	}
	destination := g.Node(Phi, I32, destinations...)
	for i, entry := range entries[:len(entries)-1] {
		next := entries[i+1]
		if i+2 < len(entries) {
			next = g.NewBlock()
		}
		g.Branch(g.ApplyConst(SetEQ, destination, int64(i)), entry, next)
		g.Current = next
	}
}
