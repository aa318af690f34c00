package ptx

import (
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// memoryBarrier is an mbarrier. A phase ends when no arrival and no byte is still expected.
type memoryBarrier struct {
	expected, pending, bytes int64
	phase                    uint64
	// late holds the asynchronous work that counts towards it. That is done when a thread finds the phase still open.
	late []func()
}

// count takes off arrivals and adds bytes to expect.
func (b *memoryBarrier) count(arrivals, bytes int64) {
	b.pending, b.bytes = b.pending-arrivals, b.bytes+bytes
	if b.pending == 0 && b.bytes == 0 {
		b.phase, b.pending = b.phase+1, b.expected
	}
}

// hasPassed reports whether the phase of some parity is over.
func (b *memoryBarrier) hasPassed(parity uint64) bool {
	for len(b.late) > 0 && b.phase&1 == parity&1 {
		work := b.late[0]
		b.late = b.late[1:]
		work()
	}
	return b.phase&1 != parity&1
}

func (d *decoder) barrierReference(o syntax.Operand, space syntax.Space) *reference {
	return d.reference(o, access{space: space, purpose: storing, size: 8})
}

func (w *warp) memoryBarrierAt(r *reference, lane int) *memoryBarrier {
	b := w.memoryBarriers[w.requireShared(r, lane)]
	if b == nil {
		w.fail(lane, sim.Violation, "%s is given an mbarrier that was not initialised", w.in.source.Opcode)
	}
	return b
}

// The state that an arrival returns has the phase below the count of pending arrivals.
const pendingShift = 32

func (d *decoder) memoryBarrier() action {
	op := d.opcode
	kind := op.Choose("init", "inval", "arrive", "arrive_drop", "expect_tx", "complete_tx", "test_wait", "try_wait",
		"pending_count")
	space := op.TakeSpace()
	op.Choose("relaxed", "acquire", "release")
	op.Choose("cta", "cluster")
	switch kind {
	case "arrive", "arrive_drop":
		return d.arriveAtBarrier(space, kind == "arrive_drop")
	case "test_wait", "try_wait":
		return d.testBarrier(space)
	case "pending_count":
		d.expect(2)
		return d.mapValue(syntax.U32, syntax.B64, func(_ *warp, _ int, state uint64) uint64 {
			return state >> pendingShift
		})
	case "inval":
		d.expect(1)
		at := d.barrierReference(d.operands[0], space)
		return eachLane(func(w *warp, lane int) { delete(w.memoryBarriers, w.requireShared(at, lane)) })
	case "":
		return nil
	}
	d.expect(2)
	at, amount := d.barrierReference(d.operands[0], space), d.source(d.operands[1], syntax.U32)
	return eachLane(func(w *warp, lane int) {
		switch n := int64(w.read(amount, lane)); kind {
		case "init":
			w.garbage.fillBytes(at.bytes(w, lane))
			w.memoryBarriers[w.requireShared(at, lane)] = &memoryBarrier{expected: n, pending: n}
		case "expect_tx":
			w.memoryBarrierAt(at, lane).count(0, n)
		default:
			w.memoryBarrierAt(at, lane).count(0, -n)
		}
	})
}

func (d *decoder) arriveAtBarrier(space syntax.Space, drops bool) action {
	expectsBytes, mustNotComplete := d.opcode.Take("expect_tx"), d.opcode.Take("noComplete")
	d.expect(min(max(len(d.operands), 2), 3))
	at, arrivals, bytes := d.barrierReference(d.operands[1], space), constant(1), constant(0)
	if len(d.operands) == 3 && expectsBytes {
		bytes = d.source(d.operands[2], syntax.U32)
	} else if len(d.operands) == 3 {
		arrivals = d.source(d.operands[2], syntax.U32)
	}
	state := d.destination(d.operands[0], syntax.B64)
	return eachLane(func(w *warp, lane int) {
		b, count := w.memoryBarrierAt(at, lane), int64(w.read(arrivals, lane))
		if count > b.pending || mustNotComplete && count == b.pending && b.bytes == 0 {
			w.fail(lane, sim.Violation, "%d arrivals are too many for an mbarrier that expects %d", count, b.pending)
		}
		before := uint64(b.pending)<<pendingShift | b.phase
		if drops {
			b.expected -= count
		}
		b.count(count, int64(w.read(bytes, lane)))
		w.write(state, lane, before)
	})
}

func (d *decoder) testBarrier(space syntax.Space) action {
	stateType := syntax.B64
	if d.opcode.Take("parity") {
		stateType = syntax.U32
	}
	d.expect(min(max(len(d.operands), 3), 4)) // the fourth is how long it may sleep
	at, state := d.barrierReference(d.operands[1], space), d.source(d.operands[2], stateType)
	result := d.destination(d.operands[0], syntax.Pred)
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			w.write(result, lane, bit(w.memoryBarrierAt(at, lane).hasPassed(w.read(state, lane))))
		}
		w.poll()
	}
}

// arriveAfterCopies decodes cp.async.mbarrier.arrive, which arrives once the thread's copies so far have landed.
func (d *decoder) arriveAfterCopies() action {
	space, isCounted := d.opcode.TakeSpace(), d.opcode.Take("noinc")
	if !d.opcode.Take("arrive") {
		return nil
	}
	d.expect(1)
	at := d.barrierReference(d.operands[0], space)
	return eachLane(func(w *warp, lane int) {
		b, copies := w.memoryBarrierAt(at, lane), slices.Clone(w.copies[lane].copies)
		if !isCounted {
			b.pending++
		}
		b.late = append(b.late, func() {
			for _, c := range copies {
				w.land(c)
			}
			b.count(1, 0)
		})
	})
}
