package opt

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
)

// IfConvert replaces an if or an if-else with selects, where running both arms and selecting
// costs no more than branchCost. The cost of a phi is that of the select that it would become.
func IfConvert(g *dag.Graph, branchCost int, cost func(v dag.Value) int) (changed bool) {
	for b := range cfg.ID(len(g.Blocks)) {
		succs := g.Blocks[b].Succs
		if len(succs) != 2 {
			continue
		}
		// An arm is b itself where the branch goes straight to the join.
		arms, joins := [2]cfg.ID{b, b}, [2]cfg.ID(succs)
		for i, succ := range succs {
			if block := &g.Blocks[succ]; len(block.Preds) == 1 && len(block.Succs) == 1 {
				arms[i], joins[i] = succ, block.Succs[0]
			}
		}
		if joins[0] == joins[1] && joins[0] > b && isWorthConverting(g, b, arms, joins[0], branchCost, cost) {
			convert(g, b, arms, joins[0])
			changed = true
		}
	}
	if changed {
		g.Structure()
	}
	return changed
}

// armValues returns what a phi of the join gets from each arm.
func armValues(g *dag.Graph, phi dag.Value, edges [2]int) (ifTrue, ifFalse dag.Value) {
	return g.Arg(phi, edges[0]), g.Arg(phi, edges[1])
}

func armEdges(g *dag.Graph, arms [2]cfg.ID, join cfg.ID) [2]int {
	return [2]int{slices.Index(g.Blocks[join].Preds, arms[0]), slices.Index(g.Blocks[join].Preds, arms[1])}
}

// isWorthConverting counts nodes before it asks for their costs, which takes longer.
func isWorthConverting(g *dag.Graph, b cfg.ID, arms [2]cfg.ID, join cfg.ID, budget int, cost func(dag.Value) int) bool {
	var work []dag.Value
	for _, arm := range arms {
		if order := g.Order[arm]; arm != b {
			if len(work)+len(order)-1 > budget ||
				slices.ContainsFunc(order[:len(order)-1], func(v dag.Value) bool { return !canSpeculate(g, v) }) {
				return false
			}
			work = append(work, order[:len(order)-1]...)
		}
	}
	edges := armEdges(g, arms, join)
	for _, phi := range g.Phis(join) {
		if ifTrue, ifFalse := armValues(g, phi, edges); ifTrue != ifFalse {
			work = append(work, phi)
		}
	}
	return len(work) <= budget && !slices.ContainsFunc(work, func(v dag.Value) bool {
		budget -= cost(v)
		return budget < 0
	})
}

// convert leaves a branch that always goes the first way, which Structure then removes.
func convert(g *dag.Graph, b cfg.ID, arms [2]cfg.ID, join cfg.ID) {
	for _, arm := range arms {
		if order := g.Order[arm]; arm != b {
			for _, v := range order[:len(order)-1] {
				moveToEnd(g, v, b)
			}
			g.Order[arm] = order[len(order)-1:]
		}
	}
	branch, edges := g.Terminator(b), armEdges(g, arms, join)
	g.Current, g.Pos = b, g.At(branch).Pos
	for _, phi := range g.Phis(join) {
		ifTrue, ifFalse := armValues(g, phi, edges)
		g.SetArg(phi, edges[0], g.Apply(dag.Select, g.Arg(branch, 0), ifTrue, ifFalse))
	}
	g.SetArg(branch, 0, g.Bool(true))
}
