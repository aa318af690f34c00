package gcn

import (
	"encoding/binary"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// scalarOffsets is the first offset in bytes that a scalar load cannot hold.
const scalarOffsets = 1 << 20

func (d *decoder) scalarLoad() {
	d.class = smem
	t := transfer{direction: load, shape: d.shape(strings.TrimPrefix(d.mnemonic, "s_load_")), offset: d.offset("offset", -scalarOffsets, scalarOffsets)}
	if t.size < 4 || t.size == 12 {
		d.unknown()
	}
	dst, base := d.write(d.tuple(d.next(), scalar, t.dwords())), d.uniform(d.next(), alu.B64)
	offset := operand{kind: constant}
	if len(d.operands) > 0 {
		offset = d.uniform(d.next(), alu.B32)
	}
	if offset.kind == constant && d.chip.dwordOffsets {
		offset.value *= 4
	} else if offset.kind == constant {
		offset.value = uint64(d.inRange("offset", int64(int32(offset.value)), -scalarOffsets, scalarOffsets))
	}
	coherent := d.flag("glc")
	d.flag("dlc")
	d.run = func(w *wave) {
		distance := int64(w.scalar(&offset)) + t.offset
		if distance < 0 {
			w.violate(sim.NoLane, "the offsets of a scalar load add up to %d, but may not be negative", distance)
		}
		address := w.scalar(&base) + uint64(distance)
		if address%4 != 0 {
			w.violate(sim.NoLane, "misaligned scalar load at %s", w.describe(address))
		}
		bytes := w.locateGlobal(address, &t, sim.NoLane)
		if !coherent {
			w.checkScalarCache(address, t.dwords())
		}
		w.issueScalarLoad()
		for i := range t.dwords() {
			w.s[dst+reg(i)] = binary.LittleEndian.Uint32(bytes[4*i:])
		}
	}
}

// The scalar cache does not see vector stores. A scalar load is wrong if a store
// to its address is known to come first: one by the same wave, or one by its
// group before a barrier. Each wave stamps its stores, with a new stamp after each barrier.

// stampsOf gives a region's stamps, one for each dword.
func (r *run) stampsOf(region *sim.Region) []uint32 {
	if region != r.lastStamped {
		if r.stamps[region] == nil {
			r.stamps[region] = make([]uint32, len(region.Data)/4+1)
		}
		r.lastStamped, r.lastStamps = region, r.stamps[region]
	}
	return r.lastStamps
}

// noteStore stamps the dwords whose first byte is stored. A narrow load may be widened over the others.
func (w *wave) noteStore(region *sim.Region, address uint64, size int) {
	stamps, offset := w.stampsOf(region), int(address-region.Address)
	for i := (offset + 3) / 4; 4*i < offset+size; i++ {
		stamps[i] = w.stamp
	}
}

func (w *wave) checkScalarCache(address uint64, dwords int) {
	region := w.memory.Find(address)
	if region.ReadOnly {
		return
	}
	// The end of a long load may be padding, up to the next size that exists.
	stamps := w.stampsOf(region)[(address-region.Address)/4:]
	for i, stamp := range stamps[:min(dwords/2+1, dwords, len(stamps))] {
		if stamp == w.stamp || w.groupStamp <= stamp && stamp < w.phaseStamp {
			w.violate(sim.NoLane, "scalar load of %s after a vector store to it, which the scalar cache does not see", w.describe(address+uint64(4*i)))
		}
	}
}
