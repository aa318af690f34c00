package grow

import "testing"

// The hashes collide in all their bits, and the table grows several times.
func TestTableFindsWhatWasFilled(t *testing.T) {
	const count = 1000
	var table Table[int32]
	find := func(id int32) *Slot[int32] {
		return table.Find(uint64(id/3)*7919, func(other int32) bool { return other == id })
	}
	for range 2 {
		table.Reset(0)
		for id := int32(1); id <= count; id++ {
			slot := find(id)
			if slot.ID != 0 {
				t.Fatalf("%d was found before it was added", id)
			}
			table.Fill(slot, id)
		}
		for id := int32(1); id <= count; id++ {
			if got := find(id).ID; got != id {
				t.Fatalf("looking for %d gave %d", id, got)
			}
		}
	}
}
