package regalloc

import (
	"cmp"
	"math"
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// group is a group's first lane, packed with its start and width so that sorting
// puts the earliest first, and of those the widest.
type group uint64

const groupNodeBits = 28

func (g group) head() nodeID    { return nodeID(g & (1<<groupNodeBits - 1)) }
func (g group) start() position { return position(g >> (groupNodeBits + 6)) }

// wish says that a group saves copies by starting at a register.
type wish struct {
	group group
	base  mir.Reg
	gain  float32
}

// register holds what is assigned to one register from the present on.
type register struct {
	spans     []span   // the latest first, since the earliest come and go most often
	busyUntil position // a quick test: it is known to be taken from the present to here
}

type assignment struct {
	groups    []group
	wishes    []wish
	registers [mir.NumRegs]register
	occupied  RegSet   // the registers that have had spans
	now       position // what ends before this is forgotten
	inUse     int      // how far into the order a search has had to go
	numSlots  int
	eviction
}

// assign gives every group its registers, and reports whether they all fitted.
func (a *Allocator) assign() bool {
	a.listGroups(false)
	a.startAssigning()
	for _, g := range a.groups {
		if !a.place(g, a.order) {
			return false
		}
	}
	return true
}

// startAssigning empties the registers, and then grants the wishes.
func (a *Allocator) startAssigning() {
	for r := range a.occupied.All() {
		a.registers[r] = register{spans: a.registers[r].spans[:0]}
	}
	a.occupied = RegSet{}
	a.now, a.inUse, a.pricing, a.evictions = 0, 0, 0, 0
	a.grantWishes()
}

// place finds free registers for the next group, unless it has some.
func (a *Allocator) place(g group, order []mir.Reg) bool {
	a.now = g.start()
	head := g.head()
	return a.nodes[head].place != nowhere || a.tryFriends(head) || a.tryParity(head, order) ||
		a.tryInOrder(head, order, anyParity)
}

// tryParity looks for a register unlike a partner's, among those that are in use or cost nothing.
func (a *Allocator) tryParity(head nodeID, order []mir.Reg) bool {
	for lane := range a.lanes(head) {
		if unlike := a.nodes[head+nodeID(lane)].unlike; unlike != noNode {
			if p := a.placeOf(at(unlike)); p != nowhere {
				count := min(max(a.inUse, a.config.Ample), len(order))
				return a.tryInOrder(head, order[:count], (mir.Reg(p)+mir.Reg(lane))&1)
			}
		}
	}
	return false
}

// anyParity is a parity that no register has, and so none is avoided.
const anyParity = 2

// listGroups lists the groups that need registers, or those that need slots, by their start.
func (a *Allocator) listGroups(inSlot bool) {
	a.groups = a.groups[:0]
	for i := range a.nodes {
		// A group without spans is needed only if it is a stub: all its dwords are Undef.
		if n := &a.nodes[i]; n.parent == nodeID(i) && n.lane == 0 && n.inSlot == inSlot &&
			(len(n.spans) > 0 || i >= len(a.values)) {
			a.groups = grow.Append(a.groups, a.groupAt(nodeID(i)))
		}
	}
	slices.Sort(a.groups)
}

func (a *Allocator) lanes(head nodeID) []node {
	return a.nodes[head : head+nodeID(a.nodes[head].width)]
}

func (a *Allocator) groupAt(head nodeID) group {
	lanes := a.lanes(head)
	var start position
	for i := range lanes {
		if spans := lanes[i].spans; len(spans) > 0 && (start == 0 || spans[0].from < start) {
			start = spans[0].from
		}
	}
	return group(start)<<(groupNodeBits+6) | group(63-min(len(lanes), 63))<<groupNodeBits | group(head)
}

// grantWishes places the groups that meet Fixed operands or Prefer a register, before any other
// can take it. Among equal gains the latest goes first, which fits the most into one register.
func (a *Allocator) grantWishes() {
	a.wishes = a.wishes[:0]
	for _, transfers := range [...][]transfer{a.after, a.before} {
		for i := range transfers {
			if t := &transfers[i]; t.dst.node == noNode {
				a.addWish(t.src.node, t.dst.reg, a.frequencyOf(t))
			} else if t.src.node == noNode {
				a.addWish(t.dst.node, t.src.reg, a.frequencyOf(t))
			}
		}
	}
	for v := range a.values {
		if prefer := a.f.Info[v].Prefer; prefer != mir.NoReg && a.values[v].first != 0 {
			definition := &a.refs[a.values[v].first]
			a.addWish(definition.node, prefer, a.blocks[definition.block].frequency/2)
		}
	}
	slices.SortFunc(a.wishes, func(x, y wish) int {
		if x.group != y.group {
			return cmp.Compare(y.group, x.group)
		}
		return cmp.Compare(x.base, y.base)
	})
	summed := a.wishes[:0]
	for _, w := range a.wishes {
		if n := len(summed) - 1; n >= 0 && summed[n].group == w.group && summed[n].base == w.base {
			summed[n].gain += w.gain
		} else {
			summed = append(summed, w)
		}
	}
	// Only neighbours compete by gain, so that a register's spans always change near the end of its list.
	const neighbours = 1024
	for rivals := range slices.Chunk(summed, neighbours) {
		slices.SortStableFunc(rivals, func(x, y wish) int { return cmp.Compare(y.gain, x.gain) })
	}
	for _, w := range summed {
		head := w.group.head()
		if a.nodes[head].place == nowhere &&
			(a.allows(&a.ordered, head, w.base) || a.allows(&a.config.Extra, head, w.base)) {
			a.try(head, w.base)
		}
	}
}

func (a *Allocator) addWish(n nodeID, reg mir.Reg, gain float32) {
	if n == noNode || reg == mir.NoReg {
		return
	}
	n = a.root(n)
	if root := &a.nodes[n]; !root.inSlot {
		a.wishes = grow.Append(a.wishes, wish{a.groupAt(n - nodeID(root.lane)), reg - mir.Reg(root.lane), gain})
	}
}

// allows reports whether a group that starts at base is aligned and lies within a set.
func (a *Allocator) allows(set *RegSet, head nodeID, base mir.Reg) bool {
	width := int(a.nodes[head].width)
	return int(base)&(a.config.alignment(width)-1) == 0 && set.hasAll(base, width)
}

func (a *Allocator) tryFriends(head nodeID) bool {
	lanes := a.lanes(head)
	for lane := range lanes {
		if lanes[lane].like == noNode {
			continue
		}
		if p := a.placeOf(at(lanes[lane].like)); p != nowhere {
			if base := mir.Reg(int(p) - lane); a.allows(&a.ordered, head, base) && a.try(head, base) {
				return true
			}
		}
	}
	return false
}

func (a *Allocator) tryInOrder(head nodeID, order []mir.Reg, avoidedParity mir.Reg) bool {
	// Most registers can be ruled out by the first lane alone.
	from, mustBeKept := position(math.MaxInt32), false
	for _, s := range a.nodes[head].spans {
		if !a.isEvicted(s.owner) {
			from, mustBeKept = min(from, s.from), mustBeKept || a.crossesCall(s.from, s.to)
		}
	}
	for i, base := range order {
		if a.registers[base].busyUntil <= from && base&1 != avoidedParity &&
			(!mustBeKept || a.config.KeptByCalls.Has(base)) &&
			a.allows(&a.ordered, head, base) && a.try(head, base) {
			a.inUse = max(a.inUse, i+int(a.nodes[head].width))
			return true
		}
	}
	return false
}

// try puts a group at base if the registers are free.
func (a *Allocator) try(head nodeID, base mir.Reg) bool {
	if !a.isFree(head, base) {
		return false
	}
	lanes := a.lanes(head)
	a.occupied.Add(base, len(lanes))
	for lane := range lanes {
		lanes[lane].place = place(base) + place(lane)
		a.occupy(&a.registers[lanes[lane].place], lanes[lane].spans)
	}
	return true
}

// isFree reports whether a group that starts at base collides with nothing.
func (a *Allocator) isFree(head nodeID, base mir.Reg) bool {
	lanes := a.lanes(head)
	for lane := range lanes {
		reg := base + mir.Reg(lane)
		r := &a.registers[reg]
		r.forget(a.now)
		for _, mine := range lanes[lane].spans {
			if a.isEvicted(mine.owner) {
				continue
			}
			for i := r.endingAfter(mine.from) - 1; i >= 0 && r.spans[i].from < mine.to; i-- {
				if theirs := &r.spans[i]; !a.isEvicted(theirs.owner) {
					if theirs.from <= a.now {
						r.busyUntil = theirs.to
					}
					return false
				}
			}
			if a.isDestroyed(reg, mine) {
				return false
			}
		}
	}
	return true
}

// isDestroyed reports whether an operand or a call overwrites a register during a span.
func (a *Allocator) isDestroyed(reg mir.Reg, s span) bool {
	return len(a.fixed[reg]) > 0 && clashes(a.fixed[reg], s) ||
		len(a.calls) > 0 && !a.config.KeptByCalls.Has(reg) && a.crossesCall(s.from, s.to)
}

// forget drops the spans that are over.
func (r *register) forget(now position) {
	for n := len(r.spans); n > 0 && r.spans[n-1].to <= now; n-- {
		r.spans = r.spans[:n-1]
	}
}

// occupy merges a node's spans into a register's, and drops the evicted ones that it passes.
func (a *Allocator) occupy(r *register, spans []span) {
	if len(spans) == 0 {
		return
	}
	if first := spans[0]; first.from <= a.now && !a.isEvicted(first.owner) {
		r.busyUntil = first.to
	}
	if n := len(r.spans) - 1; len(spans) == 1 && (n < 0 || r.spans[n].from >= spans[0].to) {
		r.spans = append(r.spans, spans[0])
		return
	}
	low, high := r.endingAfter(spans[len(spans)-1].to), r.endingAfter(spans[0].from)
	if low > 0 && r.spans[low-1].from < spans[len(spans)-1].to {
		low--
	}
	old, merged := r.spans[low:high], a.arena.merged[:0]
	for len(old) > 0 || len(spans) > 0 {
		var next span
		if n := len(spans) - 1; n >= 0 && (len(old) == 0 || spans[n].from > old[0].from) {
			next, spans = spans[n], spans[:n]
		} else {
			next, old = old[0], old[1:]
		}
		if !a.isEvicted(next.owner) {
			merged = append(merged, next)
		}
	}
	a.arena.merged = merged
	r.spans = splice(slices.Grow(r.spans, len(merged)), low, high, merged)
}

// endingAfter returns how many of the spans end after pos. They are the first ones.
func (r *register) endingAfter(pos position) int {
	low, high := 0, len(r.spans)
	if high == 0 || r.spans[high-1].to > pos {
		return high
	}
	for low < high {
		if mid := (low + high) / 2; r.spans[mid].to > pos {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return low
}

// assignSlots gives each spilled group a slot from its first span to its last, and then reuses it.
func (a *Allocator) assignSlots() {
	a.numSlots = 0
	a.listGroups(true)
	finish := func(g group) position {
		spans := a.nodes[g.head()].spans
		return spans[len(spans)-1].to
	}
	ending := slices.Clone(a.groups)
	slices.SortFunc(ending, func(x, y group) int {
		return cmp.Or(cmp.Compare(finish(x), finish(y)), cmp.Compare(x, y))
	})
	var free []place
	for _, g := range a.groups {
		// Values that end together, as those of a tuple do, hand on their slots in rising order.
		kept := len(free)
		for ; finish(ending[0]) <= g.start(); ending = ending[1:] {
			free = append(free, a.nodes[ending[0].head()].place)
		}
		slices.SortFunc(free[kept:], func(x, y place) int { return cmp.Compare(y, x) })
		if n := len(free) - 1; n >= 0 {
			a.nodes[g.head()].place, free = free[n], free[:n]
		} else {
			a.nodes[g.head()].place = a.newSlot()
		}
	}
}

func (a *Allocator) newSlot() place {
	a.numSlots++
	return firstSlot + place(a.numSlots-1)
}

// placeOf returns where an end of a copy is, or nowhere for a constant.
func (a *Allocator) placeOf(e end) place {
	if e.node == noNode {
		return place(e.reg)
	}
	return a.nodes[a.root(e.node)].place
}
