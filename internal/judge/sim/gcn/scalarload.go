package gcn

import (
	"encoding/binary"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

func (d *decoder) scalarLoad() {
	d.class = smem
	scalarOffsets := d.chip.scalarOffsets
	t := transfer{
		direction: load, shape: d.shape(strings.TrimPrefix(d.mnemonic, "s_load_")),
		offset: d.offset("offset", -scalarOffsets, scalarOffsets),
	}
	if (t.size < 4 || t.size == 12) && d.chip.features&alu.GFX12 == 0 {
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
	d.cacheBits()
	d.run = func(w *wave) {
		distance := int64(w.scalar(&offset)) + t.offset
		if distance < 0 {
			w.violate(sim.NoLane, "the offsets of a scalar load add up to %d, but may not be negative", distance)
		}
		address := w.scalar(&base) + uint64(distance)
		if address%uint64(min(t.size, 4)) != 0 {
			w.violate(sim.NoLane, "misaligned scalar load at %s", w.describe(address))
		}
		bytes := w.locateGlobal(address, &t, sim.NoLane)
		if w.chip.replays {
			w.checkScalarReplay(address, t.size)
		}
		w.issueScalarLoad()
		if region := w.memory.Find(address); !region.ReadOnly {
			needed := neededDwords(t.dwords())
			if !coherent && address%4 == 0 {
				w.checkScalarCache(region, address, needed)
			}
			w.pending[len(w.pending)-1].source = byteRange{address, address + uint64(min(4*needed, t.size))}
			w.loadsWritable = true
		}
		if t.size < 4 {
			w.s[dst] = t.extended(bytes)
		}
		for i := range t.size / 4 {
			w.s[dst+reg(i)] = binary.LittleEndian.Uint32(bytes[4*i:])
		}
	}
}
