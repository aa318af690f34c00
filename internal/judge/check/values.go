package check

import (
	"math"
	"math/big"
	"math/rand/v2"

	"minillc/internal/core/ir"
	"minillc/internal/judge/interp"
	"minillc/internal/judge/sim/fp"
)

// flavour is the kind of numbers that a trial uses.
type flavour uint8

const (
	// wild numbers are boundaries, the function's own constants and random bits.
	wild flavour = iota
	// tame numbers are small and positive: fit for indices, counts, shift amounts and divisors.
	tame
	// mild numbers are small, of either sign, and often zero.
	mild
	// extreme numbers are at the edges of their type, which a wild trial seldom brings together.
	extreme
	// mixed takes each number from one of the others.
	mixed
	flavours
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// invent makes a value of any type. Its pointers lead to new buffers of a lane.
func (t *trial) invent(typ *ir.Type, limits *ir.Range, lane int) interp.Value {
	leaves := t.machine.Leaves(typ)
	v := make(interp.Value, len(leaves))
	for i, leaf := range leaves {
		kind := t.flavour
		if kind == mixed {
			kind = flavour(t.random.IntN(int(mixed)))
		}
		switch {
		case leaf.Type.Kind == ir.PointerType:
			v[i] = t.inventPointer(leaf, lane)
		case limits != nil && leaf.Bits <= 64:
			size := (limits.High - limits.Low) & (math.MaxUint64 >> (64 - leaf.Bits))
			offset := pick(t.random, 0, size-1, t.random.Uint64N(size), t.random.Uint64N(min(size, 16)))
			v[i] = interp.ExactBig(new(big.Int).SetUint64(limits.Low+offset), leaf.Bits)
		case leaf.Type.IsFloat() && leaf.Bits <= 64:
			v[i] = interp.Exact(t.float(leaf.Type, kind))
		default:
			v[i] = interp.ExactBig(t.integer(leaf.Bits, kind), leaf.Bits)
		}
	}
	return v
}

func (t *trial) randomBits(width uint32) *big.Int {
	data := make([]byte, (width+7)/8)
	t.scramble(data)
	z := new(big.Int).SetBytes(data)
	return z.Rsh(z, uint(-width%8))
}

func (t *trial) scramble(data []byte) {
	var word uint64
	for i := range data {
		if i%8 == 0 {
			word = t.random.Uint64()
		}
		data[i] = byte(word >> (i % 8 * 8))
	}
}

func (t *trial) integer(width uint32, kind flavour) *big.Int {
	random := t.random
	switch {
	case width == 1:
		return big.NewInt(random.Int64N(2))
	case kind == tame:
		return big.NewInt(1 + random.Int64N(pick[int64](random, 3, 7, 30)))
	case kind == mild:
		return big.NewInt(pick(random, 0, 0, 1, -1, random.Int64N(8), random.Int64N(200)-100))
	}
	var z *big.Int
	choice := random.IntN(10)
	if kind != wild {
		choice = 9
	}
	switch {
	case choice < 3:
		return t.randomBits(width)
	case choice < 5:
		z = t.randomBits(1 + random.Uint32N(width))
	case choice < 7 && len(t.constants) > 0:
		z = new(big.Int).SetUint64(pick(random, t.constants...).Bits)
		return z.Add(z, big.NewInt(pick[int64](random, 0, 0, 1, -1)))
	case choice < 8 && t.lastInteger != nil:
		return t.lastInteger
	default:
		power := pick(random, 0, width-1, width-1, width/2, width/2-1, 8*random.Uint32N(width/8+1),
			random.Uint32N(width))
		z = new(big.Int).Lsh(big.NewInt(1), uint(power))
		z.Add(z, big.NewInt(pick[int64](random, 0, 0, -1, -1, 1)))
	}
	if random.IntN(3) == 0 {
		z.Neg(z)
	}
	t.lastInteger = z
	return z
}

func (t *trial) float(typ *ir.Type, kind flavour) uint64 {
	f, random := interp.Format(typ), t.random
	number := func(x float64) uint64 { return f.FromFloat64(x, fp.NearestEven) }
	switch kind {
	case tame:
		return number(pick(random, random.Float64(), 1+7*random.Float64(), float64(1+random.IntN(32))/4))
	case mild:
		return number(pick(random, 0, random.NormFloat64(), 30*random.NormFloat64(), float64(random.IntN(41)-20)/2))
	}
	all, minNormal := f.SignBit()-1, uint64(1)<<f.FractionBits()
	x := random.Uint64() & all
	switch choice := random.IntN(10); {
	case choice < 3 || kind == extreme:
		x = pick(random, 0, 0, f.Inf(), f.NaN(), f.Inf()+1, f.One(), 1, minNormal-1, minNormal, f.Inf()-1, x%minNormal)
	case choice < 5:
		// The neighbours of the powers of two where rounding and conversion change their ways.
		power := pick(random, -1, 0, 1, 7, 8, 15, 16, 24, 31, 32, 63, 64, f.FractionBits())
		x = number(math.Ldexp(1, power)) + random.Uint64N(3) - 1
	case choice < 7:
		x = number(math.Ldexp(1+random.Float64(), random.IntN(70)-20))
	case choice < 8 && len(t.constants) > 0:
		if c := pick(random, t.constants...); c.Type == typ {
			x = (c.Bits + random.Uint64N(3) - 1) & all
		}
	case choice < 9 && t.lastFloat != 0:
		x = number(math.Abs(t.lastFloat))
	}
	if f.IsNaN(x) && f.Bits() == 16 && t.device.widensHalves() {
		x = f.Quiet(x) // no caller could pass a signalling one
	}
	t.lastFloat = f.Float64(x)
	return x | f.SignBit()*random.Uint64N(2)
}
