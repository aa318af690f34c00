package routines

import (
	"math"
	"math/big"
	"sync"
)

// This file is arithmetic far more precise than a double: the source of the polynomials, and the judge of the results.

type number = *big.Float

const (
	workingBits = 192
	piBits      = 1400 // enough to reduce the greatest double
)

func num(x float64) number { return new(big.Float).SetPrec(workingBits).SetFloat64(x) }

func add(a, b number) number       { return new(big.Float).Add(a, b) }
func sub(a, b number) number       { return new(big.Float).Sub(a, b) }
func mul(a, b number) number       { return new(big.Float).Mul(a, b) }
func quo(a, b number) number       { return new(big.Float).Quo(a, b) }
func neg(a number) number          { return new(big.Float).Neg(a) }
func sqrt(a number) number         { return new(big.Float).Sqrt(a) }
func scale(a number, n int) number { return new(big.Float).SetMantExp(a, n) }

func toFloat(a number) float64 {
	x, _ := a.Float64()
	return x
}

// series sums terms of which the k-th is the one before times x ratio(k), until they no longer count.
func series(first, x number, ratio func(k float64) (over, under float64)) number {
	sum, term, factor := new(big.Float).Set(first), new(big.Float).Set(first), new(big.Float)
	for k := 1.0; term.Sign() != 0 && term.MantExp(nil) > sum.MantExp(nil)-int(sum.Prec()); k++ {
		over, under := ratio(k)
		term.Mul(term, x).Mul(term, factor.SetFloat64(over)).Quo(term, factor.SetFloat64(under))
		sum.Add(sum, term)
	}
	return sum
}

func oddReciprocals(k float64) (over, under float64) { return 2*k - 1, 2*k + 1 }
func oddFactorials(k float64) (over, under float64)  { return 1, 2 * k * (2*k + 1) }

var (
	pi = sync.OnceValue(func() number {
		atanOfInverse := func(n float64) number {
			x := quo(num(1).SetPrec(piBits), num(n))
			return series(x, neg(mul(x, x)), oddReciprocals)
		}
		return sub(scale(atanOfInverse(5), 4), scale(atanOfInverse(239), 2))
	})
	ln2  = sync.OnceValue(func() number { return twiceAtanh(quo(num(1), num(3))) })
	ln10 = sync.OnceValue(func() number { return log(num(10)) })
)

func twiceAtanh(x number) number { return scale(series(x, mul(x, x), oddReciprocals), 1) }

func log(x number) number {
	e := mul(x, num(math.Sqrt2)).MantExp(nil) - 1
	m := scale(x, -e)
	return add(mul(num(float64(e)), ln2()), twiceAtanh(quo(sub(m, num(1)), add(m, num(1)))))
}

func exp(x number) number {
	const farOutOfRange = 2000
	if rough := toFloat(x); math.Abs(rough) > farOutOfRange {
		x = num(math.Copysign(farOutOfRange, rough))
	}
	n := math.Round(toFloat(x) / math.Ln2)
	return scale(series(num(1), sub(x, mul(num(n), ln2())), func(k float64) (float64, float64) { return 1, k }), int(n))
}

func cosh(x number) number { return scale(add(exp(x), exp(neg(x))), -1) }

func sinh(x number) number {
	if x.MantExp(nil) <= 0 {
		return series(x, mul(x, x), oddFactorials)
	}
	return scale(sub(exp(x), exp(neg(x))), -1)
}

func tanh(x number) number { return quo(sinh(x), cosh(x)) }

// sinPi is exact at the integers.
func sinPi(x number) number {
	n, _ := add(x, num(math.Copysign(0.5, float64(x.Sign()))).SetPrec(piBits)).Int(nil)
	r := mul(sub(x, new(big.Float).SetInt(n)), pi()).SetPrec(workingBits)
	if n.Bit(0) != 0 {
		r = neg(r)
	}
	return series(r, neg(mul(r, r)), oddFactorials)
}

func cosPi(x number) number { return sinPi(add(x, num(0.5).SetPrec(piBits))) }
func sin(x number) number   { return sinPi(quo(x, pi())) }
func cos(x number) number   { return cosPi(quo(x, pi())) }
func tan(x number) number   { return quo(sin(x), cos(x)) }

func atan(x number) number {
	const halvings = 3
	for range halvings {
		x = quo(x, add(num(1), sqrt(add(num(1), mul(x, x)))))
	}
	return scale(series(x, neg(mul(x, x)), oddReciprocals), halvings)
}

func asin(x number) number {
	return scale(atan(quo(x, add(num(1), sqrt(sub(num(1), mul(x, x)))))), 1)
}

func acos(x number) number { return sub(scale(pi(), -1), asin(x)).SetPrec(workingBits) }
