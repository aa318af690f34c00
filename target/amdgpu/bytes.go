package amdgpu

import (
	"minillc/combine"
	"minillc/dag"
	"minillc/internal/core/rule"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// permuteZero is the selector with which v_perm gives a zero byte.
const permuteZero = 0x0c

func (s *subtarget) byteRules() []*rule.Rule {
	if !s.chip.Has(gcn.VPermB32) {
		return nil
	}
	return []*rule.Rule{combine.PermuteBytes(permute)}
}

func permute(g *dag.Graph, low, high dag.Value, choices [4]uint8) dag.Value {
	selector := uint64(0)
	for i, choice := range choices {
		if choice == combine.ZeroByte {
			choice = permuteZero
		}
		selector |= uint64(choice) << (8 * i)
	}
	return g.Node(ops.Node(gcn.VPermB32), dag.I32, high, low, g.Const(dag.I32, selector))
}
