package emit

import (
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// This file is the memory model: the waits and cache invalidations around atomics and fences.

// crossesCaches reports whether the threads of a scope may sit behind different first-level caches.
func crossesCaches(e *builder, scope mem.Scope) bool {
	return scope < mem.GroupScope || scope == mem.GroupScope && e.chip.Is(gcn.WorkGroupProcessor)
}

// scopeOf narrows the scope of an LDS access, which no other work-group can see.
func scopeOf(a mem.Access) mem.Scope {
	if a.Space() == target.SharedSpace {
		return max(a.Scope(), mem.GroupScope)
	}
	return a.Scope()
}

// ordersGlobal reports whether an access's ordering covers global memory.
func ordersGlobal(a mem.Access) bool { return a&mem.OneSpace == 0 || a.Space() != target.SharedSpace }

// wait lets the earlier accesses finish that the threads of the scope could see out of order.
// Each of LDS and a shared first-level cache keeps its own order.
func wait(e *builder, a mem.Access, vector gcn.Traffic) {
	var kinds gcn.Traffic
	if crossesCaches(e, scopeOf(a)) && ordersGlobal(a) {
		kinds = vector
	}
	if scopeOf(a) <= mem.GroupScope && a&mem.OneSpace == 0 {
		kinds |= gcn.NearTraffic
	}
	if kinds != 0 {
		gcn.Awaited.Set(e.add(gcn.Wait, 0), kinds)
	}
}

// release comes before an access or a fence.
func release(e *builder, a mem.Access, op dag.Op) {
	// A load has nothing of its own to publish.
	if a.Ordering().Releases() && op != ops.Load && op != ops.ScalarLoad && ordersGlobal(a) {
		addCacheOp(e, e.chip.Caches.In(scopeOf(a)).Release)
	}
	if a.Ordering().Releases() || op == dag.Fence {
		wait(e, a, gcn.VectorTraffic)
	}
}

// acquire comes after one.
func acquire(e *builder, a mem.Access, op dag.Op) {
	own := gcn.VectorTraffic // the kinds that the operation itself may be in
	if op == ops.Load {
		own = gcn.VectorLoads
	}
	if a&mem.Volatile != 0 && a.Ordering() == ir.NotAtomic && a.Space() != target.SharedSpace {
		gcn.Awaited.Set(e.add(gcn.Wait, 0), own)
	}
	if !a.Ordering().Acquires() || op == ops.Store {
		return
	}
	wait(e, a, own)
	scope := scopeOf(a)
	if !crossesCaches(e, scope) || !ordersGlobal(a) {
		return
	}
	for _, invalidation := range e.chip.Caches.In(scope).Acquire {
		addCacheOp(e, invalidation)
	}
}

func addCacheOp(e *builder, c gcn.CacheOp) {
	if c.Op != 0 {
		e.add(c.Op, 0).Flags = c.Flags
	}
}

// beforeStore keeps a plain store in the system's scope behind all earlier accesses, where the hardware does not.
func beforeStore(e *builder, flags uint16) {
	if e.chip.Is(gcn.WaitBeforeSystemStore) && gcn.IsSystemScope(flags) {
		gcn.Awaited.Set(e.add(gcn.Wait, 0), gcn.VectorTraffic|gcn.ScalarLoads)
	}
}
