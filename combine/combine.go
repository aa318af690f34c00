// Package combine simplifies a DAG by rewriting it until no rule fits.
//
// It holds the driver and the rules that suit every target. A graph computes the same afterwards,
// or something that the IR allows in its place.
package combine

import (
	_ "embed"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/rule"
)

var (
	//go:embed arithmetic.rules
	arithmeticText string
	//go:embed bits.rules
	bitsText string
	//go:embed compares.rules
	comparesText string
	//go:embed float.rules
	floatText string
)

// Rules returns the shared combines.
func Rules(env *rule.Env) rule.List {
	return slices.Concat(
		rule.ListOf(knownBitsRules...),
		rule.Defer("arithmetic.rules", arithmeticText, env),
		rule.Defer("bits.rules", bitsText, env),
		rule.Defer("compares.rules", comparesText, env),
		rule.Defer("float.rules", floatText, env),
		rule.ListOf(algorithms...),
	)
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
		budget--
		if budget < cycleSample && !slices.Contains(cycle, rewriter.Last.Name) {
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
		// A sweep visits the new nodes and their users too, so most often it leaves nothing for another.
		changed = changed && !g.IsSettled()
		if g.HasDecidedBranch() {
			g.Structure()
			changed = true
		}
	}
	g.Tidy()
}
