package interp

import (
	"cmp"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"
)

// Value holds the scalars of an IR value in order, with vectors and aggregates flattened.
type Value []Scalar

// Scalar is the set of bit patterns that an integer, float or pointer may hold.
type Scalar struct {
	bits uint64
	// free marks the bits that are not known. A scalar wider than 64 bits has all of them set, or none.
	free uint64
	// poison is also set where a value merely may be poison: both allow everything.
	poison bool
	more   *details
}

type details struct {
	wide    *big.Int // the value, if it does not fit in bits
	spans   []span   // narrows down what free allows; sorted and disjoint
	object  *Object  // what a pointer points into; bits then holds its nominal address, even under free
	product *product // what was multiplied, if an addition may fuse with it
}

// span is the bit patterns from low to high inclusive.
type span struct{ low, high uint64 }

const (
	maxSpans = 6
	// maxCases bounds the combinations of operands that are tried one by one.
	maxCases = 64
)

var poison = Scalar{poison: true}

// Exact returns the scalar that holds only x.
func Exact(x uint64) Scalar { return Scalar{bits: x} }

// ExactBig returns the scalar that holds only x, wrapped to width bits.
func ExactBig(x *big.Int, width uint32) Scalar {
	switch {
	case width <= 64 && x.IsInt64():
		return Exact(uint64(x.Int64()) & mask(width))
	case x.Sign() < 0 || x.BitLen() > int(width):
		x = new(big.Int).And(x, allOnes(width))
	}
	if x.IsUint64() {
		return Exact(x.Uint64())
	}
	return Scalar{more: &details{wide: x}}
}

func truth(b bool) Scalar {
	if b {
		return Exact(1)
	}
	return Exact(0)
}

func anything(width uint32) Scalar { return Scalar{free: mask(width)} }

func mask(width uint32) uint64 { return ^uint64(0) >> (64 - min(width, 64)) }

func signExtend(x uint64, width uint32) int64 { return int64(x<<(64-width)) >> (64 - width) }

// IsExact reports whether s is one pattern.
func (s Scalar) IsExact() bool { return !s.poison && s.free == 0 }

func (s Scalar) known() uint64 { return s.bits &^ s.free }

var noDetails details

func (s Scalar) details() *details {
	if s.more == nil {
		return &noDetails
	}
	return s.more
}

// Big returns the value of an exact scalar. The result must not be changed.
func (s Scalar) Big() *big.Int {
	if wide := s.details().wide; wide != nil {
		return wide
	}
	return new(big.Int).SetUint64(s.bits)
}

// Constrains reports whether some pattern of that width is not allowed.
func (s Scalar) Constrains(width uint32) bool {
	return !s.poison && (s.free != mask(width) || s.details().spans != nil)
}

// Allows reports whether x is one of the patterns.
func (s Scalar) Allows(x *big.Int) bool {
	switch {
	case s.IsExact():
		return s.Big().Cmp(x) == 0
	case x.IsUint64():
		return s.mayBe(x.Uint64())
	}
	return s.poison || s.free == ^uint64(0)
}

func (s Scalar) mayBe(x uint64) bool {
	if s.poison {
		return true
	}
	more := s.details()
	return more.wide == nil && (x^s.bits)&^s.free == 0 &&
		(more.spans == nil || slices.ContainsFunc(more.spans, func(p span) bool { return p.low <= x && x <= p.high }))
}

