package pipeline

import (
	"minillc/internal/combine"
	"minillc/internal/cost"
	"minillc/internal/dag"
	"minillc/internal/ir"
	"minillc/internal/lower"
	"minillc/internal/opt"
	"minillc/internal/slp"
	"minillc/internal/target"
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
	s.Hooks, s.settled, s.typesAreLegal = hooks, false, false
}

// DAG returns the graph.
func (s *Stages) DAG() *dag.Graph { return &s.Graph }

// String shows the DAG.
func (s *Stages) String() string { return s.Graph.String() }

// Verify checks the DAG.
func (s *Stages) Verify() error { return s.Graph.Verify() }

// Build makes the DAG from the IR.
func (s *Stages) Build() { lower.Build(&s.Graph, s.Module, s.Target, s.ABI, &s.storage) }

// SplitOffsets brings the constant parts of addresses to the top.
func (s *Stages) SplitOffsets() { opt.SplitOffsets(&s.Graph) }

// Combine simplifies the DAG.
func (s *Stages) Combine() { s.combine(nil) }

// CombineLegal simplifies the DAG, and keeps its operations legal.
func (s *Stages) CombineLegal() { s.combine(s.Target.IsLegal) }

func (s *Stages) combine(allows func(*dag.Graph, dag.Value) bool) {
	if !s.settled {
		rules, hook := s.Target.Combines, s.Hooks.Optional
		if c := s.Hooks.Combiner; c != nil {
			rules, hook = c.set, c.hook(hook, s.typesAreLegal)
		}
		combine.Run(&s.Graph, rules, hook, allows)
		s.settled = true
	}
}

// Changed tells the next combine that it has work to do, if changed is true.
func (s *Stages) Changed(changed bool) { s.settled = s.settled && !changed }

// LegalizeTypes leaves only types that fit in registers.
func (s *Stages) LegalizeTypes() {
	s.typesAreLegal = true
	s.Changed(lower.LegalizeTypes(&s.Graph, s.Target, s.Hooks.Required))
}

// MergeAccesses joins neighbouring loads and stores.
func (s *Stages) MergeAccesses() { s.Changed(opt.MergeAccesses(&s.Graph, s.Target)) }

// Vectorize packs pairs of 16-bit operations.
func (s *Stages) Vectorize() {
	s.Changed(slp.Run(&s.Graph, s.Costs, s.Hooks.Optional, s.Hooks.Remark))
}

// LegalizeOps leaves only operations that the target has.
func (s *Stages) LegalizeOps() { s.Changed(lower.LegalizeOps(&s.Graph, s.Target, s.Hooks.Required)) }
