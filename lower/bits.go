package lower

import (
	"sort"

	"minillc/dag"
)

// BitString is values laid end to end, the lowest bits first, as they would be in memory.
// Bitcasts, split accesses and calling conventions all cut one up in another way than it was joined.
type BitString struct {
	pieces []piece
	length int
}

type piece struct {
	value      dag.Value
	start, end int
}

// Append adds the low n bits of v.
func (s *BitString) Append(v dag.Value, n int) {
	s.pieces = append(s.pieces, piece{v, s.length, s.length + n})
	s.length += n
}

// Read returns a value of type t whose low n bits are those from start. Bits beyond the end of
// the string are zero. The bits of the value above n may be anything.
func (s *BitString) Read(g *dag.Graph, t dag.Type, start, n int) dag.Value {
	pieces := s.pieces[sort.Search(len(s.pieces), func(i int) bool { return s.pieces[i].end > start }):]
	whole, end := dag.Int(t.Bits()), start+n
	switch {
	case len(pieces) == 0:
		return g.Const(t, 0)
	case pieces[0].end >= end:
		return g.Node(dag.Bitcast, t, g.Resize(dag.AnyExt, whole, shiftDown(g, pieces[0].value, start-pieces[0].start)))
	case whole == dag.I64 && n > 32:
		return g.Node(dag.Bitcast, t,
			g.Node(dag.Pair, whole, s.Read(g, dag.I32, start, 32), s.Read(g, dag.I32, start+32, n-32)))
	case n == 32 && t.Bits() == 32 && len(pieces) > 1 && pieces[0].end == start+16 && pieces[1].end >= end &&
		g.Type(pieces[0].value).ElemBits() == 16:
		return g.Node(dag.Bitcast, t, g.Vector(s.Read(g, dag.I16, start, 16), s.Read(g, dag.I16, start+16, 16)))
	}
	joined := dag.None
	for _, p := range pieces {
		if p.start >= end {
			break
		}
		from := max(p.start, start)
		bits := shiftDown(g, p.value, from-p.start)
		hasSpareBits := g.Type(bits).Bits() > p.end-from
		bits = g.Resize(dag.ZExt, whole, bits)
		if hasSpareBits && p.end < end {
			bits = g.Apply(dag.And, bits, lowOnes(g, whole, p.end-from))
		}
		if joined == dag.None {
			joined = bits
		} else {
			joined = g.Make(dag.Or, whole, dag.Disjoint, 0, joined, g.ApplyConst(dag.Shl, bits, int64(from-start)))
		}
	}
	return g.Node(dag.Bitcast, t, joined)
}

// shiftDown returns an integer whose low bits are those of v from start.
func shiftDown(g *dag.Graph, v dag.Value, start int) dag.Value {
	v = g.Node(dag.Bitcast, dag.Int(g.Type(v).Bits()), v)
	if g.Type(v) == dag.I64 && start >= 32 {
		v, start = g.Node(dag.Hi, dag.I32, v), start-32
	}
	if start == 0 {
		return v
	}
	return g.ApplyConst(dag.Srl, v, int64(start))
}

// bitsOf lays out an operand's parts.
func (l *typeLegalizer) bitsOf(v dag.Value) *BitString {
	var s BitString
	for _, part := range l.parts(v) {
		s.Append(part, min(l.g.Type(part).Bits(), l.g.Type(v).Bits()-s.length))
	}
	return &s
}

// partsOf reads a value of type t from the start of the string.
func (s *BitString) partsOf(l *typeLegalizer, t dag.Type) dag.Value {
	_, part, count := TypeAction(l.target, t)
	parts := make([]dag.Value, count)
	for i := range parts {
		start := i * part.Bits()
		parts[i] = s.Read(l.g, part, start, min(part.Bits(), t.Bits()-start))
	}
	return l.join(t, parts...)
}
