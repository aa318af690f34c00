package gcn

import (
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
)

// Action is what a memory instruction does. The rows of the instruction table name theirs with does=.
type Action uint8

const (
	NoAction Action = iota
	Load            // which extends with zeros
	LoadSigned
	LoadPair // from two addresses, half of the bytes from each
	Store
	StorePair
	AtomicSwap
	AtomicCompareSwap
	AtomicAdd
	AtomicSub
	AtomicAnd
	AtomicOr
	AtomicXor
	AtomicSMin
	AtomicSMax
	AtomicUMin
	AtomicUMax
	AtomicInc
	AtomicDec
	AtomicFAdd
	AtomicAddHalves // two of them
	AtomicAddBFloats
	AtomicFMin
	AtomicFMax
	numActions
)

var atomicActions = map[ir.RMWOp]Action{
	ir.RMWXchg: AtomicSwap, ir.RMWAdd: AtomicAdd, ir.RMWSub: AtomicSub, ir.RMWAnd: AtomicAnd, ir.RMWOr: AtomicOr,
	ir.RMWXor: AtomicXor,
	ir.RMWMax: AtomicSMax, ir.RMWMin: AtomicSMin, ir.RMWUMax: AtomicUMax, ir.RMWUMin: AtomicUMin,
	ir.RMWUIncWrap: AtomicInc, ir.RMWUDecWrap: AtomicDec, ir.RMWFAdd: AtomicFAdd, ir.RMWFMax: AtomicFMax,
	ir.RMWFMin: AtomicFMin,
}

// AtomicAction returns the action of an atomicrmw on a scalar, or NoAction.
func AtomicAction(op ir.RMWOp) Action { return atomicActions[op] }

// accessRow is one instruction that does an action.
type accessRow struct {
	format Format
	bytes  uint8
	op     mir.Op
}

// Access finds the instruction that does an action on so many bytes, if the chip has one. Where there
// are two, as with LDS atomics, it is the one without a result unless that is wanted.
func (c *Chip) Access(format Format, action Action, bytes int, wantsResult bool) (op mir.Op, found bool) {
	for _, row := range accessRows[action] {
		if row.format != format || int(row.bytes) != bytes || !c.Has(row.op) {
			continue
		}
		hasResult := len(table[row.op].Defs) > 0
		if hasResult == wantsResult {
			return row.op, true
		}
		if hasResult {
			op, found = row.op, true
		}
	}
	return op, found
}

// FormatFor returns the vector instructions that reach an address space.
func (c *Chip) FormatFor(space uint32) Format {
	switch {
	case space == target.SharedSpace:
		return DS
	case space == target.PrivateSpace && c.Is(FlatScratchInsts):
		return Scratch
	case space == target.PrivateSpace:
		return Buffer
	case space != target.FlatSpace && c.Is(GlobalInsts):
		return Global
	}
	return Flat
}

// MaxVectorBytes is the most that one vector instruction moves.
const MaxVectorBytes = 16
