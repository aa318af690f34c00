package alu

import (
	"math/rand/v2"
	"testing"

	"minillc/internal/judge/sim/fp"
)

// divide is the usual expansion of a correctly rounded division.
func divide(f float, e *Env, n, d uint64) uint64 {
	fma := func(a, b, c uint64) uint64 { return f.fma(e, a, b, c) }
	scaledD := f.divScale(e, d, d, n)
	scaledN := f.divScale(e, n, d, n)
	minusD, r := f.Neg(scaledD), Lookup("v_rcp_"+f.name, GFX9).Fn(e, scaledD, 0, 0)
	for range f.Bits() / 32 {
		r = fma(fma(minusD, r, f.One()), r, r)
	}
	q := f.mul(e, scaledN, r, 0)
	if f == f32 {
		q = fma(fma(minusD, q, scaledN), r, q)
	}
	return f.divFixup(e, f.divFMAs(e, fma(minusD, q, scaledN), r, q), d, n)
}

func TestDivisionIsCorrectlyRounded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, f := range []float{f32, f64} {
		// Exponents crowd towards the ends and the middle, where the scaling changes.
		number := func() uint64 {
			top := 2*f.Bias() + 1
			near := []int{0, f.FractionBits(), f.Bias(), top, random.IntN(top)}[random.IntN(5)]
			exponent := uint64(max(0, min(near+random.IntN(9)-4, top)))
			fraction := random.Uint64()>>(random.IntN(2)*random.IntN(100)) ^ -random.Uint64N(2) // often nearly all zeros or ones
			return random.Uint64()&f.SignBit() | exponent<<f.FractionBits() | fraction&ones(uint64(f.FractionBits()))
		}
		for i := range 100_000 {
			n, d := number(), number()
			e := &Env{Mode: 15<<DenormF32Shift | IEEE, Perturb: i%2 == 1}
			got, want := divide(f, e, n, d), f.Div(n, d, fp.NearestEven)
			if got != want && !(f.IsNaN(got) && f.IsNaN(want)) {
				t.Fatalf("%s: %#x / %#x is %#x, want %#x (perturbed: %t)", f.name, n, d, got, want, e.Perturb)
			}
		}
	}
}
