package fp

import (
	"math"
	"testing"
)

func TestFloat8Ranges(t *testing.T) {
	for _, c := range []struct {
		format            Float8
		smallest, largest float64
		nans              int
		overflow          uint64
	}{
		{E4M3, 0x1p-9, 448, 2, 0x7f},
		{E5M2, 0x1p-16, 57344, 6, 0x7c},
		{E4M3FNUZ, 0x1p-10, 240, 1, 0x80},
		{E5M2FNUZ, 0x1p-17, 57344, 1, 0x80},
	} {
		f, nans := c.format, 0
		if f.Float64(1) != c.smallest || f.Float64(f.Largest()) != c.largest {
			t.Errorf("%v spans %g to %g", f, f.Float64(1), f.Float64(f.Largest()))
		}
		for x := range uint64(256) {
			if math.IsNaN(f.Float64(x)) {
				nans++
			} else if back := f.FromFloat64(f.Float64(x), NearestEven, false); back != x {
				t.Errorf("%v: %#x comes back as %#x", f, x, back)
			}
		}
		if nans != c.nans {
			t.Errorf("%v has %d NaNs, want %d", f, nans, c.nans)
		}
		for x := range f.Largest() {
			halfway := (f.Float64(x) + f.Float64(x+1)) / 2
			if got := f.FromFloat64(halfway, NearestEven, false); got != (x+1)&^1 {
				t.Errorf("%v: %g rounds to %#x", f, halfway, got)
			}
		}
		if got := f.FromFloat64(1e6, NearestEven, false); got != c.overflow {
			t.Errorf("%v overflows to %#x, want %#x", f, got, c.overflow)
		}
		if got := f.Float64(f.FromFloat64(math.Inf(-1), NearestEven, true)); got != -c.largest {
			t.Errorf("%v saturates at %g", f, got)
		}
	}
}
