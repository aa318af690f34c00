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

// scratchAddressing takes both registers as unsigned before gfx12, so a negative one lands out of bounds.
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
		if w.chip.signedScratch {
			return privateSpace, uint64(int32(v + s))
		}
		return privateSpace, v + s
	}
}
