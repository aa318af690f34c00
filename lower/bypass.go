package lower

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/routines"
)

// The operands of a 64-bit division nearly always fit in 32 bits, and a test for that costs far less than it saves.

// division is one that has been built, so that a quotient and a remainder share the test.
type division struct {
	dividend, divisor dag.Value
	isSigned          bool
	results           Leaves
}

func (b *builder) mayDivideShort(instr *ir.Value) bool {
	isDivision := instr.Op == ir.UDiv || instr.Op == ir.SDiv || instr.Op == ir.URem || instr.Op == ir.SRem
	if !isDivision || !b.routines.TestsDivision || !b.routines.Optimize || b.inlined || instr.Type.Kind != ir.IntType ||
		instr.Type.Bits != 64 {
		return false
	}
	// The combines do better on these, without a test.
	dividend, divisor := instr.Args[0], instr.Args[1]
	isExtended := func(v *ir.Value) bool { return v.Op == ir.ZExt || v.Op == ir.SExt }
	return !divisor.IsConstant() && divisor.Op != ir.Shl && !(isExtended(dividend) && isExtended(divisor))
}

func (b *builder) divideShortOrLong(instr *ir.Value) dag.Value {
	const remembered = 8
	wanted := division{
		dividend: b.value(instr.Args[0]), divisor: b.value(instr.Args[1]),
		isSigned: instr.Op == ir.SDiv || instr.Op == ir.SRem,
	}
	recent := b.divisions[max(0, len(b.divisions)-remembered):]
	at := slices.IndexFunc(recent, func(d division) bool {
		return d.dividend == wanted.dividend && d.divisor == wanted.divisor && d.isSigned == wanted.isSigned
	})
	if at >= 0 {
		wanted = recent[at]
	} else {
		routine, err := routines.ShortOrLongDivision(wanted.isSigned)
		if err != nil {
			b.g.Refuse("%v", err)
		}
		wanted.results = b.inline(routine, []Leaves{b.one(wanted.dividend), b.one(wanted.divisor)})
		b.divisions = append(b.divisions, wanted)
	}
	return wanted.results[pick(instr.Op == ir.UDiv || instr.Op == ir.SDiv, 0, 1)]
}
