package amdgpu

import (
	"minillc/internal/core/ir"
	"minillc/internal/core/routines"
	"minillc/internal/core/target"
	"minillc/lower"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// hasAtomic reports whether one instruction does an atomicrmw, wherever the IR allows its memory to be.
// Any other becomes a loop around a compare-and-swap.
func (s *subtarget) hasAtomic(a routines.Atomic) bool {
	t := lower.TypeOf(ir.AMDGPULayout, a.Type)
	_, exists := s.chip.Access(s.chip.FormatFor(a.Space), gcn.AtomicAction(a.Op), t.Bytes(), true)
	switch {
	case !exists || t.IsVector():
		return false
	case a.Space == target.SharedSpace:
		return true
	case a.Op == ir.RMWXchg || a.Op == ir.RMWAdd:
		// PCIe carries these two and compare-and-swap, so they work on the memory of the host or a peer.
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
