package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/lanes"
	"minillc/target/amdgpu/internal/ops"
)

// spareVGPRs are left for the copies and constants that the emitter adds.
const spareVGPRs = 3

// isFree reports whether a selected node only rearranges dwords, or is absorbed by its users.
func isFree(op dag.Op) bool {
	switch op {
	case dag.Const, dag.Undef, dag.Arg, dag.Phi, dag.Freeze, dag.Result, ops.Swizzle, ops.Field, ops.Second, ops.Clamp:
		return true
	}
	return op.Is(dag.Computes) // any that cost an instruction has been selected
}

// vgprs returns how many vector registers a node's own result takes.
func (s *scheduler) vgprs(v dag.Value) int32 {
	g := s.g
	size := ops.DwordsIn(g.Type(v))
	if instruction, ok := ops.Instruction(g.Op(v)); ok && len(gcn.Describe(instruction).Defs) > 0 {
		size = s.chip.Size(gcn.Describe(instruction).Defs[0].Type)
	}
	if !s.inVector[v] || g.Type(v) == dag.I1 || isFree(g.Op(v)) && g.Op(v) != dag.Phi && g.Op(v) != dag.Arg && g.Op(v) != dag.Result {
		return 0
	}
	return int32(size)
}

// estimatePressure takes each value to live from its definition to its last use, through any loop that it enters.
func (s *scheduler) estimatePressure() {
	g := s.g
	ends, count := make([]int32, len(g.Blocks)), int32(0)
	for b, order := range g.Order {
		for _, v := range order {
			s.position[v], count = count, count+1
		}
		ends[b] = count - 1
	}
	lastUse := g.SideTable()
	for _, order := range slices.Backward(g.Order) {
		for _, v := range slices.Backward(order) {
			for i, arg := range g.Args(v) {
				use, block := s.position[v], lanes.UseBlock(g, v, i)
				if g.Op(v) == dag.Phi {
					use = ends[block]
				} else if isFree(g.Op(v)) {
					use = max(use, lastUse[v])
				}
				for loop := g.Blocks[block].Loop; loop != cfg.None && loop > g.At(arg).Block; loop = g.Blocks[loop].Outer {
					use = max(use, ends[g.Blocks[loop].Latch])
				}
				lastUse[arg] = max(lastUse[arg], use)
			}
		}
	}
	s.pressure = g.SideTable()[:count+1]
	for _, order := range g.Order {
		for _, v := range order {
			if size := s.vgprs(v); size > 0 && lastUse[v] > s.position[v] {
				s.pressure[s.position[v]] += size
				s.pressure[lastUse[v]] -= size
			}
		}
	}
	for i := range count {
		s.pressure[i+1] += s.pressure[i]
	}
	s.limit = int32(s.freeVGPRs(max(int(slices.Max(s.pressure)), 1)) - spareVGPRs)
}

// freeVGPRs returns how many VGPRs cost no more than the number that is needed anyway.
func (f *function) freeVGPRs(needed int) int {
	const firstCalleeSaved = 40
	chip := f.chip
	waves := min(chip.MaxWaves, chip.VGPRFile/((needed+chip.VGPRGranule-1)/chip.VGPRGranule*chip.VGPRGranule))
	free := chip.VGPRFile / max(waves, 1) / chip.VGPRGranule * chip.VGPRGranule
	if !f.g.Func.Kernel && needed <= firstCalleeSaved {
		free = min(free, firstCalleeSaved)
	}
	return min(free, f.info.MaxVGPRs)
}
