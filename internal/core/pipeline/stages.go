package pipeline

import (
	"minillc/combine"
	"minillc/dag"
	"minillc/internal/core/cost"
	"minillc/internal/core/ir"
	"minillc/internal/core/opt"
	"minillc/internal/core/slp"
	"minillc/internal/core/target"
	"minillc/lower"
)

// Stages is the part of a Function that is the same on every target: the DAG, and the passes that
// take it from the IR to legal operations. A target's state embeds it.
type Stages struct {
	Graph  dag.Graph
	Module *ir.Module
	Target *target.Description
	ABI    target.ABI
	Costs  cost.Model
	Hooks  Hooks

	storage       lower.Storage
	settled       bool // no combine can fire
	typesAreLegal bool
}

// Start takes up another function.
func (s *Stages) Start(fn *ir.Func, hooks Hooks) {
	s.Graph.Reset(s.Target.Ops, fn)
	s.Graph.Source = s.Module.Source
	s.Hooks, s.settled, s.typesAreLegal = hooks, false, false
}

// DAG returns the graph.
func (s *Stages) DAG() *dag.Graph { return &s.Graph }

// String shows the DAG.
func (s *Stages) String() string { return s.Graph.String() }

// Verify checks the DAG.
func (s *Stages) Verify() error { return s.Graph.Verify() }

// Ran implements Function.
func (s *Stages) Ran(changed bool) { s.settled = s.settled && !changed }

func (s *Stages) build() bool {
	lower.Build(&s.Graph, s.Module, s.Target, s.ABI, s.Hooks.Optimize, &s.storage)
	return true
}

func (s *Stages) splitOffsets() bool {
	opt.SplitOffsets(&s.Graph)
	return true
}

// combine runs to a fixpoint, so it leaves nothing for the next combine and reports no change.
func (s *Stages) combine(allows func(*dag.Graph, dag.Value) bool) bool {
	if !s.settled {
		rules, hook := s.Target.Combines, s.Hooks.Optional
		if c := s.Hooks.Combiner; c != nil {
			rules, hook = c.set, c.hook(hook, s.typesAreLegal)
		}
		combine.Run(&s.Graph, rules, hook, allows)
		s.settled = true
	}
	return false
}

func (s *Stages) legalizeTypes() bool {
	s.typesAreLegal = true
	return lower.LegalizeTypes(&s.Graph, s.Target, s.Hooks.Required)
}

func (s *Stages) mergeAccesses() bool { return opt.MergeAccesses(&s.Graph, s.Target) }

func (s *Stages) vectorize() bool {
	return slp.Run(&s.Graph, s.Costs, s.Hooks.Optional, s.Hooks.Remark)
}

func (s *Stages) legalizeOps() bool { return lower.LegalizeOps(&s.Graph, s.Target, s.Hooks.Required) }
