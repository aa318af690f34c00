package regalloc

import (
	"math"

	"minillc/internal/mir"
)

// eviction tracks one round's victims. The spans of an evicted node stay in their lists, and are passed over.
type eviction struct {
	// pricing numbers the calls of price. A node marked with it is a victim of that call.
	pricing   int32
	evictions int
}

// evicted is the mark of a node that is gone for the rest of the round.
const evicted = math.MaxInt32

func (a *Allocator) isEvicted(n nodeID) bool { return a.evictions > 0 && a.nodes[n].mark == evicted }

// price returns the weight of the nodes that have to go if a group is put at base: of each two
// that collide, the lighter. It gives up beyond limit. With commit set, it evicts them.
func (a *Allocator) price(head nodeID, base mir.Reg, limit float32, commit bool) (total float32) {
	a.pricing++
	charge := func(victim nodeID, pos position) {
		total += a.nodes[victim].weight
		if commit {
			a.evict(victim, pos)
		} else if victim != noNode {
			a.nodes[victim].mark = a.pricing
		}
	}
	lanes := a.lanes(head)
	for lane := range lanes {
		reg := base + mir.Reg(lane)
		r := &a.registers[reg]
		r.spans = r.spans[:r.endingAfter(a.now)]
		lostInCalls := len(a.calls) > 0 && !a.config.KeptByCalls.Has(reg)
		for _, mine := range lanes[lane].spans {
			me := &a.nodes[mine.owner]
			if me.mark < a.pricing && (clashes(a.fixed[reg], mine) || lostInCalls && a.crossesCall(mine.from, mine.to)) {
				charge(mine.owner, mine.from)
			}
			for i := r.endingAfter(mine.from) - 1; i >= 0 && r.spans[i].from < mine.to && me.mark < a.pricing && total <= limit; i-- {
				theirs := r.spans[i]
				if them := &a.nodes[theirs.owner]; them.mark >= a.pricing {
					continue
				} else if them.weight <= me.weight {
					charge(theirs.owner, max(mine.from, theirs.from))
				} else {
					charge(mine.owner, max(mine.from, theirs.from))
				}
				if theirs.from <= a.now && !commit {
					r.busyUntil = theirs.to
				}
			}
			if total > limit {
				return total
			}
		}
	}
	return total
}

// evictFor makes room for a group where that is cheapest, and reports whether it is possible at all.
func (a *Allocator) evictFor(head nodeID, order []mir.Reg) bool {
	best, lowest := mir.NoReg, float32(math.MaxFloat32)
	for _, base := range order {
		if a.allows(&a.ordered, head, base) {
			if price := a.price(head, base, lowest, false); price < lowest {
				best, lowest = base, price
			}
		}
	}
	if best == mir.NoReg {
		return false
	}
	a.price(head, best, unevictable, true)
	for lane := range mir.Reg(a.nodes[head].width) {
		a.registers[best+lane].busyUntil = 0
	}
	return a.try(head, best)
}

// evictAllAround is for a group whose stubs collide with others wherever it is put.
// It breaks the group up, and clears the way so that those others can be packed closer.
func (a *Allocator) evictAllAround(head nodeID) {
	before := a.evictions
	for _, lane := range a.lanes(head) {
		for _, s := range lane.spans {
			a.evict(s.owner, s.from)
		}
	}
	if a.evictions > before {
		return
	}
	for _, reg := range a.order {
		r := &a.registers[reg]
		r.busyUntil = 0
		for i := r.endingAfter(a.now-step) - 1; i >= 0 && r.spans[i].from < a.now+step; i-- {
			a.evict(r.spans[i].owner, a.now)
		}
	}
}

// evict spills a value, or shortens a cache, so that the next round has no register for it at pos.
func (a *Allocator) evict(victim nodeID, pos position) {
	n := &a.nodes[victim]
	if victim == noNode || n.mark == evicted {
		return
	}
	n.mark = evicted
	a.evictions++
	first, isCache := n.firstRef, n.firstRef != 0
	if !isCache {
		first = a.values[victim].first
		a.values[victim].spilled = true
	}
	// Cut the gap that holds pos. A cache must lose one gap in any case: the nearest.
	var gap *ref
	for r := &a.refs[first]; r.next != 0 && (!isCache || a.staysCached(r)); r = &a.refs[r.next] {
		if a.refs[r.next].pos != r.pos && (gap == nil || r.pos+atRead <= pos) {
			gap = r
		}
	}
	if gap != nil {
		gap.cut = true
	}
}

// spillEverything leaves only the stubs in registers.
func (a *Allocator) spillEverything() {
	for v := range a.values {
		a.values[v].spilled = true
	}
	for i := range a.refs {
		a.refs[i].cut = true
	}
}
