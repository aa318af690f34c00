// Package opt holds the optimisations that look at more of a DAG than a rule can.
//
// Each takes a graph with legal types, and leaves one that computes the same.
package opt

import (
	"cmp"
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
)

// place is the bytes that a load or a store touches.
type place struct {
	node   dag.Value
	base   dag.Value
	offset int64
	size   int64
}

// run is loads, or stores, through one base that may all be made at one point:
// loads at the first of them, stores at the last.
type run struct {
	isStore bool
	base    dag.Value
	kind    mem.Access // what the members share: their Access without alignment or width
	members []place
	// crossed holds the accesses through the same base that a new member would have to pass.
	crossed []place
}

// A limit on the open runs, and on what each holds, keeps the search linear.
const (
	maxOpenRuns = 16
	maxRunSize  = 128
)

// wideAccess is neighbours that become one access.
type wideAccess struct {
	members []place // by offset
	anchor  dag.Value
}

type merger struct {
	g        *dag.Graph
	target   *target.Description
	open     []*run
	merged   []*wideAccess  // by node
	replaced [][2]dag.Value // each member, and what stands for it
	rank     []int32        // by node: its position in its block
}

// MergeAccesses joins loads and stores of adjacent bytes into the widest accesses that the target has.
// One of more than a register has a vector type: a load's users are Extracts, and a store's data is a BuildVector.
func MergeAccesses(g *dag.Graph, description *target.Description) (changed bool) {
	m := merger{g: g, target: description, rank: g.SideTable()}
	for b := range cfg.ID(len(g.Blocks)) {
		for i, v := range g.Order[b] {
			m.rank[v] = int32(i)
			if op := g.Op(v); op == dag.Load || op == dag.Store {
				m.add(v)
			} else if g.HasEffect(v) {
				m.close(func(r *run) bool {
					return r.kind&mem.Invariant == 0 || op == dag.Call || g.Terminator(b) == v
				})
			}
		}
	}
	if m.merged == nil {
		return false
	}
	for b, order := range g.Order {
		g.Current, g.Order[b] = cfg.ID(b), make([]dag.Value, 0, len(order))
		m.widen(order)
	}
	for _, pair := range m.replaced {
		g.Replace(pair[0], pair[1])
	}
	g.Prune()
	return true
}

func placeOf(g *dag.Graph, v dag.Value) place {
	base, offset := g.SplitAddress(g.Arg(v, 0))
	if k, isConstant := g.Constant(base); isConstant {
		base, offset = g.Const(g.Type(base), 0), int64(k)
	}
	return place{v, base, offset, int64(g.AccessedBytes(v))}
}

func (p place) overlaps(q place) bool {
	return p.offset < q.offset+q.size && q.offset < p.offset+p.size
}

// MayAlias reports whether two accesses could touch the same memory, going by what they are and not by their addresses.
func MayAlias(a, b mem.Access) bool {
	differ := func(x, y uint8) bool { return x != y && x != 0 && y != 0 }
	return (a|b)&mem.Invariant == 0 && spacesMayOverlap(a.Space(), b.Space()) && !differ(a.Object(), b.Object()) &&
		!differ(a.Class(), b.Class())
}

func spacesMayOverlap(a, b uint32) bool {
	isGlobal := func(space uint32) bool { return space != target.SharedSpace && space != target.PrivateSpace }
	return a == b || a == target.FlatSpace || b == target.FlatSpace || isGlobal(a) && isGlobal(b)
}

func (m *merger) add(v dag.Value) {
	g := m.g
	p, access, isStore := placeOf(g, v), g.Access(v), g.Op(v) == dag.Store
	kind := access.Whole().WithAlign(1).WithNarrowBytes(0).WithClass(0) &^ mem.SignExtends
	// A store that may yet sink is not among what a run has crossed, so a load of it starts a new run.
	followsStore := !isStore && slices.ContainsFunc(m.open, func(r *run) bool {
		return r.isStore && r.base == p.base && slices.ContainsFunc(r.members, p.overlaps)
	})
	// Any other access closes a volatile run, so the one that is open holds the piece before this one.
	belongs := func(r *run) bool {
		return !followsStore && r.isStore == isStore && r.base == p.base && r.kind == kind &&
			len(r.members) < maxRunSize &&
			!slices.ContainsFunc(r.crossed, p.overlaps) && (!isStore || !slices.ContainsFunc(r.members, p.overlaps)) &&
			(access.IsPlain() || access.IsLaterPiece() && !slices.ContainsFunc(r.members, p.overlaps))
	}
	var home *run
	m.close(func(r *run) bool {
		switch {
		case home == nil && belongs(r):
			home = r
		case (r.kind|kind)&mem.Invariant != 0:
		case !access.IsPlain() || !r.kind.IsPlain():
			return true
		case !isStore && !r.isStore, !MayAlias(access, r.kind):
		case r.base != p.base || r.kind.Space() != access.Space() || len(r.crossed) == maxRunSize:
			return true
		case r.isStore:
			return slices.ContainsFunc(r.members, p.overlaps)
		default:
			r.crossed = append(r.crossed, p)
		}
		return false
	})
	if access.Ordering() != 0 {
		return
	}
	if home == nil {
		if len(m.open) == maxOpenRuns {
			oldest := m.open[0]
			m.close(func(r *run) bool { return r == oldest })
		}
		home = &run{isStore: isStore, base: p.base, kind: kind}
		m.open = append(m.open, home)
	}
	home.members = append(home.members, p)
}

// close ends the chosen runs, and plans their wide accesses.
func (m *merger) close(chosen func(*run) bool) {
	kept := m.open[:0]
	for _, r := range m.open {
		if !chosen(r) {
			kept = append(kept, r)
			continue
		}
		slices.SortStableFunc(r.members, func(p, q place) int { return cmp.Compare(p.offset, q.offset) })
		for rest := r.members; len(rest) > 1; {
			count := m.widest(rest)
			if count > 1 {
				m.plan(rest[:count], r.isStore)
			}
			rest = rest[count:]
		}
	}
	m.open = kept
}

// widest returns how many of the first members one access can take.
func (m *merger) widest(members []place) int {
	const maxBytes = 64
	best, first := 1, members[0]
	// What lies between two constants may be read too.
	maxGap := int64(0)
	if access := m.g.Access(first.node); access&mem.Invariant != 0 && access.Space() == target.ConstantSpace {
		maxGap = 20
	}
	for i := 1; i < len(members); i++ {
		size := members[i].offset + members[i].size - first.offset
		gap := members[i].offset - members[i-1].offset - members[i-1].size
		if size > maxBytes || gap < 0 || gap > maxGap {
			break
		}
		if (size == 2 || size%4 == 0) && m.target.CanMerge(m.g, first.node, int(size)) {
			best = i + 1
		}
	}
	return best
}

func (m *merger) plan(members []place, isStore bool) {
	if m.merged == nil {
		m.merged = make([]*wideAccess, len(m.rank))
	}
	byRank := func(p, q place) int { return cmp.Compare(m.rank[p.node], m.rank[q.node]) }
	wide := &wideAccess{members: members, anchor: slices.MinFunc(members, byRank).node}
	if isStore {
		wide.anchor = slices.MaxFunc(members, byRank).node
	}
	for _, p := range members {
		m.merged[p.node] = wide
	}
}
