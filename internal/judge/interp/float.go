package interp

import (
	"math"
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/judge/sim/fp"
)

const nearest = fp.NearestEven

// product is a multiplication that allows contraction. It travels with its
// result, since a compiler can see through phis, selects, calls and memory.
type product struct {
	format  format
	factors [2]Scalar
}

func withProduct(s Scalar, p *product) Scalar {
	if p != nil && !s.poison {
		s.more = &details{spans: s.details().spans, product: p}
	}
	return s
}

// mapFactor returns the product that s came from with f applied to some of its factors, or nil.
func mapFactor(s Scalar, from, to format, count int, f func(Scalar) Scalar) *product {
	p := s.details().product
	if p == nil || p.format != from {
		return nil
	}
	mapped := &product{to, p.factors}
	for i := range count {
		mapped.factors[i] = f(p.factors[i])
	}
	return mapped
}

// withSign gives every pattern of s the sign that f makes of its own.
func (f format) withSign(s Scalar, sign func(negative bool) bool) Scalar {
	if s.poison {
		return s
	}
	var spans []span
	for _, p := range f.appendPieces(nil, s) {
		if sign(f.IsNegative(p.low)) != f.IsNegative(p.low) {
			p.span = span{f.Neg(p.low), f.Neg(p.high)}
		}
		spans = append(spans, p.span)
	}
	return fromSpans(spans)
}

func (f format) negate(s Scalar) Scalar {
	flip := func(s Scalar) Scalar { return f.withSign(s, func(negative bool) bool { return !negative }) }
	return withProduct(flip(s), mapFactor(s, f, f, 1, flip))
}

func floatNegate(t *thread, in *instr, x []Scalar) Scalar {
	return t.relax(in, formatOf(in.to).negate(x[0]))
}

func floatAbsolute(t *thread, in *instr, x []Scalar) Scalar {
	return t.relax(in, formatOf(in.to).withSign(x[0], func(bool) bool { return false }))
}

func floatCopySign(t *thread, in *instr, x []Scalar) Scalar {
	f := formatOf(in.to)
	negative := compareInts(ir.SLT, t.relax(in, x[1]), Exact(0), in.toBits)
	signed := func(negative bool) Scalar { return f.withSign(x[0], func(bool) bool { return negative }) }
	return t.relax(in, choose(negative, signed(true), signed(false), in.toBits))
}

// rounded returns what an operation with the correctly rounded result z may give.
// Reassociation changes the rounding errors of a whole expression, so each of its
// operations is granted several times the error that numbers of its size can have.
func (m mode) rounded(z uint64, terms ...uint64) interval {
	if !m.has(ir.AllowReassoc) {
		return m.exactly(z)
	}
	size, limit := 0.0, math.Ldexp(1, m.Bias()/3+2)
	for _, term := range append(terms, z) {
		magnitude := math.Abs(m.Float64(term))
		if magnitude != 0 && !(1/limit <= magnitude && magnitude <= limit) {
			return m.whatever() // another order may overflow or underflow
		}
		size = max(size, magnitude)
	}
	return m.around(m.Float64(z), math.Ldexp(size, 3-m.FractionBits())).hull(m.exactly(z))
}

// reassociable checks the factors of a product for rounded.
func (m mode) reassociable(x []uint64) bool {
	return !m.has(ir.AllowReassoc) || !slices.ContainsFunc(x, func(x uint64) bool { return m.rounded(x).nan })
}

func (m mode) add(a, b Scalar) Scalar {
	return m.monotonic([]Scalar{a, b}, func(x []uint64) interval {
		return m.rounded(m.Add(x[0], x[1], nearest), x[0], x[1])
	})
}

func (m mode) multiply(a, b Scalar) Scalar {
	return m.monotonic([]Scalar{a, b}, func(x []uint64) interval {
		if !m.reassociable(x) {
			return m.whatever()
		}
		return m.rounded(m.Mul(x[0], x[1], nearest))
	})
}

func (m mode) fma(a, b, c Scalar) Scalar {
	return m.monotonic([]Scalar{a, b, c}, func(x []uint64) interval {
		if !m.reassociable(x) {
			return m.whatever()
		}
		return m.rounded(m.FMA(x[0], x[1], x[2], nearest), x[2])
	})
}

// contractedSum adds, fused or not with a multiplication that gave either operand.
func (m mode) contractedSum(a, b Scalar) Scalar {
	sum := m.add(a, b)
	for _, order := range [][2]Scalar{{a, b}, {b, a}} {
		if p := order[0].details().product; p != nil && p.format == m.format && m.has(ir.AllowContract) {
			sum = union(sum, m.fma(p.factors[0], p.factors[1], order[1]), m.width())
		}
	}
	return sum
}

