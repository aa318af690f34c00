package ptx

import (
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

const barriersPerBlock = 16

// barrierOp is a decoded bar or barrier.
type barrierOp struct {
	waits   bool // false for .arrive
	aligned bool // the lanes of a warp must all use this one instruction
	result  operand
	tally   func(yes, total int) uint64 // nil unless it is .red
}

// arrival is what a lane brings to a barrier.
type arrival struct {
	in      *instruction
	op      *barrierOp
	id      uint64
	threads int // 0 for the whole block
	vote    bool
}

// barrier is one of a block's barriers. It counts whole warps, as the hardware does.
type barrier struct {
	arrived    int
	present    uint32 // a bit for each warp that has arrived
	waiting    []*warp
	threads    int
	yes, votes int
}

var barrierTallies = map[string]func(yes, total int) uint64{
	"popc": func(yes, _ int) uint64 { return uint64(yes) },
	"and":  func(yes, total int) uint64 { return bit(yes == total) },
	"or":   func(yes, _ int) uint64 { return bit(yes != 0) },
}

func (d *decoder) barrier() action {
	if d.opcode.Take("warp") {
		return d.warpBarrier()
	}
	d.opcode.Take("cta")
	kind := d.opcode.Choose("sync", "arrive", "red")
	op := &barrierOp{waits: kind != "arrive", aligned: d.opcode.Take("aligned") || d.opcode.Name == "bar"}
	if kind == "red" {
		op.tally = barrierTallies[d.opcode.Choose("popc", "and", "or")]
	}
	if kind == "" || kind == "red" && op.tally == nil {
		return nil
	}
	extra := 2 * int(bit(kind == "red")) // the result and the vote
	counted := kind == "arrive" || len(d.operands) > 1+extra
	d.expect(1 + extra + int(bit(counted)))
	var threads, vote operand
	id := d.source(d.operands[extra/2], syntax.U32)
	if counted {
		threads = d.source(d.operands[extra/2+1], syntax.U32)
	}
	if kind == "red" {
		vote = d.source(d.operands[len(d.operands)-1], syntax.Pred)
		op.result = d.destination(d.operands[0], d.onlyType())
	}
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			a := arrival{w.in, op, w.read(id, lane), int(w.read(threads, lane)), w.read(vote, lane) != 0}
			if a.id >= barriersPerBlock {
				w.fail(lane, sim.Violation, "barrier %d does not exist", a.id)
			}
			if counted && (a.threads == 0 || a.threads%WarpSize != 0) {
				w.fail(lane, sim.Violation, "a barrier's thread count must be a positive multiple of %d, not %d",
					WarpSize, a.threads)
			}
			if other := &w.arrivals[w.atBarrier.first()%WarpSize]; w.atBarrier != 0 && other.op != op && (op.aligned || other.op.aligned) {
				w.fail(lane, sim.Violation, "aligned barrier in divergent code: lane %d waits at line %d",
					w.atBarrier.first(), other.in.source.Line)
			}
			w.arrivals[lane] = a
		}
		w.park(lanes, w.position)
		w.atBarrier |= lanes
		w.completeBarriers()
	}
}

// completeBarriers counts the warp in once all its lanes are at one barrier, and opens the barriers that are full.
func (w *warp) completeBarriers() {
	if w.atBarrier != w.live {
		return
	}
	if w.live != 0 && !w.arrive() {
		return
	}
	var living uint32
	for _, other := range w.warps {
		living |= uint32(bit(other.live != 0)) << other.index
	}
	for i := range w.barriers {
		b := &w.barriers[i]
		if b.arrived > 0 && (b.arrived*WarpSize == b.threads || b.threads == 0 && living&^b.present == 0) {
			b.open()
		}
	}
}

// arrive reports whether the warp's lanes agree on a barrier, and if so adds the warp to it.
func (w *warp) arrive() bool {
	first := w.arrivals[w.live.first()]
	yes := 0
	for lane := range w.live.all {
		if w.arrivals[lane].id != first.id {
			return false
		}
		yes += int(bit(w.arrivals[lane].vote))
	}
	b := &w.barriers[first.id]
	if first.threads == WarpSize*len(w.warps) { // then exited warps count as they do with no number
		first.threads = 0
	}
	if b.arrived > 0 && b.threads != first.threads {
		w.fail(w.live.first(), sim.Violation, "warps disagree on the thread count of barrier %d", first.id)
	}
	b.arrived, b.threads, b.yes, b.votes = b.arrived+1, first.threads, b.yes+yes, b.votes+w.live.count()
	b.present |= 1 << w.index
	if first.op.waits {
		b.waiting = append(b.waiting, w)
	} else {
		w.atBarrier = 0
	}
	return true
}

func (b *barrier) open() {
	for _, w := range b.waiting {
		for lane := range w.atBarrier.all {
			if op := w.arrivals[lane].op; op.tally != nil {
				w.parked[lane].frame.write(op.result, lane, op.tally(b.yes, b.votes))
			}
		}
		w.atBarrier = 0
	}
	*b = barrier{waiting: b.waiting[:0]}
}

// failDeadlock reports a block in which every living thread waits. A warp's own
// collective is blamed first, since a barrier may only be waiting for that warp.
func (r *run) failDeadlock() {
	for _, w := range r.warps {
		for lane := range w.syncing.all {
			p := w.posts[lane]
			w.position, w.in = w.parked[lane], p.in
			w.fail(lane, sim.Violation, "%s cannot complete: not every lane of mask %#08x reaches it with that mask",
				p.op.opcode, p.members)
		}
	}
	for _, w := range r.warps {
		for lane := range w.atBarrier.all {
			a := w.arrivals[lane]
			w.position, w.in = w.parked[lane], a.in
			w.fail(lane, sim.Violation,
				"barrier %d cannot complete: the threads that it needs wait elsewhere or do not exist", a.id)
		}
	}
}
