package dag

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func edgy(random *rand.Rand, width int) uint64 {
	n := random.IntN(width + 1)
	options := [...]uint64{random.Uint64(), random.Uint64() & LowBits(n), 1 << n, LowBits(n), ^LowBits(n), uint64(n), -uint64(n)}
	return options[random.IntN(len(options))] & LowBits(width)
}

// exactInteger computes with no limit on width. The result is nil for poison.
func exactInteger(op Op, w int, x [3]uint64, signed bool) *big.Int {
	number := func(bits uint64) *big.Int {
		if signed {
			return big.NewInt(SignExtend(bits, w))
		}
		return new(big.Int).SetUint64(bits)
	}
	a, b, r := number(x[0]), number(x[1]), new(big.Int)
	low, high := number(0), number(LowBits(w))
	if signed {
		low, high = number(1<<(w-1)), number(LowBits(w-1))
	}
	choose := func(first bool, a, b *big.Int) *big.Int { return map[bool]*big.Int{true: a, false: b}[first] }
	clamp := func(n *big.Int) *big.Int { return choose(n.Cmp(low) < 0, low, choose(n.Cmp(high) > 0, high, n)) }
	joined := new(big.Int).Or(new(big.Int).Lsh(a, uint(w)), b)
	switch op {
	case Add:
		return r.Add(a, b)
	case Sub:
		return r.Sub(a, b)
	case Mul:
		return r.Mul(a, b)
	case MulHiU, MulHiS:
		return r.Rsh(r.Mul(a, b), uint(w))
	case UDiv, SDiv, URem, SRem:
		if b.Sign() == 0 || r.Quo(a, b).Cmp(high) > 0 {
			return nil
		}
		return choose(op == UDiv || op == SDiv, r, new(big.Int).Rem(a, b))
	case Shl, Srl, Sra:
		if x[1] >= uint64(w) {
			return nil
		}
		return choose(op == Shl, r.Lsh(a, uint(x[1])), new(big.Int).Rsh(a, uint(x[1])))
	case FShl:
		return r.Rsh(joined, uint(w)-uint(x[2]%uint64(w)))
	case FShr:
		return r.Rsh(joined, uint(x[2]%uint64(w)))
	case UMin, SMin:
		return choose(a.Cmp(b) < 0, a, b)
	case UMax, SMax:
		return choose(a.Cmp(b) > 0, a, b)
	case Abs:
		return r.Abs(a)
	case UAddSat, SAddSat:
		return clamp(r.Add(a, b))
	case USubSat, SSubSat:
		return clamp(r.Sub(a, b))
	case Ctlz:
		return big.NewInt(int64(w - a.BitLen()))
	case Cttz:
		return big.NewInt(int64(r.SetBit(a, w, 1).TrailingZeroBits()))
	case SetULT, SetSLT:
		return r.SetUint64(bit(a.Cmp(b) < 0))
	case SetULE, SetSLE:
		return r.SetUint64(bit(a.Cmp(b) <= 0))
	}
	for i := range w {
		if op == Ctpop {
			r.Add(r, big.NewInt(int64(a.Bit(i))))
		} else {
			r.SetBit(r, w-1-i, a.Bit(i))
		}
	}
	return r
}

func TestIntegersAgainstBig(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for signed, ops := range map[bool][]Op{
		false: {Add, Sub, Mul, MulHiU, UDiv, URem, Shl, Srl, FShl, FShr, UMin, UMax, UAddSat, USubSat, Ctlz, Cttz, Ctpop, BitReverse, SetULT, SetULE},
		true:  {Add, Sub, Mul, MulHiS, SDiv, SRem, Shl, Sra, SMin, SMax, Abs, SAddSat, SSubSat, SetSLT, SetSLE},
	} {
		noWrap := map[bool]Flags{false: NoUnsignedWrap, true: NoSignedWrap}[signed]
		for _, op := range ops {
			for range 3000 {
				w := [...]int{1, 2, 3, 8, 16, 24, 32, 33, 63, 64}[random.IntN(10)]
				x, typ := [3]uint64{edgy(random, w), edgy(random, w), edgy(random, w)}, Int(w)
				want := exactInteger(op, w, x, signed)
				got, outcome := Eval(op, 0, typ, typ, x)
				if (outcome == Poison) != (want == nil) || want != nil && got != new(big.Int).And(want, new(big.Int).SetUint64(typ.Mask())).Uint64() {
					t.Fatalf("%s:%s %#x gives %#x (outcome %d), want %v", sharedOps[op].Name, typ, x, got, outcome, want)
				}
				if want == nil || op != Add && op != Sub && op != Mul && op != Shl {
					continue
				}
				wraps := want.Cmp(exactInteger(Add, w, [3]uint64{got}, signed)) != 0
				if _, outcome := Eval(op, noWrap, typ, typ, x); (outcome == Poison) != wraps {
					t.Fatalf("%s:%s %#x with flags %d has outcome %d", sharedOps[op].Name, typ, x, noWrap, outcome)
				}
			}
		}
	}
}

