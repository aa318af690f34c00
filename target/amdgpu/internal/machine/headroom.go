package machine

import (
	"math"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// headroom tells the scheduler whether there are registers for a step to run early.
//
// A step that overtakes others keeps its results live while those run. So headroom knows the pressure at each
// step of the old order, and lets one overtake only if that stays within the limit.
type headroom struct {
	lives
	limit load
	block int32

	readers []readers   // by value
	effects []effect    // by step
	sources []mir.Value // of all steps
	// pressure is that after each step, if those that are left keep their order. None exceeds ceiling.
	pressure []load
	ceiling  load
	// wall holds, for each bank, a step at which there is no room for even one more value.
	wall load
	head int32 // the first step that is left
}

// readers are the steps of the current block that are left and read a value.
type readers struct {
	count int32
	sum   int32 // of their numbers, so that it names the last one left
	last  int32 // in the old order
}

// effect is what a step does to the values that live.
type effect struct {
	born   load
	change load // born, less the values that it would use up if it ran now
	// The values that it reads are this range of headroom.sources, each once.
	firstSource, endSource int32
	// previous and next link the steps that are left.
	previous, next     int32
	feedsPhi, isPlaced bool
}

var noWalls = load{math.MaxInt32, math.MaxInt32}

func (h *headroom) startFunction(code *mir.Func) {
	h.find(code)
	h.readers = grow.Zeroed(h.readers, len(code.Info))
}

func (h *headroom) startBlock(b int32, steps []step) {
	h.block, h.head, h.wall = b, 0, noWalls
	h.effects, h.sources = grow.Zeroed(h.effects, len(steps)), h.sources[:0]
	for i := range steps {
		h.addStep(int32(i), steps[i].instrs)
	}
	live := h.entry[b]
	h.pressure, h.ceiling = grow.Room(h.pressure[:0], len(steps)), load{}
	for i := range int32(len(steps)) {
		e := &h.effects[i]
		e.change, live = e.born, live.plus(e.born)
		for _, v := range h.sourcesOf(i) {
			if r := &h.readers[v]; r.last == i && h.diesIn(b, v) {
				live[h.values[v].bank]--
				if r.count == 1 {
					e.change[h.values[v].bank]--
				}
			}
		}
		h.pressure, h.ceiling = append(h.pressure, live), h.ceiling.atLeast(live)
	}
}

func (h *headroom) addStep(i int32, instrs []mir.Instr) {
	e := &h.effects[i]
	e.firstSource, e.previous, e.next = int32(len(h.sources)), i-1, i+1
	for j := range instrs {
		for v := range h.code.ValuesIn(instrs[j].Uses()) {
			if r := &h.readers[v]; r.count == 0 || r.last != i {
				r.count, r.sum, r.last = r.count+1, r.sum+i, i
				h.sources = grow.Append(h.sources, v)
			}
		}
		for v := range h.code.ValuesIn(instrs[j].Defs()) {
			life := &h.values[v]
			if life.isRead() {
				e.born[life.bank]++
			}
			e.feedsPhi = e.feedsPhi || j == 0 && life.nextOf != mir.Undef
		}
	}
	e.endSource = int32(len(h.sources))
}

func (h *headroom) sourcesOf(i int32) []mir.Value {
	return h.sources[h.effects[i].firstSource:h.effects[i].endSource]
}

// hasRoomFor reports whether step i may run before all that are left.
func (h *headroom) hasRoomFor(i int32) bool {
	for bank, more := range h.effects[i].change {
		if more <= 0 || h.ceiling[bank]+more <= h.limit[bank] {
			continue
		}
		if i > h.wall[bank] {
			return false
		}
		for at := h.head; at < i; at = h.effects[at].next {
			if live := h.pressure[at][bank]; live+more > h.limit[bank] {
				if live >= h.limit[bank] {
					h.wall[bank] = at
				}
				return false
			}
		}
	}
	return true
}

// overwritesPhi reports whether step i, which starts with an instruction, makes the next value of a loop's variable
// while the old one is still needed. The two could then not share a register.
func (h *headroom) overwritesPhi(i int32, first *mir.Instr) bool {
	for v := range h.code.ValuesIn(first.Defs()) {
		if r := &h.readers[h.values[v].nextOf]; r.count > 1 || r.count == 1 && r.sum != i {
			return true
		}
	}
	return false
}

// take starts the lives of a step's results now, and ends those of the values that it uses up.
func (h *headroom) take(i int32) {
	e := &h.effects[i]
	if e.change != (load{}) {
		for at := h.head; at < i; at = h.effects[at].next {
			h.pressure[at] = h.pressure[at].plus(e.change)
			h.ceiling = h.ceiling.atLeast(h.pressure[at])
		}
	}
	for _, v := range h.sourcesOf(i) {
		r, bank := &h.readers[v], h.values[v].bank
		r.count, r.sum = r.count-1, r.sum-i
		switch {
		case !h.diesIn(h.block, v):
		case r.count == 1:
			h.effects[r.sum].change[bank]--
		case r.count == 0: // its last reader in the old order may have gone already
			for at := e.next; at < r.last; at = h.effects[at].next {
				h.pressure[at][bank]--
			}
		}
	}
	e.isPlaced, h.wall = true, noWalls
	if i == h.head {
		h.head = e.next
	} else {
		h.effects[e.previous].next = e.next
	}
	if int(e.next) < len(h.effects) {
		h.effects[e.next].previous = e.previous
	}
}
