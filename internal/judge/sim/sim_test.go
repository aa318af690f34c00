package sim

import (
	"math"
	"testing"
)

func TestRegionsAreApartAndBounded(t *testing.T) {
	var m Memory
	small, large := m.Allocate("small", []byte{1, 2, 3, 4}, 4), m.Allocate("large", make([]byte, 1024), 256)
	if m.Find(small.Address+100) != small || m.Find(large.Address) != large || m.Find(0) != nil || m.Find(math.MaxUint64) != nil {
		t.Error("an address led to the wrong region")
	}
	if got := small.Bytes(small.Address+2, 2); string(got) != "\x03\x04" {
		t.Errorf("read %v, want [3 4]", got)
	}
	for _, access := range [][2]uint64{{small.Address - 1, 1}, {small.Address + 3, 2}, {small.Address + 1, math.MaxUint64}} {
		if small.Bytes(access[0], access[1]) != nil {
			t.Errorf("%d bytes at %#x were in bounds", access[1], access[0])
		}
	}
	if large.Address>>32 == (large.Address+1023)>>32 {
		t.Error("a large region does not straddle a 4 GiB boundary")
	}
	if aligned := m.Allocate("aligned", nil, 4096); aligned.Address%4096 != 0 || aligned.Index != 2 {
		t.Errorf("region %d is at %#x, want region 2 at a multiple of 4096", aligned.Index, aligned.Address)
	}
}

func TestRecoverCatchesOnlyFaults(t *testing.T) {
	raise := func(cause any) (err error) {
		defer Recover(&err)
		panic(cause)
	}
	for want, lane := range map[string]int{"a.s:3: error: bad": NoLane, "a.s:3: error: lane 5: bad": 5} {
		if got := raise(&Fault{File: "a.s", Line: 3, Lane: lane, Message: "bad"}).Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	defer func() {
		if recover() != "a bug" {
			t.Error("another panic was swallowed")
		}
	}()
	t.Errorf("returned %v", raise("a bug"))
}
