package dag

import (
	"math/bits"
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/mem"
)

// seenNodes holds the nodes that a sweep has placed, so that it finds equal ones.
//
// A node is filed under its newest operand if it is the first there, and most are. That place lies
// near those just used, where a slot of a large hash table would miss the cache.
type seenNodes struct {
	byOperand []Value
	others    grow.Table[Value]
}

// vacancy is where a node is to be filed. It is nowhere if both are nil.
type vacancy struct {
	operand *Value
	slot    *grow.Slot[Value]
}

func (s *seenNodes) reset(nodes, live int) {
	s.byOperand = grow.Zeroed(s.byOperand, nodes)
	s.others.Reset(live / 2)
}

// fill reports whether there was a place for v.
func (s *seenNodes) fill(at vacancy, v Value) bool {
	if at.operand != nil {
		*at.operand = v
	} else if at.slot != nil {
		s.others.Fill(at.slot, v)
	}
	return at != vacancy{}
}

func mix(hash, x uint64) uint64 {
	high, low := bits.Mul64(hash^x, 0x9e3779b97f4a7c15)
	return high ^ low
}

// findSeen returns the latest placed node that is equal to v, or None, and the place for either.
func (g *Graph) findSeen(v Value) (Value, vacancy) {
	n, args, seen := &g.nodes[v], g.Args(v), &g.sweep.seen
	isEqual := func(other Value) bool {
		m := &g.nodes[other]
		return m.Op == n.Op && m.Type == n.Type && m.Aux == n.Aux && m.Chain == n.Chain && m.Flags == n.Flags &&
			slices.Equal(g.Args(other), args)
	}
	newest := None
	for _, arg := range args {
		newest = max(newest, arg)
	}
	if int(newest) < len(seen.byOperand) {
		if first := &seen.byOperand[newest]; *first == None || isEqual(*first) {
			return *first, vacancy{operand: first}
		}
	}
	hash := mix(uint64(n.Op)<<48^uint64(n.Type)<<16^uint64(n.Chain), n.Aux)
	for _, arg := range args {
		hash = mix(hash, uint64(arg))
	}
	slot := seen.others.Find(hash, isEqual)
	return slot.ID, vacancy{slot: slot}
}

// findEqual sets v's chain. It returns an earlier node that can stand in for v, or else where to file v.
func (g *Graph) findEqual(v Value) (Value, vacancy) {
	n := &g.nodes[v]
	traits := g.Ops.infos[n.Op].Traits
	if traits&(ReadsMemory|HasEffect) != 0 {
		n.Chain = g.sweep.chain
		if g.HasEffect(v) {
			return None, vacancy{}
		}
		if n.Op == Load && mem.Access(n.Aux)&mem.Invariant != 0 {
			n.Chain, traits = None, 0
		}
	}
	if n.Op == Phi && n.numArgs == 0 {
		return None, vacancy{} // its operands are still to come
	}
	found, at := g.findSeen(v)
	if found == None {
		return None, at
	}
	// A value is not taken out of a loop, since lanes leave that at different times.
	home := g.nodes[found].Block
	if home == n.Block || traits&(ReadsMemory|Convergent) == 0 && n.Op != Phi &&
		g.Dominates(home, n.Block) && g.InLoop(n.Block, g.Blocks[home].Loop) {
		return found, vacancy{}
	}
	return None, at
}
