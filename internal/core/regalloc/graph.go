package regalloc

import (
	"cmp"
	"slices"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// nodeID indexes graph.nodes. A value's home has the value's own number.
type nodeID int32

const noNode nodeID = 0

// place is a register, or firstSlot plus the number of a spill slot.
type place int32

const (
	nowhere   place = -1
	firstSlot place = mir.NumRegs
)

// node is something that needs one place. Merged nodes form a tree, whose root has all their
// spans. The roots of a tuple's stubs are consecutive; they are the lanes of one group.
type node struct {
	spans  []span
	parent nodeID // itself, in a root
	like   nodeID // a node whose register is worth trying first
	unlike nodeID // a node whose register is best of the other parity
	place  place
	weight float32 // what evicting it costs; see Allocator.weigh
	mark   int32   // see Allocator.price
	// firstRef is where a cache or a batched stub starts, and 0 in any other node.
	firstRef    int32
	lane, width uint8
	inSlot      bool
}

// end is the source or the destination of a copy: a node, or else a Fixed register.
// A source with neither is the value's constant.
type end struct {
	node nodeID
	reg  mir.Reg
}

func at(n nodeID) end { return end{n, mir.NoReg} }

// transfer is a copy of a value. Those of one position happen at once.
type transfer struct {
	dst, src end
	value    mir.Value
	pos      position
	ref      int32 // that it serves
}

func (a *Allocator) frequencyOf(t *transfer) float32 { return a.blocks[a.refs[t.ref].block].frequency }

// temporary is a register through which the copies of one position can fill slots.
type temporary struct {
	pos  position
	node nodeID
}

type graph struct {
	nodes         []node
	arena         spanArena
	before, after []transfer // at atBefore and at atAfter, each in order
	twins         []transfer // not made, but their ends are loaded with one value at once
	temporaries   []temporary
	held          []heldValue // by value
}

// heldValue is where a value is to be found, as build goes through the refs.
type heldValue struct {
	phiStub   nodeID
	latestArg int32  // the ref that last filled that
	cache     nodeID // the register that holds a spilled value until its next ref
	// When a spilled value is first read from its slot, or 0 if never, and when it is put there.
	firstReload, stored position
}

// A spilled value stays in a register between refs that are no further apart than this.
const maxCachedGap = 96 * step

// build makes the nodes and the copies, given which values are spilled.
func (a *Allocator) build() {
	a.arena.lists.Reset()
	a.before, a.after, a.twins, a.temporaries = a.before[:0], a.after[:0], a.twins[:0], a.temporaries[:0]
	a.held = grow.Zeroed(a.held, len(a.values))
	a.lives, a.walk = grow.Zeroed(a.lives, len(a.blocks)), 0
	a.nodes = grow.Zeroed(a.nodes, len(a.values))
	for v := range a.values {
		n := &a.nodes[v]
		n.parent, n.place, n.width, n.inSlot = nodeID(v), nowhere, 1, a.values[v].spilled
	}

	var stubs nodeID
	for i := 1; i < len(a.refs); i++ {
		r := &a.refs[i]
		if r.operand == nil {
			a.buildPhiRef(int32(i))
			continue
		}
		if r.opensStub() {
			stubs = a.newNodes(r.operand.Size)
		}
		a.buildOperandRef(int32(i), stubs+nodeID(r.lane))
	}
	a.after = slices.DeleteFunc(a.after, func(t transfer) bool {
		return t.dst.node == nodeID(t.value) && !a.needsHome(t.value)
	})
	for v := range mir.Value(len(a.values)) {
		if a.needsHome(v) {
			a.addLife(v)
		}
	}
}

func (a *Allocator) needsHome(v mir.Value) bool {
	state := &a.values[v]
	return state.first != state.last && (!state.spilled || a.held[v].firstReload != 0)
}

// newNodes makes a group and returns its first lane.
func (a *Allocator) newNodes(width uint8) nodeID {
	first := nodeID(len(a.nodes))
	for lane := range width {
		a.nodes = grow.Append(a.nodes, node{})
		n := &a.nodes[len(a.nodes)-1]
		n.parent, n.place, n.lane, n.width = first+nodeID(lane), nowhere, lane, width
	}
	return first
}

func (a *Allocator) addSpan(n nodeID, s span) { a.nodes[n].spans = a.arena.add(a.nodes[n].spans, s) }

// buildOperandRef decides where an instruction has a dword. The stub counts only in a tuple.
func (a *Allocator) buildOperandRef(i int32, stub nodeID) {
	r := &a.refs[i]
	holder := noNode
	if r.value != mir.Undef {
		holder = a.holder(i)
	}
	target := at(stub)
	switch {
	case r.isFixed():
		target = end{noNode, r.fixedReg()}
	case r.operand.Size > 1, r.isTied():
	case holder != noNode:
		target = at(holder)
	default:
		target = at(a.newNodes(1))
	}
	r.node = target.node
	switch from, to := r.window(); {
	case r.isTied() && r.role == use:
	case r.isTied(): // one span covers both, so that no other source can share the registers
		a.addSpan(r.node, span{from: r.pos + atBefore, to: to, content: int32(r.value)})
	case r.node != noNode && r.node != holder && (r.value != mir.Undef || r.role != use):
		a.addSpan(r.node, span{from: from, to: to, content: int32(r.value)})
	}
	if r.value == mir.Undef {
		return
	}
	if r.role < def {
		a.fill(target, i, holder)
	}
	if r.role != use {
		a.drain(target, i, holder)
	}
}

// buildPhiRef adds to the stub that carries a phi over its edges. It lies where the phi's value does.
func (a *Allocator) buildPhiRef(i int32) {
	r := &a.refs[i]
	phi := r.dest
	if r.role == phiDef {
		phi = r.value
	}
	if a.held[phi].phiStub == noNode {
		a.held[phi].phiStub = a.newNodes(1)
		a.nodes[a.held[phi].phiStub].inSlot = a.values[phi].spilled
	}
	r.node = a.held[phi].phiStub
	from, to := r.window()
	s, copyPos := span{from, to, int32(r.value), nodeID(phi)}, to
	if r.role == phiDef {
		a.drain(at(r.node), i, a.holder(i))
	} else {
		s.to, copyPos = a.blocks[r.block].end, from
		if a.values[r.value].mutable {
			s.content = -int32(phi) - 1 // the Tail may change the value, but not this copy of it
		}
		if a.repeatsEdge(r) {
			s.from = a.blocks[r.block].start
		} else {
			a.fill(at(r.node), i, a.holder(i))
		}
		a.held[phi].latestArg = i
	}
	a.addSpan(r.node, s)
	if n := len(a.temporaries); a.values[phi].spilled && (n == 0 || a.temporaries[n-1].pos != copyPos) {
		temp := a.newNodes(1)
		a.addSpan(temp, span{from: copyPos - 1, to: copyPos + 1, content: noValue})
		a.temporaries = append(a.temporaries, temporary{copyPos, temp})
	}
}

// repeatsEdge reports whether a phi's stub has its argument already, from the block through which all lanes came.
func (a *Allocator) repeatsEdge(r *ref) bool {
	earlier, value, preds := &a.refs[a.held[r.dest].latestArg], &a.values[r.value], a.f.Blocks[r.block].LanePreds
	isPlain := !value.mutable && !value.spilled && !a.values[r.dest].spilled
	return a.bank.PerLane() && isPlain && earlier.value == r.value && earlier.block == r.block-1 && len(preds) == 1 &&
		preds[0] == earlier.block
}

// holder returns the node that has ref i's value in a register, if there is one.
// For a spilled value that is a cache, which is started here if the next ref is near.
func (a *Allocator) holder(i int32) nodeID {
	r := &a.refs[i]
	state, held := &a.values[r.value], &a.held[r.value]
	if !state.spilled {
		if state.first == state.last {
			return noNode
		}
		return nodeID(r.value)
	}
	cache := held.cache
	if !a.staysCached(r) {
		held.cache = noNode
	} else if cache == noNode {
		cache = a.newNodes(1)
		a.nodes[cache].firstRef = i
		held.cache = cache
	}
	return cache
}

// staysCached reports whether a spilled value keeps a register from r to its next ref.
func (a *Allocator) staysCached(r *ref) bool {
	if r.next == 0 || r.role == phiDef || a.values[r.value].mutable || r.role >= def && a.isConstant(r.value) {
		return false
	}
	next := &a.refs[r.next]
	if next.pos == r.pos {
		return r.role == use
	}
	if next.role == phiArg && a.values[next.dest].spilled {
		return false // the phi is likely to share its slot
	}
	from, _ := r.window()
	return !r.cut && next.block == r.block && next.pos-r.pos <= maxCachedGap && !a.crossesCall(from, next.pos)
}

// crossesCall reports whether a call destroys registers in [from, to).
func (a *Allocator) crossesCall(from, to position) bool {
	i, _ := slices.BinarySearch(a.calls, from)
	return i < len(a.calls) && a.calls[i] < to
}

// fill adds the copies that bring a value to target before ref i.
func (a *Allocator) fill(target end, i int32, holder nodeID) {
	r, source := &a.refs[i], at(holder)
	if a.values[r.value].spilled {
		source = a.spilledSource(i, holder)
	}
	if target == at(holder) {
		return
	}
	a.before = grow.Append(a.before, transfer{target, source, r.value, r.pos + atBefore, i})
	if holder != noNode && source != at(holder) {
		a.twins = append(a.twins, transfer{target, at(holder), r.value, r.pos + atBefore, i})
	}
}

// spilledSource returns where a spilled value is just before ref i. It fills a cache that starts there.
func (a *Allocator) spilledSource(i int32, cache nodeID) end {
	r := &a.refs[i]
	if cache != noNode {
		first := &a.refs[a.nodes[cache].firstRef]
		a.extendCache(cache, r.pos+atBefore, max(lifeEnd(r, cache), first.pos+atEarly))
		if first.pos != r.pos {
			return at(cache)
		}
	}
	home := at(noNode)
	if held := &a.held[r.value]; !a.isConstant(r.value) {
		home, held.firstReload = at(nodeID(r.value)), cmp.Or(held.firstReload, r.pos)
	}
	if cache != noNode && i == a.nodes[cache].firstRef {
		a.before = append(a.before, transfer{at(cache), home, r.value, r.pos + atBefore, i})
	}
	return home
}

// drain adds the copies that take a value from source after ref i has written it.
func (a *Allocator) drain(source end, i int32, holder nodeID) {
	r := &a.refs[i]
	if holder != noNode && source != at(holder) {
		a.after = grow.Append(a.after, transfer{at(holder), source, r.value, r.pos + atAfter, i})
	}
	if a.values[r.value].spilled {
		if holder != noNode {
			a.extendCache(holder, lifeStart(r, holder), r.pos+atAfter+1)
		}
		a.after = append(a.after, transfer{at(nodeID(r.value)), source, r.value, r.pos + atAfter, i})
	}
}

// extendCache makes a cache's one span, or stretches it to one more ref.
func (a *Allocator) extendCache(cache nodeID, from, to position) {
	n := &a.nodes[cache]
	first := &a.refs[n.firstRef]
	if len(n.spans) == 0 {
		a.addSpan(cache, span{from: from, to: to, content: int32(first.value)})
		return
	}
	s := &n.spans[0]
	if from > s.to { // a cache within one instruction has no gap to give up
		s.owner, n.weight = cache, a.blocks[first.block].frequency
		if a.isConstant(first.value) {
			n.weight *= constantCost
		}
	}
	s.to = max(s.to, to)
}
