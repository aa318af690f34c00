package amdgpu

import (
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/routines"
	"minillc/internal/core/target"
	"minillc/lower"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/ops"
)

// hasAtomic reports whether one instruction does an atomicrmw, wherever the IR allows its memory to be.
// Any other becomes a loop around a compare-and-swap.
func (s *subtarget) hasAtomic(a routines.Atomic) bool {
	t := lower.TypeOf(ir.AMDGPULayout, a.Type)
	_, exists := s.chip.Access(s.chip.FormatFor(a.Space), ops.AtomicAction(a.Op, t), t.Bytes(), true)
	switch {
	case !exists:
		return false
	case a.Space == target.SharedSpace:
		return true
	case a.Op == ir.RMWXchg || a.Op == ir.RMWAdd:
		// PCIe carries these two and compare-and-swap, so they work on the memory of the host or a peer.
		return true
	case a.Op == ir.RMWFAdd && t == dag.F32 && !s.chip.Is(gcn.AtomicDenormals) && !a.FlushF32 &&
		a.Flags&ir.IgnoreDenormalMode == 0:
		return false
	case a.Op == ir.RMWFAdd && a.Space == target.FlatSpace && !s.chip.Is(gcn.AtomicDenormals):
		return false // on gfx90a a flat addition of floats does not reach LDS
	case s.chip.Is(gcn.AgentAtomicsAnywhere) && (!a.SystemScope || a.Flags&ir.NoRemoteMemory != 0):
		return true
	case t.IsFloat():
		// The L2 cache does float atomics, and fine-grained memory goes past it.
		return a.Flags&ir.NoFineGrainedMemory != 0
	}
	return a.Flags&(ir.NoRemoteMemory|ir.NoFineGrainedMemory) != 0
}

func (s *subtarget) failsOnStack(op ir.Op, bits uint64) bool {
	return hsa.FailsOnStack(s.chip, op, bits)
}
