package regalloc

import (
	"cmp"
	"slices"
)

// batchReach is the furthest that a spill or a reload moves to join others.
const batchReach = 48 * step

// batch is a run of spills, or of reloads, that are issued at the position of one of them.
type batch struct {
	pos   position
	block int32
	size  int
}

// batchAccesses gathers nearby spills at the last of them and nearby reloads at the first. Each
// batch is ordered so that the access that has to finish first comes last, and one wait serves all.
func (a *Allocator) batchAccesses() {
	var open batch
	for i := range slices.Backward(a.after) {
		t := &a.after[i]
		if !a.nodes[t.dst.node].inSlot {
			continue
		}
		held := &a.held[t.value]
		if a.canMove(t, t.src.node) && a.join(&open, t) && open.pos < held.firstReload {
			t.pos = open.pos
			a.stretch(t.src.node, t)
		}
		held.stored = t.pos
	}
	open = batch{}
	for i := range a.before {
		t := &a.before[i]
		if a.nodes[t.src.node].inSlot && a.canMove(t, t.dst.node) && a.join(&open, t) &&
			open.pos > a.held[t.value].stored {
			t.pos = open.pos
			a.stretch(t.dst.node, t)
		}
	}
	for _, transfers := range [...][]transfer{a.after, a.before} {
		slices.SortFunc(transfers, func(x, y transfer) int {
			if x.pos != y.pos {
				return cmp.Compare(x.pos, y.pos)
			}
			return cmp.Or(cmp.Compare(a.refs[y.ref].pos, a.refs[x.ref].pos), cmp.Compare(x.ref, y.ref))
		})
	}
}

// canMove reports whether an access may be made at another time, given the node with its register.
func (a *Allocator) canMove(t *transfer, register nodeID) bool {
	r := &a.refs[t.ref]
	return register != noNode && r.operand != nil && !r.unbatched && !r.isTied() && !a.values[t.value].mutable
}

// join counts an access into the open batch, or else opens a new one with it and reports false.
func (a *Allocator) join(open *batch, t *transfer) bool {
	from, to, block := min(open.pos, t.pos), max(open.pos, t.pos), a.refs[t.ref].block
	if open.size == 0 || open.size == a.config.Batch || open.block != block || to-from > batchReach ||
		a.crossesCall(from, to) {
		*open = batch{t.pos, block, 1}
		return false
	}
	open.size++
	return from != to
}

// stretch keeps the register of a stub or a cache until or from the new position of an access.
func (a *Allocator) stretch(id nodeID, t *transfer) {
	n := &a.nodes[id]
	s := &n.spans[0]
	s.from, s.to, s.owner = min(s.from, t.pos), max(s.to, t.pos), id
	n.firstRef = t.ref
	n.weight += a.frequencyOf(t) / 2 // a wait costs less than an access
}