func floatSum(subtract bool) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.to)
		if subtract {
			negated := m.negate(x[1])
			if x[0] == Exact(m.SignBit()) {
				// This is the old spelling of fneg, which does not stand in the way of contraction.
				return withProduct(m.add(x[0], negated), negated.details().product)
			}
			return m.contractedSum(x[0], negated)
		}
		return m.contractedSum(x[0], x[1])
	}
}

func floatProduct(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	s := m.multiply(x[0], x[1])
	if m.has(ir.AllowContract) {
		s = withProduct(s, &product{m.format, [2]Scalar{x[0], x[1]}})
	}
	return s
}

func fusedMultiplyAdd(t *thread, in *instr, x []Scalar) Scalar {
	return t.mode(in, in.to).fma(x[0], x[1], x[2])
}

func multiplyAdd(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	return union(m.fma(x[0], x[1], x[2]), m.contractedSum(m.multiply(x[0], x[1]), x[2]), in.toBits)
}

// allowance returns the ulps by which !fpmath and afn let a result differ from the correctly rounded one.
func (m mode) allowance(in *instr) int64 {
	ulps := int64(math.Ceil(float64(in.Details().FPMath)))
	if m.has(ir.ApproxFunc) {
		ulps = max(ulps, m.hardwareUlps())
	}
	return ulps
}

// hardwareUlps bounds the error of the approximate reciprocals and roots: about 20 bits are right in a double.
func (f format) hardwareUlps() int64 {
	if f.Format == fp.F64 {
		return 1 << 34
	}
	return 4
}

// isExtreme reports whether x or its reciprocal is close to the subnormal range.
func (f format) isExtreme(x uint64) bool {
	return !f.IsZero(x) && f.IsFinite(x) && (f.Abs(x) < 2*f.minNormal() || f.Abs(x) >= f.Inf()-3*f.minNormal())
}

// approximately is near, except that zeros and infinities from such operands are exact.
func (f format) approximately(z uint64, ulps int64, operands []uint64) interval {
	special := func(x uint64) bool { return f.IsZero(x) || f.IsInf(x) }
	if special(z) && slices.ContainsFunc(operands, special) {
		return f.exactly(z)
	}
	return f.near(z, ulps)
}

func floatQuotient(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	ulps, viaReciprocal := m.allowance(in), m.flags&(ir.AllowReciprocal|ir.ApproxFunc) != 0
	if viaReciprocal {
		ulps += 2
	}
	// Contraction may turn a division by a square root into one reciprocal square root.
	if divisor := in.Args[1]; m.has(ir.AllowContract) && divisor.Op == ir.Call && divisor.Flags&ir.AllowContract != 0 {
		ulps += 2
	}
	m.flush = m.flush || m.has(ir.ApproxFunc)
	s := m.monotonic(x, func(x []uint64) interval {
		z := m.Div(x[0], x[1], nearest)
		if !m.reassociable(x) || viaReciprocal && m.isExtreme(x[1]) {
			return m.whatever()
		}
		return m.approximately(z, ulps, x).hull(m.rounded(z))
	})
	if viaReciprocal && m.has(ir.AllowContract) {
		// The multiplication by the reciprocal may fuse with an addition.
		return withProduct(s, &product{m.format, [2]Scalar{m.widened(s, 1), Exact(m.One())}})
	}
	return s
}

func (m mode) widened(s Scalar, ulps int64) Scalar {
	return m.monotonic([]Scalar{s}, func(x []uint64) interval { return m.near(x[0], ulps) })
}

func floatRemainder(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	if m.has(ir.ApproxFunc) {
		return poison // x - trunc(x/y)*y is allowed, whose error has no bound
	}
	return m.pointwise(x, func(x []uint64) interval {
		return m.exactly(m.FromFloat64(math.Mod(m.Float64(x[0]), m.Float64(x[1])), nearest))
	})
}

func squareRoot(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	m.flush = m.flush || m.has(ir.ApproxFunc)
	return m.monotonic(x, func(x []uint64) interval {
		z := m.Sqrt(x[0], nearest)
		return m.approximately(z, m.allowance(in), x).hull(m.rounded(z))
	})
}

// unary makes an operation of an exact monotonic function.
func unary(f func(f format, x uint64) uint64) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.from)
		return m.monotonic(x[:1], func(x []uint64) interval { return m.exactly(f(m.format, x[0])) })
	}
}

