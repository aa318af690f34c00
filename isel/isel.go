// Package isel selects instructions: it covers a legal DAG with a target's patterns.
//
// Users are matched before their operands, so that a pattern takes as much as it can. Afterwards
// each node is an instruction, or an operation that the target's emitter translates itself.
package isel

import (
	"minillc/dag"
	"minillc/internal/core/rule"
)

// Selector is a target's part in selection.
type Selector interface {
	// Patterns returns the rules to try on v.
	Patterns(v dag.Value) *rule.Set
	// Emits reports whether the emitter takes v as it is, if no pattern fits.
	Emits(v dag.Value) bool
}

// Select rewrites the graph. A node that neither a pattern nor the emitter takes is refused.
func Select(g *dag.Graph, selector Selector, hook rule.Hook) {
	rewriter := rule.Rewriter{Hook: hook}
	g.SweepBackward(func(v dag.Value) dag.Value {
		if selected := rewriter.Rewrite(g, selector.Patterns(v), v); selected != dag.None {
			return selected
		}
		if !selector.Emits(v) {
			g.Refuse("%s is not supported on this processor", g.Signature(v))
		}
		return v
	})
}
