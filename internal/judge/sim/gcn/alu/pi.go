package alu

import (
	"math/big"
	"sync"

	"minillc/internal/judge/sim/fp"
)

const twoOverPiBits = 1201

// twoOverPi holds the first bits of 2/π after the point, from Machin's formula.
var twoOverPi = sync.OnceValue(func() *big.Int {
	const precision = twoOverPiBits + 64
	scaledArctan := func(factor, inverse int64) *big.Int {
		sum, power := new(big.Int), new(big.Int).Lsh(big.NewInt(factor), precision)
		power.Quo(power, big.NewInt(inverse))
		for n := int64(1); power.Sign() != 0; n += 2 {
			sum.Add(sum, new(big.Int).Quo(power, big.NewInt(n)))
			power.Quo(power, big.NewInt(-inverse*inverse))
		}
		return sum
	}
	pi := new(big.Int).Sub(scaledArctan(16, 5), scaledArctan(4, 239))
	two := new(big.Int).Lsh(big.NewInt(2), precision+twoOverPiBits)
	return two.Quo(two, pi)
})

// trigPreop gives the 53 bits of 2/π that make the given segment for reducing x.
func trigPreop(_ *Env, x, segment, _ uint64) uint64 {
	exponent := f64.exponent(x)
	skipped := int(segment&31)*53 + max(exponent-1077, 0)
	window := new(big.Int).Lsh(twoOverPi(), uint(skipped+53))
	digits := window.Rsh(window, twoOverPiBits).And(window, big.NewInt(1<<53-1)).Uint64()
	scale := -53 - skipped
	if exponent >= 1968 { // keeps the result clear of the denormals
		scale += 128
	}
	return f64.Ldexp(f64.FromUint(digits, fp.TowardZero), scale, fp.TowardZero)
}
