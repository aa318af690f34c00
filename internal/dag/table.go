package dag

import (
	"math/bits"

	"minillc/internal/grow"
)

// table is an open-addressed hash set of values.
type table struct {
	slots []slot
	count int
	spare []slot // storage to grow into
}

type slot struct {
	hash  uint32
	value Value
}

func mix(hash, x uint64) uint64 {
	high, low := bits.Mul64(hash^x, 0x9e3779b97f4a7c15)
	return high ^ low
}

// reset empties the table and makes room for about n values.
func (t *table) reset(n int) {
	size := 2 << bits.Len(uint(n))
	t.slots, t.count = grow.Zeroed(t.slots, size), 0
}

// find returns the slot of the value that equal accepts, or an empty slot to fill.
func (t *table) find(hash uint64, equal func(Value) bool) *slot {
	mask := uint32(len(t.slots) - 1)
	for i := uint32(hash); ; i++ {
		s := &t.slots[i&mask]
		if s.value == None {
			s.hash = uint32(hash)
			return s
		}
		if s.hash == uint32(hash) && equal(s.value) {
			return s
		}
	}
}

// fill puts v in the slot that find last returned.
func (t *table) fill(s *slot, v Value) {
	s.value = v
	if t.count++; 4*t.count < 3*len(t.slots) {
		return
	}
	old := t.slots
	t.slots, t.spare = grow.Zeroed(t.spare, 4*len(old)), old
	for _, entry := range old {
		if entry.value != None {
			*t.find(uint64(entry.hash), func(Value) bool { return false }) = entry
		}
	}
}
