package regalloc

import (
	"iter"
	"math/bits"

	"minillc/internal/core/mir"
)

// RegSet is a set of physical registers.
type RegSet [mir.NumRegs / 64]uint64

// Add puts count registers from first into the set.
func (s *RegSet) Add(first mir.Reg, count int) {
	for r := first; r < first+mir.Reg(count); r++ {
		s[r>>6] |= 1 << (r & 63)
	}
}

// Has reports whether r is in the set.
func (s *RegSet) Has(r mir.Reg) bool { return s[r>>6]>>(r&63)&1 != 0 }

// Count returns how many registers the set holds.
func (s *RegSet) Count() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// All yields the registers in rising order.
func (s *RegSet) All() iter.Seq[mir.Reg] {
	return func(yield func(mir.Reg) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(mir.Reg(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// hasAll reports whether the set holds count registers from first, which may be any number.
func (s *RegSet) hasAll(first mir.Reg, count int) bool {
	if first < 0 || int(first)+count > mir.NumRegs {
		return false
	}
	for r := first; r < first+mir.Reg(count); r++ {
		if !s.Has(r) {
			return false
		}
	}
	return true
}

// AddAll adds the members of another set.
func (s *RegSet) AddAll(other *RegSet) {
	for i := range s {
		s[i] |= other[i]
	}
}
