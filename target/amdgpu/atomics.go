package amdgpu

import (
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/routines"
	"minillc/internal/core/target"
	"minillc/lower"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// atomicNames holds the names of the atomic operations, and the letter of their type in LDS.
var atomicNames = [...]struct{ memory, shared, kind string }{
	ir.RMWXchg: {"swap", "wrxchg", "b"}, ir.RMWAdd: {"add", "add", "u"}, ir.RMWSub: {"sub", "sub", "u"},
	ir.RMWAnd: {"and", "and", "b"}, ir.RMWOr: {"or", "or", "b"}, ir.RMWXor: {"xor", "xor", "b"},
	ir.RMWMax: {"smax", "max", "i"}, ir.RMWMin: {"smin", "min", "i"},
	ir.RMWUMax: {"umax", "max", "u"}, ir.RMWUMin: {"umin", "min", "u"},
	ir.RMWUIncWrap: {"inc", "inc", "u"}, ir.RMWUDecWrap: {"dec", "dec", "u"},
	ir.RMWFAdd: {"add_f32", "add", "f"}, ir.RMWFMax: {"fmax", "max", "f"}, ir.RMWFMin: {"fmin", "min", "f"},
}

// atomicInstruction returns the instruction for an atomicrmw that gives the old value, if the table has one.
func atomicInstruction(format gcn.Format, op ir.RMWOp, t dag.Type) (mir.Op, bool) {
	if int(op) >= len(atomicNames) || t.IsVector() || t.Bits() != 32 && t.Bits() != 64 {
		return 0, false
	}
	names := atomicNames[op]
	if format == gcn.DS {
		return gcn.Lookup("ds_" + names.shared + "_rtn_" + names.kind + accessNames[t.Bytes()].shared)
	}
	name := formatPrefixes[format] + "atomic_" + names.memory
	if t.Bits() == 64 {
		name += "_x2"
	}
	return gcn.Lookup(name)
}

// hasAtomic reports whether one instruction does an atomicrmw, wherever the IR allows its memory to be.
// Any other becomes a loop around a compare-and-swap.
func (s *subtarget) hasAtomic(a routines.Atomic) bool {
	t := lower.TypeOf(ir.AMDGPULayout, a.Type)
	instruction, exists := atomicInstruction(formatFor(s.chip, a.Space), a.Op, t)
	switch {
	case !exists || !s.chip.Has(instruction):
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
