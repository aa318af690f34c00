package grow

import (
	"slices"
	"testing"
)

func TestSlabGivesZeroedAndSeparateElements(t *testing.T) {
	var slab Slab[int]
	for round := range 3 {
		var lists [][]int
		for i := range 300 {
			list := slab.Take(i * (round + 7) % 1500)
			if slices.ContainsFunc(list, func(x int) bool { return x != 0 }) || cap(list) != len(list) {
				t.Fatalf("round %d, list %d is not zeroed, or has room to spare", round, i)
			}
			for j := range list {
				list[j] = i + 1
			}
			lists = append(lists, list)
		}
		for i, list := range lists {
			if slices.ContainsFunc(list, func(x int) bool { return x != i+1 }) {
				t.Fatalf("round %d, list %d shares its storage", round, i)
			}
		}
		slab.Reset()
	}
}

func TestRoomKeepsAndZeroedClears(t *testing.T) {
	s := Room([]int{1, 2, 3}, 100)
	if !slices.Equal(s, []int{1, 2, 3}) || cap(s) < 103 {
		t.Errorf("Room gave %v with capacity %d", s, cap(s))
	}
	if zeroed := Zeroed(s, 4); !slices.Equal(zeroed, []int{0, 0, 0, 0}) || &zeroed[0] != &s[0] {
		t.Errorf("Zeroed gave %v, or did not reuse the storage", zeroed)
	}
}
