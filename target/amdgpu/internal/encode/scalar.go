package encode

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

const (
	prefixSOP2 = 0x8 << 28
	prefixSOPK = 0xb << 28
	prefixSOP1 = 0xbe8 << 20
	prefixSOPC = 0xbf0 << 20
	prefixSOPP = 0xbf8 << 20
)

func (e *Encoder) scalar(in *mir.Instr) {
	info, opcode, first := gcn.Describe(in.Op), e.chip.Opcode(in.Op), int(in.NumDefs)
	sources := len(info.Sources) - int(bit(info.Is(gcn.Tied)))
	source := func(i int) uint32 {
		if i >= sources {
			return 0
		}
		if info.Sources[i].Class == gcn.Encoded && in.Operands[first+i].Kind == mir.Immediate {
			return uint32(in.Operands[first+i].Imm) & 255
		}
		return e.source(in, first+i)
	}
	var destination uint32
	if first > 0 {
		destination = e.field(&in.Operands[0]) << 16
	}
	switch {
	case in.Op == gcn.SBarrierSignal:
		e.emit(prefixSOP1 | opcode<<8 | e.constant(gcn.Slot{Type: gcn.B16}, in.Operands[0].Imm))
	case info.Format == gcn.SOPP:
		e.emit(prefixSOPP | opcode<<16 | e.controlField(in))
	case info.Format == gcn.SOPK:
		e.emit(prefixSOPK | opcode<<23 | e.registerAndConstant(in))
	case sources < 2:
		e.emit(prefixSOP1 | destination | opcode<<8 | source(0))
	case first == 0:
		e.emit(prefixSOPC | opcode<<16 | source(1)<<8 | source(0))
	default:
		e.emit(prefixSOP2 | opcode<<23 | destination | source(1)<<8 | source(0))
	}
}

// registerAndConstant returns the two fields of SOPK, which the operands fill in either order.
func (e *Encoder) registerAndConstant(in *mir.Instr) (fields uint32) {
	for i := range in.Operands {
		switch o := &in.Operands[i]; {
		case o.Kind == mir.Physical:
			fields |= e.field(o) << 16
		case gcn.SlotOf(in, i).Type == gcn.B32:
			e.useLiteral(uint32(o.Imm))
		default:
			fields |= uint32(uint16(o.Imm))
		}
	}
	return fields
}

// controlField returns the 16 bits of SOPP.
func (e *Encoder) controlField(in *mir.Instr) uint32 {
	switch {
	case in.Op == gcn.SWaitcnt:
		return e.waitCounts(gcn.WaitCounts.Of(in))
	case in.Op == gcn.SDelayAlu:
		return uint32(gcn.Delays.Of(in))
	case len(in.Operands) == 0:
		return 0
	case in.Operands[0].Kind == mir.Label:
		e.fixups = append(e.fixups, fixup{offset: len(e.code.Bytes), label: int(in.Operands[0].Imm), anchor: unplaced})
		return 0
	}
	return uint32(uint16(in.Operands[0].Imm))
}

// waitCounts leaves all ones in the field of a counter that is not waited for.
func (e *Encoder) waitCounts(counts gcn.Counts) uint32 {
	vm, lgkm := counts.Split()
	fields := scatter(uint32(vm), e.layout.waits.vm) | scatter(uint32(lgkm), e.layout.waits.lgkm)
	if counts&gcn.DrainExports == 0 {
		fields |= e.layout.waits.exports
	}
	return fields
}

// scatter puts the low bits of a value where a mask has ones.
func scatter(value, mask uint32) (field uint32) {
	for ; mask != 0; mask, value = mask&(mask-1), value>>1 {
		field |= mask & -mask * (value & 1)
	}
	return field
}
