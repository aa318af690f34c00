package machine

import (
	"math"
	"sort"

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
	// left holds the steps that are not placed yet, in the old order. No pressure there exceeds ceiling.
	left, storage []pending
	ceiling       load
	// wall holds, for each bank, a step at which there is no room for even one more value.
	wall load
}

// pending is a step, and the pressure after it if those that are left keep their order.
type pending struct {
	step     int32
	pressure load
}

// head returns the first step that is left.
func (h *headroom) head() int32 { return h.left[0].step }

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
	feedsPhi, isPlaced     bool
}

var noWalls = load{math.MaxInt32, math.MaxInt32}

func (h *headroom) startFunction(code *mir.Func) {
	h.find(code)
	h.readers = grow.Zeroed(h.readers, len(code.Info))
}

func (h *headroom) startBlock(b int32, steps []step) {
	h.block, h.wall = b, noWalls
	h.effects = grow.Zeroed(h.effects, len(steps))
	h.sources = h.sources[:0]
	for i := range steps {
		h.addStep(int32(i), steps[i].instrs)
	}
	live := h.entry[b]
	h.storage = grow.Room(h.storage, len(steps))
	h.left, h.ceiling = h.storage, load{}
	for i := range int32(len(steps)) {
		e := &h.effects[i]
		e.change = e.born
		live = live.plus(e.born)
		for _, v := range h.sourcesOf(i) {
			if r := &h.readers[v]; r.last == i && h.diesIn(b, v) {
				live[h.values[v].bank]--
				if r.count == 1 {
					e.change[h.values[v].bank]--
				}
			}
		}
		h.left = append(h.left, pending{i, live})
		h.ceiling = h.ceiling.atLeast(live)
	}
}

func (h *headroom) addStep(i int32, instrs []mir.Instr) {
	e := &h.effects[i]
	e.firstSource = int32(len(h.sources))
	for j := range instrs {
		for v := range h.code.ValuesIn(instrs[j].Uses()) {
			if r := &h.readers[v]; r.count == 0 || r.last != i {
				r.count++
				r.sum += i
				r.last = i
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
		for _, passed := range h.left {
			if passed.step == i {
				break
			}
			if live := passed.pressure[bank]; live+more > h.limit[bank] {
				if live >= h.limit[bank] {
					h.wall[bank] = passed.step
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
	e.isPlaced = true
	h.wall = noWalls
	// The steps that it overtakes each move up by one, which closes the gap.
	count := 0
	if i != h.head() {
		count = sort.Search(len(h.left), func(at int) bool { return h.left[at].step >= i })
	}
	copy(h.left[1:], h.left[:count])
	h.left = h.left[1:]
	overtaken, later := h.left[:count], h.left[count:]
	for bank, more := range e.change {
		if more != 0 {
			h.ceiling[bank] = max(h.ceiling[bank], raise(overtaken, bank, more))
		}
	}

	for _, v := range h.sourcesOf(i) {
		r, bank := &h.readers[v], h.values[v].bank
		r.count--
		r.sum -= i
		switch {
		case !h.diesIn(h.block, v):
		case r.count == 1:
			h.effects[r.sum].change[bank]--
		case r.count == 0: // its last reader in the old order may have gone already
			for j := 0; j < len(later) && later[j].step < r.last; j++ {
				later[j].pressure[bank]--
			}
		}
	}
}

// raise adds to the pressure on one bank, and returns the greatest that results.
func raise(steps []pending, bank int, more int32) (most int32) {
	for i := range steps {
		pressure := &steps[i].pressure[bank]
		*pressure += more
		most = max(most, *pressure)
	}
	return most
}
