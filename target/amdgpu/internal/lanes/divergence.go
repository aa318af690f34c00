// Package lanes finds which values differ between the lanes of a wave, and plans where lanes wait for each other.
//
// The wave runs the blocks in their order. When lanes part ways, those bound for the later block
// wait for it, and EXEC loses them until the wave gets there. So a block at which lanes may wait
// is exactly a divergent join, and one scan finds both the plan for EXEC and the divergent values.
package lanes

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
)

// Plan says how the wave gets through a function. Its storage is reused.
type Plan struct {
	g      *dag.Graph
	Blocks []Block
	open   []cfg.ID // during a scan, the blocks for which lanes may be waiting; the nearest is last
	again  bool     // the scan learnt something that holds for blocks that it had passed
}

// Block is one block's part of a Plan.
type Block struct {
	// Awaited says that lanes may wait for the block.
	Awaited bool
	// Masked says that its conditional branch works on EXEC, as lanes may part or must pass others that wait.
	Masked bool
	// NextBefore and NextAfter are the nearest awaited block on entry and after the terminator, or cfg.None.
	NextBefore, NextAfter cfg.ID
	// exits holds, for a loop header, the blocks outside for which lanes of the loop may wait.
	// DivergentLoop says that lanes may leave the loop in different iterations.
	exits         []cfg.ID
	DivergentLoop bool
}

// Find marks the nodes whose value may differ between lanes, and plans the control flow.
func (p *Plan) Find(g *dag.Graph) {
	p.g = g
	p.Blocks = grow.Zeroed(p.Blocks, len(g.Blocks))
	for _, order := range g.Order {
		for _, v := range order {
			g.At(v).Divergent = false
		}
	}
	mark := func(v dag.Value) bool {
		n := g.At(v)
		isNew := !n.Divergent && p.isDivergent(v)
		n.Divergent = n.Divergent || isNew
		return isNew
	}
	p.again = true
	for scans := 0; p.again; scans++ {
		if scans == PlainScans {
			SpreadToUsers(g, mark)
		}
		p.again, p.open = false, p.open[:0]
		for b := range cfg.ID(len(g.Blocks)) {
			p.enter(b)
			for _, v := range g.Order[b] {
				if mark(v) {
					p.again = p.again || g.Blocks[b].Loop != cfg.None
				}
			}
			p.leave(g, b)
		}
	}
}

// PlainScans is how many scans are tried first. A scan takes a property only one step along a chain of phis,
// so after that SpreadToUsers is cheaper.
const PlainScans = 6

// SpreadToUsers tries mark on every node, and again on the users of each one for which it reports a change.
func SpreadToUsers(g *dag.Graph, mark func(dag.Value) bool) {
	users, work := make([][]dag.Value, g.Len()), slices.Concat(g.Order...)
	for _, v := range work {
		for _, arg := range g.Args(v) {
			users[arg] = append(users[arg], v)
		}
	}
	for i := 0; i < len(work); i++ {
		if mark(work[i]) {
			work = append(work, users[work[i]]...)
		}
	}
}

func (p *Plan) isDivergent(v dag.Value) bool {
	g := p.g
	n, traits := g.At(v), g.Info(v).Traits
	switch {
	case traits&(dag.PerLane|dag.PerWave) != 0:
		return traits&dag.PerLane != 0
	case n.Op == dag.Arg:
		return mir.Reg(n.Aux).Bank() == mir.Vector
	case n.Op == dag.Phi && p.Blocks[n.Block].Awaited:
		return true
	case n.Op == dag.Load && (g.Access(v).Space() == target.PrivateSpace || g.Access(v).Space() == target.FlatSpace):
		return true // each lane has its own stack
	}
	for i, arg := range g.Args(v) {
		if g.At(arg).Divergent || p.leavesDivergentLoop(arg, UseBlock(g, v, i)) {
			return true
		}
	}
	return false
}

// UseBlock returns the block in which v reads operand i.
func UseBlock(g *dag.Graph, v dag.Value, i int) cfg.ID {
	if g.Op(v) == dag.Phi {
		return g.Blocks[g.At(v).Block].Preds[i]
	}
	return g.At(v).Block
}

// leavesDivergentLoop reports whether lanes that use v in a block may have it from different iterations.
func (p *Plan) leavesDivergentLoop(v dag.Value, user cfg.ID) bool {
	g, home := p.g, p.g.At(v).Block
	if home == cfg.None || home == user || g.Op(v) == dag.Arg {
		return false
	}
	for loop := g.Blocks[home].Loop; loop != cfg.None && user > g.Blocks[loop].Latch; loop = g.Blocks[loop].Outer {
		if p.Blocks[loop].DivergentLoop {
			return true
		}
	}
	return false
}

func (p *Plan) nearest() cfg.ID {
	if len(p.open) == 0 {
		return cfg.None
	}
	return p.open[len(p.open)-1]
}

// SkipsOver reports whether a jump to a block would pass one for which lanes wait.
func SkipsOver(next, to cfg.ID) bool { return next != cfg.None && next < to }

func (p *Plan) await(b cfg.ID) {
	p.Blocks[b].Awaited = true
	if at, found := slices.BinarySearchFunc(p.open, b, func(x, y cfg.ID) int { return int(y - x) }); !found {
		p.open = slices.Insert(p.open, at, b)
	}
}

func (p *Plan) enter(b cfg.ID) {
	if p.nearest() == b {
		p.open = p.open[:len(p.open)-1]
	}
	for _, exit := range p.Blocks[b].exits {
		p.await(exit)
	}
	p.Blocks[b].NextBefore = p.nearest()
}

func (p *Plan) leave(g *dag.Graph, b cfg.ID) {
	block, succs := &p.Blocks[b], g.Blocks[b].Succs
	if len(succs) == 2 {
		far := slices.Max(succs)
		block.Masked = g.At(g.Terminator(b)).Divergent || SkipsOver(p.nearest(), far)
		if block.Masked {
			p.park(g, b, far)
		}
	}
	if len(succs) > 0 && SkipsOver(p.nearest(), slices.Min(succs)) {
		p.park(g, b, slices.Min(succs))
	}
	block.NextAfter = p.nearest()
}

// park notes that lanes may wait on an edge. If it leaves loops, they wait through the later iterations.
func (p *Plan) park(g *dag.Graph, from, to cfg.ID) {
	p.await(to)
	outermost := cfg.None
	for loop := g.Blocks[from].Loop; loop != cfg.None && to > g.Blocks[loop].Latch; loop = g.Blocks[loop].Outer {
		p.again = p.again || !p.Blocks[loop].DivergentLoop
		p.Blocks[loop].DivergentLoop, outermost = true, loop
	}
	if outermost != cfg.None && !slices.Contains(p.Blocks[outermost].exits, to) {
		p.Blocks[outermost].exits, p.again = append(p.Blocks[outermost].exits, to), true
	}
}
