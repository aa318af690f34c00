package ir

import "slices"

// One machine instruction may do the work of several of the IR's. While a module is being traced, a negative
// position stands for all of theirs. To an error or a line table it is the position that it started as.

type joint struct {
	first  Pos
	parts  []Pos
	pieces []piece // of a wide access
}

// piece is an access that lies at an offset in a wider one.
type piece struct {
	pos          Pos
	offset, size int64
}

// Trace makes joins keep what they are given. Functions must then be compiled one at a time.
func (s *Source) Trace() { s.joints = []joint{{}} }

func (s *Source) isTraced() bool { return s != nil && s.joints != nil }

func (s *Source) jointAt(pos Pos) joint {
	switch {
	case pos < 0:
		return s.joints[-pos]
	case pos == 0:
		return joint{}
	}
	return joint{first: pos, parts: []Pos{pos}}
}

func (s *Source) addJoint(j joint) Pos {
	s.joints = append(s.joints, j)
	return Pos(1 - len(s.joints))
}

// Parts returns the plain positions that one stands for.
func (s *Source) Parts(pos Pos) []Pos { return s.jointAt(pos).parts }

// First returns the plain position that one started as.
func (s *Source) First(pos Pos) Pos {
	if pos >= 0 {
		return pos
	}
	return s.joints[-pos].first
}

// Join returns a position that stands for both.
func (s *Source) Join(pos, other Pos) Pos {
	if !s.isTraced() {
		return pos
	}
	return s.JoinAll(pos, s.Parts(other))
}

// JoinAll returns a position that stands for one and for some plain ones. The source must be traced.
func (s *Source) JoinAll(pos Pos, others []Pos) Pos {
	j := s.jointAt(pos)
	had := len(j.parts)
	for _, other := range others {
		if !slices.Contains(j.parts, other) {
			j.parts = append(slices.Clip(j.parts), other)
		}
	}
	if len(j.parts) == had {
		return pos
	}
	return s.addJoint(j)
}

// JoinPiece is Join for a wide access, and one that lies at an offset in it.
func (s *Source) JoinPiece(wide, member Pos, offset, size int64) Pos {
	if !s.isTraced() {
		return wide
	}
	j := s.jointAt(s.Join(wide, member))
	j.pieces = append(slices.Clip(j.pieces), piece{s.First(member), offset, size})
	return s.addJoint(j)
}

// Narrow returns the position of some bytes of a wide access, without the pieces that lie elsewhere.
func (s *Source) Narrow(wide Pos, offset, size int64) Pos {
	if wide >= 0 {
		return wide
	}
	j := s.jointAt(wide)
	j.parts = slices.DeleteFunc(slices.Clone(j.parts), func(part Pos) bool {
		isPiece := slices.ContainsFunc(j.pieces, func(p piece) bool { return p.pos == part })
		return isPiece && !slices.ContainsFunc(j.pieces, func(p piece) bool {
			return p.pos == part &&
				offset < p.offset+p.size && p.offset < offset+size
		})
	})
	return s.addJoint(j)
}
