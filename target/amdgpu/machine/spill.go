package machine

import (
	"minillc/internal/mir"
	"minillc/target/amdgpu/gcn"
)

// direction says whether a register is spilled or reloaded.
type direction uint8

const (
	toMemory direction = iota
	toRegister
)

// transferScalar moves an SGPR to or from a lane of the carrier VGPRs.
func (f *Func) transferScalar(d direction, r mir.Reg, slot int) {
	carrier, lane := reg(f.vectors.Pinned[slot/f.Chip.WaveSize]), imm32(slot%f.Chip.WaveSize)
	if d == toMemory {
		f.emit(gcn.VWritelaneB32, carrier, reg(r), lane, carrier)
	} else {
		f.emit(gcn.VReadlaneB32, reg(r), carrier, lane)
	}
}

// pageSize is the reach of the offset field of both buffer and scratch instructions.
const pageSize = 4096

// transferVector moves the active lanes of a VGPR to or from an offset from base, which may be NoReg.
func (f *Func) transferVector(d direction, r, base mir.Reg, offset int) {
	var none, scalar mir.Operand
	if page := offset &^ (pageSize - 1); page > 0 {
		scalar, offset = f.pageAddress(base, page), offset-page
	} else if base != mir.NoReg {
		scalar = reg(base)
	}
	load, store := gcn.BufferLoadDword, gcn.BufferStoreDword
	if f.Chip.Is(gcn.FlatScratchInsts) {
		load, store = gcn.ScratchLoadDword, gcn.ScratchStoreDword
	}
	if d == toMemory {
		f.emit(store, none, reg(r), scalar).Offset = int32(offset)
	} else {
		f.emit(load, reg(r), none, scalar).Offset = int32(offset)
	}
}

// pageAddress returns an SGPR that points page bytes beyond base. It keeps SCC, which may be live.
func (f *Func) pageAddress(base mir.Reg, page int) mir.Operand {
	address := reg(f.takeTemporary())
	savedSCC := reg(address.Reg + 1)
	switch {
	case f.layout.page == page && f.layout.pageBase == base:
	case base == mir.NoReg:
		f.emit(gcn.SMovB32, address, f.scaled(page))
	default:
		f.emit(gcn.SCselectB32, savedSCC, mir.Imm(1), mir.Imm(0))
		f.emit(gcn.SAddI32, address, reg(base), f.scaled(page))
		f.emit(gcn.SCmpLgU32, savedSCC, mir.Imm(0))
	}
	f.layout.page, f.layout.pageBase = page, base
	return address
}

func (f *Func) lowerSpill(d direction, in *mir.Instr) {
	if r, slot := in.Operands[0].Reg, int(in.Offset); r.Bank() == mir.Scalar {
		f.transferScalar(d, r, slot)
	} else {
		f.transferVector(d, r, f.Frame.Base(), f.layout.spills+4*slot)
	}
}

// emitMove copies registers or a constant, in an order that is right when they overlap.
func (f *Func) emitMove(dest, source mir.Operand) {
	if sameRegisters(&dest, &source) {
		return
	}
	isConstant := source.Kind == mir.Immediate
	op, step := gcn.SMovB32, 1
	if dest.Reg.Bank() == mir.Vector {
		op = gcn.VMovB32
	} else if dest.Size%2 == 0 && dest.Reg%2 == 0 && (isConstant || source.Reg%2 == 0) {
		op, step = gcn.SMovB64, 2
		source.Imm = int64(int32(source.Imm))
	}
	for done := 0; done < int(dest.Size); done += step {
		i := mir.Reg(done)
		if !isConstant && dest.Reg > source.Reg {
			i = mir.Reg(int(dest.Size) - step - done)
		}
		part := source
		if !isConstant {
			part = mir.Regs(source.Reg+i, step)
		}
		f.emit(op, mir.Regs(dest.Reg+i, step), part)
	}
}

func (f *Func) emitSwap(a, b mir.Operand) {
	switch {
	case a.Reg.Bank() == mir.Scalar: // three exclusive ors would change SCC
		aside := reg(f.takeTemporary() + 1)
		f.emit(gcn.SMovB32, aside, a)
		f.emit(gcn.SMovB32, a, b)
		f.emit(gcn.SMovB32, b, aside)
	case f.Chip.Has(gcn.VSwapB32):
		f.emit(gcn.VSwapB32, a, b, b, a)
	default:
		f.emit(gcn.VXorB32, a, a, b)
		f.emit(gcn.VXorB32, b, a, b)
		f.emit(gcn.VXorB32, a, a, b)
	}
}
