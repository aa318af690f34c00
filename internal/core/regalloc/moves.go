package regalloc

import (
	"math"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
)

// move copies one place to another, or a constant if src is nowhere.
type move struct {
	dst, src place
	constant uint32
}

// sequencer turns moves that happen at once into instructions that run one after another.
type sequencer struct {
	moves   []move
	ready   []int32
	traffic []placeTraffic // by place; all zero between sets of moves
	temp    place          // a free register, wherever a slot is filled from anything but a register
	spare   place          // a slot that breaks cycles, once one has needed it
}

type placeTraffic struct {
	readers int32 // moves that have yet to read the place
	writer  int32 // the move that has yet to write it, plus one
}

func (a *Allocator) resetSequencer() {
	a.traffic = grow.Zeroed(a.traffic, int(firstSlot)+a.numSlots)
	a.spare = nowhere
}

func (a *Allocator) addMove(m move) {
	// Two stubs of one value may share a place.
	if a.traffic[m.dst].writer != 0 {
		return
	}
	a.moves = append(a.moves, m)
	a.traffic[m.dst].writer = int32(len(a.moves))
	if m.src != nowhere {
		a.traffic[m.src].readers++
	}
}

// emitMoves emits each move once nothing has to read its destination. What remains are cycles.
func (a *Allocator) emitMoves() {
	ready := a.ready[:0]
	for i, m := range a.moves {
		if a.traffic[m.dst].readers == 0 {
			ready = append(ready, int32(i))
		}
	}
	for i := 0; i < len(ready); i++ {
		m := a.moves[ready[i]]
		a.traffic[m.dst].writer = 0
		if i+1 < len(ready) && a.emitPair(m, a.moves[ready[i+1]]) {
			ready = a.release(ready, m.src)
			i++
			m = a.moves[ready[i]]
			a.traffic[m.dst].writer = 0
		} else {
			a.emitMove(m)
		}
		ready = a.release(ready, m.src)
	}
	for _, m := range a.moves {
		if a.traffic[m.dst].writer != 0 {
			a.emitCycle(m.dst)
		}
	}
	a.ready, a.moves = ready, a.moves[:0]
}

// release notes that a place has been read, which may make the move that writes it ready.
func (a *Allocator) release(ready []int32, p place) []int32 {
	if p == nowhere {
		return ready
	}
	t := &a.traffic[p]
	t.readers--
	if t.readers == 0 && t.writer != 0 {
		return append(ready, t.writer-1)
	}
	return ready
}

// emitCycle rotates the cycle through first: by swaps if it is all registers, else through a spare slot.
func (a *Allocator) emitCycle(first place) {
	sourceOf := func(p place) place { return a.moves[a.traffic[p].writer-1].src }
	hasSlot := first >= firstSlot
	for p := sourceOf(first); p != first; p = sourceOf(p) {
		hasSlot = hasSlot || p >= firstSlot
	}
	if hasSlot {
		if a.spare == nowhere {
			a.spare = a.newSlot()
		}
		a.emitMove(move{dst: a.spare, src: first})
	}
	for dst := first; a.traffic[dst].writer != 0; {
		src := sourceOf(dst)
		switch {
		case hasSlot && src == first:
			a.emitMove(move{dst: dst, src: a.spare})
		case hasSlot:
			a.emitMove(move{dst: dst, src: src})
		case src != first:
			a.insert(mir.Swap, 2, 0, dst.operand(1), src.operand(1))
		}
		a.traffic[dst] = placeTraffic{}
		dst = src
	}
}

func (p place) operand(size int) mir.Operand { return mir.Regs(mir.Reg(p), size) }

func (a *Allocator) emitMove(m move) {
	switch {
	case m.dst >= firstSlot:
		if m.src == nowhere || m.src >= firstSlot {
			a.emitMove(move{a.temp, m.src, m.constant})
			m.src = a.temp
		}
		a.insert(mir.Spill, 0, m.dst-firstSlot, m.src.operand(1))
		a.result.Spills++
	case m.src >= firstSlot:
		a.insert(mir.Reload, 1, m.src-firstSlot, m.dst.operand(1))
	case m.src == nowhere:
		a.insert(mir.Move, 1, 0, m.dst.operand(1), mir.Imm(int64(m.constant)))
	default:
		a.insert(mir.Move, 1, 0, m.dst.operand(1), m.src.operand(1))
	}
}

// emitPair emits two scalar moves as one, if they are the halves of an aligned pair.
func (a *Allocator) emitPair(low, high move) bool {
	if low.dst > high.dst {
		low, high = high, low
	}
	isPair := func(x, y place) bool { return x%2 == 0 && y == x+1 && y < firstSlot }
	if a.bank.PerLane() || !isPair(low.dst, high.dst) {
		return false
	}
	source := low.src.operand(2)
	if low.src == nowhere && high.src == nowhere && low.constant == high.constant &&
		(low.constant == 0 || low.constant == math.MaxUint32) {
		source = mir.Imm(int64(int32(low.constant)))
		source.Size = 2
	} else if !isPair(low.src, high.src) {
		return false
	}
	a.insert(mir.Move, 1, 0, low.dst.operand(2), source)
	return true
}

func (a *Allocator) insert(op mir.Op, numDefs int, slot place, operands ...mir.Operand) {
	in := a.f.NewInstr(op, numDefs, operands...)
	if op == mir.Spill || op == mir.Reload {
		mir.SpillSlot.Set(&in, int32(slot))
	}
	in.Pos = a.source
	a.out = grow.Append(a.out, in)
	a.noteRegisters(&in)
}
