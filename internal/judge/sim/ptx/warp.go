package ptx

import (
	"fmt"
	"math"
	"math/bits"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/alu"
)

// laneMask is a set of a warp's lanes.
type laneMask uint32

func (m laneMask) first() int        { return bits.TrailingZeros32(uint32(m)) }
func (m laneMask) width() int        { return bits.Len32(uint32(m)) }
func (m laneMask) count() int        { return bits.OnesCount32(uint32(m)) }
func (m laneMask) has(lane int) bool { return m>>lane&1 != 0 }

// all iterates over the lanes.
func (m laneMask) all(yield func(lane int) bool) {
	for ; m != 0 && yield(m.first()&(WarpSize-1)); m &= m - 1 {
	}
}

// position is where a lane is: a call, and the next instruction in it.
type position struct {
	frame *frame
	pc    int
}

// before says which of two positions should run first for the lanes to meet again.
func (p position) before(q position) bool {
	if p.frame != q.frame {
		return p.frame.depth > q.frame.depth
	}
	return p.frame.fn.code[p.pc].rank < q.frame.fn.code[q.pc].rank
}

// pollsPerTurn is how often lanes may look at memory without changing it before others get a turn.
const pollsPerTurn = 256

// warp is up to 32 threads.
type warp struct {
	*run
	index int

	live      laneMask // have not exited
	syncing   laneMask // wait for other lanes of the warp
	atBarrier laneMask // wait for other warps
	yielded   laneMask // have had their turn
	stalled   laneMask // have yielded at an instruction for the whole warp
	parked    [WarpSize]position
	posts     [WarpSize]post
	arrivals  [WarpSize]arrival
	polls     int

	// The lanes that are running, their position, and their frame's registers.
	active laneMask
	position
	registerFile
	in      *instruction
	regroup bool // some lane has left or may join the active ones

	alu         [WarpSize]alu.State
	stacks      [WarpSize]stack
	copies      [WarpSize]copyQueue
	wgmma       warpGroupState
	spareFrames []*frame
	scratch     [8]byte
}

func (w *warp) ready() laneMask { return w.live &^ (w.syncing | w.atBarrier | w.yielded) }

func (w *warp) fail(lane int, kind sim.FaultKind, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if w.entry.IsKernel {
		message += fmt.Sprintf(" (block %s, thread %s)", coordinates(w.blockID), coordinates(w.threadID(lane)))
	}
	panic(&sim.Fault{Kind: kind, File: w.frame.fn.unit.File, Line: w.in.source.Line, Lane: lane, Message: message})
}

func coordinates(id [3]uint32) string { return fmt.Sprintf("%d,%d,%d", id[0], id[1], id[2]) }

// start puts lanes at the first instruction of the run's kernel or function.
func (w *warp) start(lanes laneMask) *frame {
	w.live, w.stalled = lanes, 0
	w.copies, w.wgmma = [WarpSize]copyQueue{}, warpGroupState{}
	f := w.enter(w.entry, lanes, position{})
	w.park(lanes, position{f, 0})
	return f
}

// takeTurn runs until every lane has exited, waits or has yielded.
func (w *warp) takeTurn() {
	for ready := w.ready(); ready != 0; ready = w.ready() {
		next := w.parked[ready.first()]
		for lane := range ready.all {
			if w.parked[lane] != next && w.parked[lane].before(next) {
				next = w.parked[lane]
			}
		}
		w.active = 0
		for lane := range ready.all {
			w.active |= laneMask(bit(w.parked[lane] == next)) << lane
		}
		w.jump(w.active, next)
		w.runActive(w.active != ready)
		w.park(w.active, w.position)
	}
	w.yielded = 0
}

// runActive runs the active lanes until they part, or reach a place where others may join them.
func (w *warp) runActive(diverged bool) {
	count, tracing := int64(w.active.count()), w.options.Trace != nil
	w.regroup = false
	for in := &w.frame.fn.code[w.pc]; ; {
		w.in = in
		w.pc++
		w.steps += count
		if w.steps > w.options.StepLimit || w.steps&0xffff < count && w.options.IsDone() {
			w.fail(w.active.first(), sim.OutOfSteps, "reached the step limit of %d instructions", w.options.StepLimit)
		}
		lanes := w.active
		if in.guarded {
			for lane := range w.active.all {
				lanes &^= laneMask(w.read(in.guard, lane)^1) << lane
			}
		}
		if len(w.wgmma.products) > 0 && !in.continuesProducts {
			w.checkLateRegisters(in)
		}
		if tracing {
			w.trace(in, lanes)
		} else if lanes != 0 {
			in.run(w, lanes)
		}
		if w.regroup {
			return
		}
		in = &w.frame.fn.code[w.pc]
		if diverged && in.isJoin {
			return
		}
	}
}

// jump sends some of the active lanes to a position.
func (w *warp) jump(lanes laneMask, to position) {
	if lanes == w.active {
		w.position, w.registerFile = to, to.frame.registerFile
	} else {
		w.park(lanes, to)
	}
}

// park takes lanes out of the active ones, to go on from a position later.
func (w *warp) park(lanes laneMask, at position) {
	for lane := range lanes.all {
		w.parked[lane] = at
	}
	w.active &^= lanes
	w.regroup = true
}

// poll notes that the active lanes may be spinning on something that another thread must do.
func (w *warp) poll() {
	w.polls++
	if w.polls%pollsPerTurn == 0 {
		w.yielded |= w.active
		w.regroup = true
	}
}

// exit ends threads. Nothing waits for a thread that has exited.
func (w *warp) exit(lanes laneMask) {
	w.park(lanes, position{})
	w.live &^= lanes
	for lane := range lanes.all {
		w.landCopies(lane, math.MaxInt)
	}
	w.completeCollectives()
	w.completeBarriers()
}
