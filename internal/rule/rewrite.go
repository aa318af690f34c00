package rule

import (
	"slices"

	"minillc/dag"
)

// Hook sees every firing after the new nodes are made and before they replace the old one.
// Returning false takes the firing back.
type Hook func(g *dag.Graph, r *Rule, old, replacement dag.Value) bool

// Rewriter applies sets of rules during a sweep.
type Rewriter struct {
	Hook Hook // may be nil
	// Allows, if not nil, must accept every node that a rule makes, or the rule does not fire.
	Allows func(g *dag.Graph, v dag.Value) bool
	// Last is the rule that fired most recently.
	Last *Rule

	matcher matcher
}

func operandBits(g *dag.Graph, v dag.Value) (bits uint64) {
	for _, arg := range g.Args(v) {
		bits |= opBit(g.Op(arg))
	}
	return bits
}

// Rewrite returns what the first rule that fits makes of v, or dag.None.
func (w *Rewriter) Rewrite(g *dag.Graph, set *Set, v dag.Value) dag.Value {
	rules := set.candidates(g.Op(v))
	if len(rules) == 0 {
		return dag.None
	}
	m, operands, mark := &w.matcher, operandBits(g, v), len(g.Fresh())
	m.g, m.root = g, v
	for _, r := range rules {
		var replacement dag.Value
		switch {
		case r.Apply != nil:
			replacement = r.Apply(g, v)
		case r.operands&^operands == 0 && m.matches(r):
			replacement = m.result(r)
		default:
			continue
		}
		if replacement != dag.None && replacement != v && w.allowsAll(g, g.Fresh()[mark:]) &&
			(w.Hook == nil || w.Hook(g, r, v, replacement)) {
			w.Last = r
			return replacement
		}
		g.Discard(mark)
	}
	return dag.None
}

func (w *Rewriter) allowsAll(g *dag.Graph, made []dag.Value) bool {
	return w.Allows == nil || !slices.ContainsFunc(made, func(v dag.Value) bool { return !w.Allows(g, v) })
}

// Matches reports whether some declarative rule of the set fits v.
func (w *Rewriter) Matches(g *dag.Graph, set *Set, v dag.Value) bool {
	m, operands := &w.matcher, operandBits(g, v)
	m.g, m.root = g, v
	return slices.ContainsFunc(set.candidates(g.Op(v)), func(r *Rule) bool {
		return r.Apply == nil && r.operands&^operands == 0 && m.matches(r)
	})
}