// exactValue decodes a finite float. Infinity decodes as the next power of two, as rounding treats it.
func exactValue(t Type, bits uint64) *big.Rat {
	fraction, exponent := bits&LowBits(t.FractionBits()), int(bits&^t.SignBit()>>t.FractionBits())
	if exponent > 0 {
		fraction |= 1 << t.FractionBits()
	}
	value := new(big.Float).SetUint64(fraction)
	exact, _ := value.SetMantExp(value, max(exponent, 1)-t.exponentBias()-t.FractionBits()).Rat(nil)
	if bits&t.SignBit() != 0 {
		exact.Neg(exact)
	}
	return exact
}

// isNearest reports whether no neighbour of got is closer to exact, nor as close and even.
func isNearest(t Type, got uint64, exact *big.Rat) bool {
	magnitude, want := got&^t.SignBit(), new(big.Rat).Abs(exact)
	distance := func(bits uint64) *big.Rat {
		d := exactValue(t, bits)
		return d.Abs(d.Sub(d, want))
	}
	for _, neighbour := range []uint64{magnitude - 1, magnitude + 1} {
		if neighbour <= t.InfBits() {
			if order := distance(neighbour).Cmp(distance(magnitude)); order < 0 || order == 0 && magnitude&1 != 0 {
				return false
			}
		}
	}
	return magnitude <= t.InfBits() && (exact.Sign() == 0 || (exact.Sign() < 0) == (got != magnitude))
}

func TestFloatsAgainstBig(t *testing.T) {
	random, types := rand.New(rand.NewPCG(2, 2)), []Type{F16, BF16, F32, F64}
	for range 2500 {
		typ, narrow := types[random.IntN(4)], types[random.IntN(3)]
		var x [3]uint64
		for i := range x {
			exponent := random.Uint64N(uint64(2*typ.exponentBias() + 1))
			if random.IntN(2) == 0 {
				exponent = uint64(typ.exponentBias() - 12 + random.IntN(24))
			}
			x[i] = random.Uint64()&typ.SignBit() | exponent<<typ.FractionBits() | edgy(random, typ.FractionBits())
		}
		a, b, c, n := exactValue(typ, x[0]), exactValue(typ, x[1]), exactValue(typ, x[2]), edgy(random, 64)
		check := func(op Op, to, from Type, x [3]uint64, exact *big.Rat) {
			if got, outcome := Eval(op, 0, to, from, x); outcome != Defined || !isNearest(to, got, exact) {
				t.Fatalf("%s from %s to %s of %#x gives %#x", sharedOps[op].Name, from, to, x, got)
			}
		}
		product := new(big.Rat).Mul(a, b)
		check(FAdd, typ, typ, x, new(big.Rat).Add(a, b))
		check(FSub, typ, typ, x, new(big.Rat).Sub(a, b))
		check(FMul, typ, typ, x, product)
		check(FMA, typ, typ, x, new(big.Rat).Add(product, c))
		check(FPTrunc, narrow, typ, x, a)
		check(UIToFP, typ, I64, [3]uint64{n}, new(big.Rat).SetUint64(n))
		check(SIToFP, typ, I64, [3]uint64{n}, big.NewRat(int64(n), 1))
		if b.Sign() != 0 {
			check(FDiv, typ, typ, x, new(big.Rat).Quo(a, b))
		}
		whole := new(big.Int).Quo(a.Num(), a.Denom())
		if got, outcome := Eval(FPToSI, 0, I64, typ, x); (outcome == Defined) != whole.IsInt64() || outcome == Defined && int64(got) != whole.Int64() {
			t.Fatalf("fptosi of %s %#x gives %d", typ, x[0], int64(got))
		}
	}
}

func TestSpecialFloats(t *testing.T) {
	nan, inf, minusZero := math.NaN(), math.Inf(1), math.Copysign(0, -1)
	for _, c := range []struct {
		op         Op
		a, b, want float64
	}{
		{FAdd, minusZero, minusZero, minusZero}, {FAdd, minusZero, 0, 0}, {FSub, inf, inf, nan}, {FMul, inf, 0, nan},
		{FDiv, -1, 0, -inf}, {FSqrt, minusZero, 0, minusZero}, {FSqrt, -1, 0, nan}, {FCeil, -0.5, 0, minusZero},
		{FRint, 2.5, 0, 2}, {FRound, 2.5, 0, 3}, {FMinNum, nan, 1, 1}, {FMaxNum, 1, nan, 1}, {FMinNum, 0, minusZero, minusZero},
		{FMinimum, -inf, nan, nan}, {FMaximum, minusZero, 0, 0},
	} {
		for _, typ := range []Type{F16, BF16, F32, F64} {
			x := [3]uint64{FloatBits(typ, c.a), FloatBits(typ, c.b)}
			if got, outcome := Eval(c.op, 0, typ, typ, x); outcome != Defined || got != FloatBits(typ, c.want) {
				t.Errorf("%s:%s of %v and %v gives %#x, want %v", sharedOps[c.op].Name, typ, c.a, c.b, got, c.want)
			}
			_, outcome := Eval(c.op, NoNaNs, typ, typ, x)
			if hasNaN := math.IsNaN(c.a) || math.IsNaN(c.b) || math.IsNaN(c.want); (outcome == Poison) != hasNaN {
				t.Errorf("%s:%s nnan of %v and %v has outcome %d", sharedOps[c.op].Name, typ, c.a, c.b, outcome)
			}
		}
	}
}
