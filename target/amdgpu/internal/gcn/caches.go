package gcn

import (
	"minillc/internal/core/mem"
	"minillc/internal/core/mir"
)

// gfx942 has a scope in two bits and a hint. gfx12 has a hint in three bits and a scope in two.
const (
	SC0, NT = GLC, SLC

	HintBits    = GLC | SLC | DLC
	hintNT      = 1
	ScopeShift  = 3
	scopeEngine = 1 << ScopeShift
	scopeDevice = 2 << ScopeShift
	scopeSystem = 3 << ScopeShift
)

// BitNames says how the assembler spells a chip's cache bits.
type BitNames uint8

const (
	NamesGLC BitNames = iota
	NamesSC
	NamesScope
)

// CacheOp is an instruction that empties or writes back a cache. The zero one is none.
type CacheOp struct {
	Op    mir.Op
	Flags uint16
}

// ScopePolicy is what makes accesses coherent within one scope.
type ScopePolicy struct {
	Load, Store, Atomic uint16 // the flags of an atomic access of each kind
	Release             CacheOp
	Acquire             [2]CacheOp
}

// CachePolicies is a chip's memory model: the flags with which each kind of vector access gets past the
// caches that it must, and the instructions that empty those caches.
type CachePolicies struct {
	Names                             BitNames
	Bits                              uint16 // all that the chip has
	VolatileLoad, VolatileStore       uint16
	NonTemporalLoad, NonTemporalStore uint16
	System, Device, Group             ScopePolicy
}

// In returns the policy of a scope. The lanes of one wave need none.
func (c *CachePolicies) In(scope mem.Scope) ScopePolicy {
	switch scope {
	case mem.SystemScope:
		return c.System
	case mem.DeviceScope, mem.ClusterScope:
		return c.Device
	case mem.GroupScope:
		return c.Group
	}
	return ScopePolicy{}
}

var (
	gcnDevice = ScopePolicy{Load: GLC, Acquire: [2]CacheOp{{Op: BufferWbinvl1Vol}}}
	gcnCaches = CachePolicies{
		Bits: GLC | SLC, VolatileLoad: GLC, NonTemporalLoad: GLC | SLC, NonTemporalStore: GLC | SLC,
		System: gcnDevice, Device: gcnDevice,
	}
	gfx90aCaches = CachePolicies{
		Bits: GLC | SLC, VolatileLoad: GLC, NonTemporalLoad: GLC | SLC, NonTemporalStore: GLC | SLC,
		System: ScopePolicy{Load: GLC, Release: CacheOp{Op: BufferWbl2}, Acquire: [2]CacheOp{{Op: BufferInvl2}, {Op: BufferWbinvl1Vol}}},
		Device: gcnDevice,
	}
	gfx942Caches = CachePolicies{
		Names: NamesSC, Bits: SC0 | SC1 | NT, VolatileLoad: SC0 | SC1, VolatileStore: SC0 | SC1, NonTemporalLoad: NT,
		NonTemporalStore: NT,
		System:           ScopePolicy{SC0 | SC1, SC0 | SC1, SC1, CacheOp{BufferWbl2, SC0 | SC1}, [2]CacheOp{{BufferInv, SC0 | SC1}}},
		Device:           ScopePolicy{SC1, SC1, 0, CacheOp{BufferWbl2, SC1}, [2]CacheOp{{BufferInv, SC1}}},
		Group:            ScopePolicy{Load: SC0, Store: SC0},
	}

	rdnaGroup    = ScopePolicy{Load: GLC, Acquire: [2]CacheOp{{Op: BufferGl0Inv}}}
	gfx103Device = ScopePolicy{Load: GLC | DLC, Acquire: [2]CacheOp{{Op: BufferGl1Inv}, {Op: BufferGl0Inv}}}
	gfx103Caches = CachePolicies{
		Bits: GLC | SLC | DLC, VolatileLoad: GLC | DLC, NonTemporalLoad: SLC, NonTemporalStore: GLC | SLC,
		System: gfx103Device, Device: gfx103Device, Group: rdnaGroup,
	}
	gfx11Device = ScopePolicy{Load: GLC, Acquire: gfx103Device.Acquire}
	gfx11Caches = CachePolicies{
		Bits: GLC | SLC | DLC, VolatileLoad: GLC | DLC, VolatileStore: DLC, NonTemporalLoad: SLC | DLC,
		NonTemporalStore: GLC | SLC | DLC,
		System:           gfx11Device, Device: gfx11Device, Group: rdnaGroup,
	}
	gfx12Caches = CachePolicies{
		Names: NamesScope, Bits: HintBits | scopeSystem,
		VolatileLoad: scopeSystem, VolatileStore: scopeSystem, NonTemporalLoad: hintNT, NonTemporalStore: hintNT,
		System: gfx12Scope(scopeSystem, CacheOp{GlobalWb, scopeSystem}), Device: gfx12Scope(scopeDevice, CacheOp{}),
		Group: gfx12Scope(scopeEngine, CacheOp{}),
	}
)

func gfx12Scope(bits uint16, release CacheOp) ScopePolicy {
	return ScopePolicy{bits, bits, bits, release, [2]CacheOp{{GlobalInv, bits}}}
}

// IsSystemScope reports whether an access's flags name the system's scope, on a chip with NamesScope.
func IsSystemScope(flags uint16) bool { return flags&scopeSystem == scopeSystem }
