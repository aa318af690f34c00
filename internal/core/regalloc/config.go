package regalloc

import (
	"errors"

	"minillc/internal/core/mir"
)

// Config describes the registers of one bank.
//
// A Fixed operand may name any register, but values rest only in those of Order and Extra.
// A Physical definition destroys what rests in its registers; a Physical use protects nothing.
type Config struct {
	// Order holds the allocatable registers, the most wanted first.
	Order []mir.Reg
	// Ample is how many of Order can be used at no cost. Only those are spent on mir.ValueInfo.Unlike.
	Ample int
	// Extra holds registers, such as vcc, that go only to values that Prefer them or meet them in a Fixed operand.
	Extra RegSet
	// KeptByCalls holds the registers that survive an instruction marked IsCall.
	KeptByCalls RegSet
	// MaxAlign bounds the alignment of a tuple, which is its size rounded up to a power of two.
	// It is 4 for SGPRs, and 0 where tuples may start anywhere.
	MaxAlign int
	// Pinned is how many registers of Order to keep untouched through the whole function, calls included.
	Pinned int
	// Batch is how many spills, or reloads, are worth issuing together. It is 0 where they take no time.
	Batch int
	// Check has the allocation proved by the symbolic checker.
	Check bool
}

// Result says what an allocation took.
type Result struct {
	Used    RegSet    // named by an instruction other than Entry
	Written RegSet    // defined by an instruction other than Entry
	Pinned  []mir.Reg // in neither set
	Slots   int       // spill slots of one dword, numbered from 0
	Spills  int       // Spill instructions
}

// ErrTooFewRegisters says that the function cannot run in the registers given, whatever is spilled.
var ErrTooFewRegisters = errors.New("too few registers")
