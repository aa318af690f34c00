package gcn

import (
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// descriptor is the four words that describe a buffer.
type descriptor [4]uint32

func (b *descriptor) base() uint64    { return uint64(b[0]) | uint64(b[1]&0xffff)<<32 }
func (b *descriptor) stride() uint64  { return uint64(b[1] >> 16 & 0x3fff) }
func (b *descriptor) records() uint64 { return uint64(b[2]) }

// interleavesLanes reports whether the buffer is swizzled, or adds each lane's number to the index, as the stack does.
func (b *descriptor) interleavesLanes() bool { return b[1]>>31 != 0 || b[3]>>23&1 != 0 }

// holds is the range check, for size bytes at an offset in a record. The wave's own offset is not part of it.
func (b *descriptor) holds(c *chip, isIndexed bool, index, offset, size uint64) bool {
	inBytes, inRecords := offset+size <= b.records(), index < b.records()
	if !c.choosesRangeCheck {
		hasFormat := b[3]>>15&15 != 0
		if isIndexed && b.stride() != 0 {
			return hasFormat && inRecords
		}
		return hasFormat && inBytes
	}
	hasFormat := b[3]>>12&127 != 0
	return hasFormat && [...]bool{inRecords && offset+size <= b.stride(), inRecords, b.records() != 0, inBytes}[b[3]>>28&3]
}

// bufferOperands are the parts of a buffer instruction's address.
type bufferOperands struct {
	descriptor    reg
	waveOffset    operand
	index, offset func(w *wave, lane uint8) uint64
	isIndexed     bool
	constant      uint64
}

func (o *bufferOperands) in(w *wave) *descriptor { return (*descriptor)(w.s[o.descriptor:]) }

// bufferAddressing fills in how an access finds its addresses, and which of them are in range.
func (d *decoder) bufferAddressing(vaddr string, t *transfer, a *access) {
	o := &bufferOperands{
		descriptor: d.read(d.tuple(d.next(), scalar, 4)), constant: uint64(t.offset), isIndexed: d.flag("idxen"),
	}
	o.waveOffset, o.index, o.offset = d.uniform(d.next(), alu.B32), d.optionalVGPR("off"), d.optionalVGPR("off")
	switch hasOffset := d.flag("offen"); {
	case d.flag("addr64"):
		address := d.read(d.tuple(vaddr, vector, 2))
		a.address = func(w *wave, lane uint8) (space, uint64) {
			return globalSpace, o.in(w).base() + w.scalar(&o.waveOffset) + w.pairIn(address, lane)
		}
		return
	case (hasOffset || o.isIndexed) == (vaddr == "off"):
		d.fail(sim.Malformed, "an address register goes with offen or idxen")
	case hasOffset && o.isIndexed:
		pair := d.read(d.tuple(vaddr, vector, 2))
		o.index = func(w *wave, lane uint8) uint64 { return uint64(w.vgpr(pair)[lane]) }
		o.offset = func(w *wave, lane uint8) uint64 { return uint64(w.vgpr(pair + 1)[lane]) }
	case hasOffset:
		o.offset = d.optionalVGPR(vaddr)
	case o.isIndexed:
		o.index = d.optionalVGPR(vaddr)
	}
	size := t.size
	a.address = func(w *wave, lane uint8) (space, uint64) {
		b := o.in(w)
		if b.interleavesLanes() {
			return privateSpace, o.onStack(w, lane, size)
		}
		return globalSpace, b.base() + w.scalar(&o.waveOffset) + o.index(w, lane)*b.stride() + o.offset(w, lane)
	}
	// Each dword is checked alone, but an atomic as a whole.
	step := min(size, 4)
	if t.direction == atomic {
		step = size
	}
	a.inRange = func(w *wave, lane uint8) (bytes int) {
		b, index, offset := o.in(w), o.index(w, lane), o.offset(w, lane)+o.constant
		for bytes < size && (b.interleavesLanes() || b.holds(w.chip, o.isIndexed, index, offset+uint64(bytes), uint64(step))) {
			bytes += step
		}
		return bytes
	}
}

// onStack serves the scratch descriptor, in which the lanes' dwords are interleaved.
func (o *bufferOperands) onStack(w *wave, lane uint8, size int) uint64 {
	b := o.in(w)
	if b[1]&scratchSwizzled == 0 || b[2] != scratchRecords || b[3] != scratchFormat || o.isIndexed {
		w.violate(sim.NoLane, "%v does not start the scratch descriptor, the only swizzled buffer that is simulated",
			o.descriptor)
	}
	within := o.offset(w, lane)
	if w.privateSize == 0 {
		return within
	}
	lanes := int64(w.chip.waveSize)
	start := int64(b.base() + w.scalar(&o.waveOffset) - scratchBase - w.scratchOffset())
	if start < 0 || start%(4*lanes) != 0 || size > 4 {
		w.violate(sim.NoLane, "%d bytes at offset %d in the wave's scratch would mix up the lanes' dwords", size, start)
	}
	if !w.chip.rangeChecksVAddr {
		within = uint64(int32(within+o.constant)) - o.constant
	}
	return uint64(start/lanes) + within
}

// applyPart does a transfer of which only the first bytes are in range. The rest read as zero, and are not written.
func (t *transfer) applyPart(w *wave, lane uint8, address uint64, inRange int) {
	var whole [16]byte
	var memory []byte
	if part := *t; inRange > 0 {
		part.size = inRange
		memory = w.locateGlobal(address, &part, int(lane))
	}
	copy(whole[:], memory)
	t.apply(w, lane, whole[:t.size])
	if t.direction != load {
		copy(memory, whole[:])
	}
}
