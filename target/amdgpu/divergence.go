package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
)

// The wave runs the blocks in their order. When lanes part ways, those bound for the later block
// wait for it, and EXEC loses them until the wave gets there. So a block at which lanes may wait
// is exactly a divergent join, and one scan finds both the plan for EXEC and the divergent values.

// flow is that plan.
type flow struct {
	blocks []blockFlow
	open   []cfg.ID // during a scan, the blocks for which lanes may be waiting; the nearest is last
	again  bool     // the scan learnt something that holds for blocks that it had passed
}

type blockFlow struct {
	// awaited says that lanes may wait for the block.
	awaited bool
	// masked says that its conditional branch works on EXEC, as lanes may part or must pass others that wait.
	masked bool
	// nextBefore and nextAfter are the nearest awaited block on entry and after the terminator, or cfg.None.
	nextBefore, nextAfter cfg.ID
	// exits holds, for a loop header, the blocks outside for which lanes of the loop may wait.
	// divergentLoop says that lanes may leave the loop in different iterations.
	exits         []cfg.ID
	divergentLoop bool
}

// findDivergence marks the nodes whose value may differ between lanes, and plans the control flow.
func (f *function) findDivergence() {
	f.Changed(true) // some combines wait for it
	g, plan := f.g, &f.flow
	plan.blocks = grow.Zeroed(plan.blocks, len(g.Blocks))
	for _, order := range g.Order {
		for _, v := range order {
			g.At(v).Divergent = false
		}
	}
	mark := func(v dag.Value) bool {
		n := g.At(v)
		isNew := !n.Divergent && f.isDivergent(v)
		n.Divergent = n.Divergent || isNew
		return isNew
	}
	plan.again = true
	for scans := 0; plan.again; scans++ {
		if scans == plainScans {
			spreadToUsers(g, mark)
		}
		plan.again, plan.open = false, plan.open[:0]
		for b := range cfg.ID(len(g.Blocks)) {
			plan.enter(b)
			for _, v := range g.Order[b] {
				if mark(v) {
					plan.again = plan.again || g.Blocks[b].Loop != cfg.None
				}
			}
			plan.leave(g, b)
		}
	}
}

// A scan takes a property only one step along a chain of phis. After this many, spreadToUsers is cheaper.
const plainScans = 6

// spreadToUsers tries mark on every node, and again on the users of each one for which it reports a change.
func spreadToUsers(g *dag.Graph, mark func(dag.Value) bool) {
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

func (f *function) isDivergent(v dag.Value) bool {
	g := f.g
	n, traits := g.At(v), g.Info(v).Traits
	switch {
	case traits&(dag.PerLane|dag.PerWave) != 0:
		return traits&dag.PerLane != 0
	case n.Op == dag.Arg:
		return mir.Reg(n.Aux).Bank() == mir.Vector
	case n.Op == dag.Phi && f.flow.blocks[n.Block].awaited:
		return true
	case n.Op == dag.Load && (g.Access(v).Space() == target.PrivateSpace || g.Access(v).Space() == target.FlatSpace):
		return true // each lane has its own stack
	}
	for i, arg := range g.Args(v) {
		if g.At(arg).Divergent || f.leavesDivergentLoop(arg, useBlock(g, v, i)) {
			return true
		}
	}
	return false
}

// useBlock returns the block in which v reads operand i.
func useBlock(g *dag.Graph, v dag.Value, i int) cfg.ID {
	if g.Op(v) == dag.Phi {
		return g.Blocks[g.At(v).Block].Preds[i]
	}
	return g.At(v).Block
}

// leavesDivergentLoop reports whether lanes that use v in a block may have it from different iterations.
func (f *function) leavesDivergentLoop(v dag.Value, user cfg.ID) bool {
	g, home := f.g, f.g.At(v).Block
	if home == cfg.None || home == user || g.Op(v) == dag.Arg {
		return false
	}
	for loop := g.Blocks[home].Loop; loop != cfg.None && user > g.Blocks[loop].Latch; loop = g.Blocks[loop].Outer {
		if f.flow.blocks[loop].divergentLoop {
			return true
		}
	}
	return false
}

func (p *flow) nearest() cfg.ID {
	if len(p.open) == 0 {
		return cfg.None
	}
	return p.open[len(p.open)-1]
}

// skipsOver reports whether a jump to a block would pass one for which lanes wait.
func skipsOver(next, to cfg.ID) bool { return next != cfg.None && next < to }

func (p *flow) await(b cfg.ID) {
	p.blocks[b].awaited = true
	if at, found := slices.BinarySearchFunc(p.open, b, func(x, y cfg.ID) int { return int(y - x) }); !found {
		p.open = slices.Insert(p.open, at, b)
	}
}

func (p *flow) enter(b cfg.ID) {
	if p.nearest() == b {
		p.open = p.open[:len(p.open)-1]
	}
	for _, exit := range p.blocks[b].exits {
		p.await(exit)
	}
	p.blocks[b].nextBefore = p.nearest()
}

func (p *flow) leave(g *dag.Graph, b cfg.ID) {
	block, succs := &p.blocks[b], g.Blocks[b].Succs
	if len(succs) == 2 {
		far := slices.Max(succs)
		if block.masked = g.At(g.Terminator(b)).Divergent || skipsOver(p.nearest(), far); block.masked {
			p.park(g, b, far)
		}
	}
	if len(succs) > 0 && skipsOver(p.nearest(), slices.Min(succs)) {
		p.park(g, b, slices.Min(succs))
	}
	block.nextAfter = p.nearest()
}

// park notes that lanes may wait on an edge. If it leaves loops, they wait through the later iterations.
func (p *flow) park(g *dag.Graph, from, to cfg.ID) {
	p.await(to)
	outermost := cfg.None
	for loop := g.Blocks[from].Loop; loop != cfg.None && to > g.Blocks[loop].Latch; loop = g.Blocks[loop].Outer {
		p.again = p.again || !p.blocks[loop].divergentLoop
		p.blocks[loop].divergentLoop, outermost = true, loop
	}
	if outermost != cfg.None && !slices.Contains(p.blocks[outermost].exits, to) {
		p.blocks[outermost].exits, p.again = append(p.blocks[outermost].exits, to), true
	}
}
