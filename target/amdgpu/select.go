package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/rule"
	"minillc/isel"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/lanes"
	"minillc/target/amdgpu/internal/ops"
)

// selector picks patterns by the unit that computes a node.
type selector struct {
	*function
	// madeInVector is the unit of the last node that was there from the start, and so of those that its pattern made.
	madeInVector bool
	original     int // how many nodes were there from the start
}

func (f *function) selectInstructions() {
	f.chooseUnits()
	s := &selector{function: f, original: f.g.Len()}
	if f.accesses == nil {
		f.accesses = rule.NewSet(rule.ListOf(rule.Func("address-mode", "An access adds a base and an offset for free.",
			f.selectAccess, dag.Load, dag.Store, dag.AtomicRMW, dag.CmpXchg)))
	}
	isel.Select(f.g, s, f.Hooks.Required)
}

// chooseUnits gives a node to the scalar unit if it is uniform, has a scalar instruction, and has
// scalar operands. A loop's phis start as scalar, and move if their operands turn out not to be.
func (f *function) chooseUnits() {
	g := f.g
	f.inVector = grow.Zeroed(f.inVector, g.Len())
	var matcher rule.Rewriter
	for scans, again := 0, true; again; scans++ {
		if scans == lanes.PlainScans {
			lanes.SpreadToUsers(g, func(v dag.Value) bool {
				isNew := !f.inVector[v] && f.needsVector(v)
				f.inVector[v] = f.inVector[v] || isNew
				return isNew
			})
			return
		}
		again = false
		for b := range cfg.ID(len(g.Blocks)) {
			for _, v := range g.Order[b] {
				if !f.inVector[v] && (f.needsVector(v) || scans == 0 && !f.hasScalarForm(&matcher, v)) {
					f.inVector[v], again = true, again || g.Blocks[b].Loop != cfg.None
				}
			}
		}
	}
}

// needsVector looks past boolean operands, which are lane masks in SGPRs whichever unit made them.
func (f *function) needsVector(v dag.Value) bool {
	g := f.g
	return g.At(v).Divergent || g.Info(v).Traits&dag.PerWave == 0 &&
		slices.ContainsFunc(g.Args(v), func(arg dag.Value) bool { return f.inVector[arg] && g.Type(arg) != dag.I1 })
}

func (f *function) hasScalarForm(matcher *rule.Rewriter, v dag.Value) bool {
	g := f.g
	op := g.Op(v)
	if instruction, ok := ops.Instruction(op); ok {
		format := gcn.Describe(instruction).Format
		return !format.IsVALU() && format != gcn.DS
	}
	if op == dag.Load {
		return f.suitsScalarCache(g.Access(v))
	}
	onlyVector := op == ops.Divide || op == ops.ReadElement || op == ops.WriteElement
	return !onlyVector && isEmitted(g, v) || matcher.Matches(g, f.scalarRules, v)
}

// Patterns implements isel.Selector.
func (s *selector) Patterns(v dag.Value) *rule.Set {
	if int(v) < s.original {
		s.madeInVector = s.inVector[v]
	} else {
		s.inVector = append(s.inVector, make([]bool, s.g.Len()-len(s.inVector))...)
		s.inVector[v] = s.madeInVector
	}
	switch {
	case s.g.Is(v, dag.Accesses):
		return s.accesses
	case s.madeInVector:
		return s.vectorRules
	}
	return s.scalarRules
}

// Emits implements isel.Selector.
func (s *selector) Emits(v dag.Value) bool { return isEmitted(s.g, v) }

// isEmitted reports whether the emitter translates a node itself.
func isEmitted(g *dag.Graph, v dag.Value) bool {
	switch g.Op(v) {
	case dag.Trunc, dag.AnyExt, dag.FNeg, dag.FAbs, dag.Extract:
		return true
	case dag.BuildVector:
		return g.Type(v).ElemBits() > 16
	}
	return g.Is(v, dag.NeedsNoPattern)
}
