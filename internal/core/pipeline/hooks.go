package pipeline

import (
	"fmt"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/rule"
)

// Hooks carry the options into the passes. The functions watch rewrites, and are nil unless an option asks for them.
type Hooks struct {
	// Optimize lets a required pass pick the faster way.
	Optimize bool
	// Optional is for rewrites that the code is right without, and may turn one down.
	Optional rule.Hook
	// Required is for legalisation and selection.
	Required rule.Hook
	// Combiner stands in for the target's combines.
	Combiner *Combiner
	// Remark takes a pass's account of a decision at the graph's position.
	Remark func(g *dag.Graph, message string)
}

func newRemark(source *ir.Source, options *Options) func(*dag.Graph, string) {
	if !options.Remarks {
		return nil
	}
	return func(g *dag.Graph, message string) {
		if options.shows(g.Func) {
			fmt.Fprintln(options.Log, source.Notef(g.Pos, "remark", "in %s: %s", g.Func.Name, message))
		}
	}
}

func newHooks(options *Options) Hooks {
	if !options.DebugCombine && options.CombineLimit == nil && options.Observe == nil {
		return Hooks{Optimize: !options.NoOptimize}
	}
	report := func(label string, g *dag.Graph, r *rule.Rule, old, replacement dag.Value) bool {
		if options.DebugCombine && options.shows(g.Func) {
			fmt.Fprintf(options.Log, "%s: %s%s\n  - %s\n", g.Func.Name, label, r.Name, g.Describe(old))
			for _, made := range g.Fresh() {
				if made != replacement {
					fmt.Fprintf(options.Log, "  + %s\n", g.Describe(made))
				}
			}
			fmt.Fprintf(options.Log, "  = %s\n", g.Describe(replacement))
		}
		return options.Observe == nil || options.Observe(g, r, old, replacement)
	}
	fired := 0
	return Hooks{
		Optimize: !options.NoOptimize,
		Optional: func(g *dag.Graph, r *rule.Rule, old, replacement dag.Value) bool {
			if options.CombineLimit != nil && fired >= *options.CombineLimit {
				return false
			}
			fired++
			return report(fmt.Sprintf("#%d ", fired), g, r, old, replacement)
		},
		Required: func(g *dag.Graph, r *rule.Rule, old, replacement dag.Value) bool {
			return report("", g, r, old, replacement)
		},
	}
}
