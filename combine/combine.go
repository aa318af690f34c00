// Package combine simplifies a DAG by rewriting it until no rule fits.
//
// It holds the driver and the rules that suit every target. A graph computes the same afterwards,
// or something that the IR allows in its place.
package combine

import (
	"embed"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/rule"
)

//go:embed *.rules
var files embed.FS

// Rules returns the shared combines.
func Rules(env *rule.Env) rule.List {
	texts := rule.Defer(files, env, "arithmetic.rules", "bits.rules", "compares.rules", "float.rules")
	return slices.Concat(rule.ListOf(knownBitsRules...), texts, rule.ListOf(algorithms...))
}

// A graph that settles needs a few firings for each node. Far more means that rules undo each other.
const (
	firingsPerNode = 64
	spareFirings   = 4096
	cycleSample    = 64
)

// Run rewrites to a fixpoint. If allows is not nil, only rewrites whose new nodes it accepts fire:
// that is how combining after legalisation keeps the graph legal.
func Run(g *dag.Graph, rules *rule.Set, hook rule.Hook, allows func(*dag.Graph, dag.Value) bool) {
	rewriter := rule.Rewriter{Hook: hook, Allows: allows}
	budget, changed := firingsPerNode*g.Len()+spareFirings, true
	var cycle []string
	visit := func(v dag.Value) dag.Value {
		replacement := rewriter.Rewrite(g, rules, v)
		if replacement == dag.None {
			return v
		}
		changed = true
		if budget--; budget < cycleSample && !slices.Contains(cycle, rewriter.Last.Name) {
			cycle = append(cycle, rewriter.Last.Name)
		}
		if budget == 0 {
			g.Refuse("combining does not settle: these rules undo each other: %s", strings.Join(cycle, ", "))
		}
		return replacement
	}
	for changed {
		changed = false
		g.Sweep(visit)
		if g.HasDecidedBranch() {
			g.Structure()
			changed = true
		}
	}
	g.Tidy()
}