// String shows the patterns in hexadecimal.
func (s Scalar) String() string {
	switch {
	case s.poison:
		return "poison"
	case s.IsExact():
		return fmt.Sprintf("%#x", s.Big())
	case s.details().spans == nil:
		return fmt.Sprintf("%#x with any bits under %#x", s.known(), s.free)
	}
	var parts []string
	for _, p := range s.more.spans {
		part := fmt.Sprintf("%#x", p.low)
		if p.high != p.low {
			part += fmt.Sprintf("..%#x", p.high)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " or ")
}

// appendSpans adds intervals that cover a scalar of at most 64 bits.
func (s Scalar) appendSpans(to []span) []span {
	if spans := s.details().spans; spans != nil {
		return append(to, spans...)
	}
	if s.free == 0 {
		return append(to, span{s.bits, s.bits})
	}
	// The top free bit is often a sign, whose two values lie far apart.
	top := uint64(1) << (bits.Len64(s.free) - 1)
	low, rest := s.known(), s.free&^top
	return append(to, span{low, low | rest}, span{low | top, low | top | rest})
}

// fromSpans returns a scalar that covers the spans, which it may reorder and keep.
func fromSpans(spans []span) Scalar {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	merged := spans[:1]
	for _, p := range spans[1:] {
		if last := &merged[len(merged)-1]; p.low <= last.high || p.low-1 == last.high {
			last.high = max(last.high, p.high)
		} else {
			merged = append(merged, p)
		}
	}
	s := Exact(merged[0].low)
	for _, p := range merged {
		s.free |= p.low ^ s.bits | (1<<bits.Len64(p.low^p.high) - 1)
	}
	for len(merged) > maxSpans {
		gap := func(i int) uint64 { return merged[i].low - merged[i-1].high }
		nearest := 1
		for i := 2; i < len(merged); i++ {
			if gap(i) < gap(nearest) {
				nearest = i
			}
		}
		merged[nearest-1].high = merged[nearest].high
		merged = slices.Delete(merged, nearest, nearest+1)
	}
	if whole := (span{s.known(), s.bits | s.free}); s.free != 0 && merged[0] != whole {
		s.more = &details{spans: merged}
	}
	return s
}

// union returns a scalar that allows all that a or b allows.
func union(a, b Scalar, width uint32) Scalar {
	switch {
	case a == b:
		return a
	case a.poison || b.poison || a.details().product != nil || b.details().product != nil:
		return poison
	case width > 64:
		if b.IsExact() && a.Allows(b.Big()) {
			return a
		}
		return anything(width)
	}
	s := fromSpans(b.appendSpans(a.appendSpans(nil)))
	// Intervals can lose bits that both sides know.
	s.free &= a.free | b.free | (a.bits ^ b.bits)
	s.bits = a.bits
	return s
}

// cases lists the patterns of a scalar that is not poison, or gives nil if there are more than limit.
func (s Scalar) cases(limit int) []uint64 {
	var all []uint64
	if spans := s.details().spans; spans != nil {
		for _, p := range spans {
			if p.high-p.low >= uint64(limit-len(all)) {
				return nil
			}
			for i := range p.high - p.low + 1 {
				all = append(all, p.low+i)
			}
		}
		return all
	}
	if n := bits.OnesCount64(s.free); n > 16 || 1<<n > limit {
		return nil
	}
	for subset := s.free; ; subset = (subset - 1) & s.free {
		all = append(all, s.known()|subset)
		if subset == 0 {
			return all
		}
	}
}

// eachCase applies f, which needs exact operands, to every combination of them
// and unites the results. It fails if there are too many. Poison gives poison.
func eachCase(args []Scalar, width uint32, f func([]Scalar) Scalar) (Scalar, bool) {
	if anyPoison(args) {
		return poison, true
	}
	return eachCaseWithin(maxCases, args, width, f)
}

func eachCaseWithin(limit int, args []Scalar, width uint32, f func([]Scalar) Scalar) (Scalar, bool) {
	open := slices.IndexFunc(args, func(s Scalar) bool { return s.free != 0 })
	if open < 0 {
		return f(args), true
	}
	cases := args[open].cases(limit)
	args = slices.Clone(args)
	var all Scalar
	for i, x := range cases {
		args[open] = Exact(x)
		one, ok := eachCaseWithin(limit/len(cases), args, width, f)
		if !ok {
			return one, false
		}
		if i == 0 {
			all = one
		}
		all = union(all, one, width)
	}
	return all, cases != nil
}

// lift is eachCase for an f that never gives poison, so that anything will do as a last resort.
func lift(args []Scalar, width uint32, f func([]Scalar) Scalar) Scalar {
	if s, ok := eachCase(args, width, f); ok {
		return s
	}
	return anything(width)
}

func anyPoison(args []Scalar) bool {
	return slices.ContainsFunc(args, func(s Scalar) bool { return s.poison })
}

// decide returns the value of a scalar that steers execution, and stops the thread if it has several.
func decide(s Scalar, what string) uint64 {
	if s.poison {
		stop(Undefined, "%s is poison", what)
	}
	if s.free != 0 {
		stop(Indeterminate, "%s is undef or not exact", what)
	}
	return s.bits
}

// choose is select on one scalar.
func choose(condition, yes, no Scalar, width uint32) Scalar {
	switch {
	case condition.poison:
		return poison
	case condition.free != 0:
		return union(yes, no, width)
	case condition.bits != 0:
		return yes
	}
	return no
}

// possibly returns the i1 that can be true, false or both.
func possibly(canBeTrue, canBeFalse bool) Scalar {
	if canBeTrue && canBeFalse {
		return anything(1)
	}
	return truth(canBeTrue)
}
