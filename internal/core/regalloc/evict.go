package regalloc

import (
	"math"

	"minillc/internal/core/mir"
)

// eviction tracks one round's victims. The spans of an evicted node stay in their lists, and are passed over.
type eviction struct {
	// pricing numbers the calls of price. A node marked with it is a victim of that call.
	pricing   int32
	evictions int
	harsh     bool      // a victim gives up all that it can, not just what is in the way
	lengths   []float32 // by node: the time that the spans that it owns cover
}

var unevictable = float32(math.Inf(1))

const (
	// keptGap is a gap so short that a value that is evicted in it gets a cache there all the same.
	keptGap = 4 * step
	// Evictions are as small as they can be for this many rounds. Then they leave a growing margin.
	gentleRounds = 4
)

// chooseVictims assigns the groups again, and evicts whatever is in the way. The assignment is
// void. It reports whether it found anything to evict.
func (a *Allocator) chooseVictims(round int) bool {
	margin := max(round-gentleRounds, 0)
	a.harsh = round >= gentleRounds
	a.weigh()
	for i := range a.nodes {
		a.nodes[i].place = nowhere
	}
	a.startAssigning()
	order := a.order[:len(a.order)-min(margin, len(a.order)/4)]
	for _, g := range a.groups {
		if head := g.head(); !a.place(g, order) && !a.evictFor(head, order) && !a.evictFor(head, a.order) {
			a.evictAllAround(head)
		}
	}
	return a.evictions > 0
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
		r.forget(a.now)
		for _, mine := range lanes[lane].spans {
			me := &a.nodes[mine.owner]
			if me.mark < a.pricing && a.isDestroyed(reg, mine) {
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

// evict spills a web of values, or shortens a cache, so that the next round has no register for it at pos.
func (a *Allocator) evict(victim nodeID, pos position) {
	n := &a.nodes[victim]
	if victim == noNode || n.mark == evicted {
		return
	}
	n.mark = evicted
	a.evictions++
	if n.firstRef != 0 {
		a.shorten(&a.refs[n.firstRef], pos)
		return
	}
	for v := mir.Value(victim); !a.values[v].spilled; v = a.values[v].nextInWeb {
		a.values[v].spilled = true
		for r := &a.refs[a.values[v].first]; r.next != 0 && r.pos <= pos; r = &a.refs[r.next] {
			r.cut = r.cut || a.gapHolds(r, pos) && (a.harsh || a.refs[r.next].pos-r.pos > keptGap)
		}
	}
}

// gapHolds reports whether pos lies between r and the next ref of its value.
func (a *Allocator) gapHolds(r *ref, pos position) bool {
	return r.pos+atRead <= pos && pos < a.refs[r.next].pos+atRead
}

// shorten cuts the gap of a cache that holds pos. If there is none, the cache leaves its batch,
// and if it has done that already, it loses all of its gaps.
func (a *Allocator) shorten(first *ref, pos position) {
	for r := first; a.staysCached(r) && !a.harsh; r = &a.refs[r.next] {
		if a.gapHolds(r, pos) {
			r.cut = true
			return
		}
	}
	enough := a.config.Batch > 0 && !first.unbatched && !a.harsh
	first.unbatched = true
	for r := first; a.staysCached(r) && !enough; r = &a.refs[r.next] {
		r.cut = true
	}
}

// spillEverything leaves only the stubs in registers.
func (a *Allocator) spillEverything() {
	for v := range a.values {
		a.values[v].spilled = true
	}
	for i := range a.refs {
		a.refs[i].cut, a.refs[i].unbatched = true, true
	}
}
