package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"strings"
)

// operand prints one operand of an instruction, with the modifiers that are written around it.
func (p *printer) operand(in *mir.Instr, index int) {
	o, slot, info := &in.Operands[index], gcn.SlotOf(in, index), gcn.Describe(in.Op)
	if slot.Class == gcn.Encoded && o.Kind == mir.Immediate {
		p.encodedField(in, slot.Type, o.Imm)
		return
	}
	if o.Kind == mir.Symbol || o.Kind == mir.Label && slot.Type != gcn.Target {
		p.distance(in, o)
		return
	}
	modifier := o.Modifier
	if info.Format == gcn.VOP3P && !info.Is(gcn.Mixed) {
		modifier = 0 // they follow the operands
	}
	closing := ""
	switch source := index - int(in.NumDefs); {
	case modifier&mir.Neg != 0 && o.Kind == mir.Immediate && modifier&mir.Abs == 0:
		p.write("neg(") // a minus sign would make another constant
		closing = ")"
	case modifier&mir.Neg != 0:
		p.write("-")
	case in.Flags&gcn.SubDword != 0 && source >= 0 && source < 2 && gcn.SelectOf(in, source)&gcn.SignExtend != 0:
		p.write("sext(")
		closing = ")"
	}
	if modifier&mir.Abs != 0 {
		p.write("|")
		closing = "|"
	}
	p.value(o, slot.Type)
	if slot.Type.Is16() && p.Chip.Is(gcn.True16) && gcn.IsVGPR(o) && !info.Is(gcn.Mixed) {
		if modifier&mir.High != 0 {
			p.write(".h")
		} else {
			p.write(".l")
		}
	}
	p.write(closing)
}

// value prints an operand without modifiers.
func (p *printer) value(o *mir.Operand, t gcn.Type) {
	switch o.Kind {
	case mir.Physical:
		if t == gcn.Array {
			p.registers(o.Reg, 1)
			return
		}
		p.registers(o.Reg, int(o.Size))
	case mir.Immediate:
		p.constant(t, o.Imm)
	case mir.Absent:
		p.write("off")
	case mir.Label:
		p.label(".LBB", int32(o.Imm))
	}
}

func (p *printer) constant(t gcn.Type, bits int64) {
	if n := p.Chip.SignExtend(t, bits); -16 <= n && n <= 64 {
		p.decimal(n)
		return
	}
	switch i, wide := p.Chip.InlineFloat(t, bits), p.Chip.Size(t) > 1 && t != gcn.PackedF32; {
	case i == len(gcn.InlineFloats)-1 && wide:
		p.write("0.15915494309189532")
	case i >= 0:
		p.write(gcn.InlineFloats[i].Text)
	case t == gcn.F64:
		p.hex(uint64(bits) >> 32)
	case t.Is16():
		p.hex(uint64(uint16(bits)))
	case wide:
		p.hex(uint64(bits))
	default:
		p.hex(uint64(uint32(bits)))
	}
}

// encodedField prints a constant that is part of the instruction.
func (p *printer) encodedField(in *mir.Instr, t gcn.Type, bits int64) {
	switch {
	case t == gcn.HardwareField:
		switch register := int32(bits & 63); {
		case register == gcn.HWMode:
			p.write("hwreg(HW_REG_MODE")
		case register == gcn.HWFlatScratchLow && p.Chip.Is(gcn.FlatScratchBySetreg):
			p.write("hwreg(HW_REG_FLAT_SCR_LO")
		case register == gcn.HWFlatScratchHigh && p.Chip.Is(gcn.FlatScratchBySetreg):
			p.write("hwreg(HW_REG_FLAT_SCR_HI")
		default:
			p.field("hwreg(", register)
		}
		p.field(", ", int32(bits>>6&31))
		p.field(", ", int32(bits>>11&31)+1)
		p.write(")")
	case t == gcn.Message && bits == gcn.MessageInterrupt:
		p.write("sendmsg(MSG_INTERRUPT)")
	case t == gcn.Message && bits == gcn.MessageGetDoorbell && in.NumDefs > 0:
		p.write("sendmsg(MSG_RTN_GET_DOORBELL)")
	case t == gcn.Message && bits == gcn.MessageGetRealTime && in.NumDefs > 0:
		p.write("sendmsg(MSG_RTN_GET_REALTIME)")
	case in.Op == gcn.SSetGprIdxOn && bits == gcn.IndexSource:
		p.write("gpr_idx(SRC0)")
	case in.Op == gcn.SSetGprIdxOn:
		p.write("gpr_idx(DST)")
	case in.Op == gcn.SSetregImm32B32:
		p.decimal(int64(uint32(bits)))
	case gcn.Describe(in.Op).Format == gcn.SOPP && in.Op != gcn.SClause &&
		!strings.HasPrefix(gcn.Describe(in.Op).Name, "s_wait_"):
		p.decimal(int64(uint16(bits)))
	case t.Is16():
		p.hex(uint64(uint16(bits)))
	default:
		p.hex(uint64(uint32(bits)))
	}
}

func (p *printer) registers(first mir.Reg, size int) {
	letter, number := byte('s'), int64(first)
	if first >= gcn.FirstAccumulator {
		letter, number = 'a', int64(first-gcn.FirstAccumulator)
	} else if first >= mir.FirstVector {
		letter, number = 'v', int64(first-mir.FirstVector)
	} else if first >= gcn.VCC {
		p.specialRegister(first, size)
		return
	}
	p.text = append(p.text, letter)
	if size == 1 {
		p.decimal(number)
		return
	}
	p.write("[")
	p.decimal(number)
	p.write(":")
	p.decimal(number + int64(size) - 1)
	p.write("]")
}

func (p *printer) specialRegister(r mir.Reg, size int) {
	switch r {
	case gcn.M0:
		p.write("m0")
		return
	case gcn.TrapTemporary, gcn.GroupIDsYZ, gcn.GroupIDInTemporary:
		p.field("ttmp", int32(r-gcn.TrapTemporary)+2)
		return
	case gcn.Null:
		p.write("null")
		return
	case gcn.SharedBase:
		p.write("src_shared_base")
		return
	case gcn.PrivateBase:
		p.write("src_private_base")
		return
	case gcn.VCC, gcn.VCC + 1:
		p.write("vcc")
	case gcn.EXEC, gcn.EXEC + 1:
		p.write("exec")
	case gcn.FlatScratch, gcn.FlatScratch + 1:
		p.write("flat_scratch")
	default:
		p.field("invalid_register_", int32(r)) // the assembler refuses it
	}
	if size == 1 {
		p.write([...]string{"_lo", "_hi"}[r&1])
	}
}
