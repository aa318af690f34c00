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

// Rewrite returns what the first rule that fits makes of v, or dag.None.
func (w *Rewriter) Rewrite(g *dag.Graph, set *Set, v dag.Value) dag.Value {
	for sieve := set.sieveFor(g.Op(v)); sieve != nil; sieve = sieve.next {
		for left := sieve.pass(g, v); left != 0; left &= left - 1 {
			if r := sieve.first(left); r != nil {
				if replacement := w.fire(g, r, v); replacement != dag.None {
					return replacement
				}
			}
		}
	}
	return dag.None
}

// fire returns what a rule makes of v, or dag.None.
func (w *Rewriter) fire(g *dag.Graph, r *Rule, v dag.Value) (replacement dag.Value) {
	mark := len(g.Fresh())
	switch {
	case r.Apply != nil:
		replacement = r.Apply(g, v)
	case w.matcher.matches(g, r, v):
		replacement = w.matcher.result(r)
	default:
		return dag.None
	}
	if replacement != dag.None && replacement != v && w.allowsAll(g, g.Fresh()[mark:]) &&
		(w.Hook == nil || w.Hook(g, r, v, replacement)) {
		w.Last = r
		return replacement
	}
	g.Discard(mark)
	return dag.None
}

func (w *Rewriter) allowsAll(g *dag.Graph, made []dag.Value) bool {
	return w.Allows == nil || !slices.ContainsFunc(made, func(v dag.Value) bool { return !w.Allows(g, v) })
}

// Matches reports whether some declarative rule of the set fits v.
func (w *Rewriter) Matches(g *dag.Graph, set *Set, v dag.Value) bool {
	for sieve := set.sieveFor(g.Op(v)); sieve != nil; sieve = sieve.next {
		for left := sieve.pass(g, v); left != 0; left &= left - 1 {
			if r := sieve.first(left); r != nil && r.Apply == nil && w.matcher.matches(g, r, v) {
				return true
			}
		}
	}
	return false
}
