package cfg

import "slices"

// IrreducibleCycle returns the blocks at which some cycle with several ways in is entered,
// or nil if there is no such cycle. It needs dominators.
func (g *Graph) IrreducibleCycle() (entries []ID) {
	for _, from := range g.rpo {
		for _, to := range g.Blocks[from].Succs {
			if g.Blocks[to].rank <= g.Blocks[from].rank && !g.Dominates(to, from) {
				return g.entriesOfCycle(to)
			}
		}
	}
	return nil
}

// entriesOfCycle looks at the strongly connected blocks around start that lie below its dominator.
func (g *Graph) entriesOfCycle(start ID) (entries []ID) {
	top := g.Blocks[start].Idom
	reach := func(edges func(*Block) []ID) []bool {
		found := make([]bool, len(g.Blocks))
		for work := []ID{start}; len(work) > 0; work = work[1:] {
			for _, next := range edges(&g.Blocks[work[0]]) {
				if !found[next] && next != top && g.Dominates(top, next) {
					found[next] = true
					work = append(work, next)
				}
			}
		}
		return found
	}
	after, before := reach(func(b *Block) []ID { return b.Succs }), reach(func(b *Block) []ID { return b.Preds })
	outside := func(b ID) bool { return !after[b] || !before[b] }
	for _, b := range g.rpo {
		if !outside(b) && slices.ContainsFunc(g.Blocks[b].Preds, outside) {
			entries = append(entries, b)
		}
	}
	return entries
}

// FindLoops sets Loop, Outer, Latch and Depth. It needs dominators and a reducible graph.
func (g *Graph) FindLoops() {
	for b := range g.Blocks {
		block := &g.Blocks[b]
		block.Loop, block.Outer, block.Latch, block.Depth = None, None, None, 0
	}
	var work []ID
	for _, header := range slices.Backward(g.rpo) { // inner loops first
		for _, pred := range g.Blocks[header].Preds {
			if g.Dominates(header, pred) {
				g.Blocks[header].Loop, g.Blocks[header].Latch = header, pred
				work = append(work, pred)
			}
		}
		for len(work) > 0 {
			b := g.outermostKnownHeader(work[len(work)-1])
			work = work[:len(work)-1]
			if b == header {
				continue
			}
			if g.IsHeader(b) {
				g.Blocks[b].Outer = header
			} else {
				g.Blocks[b].Loop = header
			}
			work = append(work, g.Blocks[b].Preds...)
		}
	}
	for _, b := range g.rpo {
		switch block := &g.Blocks[b]; {
		case block.Loop == b && block.Outer != None:
			block.Depth = g.Blocks[block.Outer].Depth + 1
		case block.Loop == b:
			block.Depth = 1
		case block.Loop != None:
			block.Depth = g.Blocks[block.Loop].Depth
		}
	}
}

// outermostKnownHeader returns b itself if it is in no loop so far.
func (g *Graph) outermostKnownHeader(b ID) ID {
	for loop := g.Blocks[b].Loop; loop != None; loop = g.Blocks[loop].Outer {
		b = loop
	}
	return b
}

// IsHeader reports whether b heads a loop.
func (g *Graph) IsHeader(b ID) bool { return g.Blocks[b].Loop == b }

// InLoop reports whether b is in the loop with this header. Every block is in the loop None.
func (g *Graph) InLoop(b, header ID) bool {
	if header == None {
		return true
	}
	loop := g.Blocks[b].Loop
	for loop != None && g.Blocks[loop].Depth > g.Blocks[header].Depth {
		loop = g.Blocks[loop].Outer
	}
	return loop == header
}

// OutermostLoopLeft returns the largest loop around from that does not hold to, or None.
func (g *Graph) OutermostLoopLeft(from, to ID) ID {
	left := None
	for loop := g.Blocks[from].Loop; !g.InLoop(to, loop); loop = g.Blocks[loop].Outer {
		left = loop
	}
	return left
}
