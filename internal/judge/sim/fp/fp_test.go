package fp

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

var (
	formats = []Format{F16, BF16, F32, F64}
	modes   = []Rounding{NearestEven, Up, Down, TowardZero, NearestAway}
)

func exact(f Format, x uint64) *big.Float { return wide().SetFloat64(f.Float64(x)) }

func wide() *big.Float { return new(big.Float).SetPrec(4400) }

// reference rounds a non-zero value by searching for its two neighbours.
func reference(f Format, value *big.Float, mode Rounding) uint64 {
	negative, magnitude := value.Signbit(), wide().Abs(value)
	at := func(x uint64) *big.Float {
		if x == f.Inf() {
			return wide().SetMantExp(wide().SetInt64(1), f.Bias()+1)
		}
		return exact(f, x)
	}
	low, high := uint64(0), f.Inf()
	for high-low > 1 {
		if middle := (low + high) / 2; at(middle).Cmp(magnitude) <= 0 {
			low = middle
		} else {
			high = middle
		}
	}
	side := wide().Sub(magnitude, at(low)).Cmp(wide().Sub(at(high), magnitude))
	away := map[Rounding]bool{
		NearestEven: side > 0 || side == 0 && low&1 == 1, NearestAway: side >= 0, Up: !negative, Down: negative,
	}[mode]
	if away && at(low).Cmp(magnitude) != 0 {
		low = high
	}
	if negative {
		return f.Neg(low)
	}
	return low
}

// sample favours the ends of the range and short significands, where ties and cancellation are.
func sample(f Format, r *rand.Rand) uint64 {
	top := uint64(2 * f.Bias())
	field := []uint64{0, 1, top, top/2 + r.Uint64N(4), top / 2, r.Uint64N(top)}[r.IntN(6)]
	fraction := r.Uint64() >> (64 - f.fracBits)
	if r.IntN(2) == 0 {
		fraction &= math.MaxUint64 << r.IntN(int(f.fracBits))
	}
	return max(field<<f.fracBits|fraction, 1) | r.Uint64()&f.SignBit()
}

func TestResultsAreCorrectlyRounded(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, f := range formats {
		for range 1000 {
			a, b, c, d, n := sample(f, r), sample(f, r), sample(f, r), sample(F64, r), int64(r.Uint64())>>r.IntN(64)
			x, y, z, mode := exact(f, a), exact(f, b), exact(f, c), modes[r.IntN(len(modes))]
			check := func(name string, got uint64, value *big.Float) {
				if value.Sign() == 0 {
					return
				}
				if want := reference(f, value, mode); got != want {
					t.Fatalf("%v %s(%#x, %#x, %#x) in mode %d = %#x, want %#x", f, name, a, b, c, mode, got, want)
				}
			}
			fused := wide().Add(wide().Mul(x, y), z)
			check("add", f.Add(a, b, mode), wide().Add(x, y))
			check("sub", f.Sub(a, b, mode), wide().Sub(x, y))
			check("mul", f.Mul(a, b, mode), wide().Mul(x, y))
			check("div", f.Div(a, b, mode), wide().Quo(x, y))
			check("fma", f.FMA(a, b, c, mode), fused)
			check("scaled fma", f.ScaledFMA(a, b, c, -32, mode), wide().SetMantExp(fused, -32))
			check("sqrt", f.Sqrt(f.Abs(a), mode), new(big.Float).SetPrec(200).Set(new(big.Float).SetPrec(300).Sqrt(exact(f, f.Abs(a)))))
			check("ldexp", f.Ldexp(a, int(n%40), mode), wide().SetMantExp(x, int(n%40)))
			check("convert", f.Convert(F64, d, mode), exact(F64, d))
			check("from int", f.FromInt(n, mode), wide().SetInt64(n))
		}
	}
}

func TestSpecialValues(t *testing.T) {
	for _, f := range formats {
		one, inf, minusZero := f.One(), f.Inf(), f.SignBit()
		for name, pair := range map[string][2]uint64{
			"1-1":              {f.Sub(one, one, Up), 0},
			"1-1 down":         {f.Sub(one, one, Down), minusZero},
			"-0 + -0":          {f.Add(minusZero, minusZero, Up), minusZero},
			"-0 * 1":           {f.Mul(minusZero, one, Up), minusZero},
			"inf-inf":          {f.Sub(inf, inf, TowardZero), f.NaN()},
			"inf+1":            {f.Add(inf, one, TowardZero), inf},
			"huge*huge-inf":    {f.FMA(inf-1, inf-1, f.Neg(inf), Up), f.Neg(inf)},
			"1/-0":             {f.Div(one, minusZero, TowardZero), f.Neg(inf)},
			"sqrt(-1)":         {f.Sqrt(f.Neg(one), Up), f.NaN()},
			"sqrt(-0)":         {f.Sqrt(minusZero, Up), minusZero},
			"payload":          {f.Mul(one, inf+1, NearestEven), f.NaN() + 1},
			"widened payload":  {f.Convert(F64, F64.Convert(f, f.Neg(inf+1), Up), Up), f.Neg(f.NaN() + 1)},
			"flush":            {f.Flush(minusZero + 1), minusZero},
			"flush normal":     {f.Flush(one), one},
			"ceil(-tiny)":      {f.RoundToIntegral(minusZero+1, Up), minusZero},
			"NaN to int":       {uint64(f.ToInt(f.NaN(), 32, Up)), 0},
			"inf to int":       {uint64(f.ToInt(inf, 64, Up)), math.MaxInt64},
			"-inf to int":      {uint64(-f.ToInt(f.Neg(inf), 8, Up)), 128},
			"inf to unsigned":  {f.ToUint(inf, 16, Up), 0xffff},
			"-1 to unsigned":   {f.ToUint(f.Neg(one), 64, Up), 0},
			"2.5 to even uint": {f.ToUint(f.FromFloat64(2.5, Up), 32, NearestEven), 2},
		} {
			if pair[0] != pair[1] {
				t.Errorf("%v %s = %#x, want %#x", f, name, pair[0], pair[1])
			}
		}
	}
}

func TestKnownPatterns(t *testing.T) {
	if F16.Float64(0x7bff) != 65504 || F16.Float64(0x8001) != -0x1p-24 || BF16.Float64(0x4049) != 3.140625 {
		t.Error("a half or bfloat pattern has the wrong value")
	}
}

func TestPerturbStaysWithinItsBound(t *testing.T) {
	steps, near := map[int64]bool{}, map[uint64]bool{}
	for seed := range uint64(200) {
		steps[int64(F32.Perturb(F32.One()+9, 2, seed)-F32.One()-9)] = true
		near[F32.PerturbExact(1.0/3, 1, seed)] = true
		if F32.Perturb(0, 2, seed) != 0 || F32.Perturb(F32.Inf(), 2, seed) != F32.Inf() || F32.IsInf(F32.Perturb(F32.Inf()-1, 2, seed)) {
			t.Fatal("perturbation changed a number's class")
		}
	}
	if len(steps) != 5 || !steps[-2] || !steps[2] {
		t.Errorf("steps taken: %v, want -2 to 2", steps)
	}
	if len(near) != 2 || !near[0x3eaaaaaa] || !near[0x3eaaaaab] {
		t.Errorf("a third became %v, want its two neighbours", near)
	}
}
