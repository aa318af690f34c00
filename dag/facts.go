package dag

import (
	"math/bits"

	"minillc/internal/core/mem"
)

// Facts is what is known of the bits of an integer of at most 64 bits. The zero Facts knows nothing.
type Facts struct {
	Zero, One uint64
	// SignCopies counts the bits just below the sign bit that are known to equal it.
	SignCopies int8
}

// Facts returns what the last sweep found out about v.
func (g *Graph) Facts(v Value) Facts { return g.facts[v] }

// FitsIn returns the facts of a value of type t that is below 2 to the n.
func FitsIn(t Type, n int) Facts { return Facts{Zero: t.Mask() &^ LowBits(n)} }

// UnsignedBits returns how many bits hold v as an unsigned number.
func (g *Graph) UnsignedBits(v Value) int { return bits.Len64(g.UnsignedMax(v)) }

// UnsignedMax bounds v from above.
func (g *Graph) UnsignedMax(v Value) uint64 { return g.Type(v).Mask() &^ g.facts[v].Zero }

// SignedBits returns how many bits hold v as a signed number.
func (g *Graph) SignedBits(v Value) int { return g.Type(v).ElemBits() - int(g.facts[v].SignCopies) }

// TrailingZeros returns how many of v's lowest bits are known to be zero.
func (g *Graph) TrailingZeros(v Value) int { return bits.TrailingZeros64(^g.facts[v].Zero) }

// IsNonNegative reports whether v's sign bit is known to be clear.
func (g *Graph) IsNonNegative(v Value) bool { return g.facts[v].Zero&g.Type(v).SignBit() != 0 }

// AreDisjoint reports whether no bit can be set in both a and b.
func (g *Graph) AreDisjoint(a, b Value) bool { return g.UnsignedMax(a)&g.UnsignedMax(b) == 0 }

// IsDisjointOr reports whether the Or node v is also a sum.
func (g *Graph) IsDisjointOr(v Value) bool {
	return g.Has(v, Disjoint) || g.AreDisjoint(g.Arg(v, 0), g.Arg(v, 1))
}

func constantFacts(t Type, value uint64) Facts {
	return Facts{Zero: ^value, One: value}.completed(t)
}

// completed cuts the facts to t, and derives sign copies from known leading bits.
func (f Facts) completed(t Type) Facts {
	width := t.ElemBits()
	f.Zero, f.One = f.Zero&t.Mask(), f.One&t.Mask()
	leading := max(bits.LeadingZeros64(^(f.Zero << (64 - width))), bits.LeadingZeros64(^(f.One << (64 - width))))
	f.SignCopies = int8(min(max(int(f.SignCopies), leading-1, 0), width-1))
	return f
}

func (f Facts) either(other Facts) Facts {
	return Facts{f.Zero & other.Zero, f.One & other.One, min(f.SignCopies, other.SignCopies)}
}

func (f Facts) inverted() Facts { return Facts{f.One, f.Zero, f.SignCopies} }

func (f Facts) withSignCopies(n int) Facts {
	f.SignCopies = int8(max(n, 0))
	return f
}

// signExtended spreads what is known of bit width-1 upwards.
func (f Facts) signExtended(width int) Facts {
	return Facts{Zero: uint64(SignExtend(f.Zero, width)), One: uint64(SignExtend(f.One, width))}
}

func (g *Graph) updateFacts(v Value) {
	if t := g.nodes[v].Type; t.IsSimple() && t.IsInt() {
		g.facts[v] = g.deriveFacts(v, t).completed(t)
	}
}

func (g *Graph) hasStaleFacts(v Value) bool {
	t := g.nodes[v].Type
	return t.IsSimple() && t.IsInt() && g.facts[v] != g.deriveFacts(v, t).completed(t)
}

