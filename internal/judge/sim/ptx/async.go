package ptx

import (
	"math"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// An asynchronous copy lands as late as PTX allows: when a wait or an mbarrier asks for it.
// Until then its destination is out of bounds, so a missing wait is reported.

// lateCopy is a copy to shared memory that is on its way.
type lateCopy struct {
	address  uint64
	to, data []byte
	group    int
	isDone   bool
}

// copyQueue holds one thread's copies.
type copyQueue struct {
	copies    []*lateCopy
	committed int // groups so far
}

// lateChunk is the granule in which destinations are tracked. No copy is smaller or less aligned.
const lateChunk = 4

// startCopy fills with zeros what the source does not cover.
func (w *warp) startCopy(lane int, to *reference, size uint64, data []byte) *lateCopy {
	c := &lateCopy{address: w.requireShared(to, lane), data: make([]byte, size)}
	copy(c.data, data)
	whole := access{space: syntax.Shared, purpose: storing, address: c.address, size: size}
	if c.address%min(size, 16) != 0 {
		w.fail(lane, sim.Violation, "%v is misaligned", whole)
	}
	index, offset, _ := w.locate(lane, whole, w.sharedObjects)
	c.to = w.sharedBytes(index)[offset:][:size]
	for at := uint64(0); at < size; at += lateChunk {
		w.awaitedBytes[c.address+at]++
	}
	return c
}

func (r *run) land(c *lateCopy) {
	if c.isDone {
		return
	}
	c.isDone = true
	for at := range uint64(copy(c.to, c.data)) / lateChunk {
		chunk := c.address + at*lateChunk
		r.awaitedBytes[chunk]--
		if r.awaitedBytes[chunk] == 0 {
			delete(r.awaitedBytes, chunk)
		}
	}
}

func (w *warp) checkNotAwaited(lane int, a access) {
	for at := a.address &^ (lateChunk - 1); at < a.address+a.size; at += lateChunk {
		if w.awaitedBytes[at] > 0 {
			w.fail(lane, sim.Violation, "%v meets an asynchronous copy that no wait has covered", a)
		}
	}
}

// landCopies completes a thread's groups before the given one.
func (w *warp) landCopies(lane, before int) {
	for q := &w.copies[lane]; len(q.copies) > 0 && q.copies[0].group < before; q.copies = q.copies[1:] {
		w.land(q.copies[0])
	}
}

func eachLane(run func(w *warp, lane int)) action {
	return func(w *warp, lanes laneMask) {
		for lane := range lanes.all {
			run(w, lane)
		}
	}
}

// asyncCopy decodes cp.async and its kin.
func (d *decoder) asyncCopy() action {
	op := d.opcode
	if !op.Take("async") {
		return nil
	}
	if op.Take("L2::cache_hint") && len(d.operands) > 0 {
		d.operands = d.operands[:len(d.operands)-1]
	}
	op.DropPrefixed("L2::")
	switch op.Choose("bulk", "mbarrier", "commit_group", "wait_group", "wait_all") {
	case "bulk":
		return d.bulkCopy()
	case "mbarrier":
		return d.arriveAfterCopies()
	case "commit_group":
		d.expect(0)
		return eachLane(func(w *warp, lane int) { w.copies[lane].committed++ })
	case "wait_group":
		d.expect(1)
		mayRemain := int(d.operands[0].Bits)
		return eachLane(func(w *warp, lane int) { w.landCopies(lane, w.copies[lane].committed-mayRemain) })
	case "wait_all":
		d.expect(0)
		return eachLane(func(w *warp, lane int) { w.landCopies(lane, math.MaxInt) })
	}
	return d.smallCopy()
}

// smallCopy decodes a copy of 4, 8 or 16 bytes. A fourth operand says how many are read, or that none are.
func (d *decoder) smallCopy() action {
	if d.opcode.Choose("ca", "cg") == "" || !d.opcode.Take("global") || d.opcode.TakeSpace() != syntax.Shared {
		return nil
	}
	d.expect(min(max(len(d.operands), 3), 4))
	size := d.operands[2].Bits
	if size != 4 && size != 8 && size != 16 {
		return nil
	}
	to := d.reference(d.operands[0], access{space: syntax.Shared})
	from := d.reference(d.operands[1], access{space: syntax.Global, size: size})
	wanted, ignored := constant(size), constant(0)
	if len(d.operands) == 4 {
		if r := d.registerOf(d.operands[3]); r != nil && r.typ == syntax.Pred {
			ignored = d.source(d.operands[3], syntax.Pred)
		} else {
			wanted = d.source(d.operands[3], syntax.U32)
		}
	}
	return eachLane(func(w *warp, lane int) {
		var data []byte
		switch count := w.read(wanted, lane); {
		case count > size:
			w.fail(lane, sim.Violation, "cp.async reads %d bytes for a copy of %d", count, size)
		case count > 0 && w.read(ignored, lane) == 0:
			source := *from
			source.slack = uint8(size - count)
			data = source.bytes(w, lane)[:count]
		}
		c, queue := w.startCopy(lane, to, size, data), &w.copies[lane]
		c.group = queue.committed
		queue.copies = append(queue.copies, c)
	})
}

// bulkCopy decodes a copy from global to shared memory, which an mbarrier counts in bytes.
func (d *decoder) bulkCopy() action {
	const piece = 16
	words := strings.Split(d.in.source.Opcode, ".")
	if !d.opcode.Take("mbarrier::complete_tx::bytes") || !d.opcode.Take("global") ||
		d.opcode.TakeSpace() != syntax.Shared || words[3] == "global" {
		return nil
	}
	d.expect(4)
	to := d.reference(d.operands[0], access{space: syntax.Shared})
	from := d.reference(d.operands[1], access{space: syntax.Global, size: piece})
	size, barrier := d.source(d.operands[2], syntax.U32), d.barrierReference(d.operands[3], syntax.Shared)
	return eachLane(func(w *warp, lane int) {
		count := w.read(size, lane)
		if count%piece != 0 || count == 0 {
			w.fail(lane, sim.Violation, "a bulk copy moves a multiple of %d bytes, not %d", piece, count)
		}
		var data []byte
		for source := *from; uint64(len(data)) < count; source.address += piece {
			data = append(data, source.bytes(w, lane)...)
		}
		c, b := w.startCopy(lane, to, count, data), w.memoryBarrierAt(barrier, lane)
		b.late = append(b.late, func() {
			w.land(c)
			b.count(0, -int64(count))
		})
	})
}
