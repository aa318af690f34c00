package amdgpu

import (
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// This file is the memory model: the waits and cache invalidations around atomics and fences.

// crossesCaches reports whether the threads of a scope may sit behind different first-level caches.
func (e *emitter) crossesCaches(scope dag.Scope) bool {
	return scope < dag.GroupScope || scope == dag.GroupScope && e.chip.Is(gcn.WorkGroupProcessor)
}

// scopeOf narrows the scope of an LDS access, which no other work-group can see.
func scopeOf(a dag.Access) dag.Scope {
	if a.Space() == target.SharedSpace {
		return max(a.Scope(), dag.GroupScope)
	}
	return a.Scope()
}

// ordersGlobal reports whether an access's ordering covers global memory.
func ordersGlobal(a dag.Access) bool { return a&dag.OneSpace == 0 || a.Space() != target.SharedSpace }

// wait lets the earlier accesses finish that the threads of the scope could see out of order.
// Each of LDS and a shared first-level cache keeps its own order.
func (e *emitter) wait(a dag.Access, vector int32) {
	var counters int32
	if e.crossesCaches(scopeOf(a)) && ordersGlobal(a) {
		counters = vector
	}
	if scopeOf(a) <= dag.GroupScope && a&dag.OneSpace == 0 {
		counters |= gcn.WaitLDS
	}
	if counters != 0 {
		e.add(gcn.Wait, 0).Offset = counters
	}
}

// release comes before an access or a fence.
func (e *emitter) release(a dag.Access, op dag.Op) {
	if a.Ordering().Releases() || op == dag.Fence {
		e.wait(a, gcn.WaitLoads|gcn.WaitStores)
	}
}

// acquire comes after one.
func (e *emitter) acquire(a dag.Access, op dag.Op) {
	own := gcn.WaitLoads | gcn.WaitStores // the counters that the operation itself may be in
	if op == opLoad {
		own = gcn.WaitLoads
	}
	if a&dag.Volatile != 0 && a.Ordering() == ir.NotAtomic && a.Space() != target.SharedSpace {
		e.add(gcn.Wait, 0).Offset = own
	}
	if !a.Ordering().Acquires() || op == opStore {
		return
	}
	e.wait(a, own)
	switch scope := scopeOf(a); {
	case !e.crossesCaches(scope) || !ordersGlobal(a):
	case e.chip.Has(gcn.BufferWbinvl1Vol):
		e.add(gcn.BufferWbinvl1Vol, 0)
	case scope < dag.GroupScope:
		e.add(gcn.BufferGl1Inv, 0)
		fallthrough
	default:
		e.add(gcn.BufferGl0Inv, 0)
	}
}