func roundTo(direction fp.Rounding) scalarOp {
	return unary(func(f format, x uint64) uint64 { return f.RoundToIntegral(x, direction) })
}

func canonicalize(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.to)
	if x[0].IsExact() && m.IsNaN(x[0].bits) {
		x = []Scalar{Exact(m.NaN())}
	}
	return m.monotonic(x, func(x []uint64) interval { return m.exactly(x[0]) })
}

func floatScale(t *thread, in *instr, x []Scalar) Scalar {
	m, width, value := t.mode(in, in.to), t.width(in.Args[1].Type), x[0]
	s, ok := eachCase(x[1:], in.toBits, func(n []Scalar) Scalar {
		scale := int(clamp(signed(n[0].Big(), width), 16, true).Int64())
		return m.monotonic([]Scalar{value}, func(x []uint64) interval {
			return m.exactly(m.Ldexp(x[0], scale, nearest))
		})
	})
	if !ok {
		return poison
	}
	return s
}

func mantissa(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.from)
	return m.pointwise(x, func(x []uint64) interval {
		fraction, _ := math.Frexp(m.Float64(x[0]))
		return m.exactly(m.FromFloat64(fraction, nearest))
	})
}

// exponent is the second result of frexp. NotFinite gives it for infinities and NaNs.
func exponent(notFinite func(width uint32) Scalar) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.from)
		return m.toInteger(x[0], in.toBits, func(x uint64) Scalar {
			if !m.IsFinite(x) {
				return notFinite(in.toBits)
			}
			_, power := math.Frexp(m.Float64(x))
			return Exact(uint64(power) & mask(in.toBits))
		})
	}
}

func fractionalPart(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.from)
	return m.pointwise(x, func(x []uint64) interval {
		value := m.Float64(x[0])
		_, fraction := math.Modf(value)
		if m.IsInf(x[0]) {
			fraction = 0
		}
		return m.exactly(m.FromFloat64(math.Copysign(fraction, value), nearest))
	})
}

// nanPolicy is what a minimum or maximum makes of a NaN beside a number.
type nanPolicy uint8

const (
	propagateNaN nanPolicy = iota
	ignoreNaN
	ignoreQuietNaN // a signalling one may go either way, and so may the order of the zeros
)

func (f format) extremum(wanted relation, policy nanPolicy, a, b uint64) interval {
	if f.IsNaN(b) {
		a, b = b, a
	}
	switch {
	case f.IsNaN(a) && policy == propagateNaN:
		return onlyNaN
	case f.IsNaN(a) && policy == ignoreQuietNaN && f.IsSignaling(a):
		return f.exactly(b).hull(onlyNaN)
	case f.IsZero(a) && f.IsZero(b) && policy == ignoreQuietNaN:
		return f.exactly(a).hull(f.exactly(b))
	case f.IsNaN(a) || f.rank(b) < f.rank(a) == (wanted == less):
		return f.exactly(b)
	}
	return f.exactly(a)
}

func floatExtremum(wanted relation, policy nanPolicy) scalarOp {
	return func(t *thread, in *instr, x []Scalar) Scalar {
		m := t.mode(in, in.to)
		return m.monotonic(x, func(x []uint64) interval { return m.extremum(wanted, policy, x[0], x[1]) })
	}
}

func floatCompare(t *thread, in *instr, x []Scalar) Scalar {
	m := t.mode(in, in.from)
	a, b := m.operand(x[0]), m.operand(x[1])
	if a == nil || b == nil {
		return poison
	}
	bounds := func(p piece) (low, high int64) {
		low, high = int64(m.Abs(p.low)), int64(m.Abs(p.high))
		if m.IsNegative(p.low) {
			return -high, -low
		}
		return low, high
	}
	var possible relation
	for _, p := range a {
		for _, q := range b {
			pLow, pHigh := bounds(p)
			qLow, qHigh := bounds(q)
			if (p.class|q.class)&anyNaN != 0 {
				possible |= unordered
			} else {
				possible |= relate(pLow, pHigh, qLow, qHigh)
			}
		}
	}
	return possible.satisfies(relation(in.Pred))
}

func floatClass(_ *thread, in *instr, x []Scalar) Scalar {
	if anyPoison(x) {
		return poison
	}
	classes := classesOf(formatOf(in.from), x[0])
	return possibly(classes&class(x[1].bits|x[1].free) != 0, classes&^class(x[1].known()) != 0)
}
