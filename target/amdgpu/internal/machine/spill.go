package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// direction says whether a register is spilled or reloaded.
type direction uint8

const (
	toMemory direction = iota
	toRegister
)

// pageSize is the reach of the offset field of both buffer and scratch instructions.
const pageSize = 4096

// transferVector moves the active lanes of a VGPR to or from an offset from base, which may be NoReg.
func (f *lowering) transferVector(d direction, r, base mir.Reg, offset int) {
	var none, scalar mir.Operand
	if page := offset &^ (pageSize - 1); page > 0 {
		scalar, offset = f.pageAddress(base, page), offset-page
	} else if base != mir.NoReg {
		scalar = reg(base)
	}
	size, ops := 1, [...]mir.Op{toMemory: gcn.BufferStoreDword, toRegister: gcn.BufferLoadDword}
	if f.Chip.Is(gcn.FlatScratchInsts) {
		r, offset, size = f.absorbLastTransfer(d, r, scalar, offset)
		ops = scratchOps[size-1]
	}
	operands := [...]mir.Operand{none, mir.Regs(r, size), scalar, mir.Regs(gcn.ScratchDescriptor, 4)}
	if d == toRegister {
		operands[0], operands[1] = operands[1], none
	}
	row := gcn.Describe(ops[d])
	gcn.ByteOffset.Set(f.emit(ops[d], operands[:len(row.Defs)+len(row.Sources)]...), int32(offset))
	f.afterTransfer = len(f.out)
}

// scratchOps is indexed by the number of dwords less one, and by direction.
var scratchOps = [...][2]mir.Op{
	{gcn.ScratchStoreDword, gcn.ScratchLoadDword},
	{gcn.ScratchStoreDwordx2, gcn.ScratchLoadDwordx2},
	{gcn.ScratchStoreDwordx3, gcn.ScratchLoadDwordx3},
	{gcn.ScratchStoreDwordx4, gcn.ScratchLoadDwordx4},
}

// absorbLastTransfer takes back the transfer just emitted if one access can do its work and that of
// the next, since registers and memory both adjoin. It returns what the next access has to cover.
func (f *lowering) absorbLastTransfer(d direction, r mir.Reg, base mir.Operand,
	offset int) (first mir.Reg, at, size int) {
	if f.afterTransfer != len(f.out) {
		return r, offset, 1
	}
	last := &f.out[len(f.out)-1]
	data := last.Operands[1-last.NumDefs]
	size, distance := int(data.Size), int(r-data.Reg)
	if size == len(scratchOps) || last.Op != scratchOps[size-1][d] || last.Operands[2] != base ||
		offset != int(gcn.ByteOffset.Of(last))+4*distance || distance != size && distance != -1 ||
		f.Chip.Is(gcn.Accumulators) && min(r, data.Reg)%2 != 0 {
		return r, offset, 1
	}
	f.out = f.out[:len(f.out)-1]
	return min(r, data.Reg), min(offset, int(gcn.ByteOffset.Of(last))), size + 1
}

// pageAddress returns an SGPR that points page bytes beyond base. It keeps SCC, which may be live.
func (f *lowering) pageAddress(base mir.Reg, page int) mir.Operand {
	address := reg(f.takeTemporary())
	savedSCC := reg(address.Reg + 1)
	switch {
	case f.page == page && f.pageBase == base:
	case base == mir.NoReg:
		f.emit(gcn.SMovB32, address, f.scaled(page))
	default:
		f.emit(gcn.SCselectB32, savedSCC, mir.Imm(1), mir.Imm(0))
		f.emit(gcn.SAddI32, address, reg(base), f.scaled(page))
		f.emit(gcn.SCmpLgU32, savedSCC, mir.Imm(0))
	}
	f.page, f.pageBase = page, base
	return address
}

func (f *lowering) lowerSpill(d direction, in *mir.Instr) {
	r, slot := in.Operands[0].Reg, int(mir.SpillSlot.Of(in))
	switch accumulator := reg(gcn.A(f.Frame.AGPRs + slot)); {
	case r.Bank() == mir.Scalar:
		f.transferScalar(d, r, f.carriers.firstSlot+slot)
	case slot >= f.layout.inAGPRs:
		f.transferVector(d, r, f.Frame.Base(), f.layout.spills+4*(slot-f.layout.inAGPRs))
	case d == toMemory:
		f.emit(gcn.VAccvgprWriteB32, accumulator, reg(r))
	default:
		f.emit(gcn.VAccvgprReadB32, reg(r), accumulator)
	}
}

// emitMove copies registers or a constant, in an order that is right when they overlap.
func (f *lowering) emitMove(dest, source mir.Operand) {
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

func (f *lowering) emitSwap(a, b mir.Operand) {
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
