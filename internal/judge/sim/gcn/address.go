package gcn

import (
	"math"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// addressing gives the address that a lane names, before the instruction's offset.
type addressing func(w *wave, lane uint8) (space, uint64)

// The scratch memory that the runtime would hand out. A wave's part is found by adding its offset, which carries.
const (
	scratchBase       = 0x8_ffff_0000
	scratchPoolOffset = 0x40_0000 // what gfx7 is told instead of an address
	scratchSwizzled   = 1 << 31
	scratchRecords    = math.MaxUint32
	scratchFormat     = 0x00e0_0000
)

func (w *wave) scratchOffset() uint64 { return uint64(w.index+1) << 16 }

func scratchDescriptor(base uint64) []uint32 {
	return []uint32{uint32(base), uint32(base>>32) | scratchSwizzled, scratchRecords, scratchFormat}
}

// flatScratchInit is the pair of user SGPRs from which a kernel computes flat_scratch.
func (w *wave) flatScratchInit() uint64 {
	if w.chip.scratch == offsetAndSize {
		return uint64(w.privateSize)<<32 | scratchPoolOffset
	}
	return scratchBase
}

func (w *wave) rightFlatScratch() uint64 {
	if w.chip.scratch == offsetAndSize {
		return (scratchPoolOffset+w.scratchOffset())>>8<<32 | uint64(w.privateSize)
	}
	return scratchBase + w.scratchOffset()
}

func (w *wave) requireFlatScratch(lane uint8) {
	if w.chip.scratch != architected && w.privateSize != 0 && w.pair(flatScratch) != w.rightFlatScratch() {
		w.violate(int(lane), "private memory is accessed, but flat_scratch has not been set up for this wave")
	}
}

func (d *decoder) addressing(family, vaddr string, t *transfer) addressing {
	switch {
	case family == "buffer":
		return d.bufferAddressing(vaddr, t)
	case family == "flat":
		return flatAddressing(d.read(d.tuple(vaddr, vector, 2)))
	case family == "scratch":
		return d.scratchAddressing(vaddr, t.offset)
	}
	saddr := d.next()
	if saddr == "off" || saddr == "null" {
		address := d.read(d.tuple(vaddr, vector, 2))
		return func(w *wave, lane uint8) (space, uint64) { return globalSpace, w.pairIn(address, lane) }
	}
	offset, base := d.read(d.tuple(vaddr, vector, 1)), d.read(d.tuple(saddr, scalar, 2))
	return func(w *wave, lane uint8) (space, uint64) {
		return globalSpace, w.pair(base) + uint64(w.vgpr(offset)[lane])
	}
}

// flatAddressing picks the aperture before the offset is added, as the hardware does.
func flatAddressing(r reg) addressing {
	return func(w *wave, lane uint8) (space, uint64) {
		switch address := w.pairIn(r, lane); address &^ math.MaxUint32 {
		case sharedAperture:
			return sharedSpace, address - sharedAperture
		case privateAperture:
			w.requireFlatScratch(lane)
			return privateSpace, address - privateAperture
		default:
			return globalSpace, address
		}
	}
}

// optionalVGPR decodes an address register that may be "off".
func (d *decoder) optionalVGPR(text string) func(w *wave, lane uint8) uint64 {
	if text == "off" {
		return func(*wave, uint8) uint64 { return 0 }
	}
	r := d.read(d.tuple(text, vector, 1))
	return func(w *wave, lane uint8) uint64 { return uint64(w.vgpr(r)[lane]) }
}

// scratchAddressing takes both registers as unsigned, so a negative one lands out of bounds.
func (d *decoder) scratchAddressing(vaddr string, offset int64) addressing {
	perLane, base, registers := d.optionalVGPR(vaddr), operand{kind: constant}, 0
	if vaddr != "off" {
		registers++
	}
	if saddr := d.next(); saddr != "off" {
		base = d.uniform(saddr, alu.B32)
		registers++
	}
	if allowed := d.chip.scratchRegisters; registers < allowed[0] || registers > allowed[1] {
		d.fail(sim.Malformed, "%s cannot have %d address registers on this processor", d.mnemonic, registers)
	}
	carryFault := d.chip.swizzleCarryFault && registers == 2
	return func(w *wave, lane uint8) (space, uint64) {
		w.requireFlatScratch(lane)
		v, s := perLane(w, lane), w.scalar(&base)
		if carryFault && v%4+(s+uint64(offset))%4 >= 4 {
			w.violate(int(lane), "the low two bits of the scratch address carry, which this processor gets wrong")
		}
		return privateSpace, v + s
	}
}

// bufferAddressing serves the scratch descriptor, in which the lanes' dwords are interleaved,
// and gfx7's 64-bit addressing.
func (d *decoder) bufferAddressing(vaddr string, t *transfer) addressing {
	descriptor, soffset := d.read(d.tuple(d.next(), scalar, 4)), d.uniform(d.next(), alu.B32)
	base := func(w *wave) uint64 { return w.pair(descriptor)&(1<<48-1) + w.scalar(&soffset) }
	if d.flag("addr64") {
		address := d.read(d.tuple(vaddr, vector, 2))
		return func(w *wave, lane uint8) (space, uint64) { return globalSpace, base(w) + w.pairIn(address, lane) }
	}
	if d.flag("offen") == (vaddr == "off") {
		d.fail(sim.Unsupported, "of the buffer addressing modes only off, offen and addr64 are simulated")
	}
	perLane, size, offset := d.optionalVGPR(vaddr), t.size, uint64(t.offset)
	return func(w *wave, lane uint8) (space, uint64) {
		if w.s[descriptor+1]&scratchSwizzled == 0 || w.s[descriptor+2] != scratchRecords || w.s[descriptor+3] != scratchFormat {
			w.violate(sim.NoLane, "%v does not start the scratch descriptor, the only buffer that is simulated", descriptor)
		}
		if w.privateSize == 0 {
			return privateSpace, perLane(w, lane)
		}
		lanes := int64(w.chip.waveSize)
		start := int64(base(w) - scratchBase - w.scratchOffset())
		if start < 0 || start%(4*lanes) != 0 || size > 4 {
			w.violate(sim.NoLane, "%d bytes at offset %d in the wave's scratch would mix up the lanes' dwords", size, start)
		}
		within := perLane(w, lane)
		if !w.chip.rangeChecksVAddr {
			within = uint64(int32(within+offset)) - offset
		}
		return privateSpace, uint64(start/lanes) + within
	}
}
