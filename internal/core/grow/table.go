package grow

import "math/bits"

// Table is an open-addressed hash set of numbers above 0, each of which stands for something that the
// caller keeps. Unlike a map, it holds no keys and never hashes one again.
type Table[ID ~int32] struct {
	slots []Slot[ID]
	count int
	spare []Slot[ID] // storage to grow into
}

// Slot is a place in a Table. It is empty if ID is 0.
type Slot[ID ~int32] struct {
	hash uint32
	ID   ID
}

// Reset empties the table and makes room for about n numbers. It must come before any other use.
func (t *Table[ID]) Reset(n int) {
	size := 2 << bits.Len(uint(n))
	t.slots, t.count = Zeroed(t.slots, size), 0
}

// Find returns the slot of the number that equal accepts, or an empty slot to fill.
func (t *Table[ID]) Find(hash uint64, equal func(ID) bool) *Slot[ID] {
	mask := uint32(len(t.slots) - 1)
	for i := uint32(hash); ; i++ {
		s := &t.slots[i&mask]
		if s.ID == 0 {
			s.hash = uint32(hash)
			return s
		}
		if s.hash == uint32(hash) && equal(s.ID) {
			return s
		}
	}
}

// Fill puts a number in the slot that Find last returned.
func (t *Table[ID]) Fill(s *Slot[ID], id ID) {
	s.ID = id
	if t.count++; 4*t.count < 3*len(t.slots) {
		return
	}
	old := t.slots
	t.slots, t.spare = Zeroed(t.spare, 4*len(old)), old
	for _, entry := range old {
		if entry.ID != 0 {
			*t.Find(uint64(entry.hash), func(ID) bool { return false }) = entry
		}
	}
}
