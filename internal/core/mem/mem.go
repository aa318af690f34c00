// Package mem describes accesses of memory and casts between address spaces, each packed
// into the word that a DAG node has for it.
package mem

import (
	"math/bits"

	"minillc/internal/core/ir"
)

// Access describes a memory operation. It is packed so that it fits in a node's Aux.
type Access uint64

// Scope is the set of threads that an atomic operation synchronises with.
type Scope uint8

const (
	SystemScope Scope = iota
	DeviceScope
	ClusterScope
	GroupScope
	WaveScope
	ThreadScope
)

// The single bits of an Access.
const (
	Volatile Access = 1 << iota
	// Invariant memory does not change while the kernel runs, so the load needs no chain.
	Invariant
	NonTemporal
	SignExtends  // a narrow load fills with its sign, not with zeros
	OneSpace     // an atomic orders only its own address space
	NotClobbered // nothing has written this memory since the kernel started
)

// Where the fields of an Access start. Each is a byte.
const (
	spaceField = 8 * (iota + 1)
	alignField
	narrowField
	orderingField
	scopeField
	rmwField
	objectField
)

func (a Access) field(at uint) uint8          { return uint8(a >> at) }
func (a Access) with(at uint, x uint8) Access { return a&^(0xff<<at) | Access(x)<<at }

// NewAccess describes a plain access.
func NewAccess(space uint32, align uint64) Access {
	return Access(0).with(spaceField, uint8(space)).WithAlign(align)
}

// Space returns the address space.
func (a Access) Space() uint32 { return uint32(a.field(spaceField)) }

// Align returns the alignment of the address in bytes.
func (a Access) Align() uint64 { return 1 << a.field(alignField) }

// WithAlign sets the alignment to the largest power of two that divides align.
func (a Access) WithAlign(align uint64) Access {
	return a.with(alignField, uint8(bits.TrailingZeros64(align)))
}

// AtOffset describes the same access, offset bytes further on.
func (a Access) AtOffset(offset uint64) Access { return a.WithAlign(a.Align() | offset) }

// NarrowBytes returns how many bytes are accessed if they are fewer than the value has, and else 0.
func (a Access) NarrowBytes() int { return int(a.field(narrowField)) }

// WithNarrowBytes makes a load extend, or a store truncate.
func (a Access) WithNarrowBytes(n int) Access { return a.with(narrowField, uint8(n)) }

// Ordering returns the atomic ordering.
func (a Access) Ordering() ir.Ordering { return ir.Ordering(a.field(orderingField) & 15) }

// Class returns the access's ir.Value.AliasClass. It shares a field with the ordering, as atomics have none.
func (a Access) Class() uint8 { return a.field(orderingField) >> 4 }

// WithClass sets the alias class.
func (a Access) WithClass(class uint8) Access {
	return a.with(orderingField, class<<4|uint8(a.Ordering()))
}

// Scope returns the scope of an atomic access.
func (a Access) Scope() Scope { return Scope(a.field(scopeField)) }

// Atomic makes the access atomic.
func (a Access) Atomic(ordering ir.Ordering, scope Scope) Access {
	return a.with(orderingField, uint8(ordering)).with(scopeField, uint8(scope))
}

// RMW returns the operation of an AtomicRMW.
func (a Access) RMW() ir.RMWOp { return ir.RMWOp(a.field(rmwField)) }

// WithRMW sets the operation of an AtomicRMW.
func (a Access) WithRMW(op ir.RMWOp) Access { return a.with(rmwField, uint8(op)) }

// IsLaterPiece reports whether a volatile load or store was cut from the same access as the one just before it.
// Only such pieces may be joined again. The mark lies where an AtomicRMW has its operation.
func (a Access) IsLaterPiece() bool { return a&Volatile != 0 && a&laterPiece != 0 }

// Piece describes the part of a load or a store that starts offset bytes into it.
func (a Access) Piece(offset uint64) Access {
	if a&Volatile != 0 && offset != 0 {
		a |= laterPiece
	}
	return a.AtOffset(offset)
}

// Whole takes away the mark of a later piece.
func (a Access) Whole() Access { return a &^ laterPiece }

const laterPiece Access = 1 << rmwField

// Object returns a number for the memory that the address is known to lie in, or 0.
// Accesses with two different numbers never overlap.
func (a Access) Object() uint8 { return a.field(objectField) }

// WithObject sets that number.
func (a Access) WithObject(object uint8) Access { return a.with(objectField, object) }

// IsPlain reports whether the access is neither volatile nor atomic.
func (a Access) IsPlain() bool { return a&Volatile == 0 && a.Ordering() == ir.NotAtomic }

// Cast is the two address spaces of an AddrCast.
type Cast uint64

// NewCast describes a cast.
func NewCast(from, to uint32) Cast { return Cast(from) | Cast(to)<<32 }

// From returns the operand's address space.
func (c Cast) From() uint32 { return uint32(c) }

// To returns the result's address space.
func (c Cast) To() uint32 { return uint32(c >> 32) }

// WithSpace moves the access to another address space.
func (a Access) WithSpace(space uint32) Access { return a.with(spaceField, uint8(space)) }
