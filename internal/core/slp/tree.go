package slp

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
)

// maxMembers keeps the work on one seed bounded.
const maxMembers = 128

// member is a pair in a tree. An inner one becomes a packed operation. A leaf stays two scalars,
// which are put into one register unless they came out of one.
type member struct {
	lanes pair
	// operands is nil for a leaf. It has a nil for the condition of a select, which stays scalar.
	operands []*member
	uses     int32 // by inner members
	// gain is the time that the member and those under it save.
	gain  int64
	built dag.Value
}

func (m *member) isInner() bool { return m.operands != nil }

// tree is the members that lead to a seed. It may share them between users.
type tree struct {
	*vectorizer
	members []*member // the root first
	inner   []*member // each before its operands
	byLanes map[pair]*member
}

// grow returns the best tree that it finds. A branch that costs more than packing its result is
// cut off, and since that leaves its operands in use as scalars, the tree is then grown again.
func (z *vectorizer) grow(root pair) *tree {
	cut := map[pair]bool{}
	for {
		t := &tree{vectorizer: z, byLanes: map[pair]*member{}}
		t.use(root, cut)
		for i := 0; i < len(t.inner); i++ {
			t.expand(t.inner[i], cut)
		}
		if !t.trim(cut) {
			return t
		}
	}
}

// use counts a use of a pair. It becomes inner once the tree has all of its uses, so that no scalar outlives it.
func (t *tree) use(lanes pair, cut map[pair]bool) *member {
	m := t.byLanes[lanes]
	if m == nil {
		m = &member{lanes: lanes}
		t.byLanes[lanes], t.members = m, append(t.members, m)
	}
	m.uses++
	if g := t.g; m.uses == g.At(lanes[0]).Uses && m.uses == g.At(lanes[1]).Uses && t.areAlike(lanes, g.Current) &&
		!cut[lanes] && len(t.members) < maxMembers {
		t.inner = append(t.inner, m)
	}
	return m
}

func (t *tree) expand(m *member, cut map[pair]bool) {
	g := t.g
	low, high := g.Args(m.lanes[0]), slices.Clone(g.Args(m.lanes[1]))
	if g.Info(m.lanes[0]).Traits&dag.Commutes != 0 &&
		t.likeness(pair{low[0], high[1]}, lookAhead)+t.likeness(pair{low[1], high[0]}, lookAhead) >
			t.likeness(pair{low[0], high[0]}, lookAhead)+t.likeness(pair{low[1], high[1]}, lookAhead) {
		high[0], high[1] = high[1], high[0]
	}
	m.operands = make([]*member, len(low))
	for i := range low {
		if g.Type(low[i]) != dag.I1 {
			m.operands[i] = t.use(pair{low[i], high[i]}, cut)
		}
	}
}

// isPackable reports whether v is 16-bit arithmetic that would run on the unit that has packed instructions.
func (z *vectorizer) isPackable(v dag.Value) bool {
	n, info := z.g.At(v), z.g.Info(v)
	if n.Type.IsVector() || n.Type.Bits() != 16 ||
		z.costs.HasScalarUnit && n.Type.IsInt() && !n.Divergent && n.Op != dag.Bitcast {
		return false
	}
	switch n.Op {
	case dag.Bitcast:
		return !z.g.Type(z.g.Arg(v, 0)).IsVector()
	case dag.Freeze, dag.AssertZExt, dag.AssertSExt, dag.SExtIn:
		return false
	}
	return n.Op.IsShared() && (info.Shape == dag.Uniform || info.Shape == dag.Choice)
}

// areAlike reports whether one packed operation in a block could stand for both lanes.
func (z *vectorizer) areAlike(lanes pair, block cfg.ID) bool {
	g := z.g
	low, high := g.At(lanes[0]), g.At(lanes[1])
	return lanes[0] != lanes[1] && low.Op == high.Op && low.Type == high.Type && low.Block == block &&
		high.Block == block &&
		z.isPackable(lanes[0]) && z.isPackable(lanes[1]) && g.Type(g.Arg(lanes[0], 0)) == g.Type(g.Arg(lanes[1], 0)) &&
		(low.Op != dag.Select || g.Arg(lanes[0], 0) == g.Arg(lanes[1], 0))
}

// lookAhead is how many levels of operands decide which way round those of a commutative operation pair up.
const lookAhead = 2

// likeness scores how well two values suit the lanes of one.
func (z *vectorizer) likeness(lanes pair, depth int) (score int) {
	g := z.g
	switch {
	case areHalves(g, lanes):
		return 4
	case lanes[0] == lanes[1], g.Op(lanes[0]) == dag.Const && g.Op(lanes[1]) == dag.Const:
		return 2
	case !z.areAlike(lanes, g.Current):
		return 0
	}
	for i := 0; depth > 0 && i < len(g.Args(lanes[0])); i++ {
		score += z.likeness(pair{g.Arg(lanes[0], i), g.Arg(lanes[1], i)}, depth-1)
	}
	return 1 + score
}

// build makes the packed nodes, and returns the root's.
func (t *tree) build() dag.Value {
	g := t.g
	for _, m := range t.members {
		if !m.isInner() {
			m.built = pack(g, m.lanes)
		}
	}
	for _, m := range slices.Backward(t.inner) {
		args := slices.Clone(g.Args(m.lanes[0]))
		for i, operand := range m.operands {
			if operand != nil {
				args[i] = operand.built
			}
		}
		low := *g.At(m.lanes[0])
		g.Pos = g.Source.Join(low.Pos, g.At(m.lanes[1]).Pos)
		m.built = g.Make(low.Op, low.Type.Vector(2), low.Flags&g.At(m.lanes[1]).Flags, 0, args...)
	}
	return t.members[0].built
}
