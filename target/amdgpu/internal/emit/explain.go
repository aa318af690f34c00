package emit

import (
	"fmt"
	"slices"

	"minillc/internal/core/cfg"
	"minillc/internal/core/mir"
)

// DescribeEntry says how a block of the latest function gets its lanes.
func (em *Emitter) DescribeEntry(b cfg.ID) string {
	f := &em.controller
	switch j := &f.joins[b]; {
	case f.Plan.Blocks[b].DivergentLoop:
		return "Divergent loop: lanes leave in different iterations."
	case !f.Plan.Blocks[b].Awaited:
		return ""
	case j.mask.Kind == mir.Absent:
		return "Lanes meet here, but nothing is left that needs EXEC."
	case j.condition.Kind != mir.Absent:
		return "Else: EXEC becomes the saved lanes that went this way."
	case j.restores:
		return fmt.Sprintf("Join: EXEC is restored to what bb.%d saved.", f.g.Blocks[b].Parent)
	}
	return "Join: EXEC takes in the lanes that waited in its mask."
}

// DescribeExit says what its branch does to them.
func (em *Emitter) DescribeExit(b cfg.ID) string {
	f := &em.controller
	succs := f.g.Blocks[b].Succs
	switch {
	case len(succs) < 2:
		return ""
	case !f.Plan.Blocks[b].Masked:
		return "Uniform branch: the whole wave goes one way."
	case slices.Min(succs) <= b:
		return fmt.Sprintf("Lanes that are done wait for bb.%d; repeat while any remain.", slices.Max(succs))
	}
	return fmt.Sprintf("Lanes bound for bb.%d leave EXEC and wait.", slices.Max(succs))
}
