package rule

import (
	"slices"

	"minillc/internal/dag"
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

func operandOps(g *dag.Graph, v dag.Value) (ops opSet) {
	for _, arg := range g.Args(v) {
		ops.add(g.Op(arg))
	}
	return ops
}

// Rewrite returns what the first rule that fits makes of v, or dag.None.
func (w *Rewriter) Rewrite(g *dag.Graph, set *Set, v dag.Value) dag.Value {
	rules := set.candidates(g.Op(v))
	if len(rules) == 0 {
		return dag.None
	}
	m, typ, operands, mark := &w.matcher, g.Type(v), operandOps(g, v), len(g.Fresh())
	m.g, m.root = g, v
	for i := range rules {
		if !rules[i].mayFit(typ, operands) {
			continue
		}
		r := rules[i].Rule
		var replacement dag.Value
		switch {
		case r.Apply != nil:
			replacement = r.Apply(g, v)
		case m.matches(r):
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
	m, operands := &w.matcher, operandOps(g, v)
	m.g, m.root = g, v
	return slices.ContainsFunc(set.candidates(g.Op(v)), func(c candidate) bool {
		return c.mayFit(g.Type(v), operands) && c.Apply == nil && m.matches(c.Rule)
	})
}
