package opt

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
)

// Hoist moves what every iteration of a loop computes alike to before the loop. The front end has
// done that for the IR; this is for what lowering has added, such as the reciprocal of a divisor.
// Loops with calls are left alone, since a value that lives through a call costs a save.
func Hoist(g *dag.Graph) {
	lastCall := make([]cfg.ID, len(g.Blocks)) // the last block up to each one that has a call
	latest := cfg.None
	for b, order := range g.Order {
		if slices.ContainsFunc(order, func(v dag.Value) bool { return g.Op(v) == dag.Call }) {
			latest = cfg.ID(b)
		}
		lastCall[b] = latest
	}
	for b := range cfg.ID(len(g.Blocks)) {
		if g.Blocks[b].Loop == cfg.None {
			continue
		}
		g.Order[b] = slices.DeleteFunc(g.Order[b], func(v dag.Value) bool {
			if !canSpeculate(g, v) {
				return false
			}
			latestOperand := cfg.None
			for _, arg := range g.Args(v) {
				latestOperand = max(latestOperand, g.At(arg).Block)
			}
			home := b
			for loop := g.Blocks[b].Loop; loop > latestOperand; loop = g.Blocks[loop].Outer {
				if latch := g.Blocks[loop].Latch; lastCall[latch] >= loop || !g.Dominates(home, latch) {
					break
				}
				home = loop - 1
			}
			if home != b {
				moveToEnd(g, v, home)
			}
			return home != b
		})
	}
}

// canSpeculate reports whether v may run where it did not. No arithmetic traps on a GPU.
func canSpeculate(g *dag.Graph, v dag.Value) bool {
	return g.Info(v).Traits&(dag.ReadsMemory|dag.HasEffect|dag.Convergent) == 0 && g.Op(v) != dag.Phi &&
		g.Op(v) != dag.Result
}

// moveToEnd lists v in another block, just before the terminator.
func moveToEnd(g *dag.Graph, v dag.Value, b cfg.ID) {
	g.At(v).Block = b
	g.Order[b] = slices.Insert(g.Order[b], len(g.Order[b])-1, v)
}
