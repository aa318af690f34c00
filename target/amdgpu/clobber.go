package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// markUnclobbered marks the global loads of a kernel that no write to global memory can precede.
func (f *function) markUnclobbered() {
	g := f.g
	if !g.Func.Kernel {
		return
	}
	for b := range cfg.ID(len(g.Blocks)) {
		if g.IsHeader(b) && g.Blocks[b].Depth == 1 {
			for _, order := range g.Order[b : g.Blocks[b].Latch+1] {
				if slices.ContainsFunc(order, f.clobbersGlobal) {
					return
				}
			}
		}
		for _, v := range g.Order[b] {
			if f.clobbersGlobal(v) {
				return
			}
			if g.Op(v) == dag.Load && g.Access(v).Space() == target.GlobalSpace {
				g.At(v).Aux |= uint64(mem.NotClobbered)
			}
		}
	}
}

// clobbersGlobal counts whatever orders memory or empties a cache too, since that shows the writes of other waves.
func (f *function) clobbersGlobal(v dag.Value) bool {
	g := f.g
	switch g.Op(v) {
	case dag.Load, dag.Store, dag.AtomicRMW, dag.CmpXchg:
		access := g.Access(v)
		return access.Ordering().Acquires() || g.Op(v) != dag.Load && !isWindow(access.Space())
	case dag.Fence, dag.Call, dag.InlineAsm:
		return true
	case ops.Perform:
		return gcn.Describe(ops.FormIn(g.At(v).Aux).Op).Is(gcn.Stores | gcn.SideEffects)
	}
	// Such an instruction may be a barrier, an invalidation, or a sleep or a clock in a loop that waits for a write.
	instruction, isInstruction := ops.Instruction(g.Op(v))
	return isInstruction && gcn.Describe(instruction).Is(gcn.SideEffects) &&
		gcn.Describe(instruction).Format != gcn.Pseudo
}