// deriveFacts looks only at the operands' own facts, so each node costs the same however deep it is.
func (g *Graph) deriveFacts(v Value, t Type) Facts {
	n := &g.nodes[v]
	width := t.ElemBits()
	if n.Op == Phi && n.numArgs > 0 {
		merged := g.facts[g.Arg(v, 0)]
		for _, arg := range g.Args(v)[1:] {
			merged = merged.either(g.facts[arg])
		}
		return merged
	}
	if facts := g.Ops.infos[n.Op].Facts; facts != nil {
		return facts(g, v)
	}
	if n.numArgs == 0 || n.numArgs > 3 {
		if n.Op == Frame {
			return Facts{Zero: LowBits(bits.TrailingZeros64(n.Aux | g.FrameAlign))}
		}
		return Facts{}
	}
	x, y := n.args[0], n.args[1]
	a, b := g.facts[x], g.facts[y]
	shared := int(min(a.SignCopies, b.SignCopies))
	switch n.Op {
	case And:
		return Facts{a.Zero | b.Zero, a.One & b.One, int8(shared)}
	case Or:
		return Facts{a.Zero & b.Zero, a.One | b.One, int8(shared)}
	case Xor:
		return Facts{a.Zero&b.Zero | a.One&b.One, a.Zero&b.One | a.One&b.Zero, int8(shared)}
	case Add:
		sum := sumFacts(a, b, 0).withSignCopies(shared - 1)
		if n.Flags&NoSignedWrap != 0 {
			sum.Zero |= a.Zero & b.Zero & t.SignBit() &^ sum.One
		}
		return sum
	case Sub:
		return sumFacts(a, b.inverted(), 1).withSignCopies(shared - 1)
	case Mul:
		product := FitsIn(t, g.UnsignedBits(x)+g.UnsignedBits(y))
		product.Zero |= LowBits(g.TrailingZeros(x) + g.TrailingZeros(y))
		return product.withSignCopies(width - g.SignedBits(x) - g.SignedBits(y))
	case MulHiU:
		return FitsIn(t, max(g.UnsignedBits(x)+g.UnsignedBits(y)-width, 0))
	case Shl, Srl, Sra:
		return g.shiftFacts(n.Op, t, x, y)
	case UDiv, USubSat:
		return FitsIn(t, g.UnsignedBits(x))
	case URem, UMin:
		return FitsIn(t, min(g.UnsignedBits(x), g.UnsignedBits(y)))
	case Abs:
		return FitsIn(t, g.SignedBits(x))
	case SRem:
		return Facts{}.withSignCopies(int(max(a.SignCopies, b.SignCopies)))
	case SMax:
		larger := a.either(b)
		larger.Zero |= (a.Zero | b.Zero) & t.SignBit()
		return larger
	case SMin, UMax:
		return a.either(b)
	case Select:
		return b.either(g.facts[n.args[2]])
	case Ctpop, Ctlz, Cttz, CtlzNonZero, CttzNonZero:
		return FitsIn(t, bits.Len(uint(width)))
	case AssertZExt:
		a.Zero |= ^LowBits(int(b.One)) &^ a.One
		return a
	case AssertSExt, SExtIn:
		return a.signExtended(int(b.One)).withSignCopies(width - int(b.One))
	case Load:
		narrow := 8 * mem.Access(n.Aux).NarrowBytes()
		if narrow != 0 && mem.Access(n.Aux)&mem.SignExtends != 0 {
			return Facts{}.withSignCopies(width - narrow)
		} else if narrow != 0 {
			return FitsIn(t, narrow)
		}
	case Trunc, ZExt, SExt, AnyExt, Hi, Pair:
		return g.resizeFacts(n.Op, t, x, y)
	}
	return Facts{}
}

// sumFacts compares the smallest and the largest possible sum to find the carries that are certain.
func sumFacts(a, b Facts, carry uint64) Facts {
	largest, smallest := ^a.Zero+^b.Zero+carry, a.One+b.One+carry
	knownCarries := ^(largest ^ a.Zero ^ b.Zero) | (smallest ^ a.One ^ b.One)
	known := (a.Zero | a.One) & (b.Zero | b.One) & knownCarries
	return Facts{Zero: ^largest & known, One: smallest & known}
}

func (g *Graph) shiftFacts(op Op, t Type, x, amount Value) Facts {
	a, width := g.facts[x], t.ElemBits()
	k, isConstant := g.Constant(amount)
	switch {
	case isConstant && k >= uint64(width):
		return Facts{}
	case isConstant && op == Shl:
		return Facts{Zero: a.Zero<<k | LowBits(int(k)), One: a.One << k}.withSignCopies(int(a.SignCopies) - int(k))
	case isConstant && op == Srl:
		return Facts{Zero: a.Zero>>k | ^(t.Mask() >> k), One: a.One >> k}
	case isConstant:
		shifted := Facts{Zero: a.Zero >> k, One: a.One >> k}.signExtended(width - int(k))
		return shifted.withSignCopies(int(a.SignCopies) + int(k))
	case op == Shl:
		shifted := FitsIn(t, g.UnsignedBits(x)+int(min(g.UnsignedMax(amount), 64)))
		shifted.Zero |= LowBits(g.TrailingZeros(x))
		return shifted
	case op == Srl:
		return FitsIn(t, g.UnsignedBits(x))
	}
	return FitsIn(t, g.UnsignedBits(x)).withSignCopies(int(a.SignCopies))
}

func (g *Graph) resizeFacts(op Op, t Type, x, y Value) Facts {
	a, from := g.facts[x], g.Type(x)
	if !from.IsSimple() {
		return Facts{}
	}
	growth := t.ElemBits() - from.ElemBits()
	switch op {
	case Trunc:
		return a.withSignCopies(int(a.SignCopies) + growth)
	case ZExt:
		return Facts{Zero: a.Zero | ^from.Mask(), One: a.One}
	case SExt:
		return a.signExtended(from.ElemBits()).withSignCopies(int(a.SignCopies) + growth)
	case Hi:
		return Facts{a.Zero >> 32, a.One >> 32, a.SignCopies}
	case Pair:
		b := g.facts[y]
		pair := Facts{a.Zero | b.Zero<<32, a.One | b.One<<32, b.SignCopies}
		if g.Op(y) == Sra && g.Arg(y, 0) == x && g.facts[g.Arg(y, 1)].One == 31 {
			pair.SignCopies = 32 + a.SignCopies
		}
		return pair
	}
	return a.withSignCopies(0)
}
