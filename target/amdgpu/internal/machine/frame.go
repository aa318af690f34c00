package machine

import (
	"minillc/internal/core/mir"
	"minillc/internal/core/regalloc"
	"minillc/target/amdgpu/internal/gcn"
)

// Frame is what selection knows of a function's stack. The stack grows upwards, and its pointers
// count in units of 1/Chip.StackScale of a lane's byte. Outgoing arguments start at StackPointer,
// which stays a multiple of gcn.StackAlignment.
type Frame struct {
	Kernel, HasCalls, HasDynamicAlloca bool
	// Bytes is the size for each lane of the incoming stack arguments and then the locals.
	// Align is the greatest alignment among them.
	Bytes, Align int
	// Where a kernel gets its scratch wave offset and flat scratch init, on chips without
	// gcn.FlatScratchInsts. FlatScratchInit is NoReg if no flat access can reach scratch.
	WaveOffset, FlatScratchInit mir.Reg
	// AGPRs is how many, from a0, inline assembly takes.
	AGPRs int
}

// Base returns the SGPR that the locals are at offsets from. In a kernel it is NoReg, and they are
// at offsets from 0. The code may name it only if Bytes is not 0 or there is a dynamic alloca.
func (fr Frame) Base() mir.Reg {
	switch {
	case fr.Kernel:
		return mir.NoReg
	case fr.movesStackPointer() || fr.isRealigned():
		return gcn.FramePointer
	}
	return gcn.StackPointer
}

// ArgumentBase returns the SGPR that the incoming stack arguments are at offsets from.
func (fr Frame) ArgumentBase() mir.Reg {
	if fr.isRealigned() {
		return gcn.BasePointer
	}
	return fr.Base()
}

// isRealigned reports whether the locals need more alignment than a caller provides.
func (fr Frame) isRealigned() bool { return !fr.Kernel && fr.Align > gcn.StackAlignment }

func (fr Frame) movesStackPointer() bool { return fr.HasCalls || fr.HasDynamicAlloca }

// layout places what allocation adds to a frame. Offsets and sizes are in bytes for each lane.
type layout struct {
	sheets int // the sheets of scalar spill slots start here, from Frame.Base
	spills int // and the vector spill slots here
	saves  int // saved VGPRs start here, from the stack pointer on entry
	size   int
	// inAGPRs is how many of the vector spill slots, from the first, are AGPRs and take no memory.
	inAGPRs int

	savedScalars, savedVectors regalloc.RegSet
	setsFramePointer           bool
}

// savedScalars returns the SGPRs that the prologue saves.
func (f *allocator) savedScalars(framePointer bool) (saved regalloc.RegSet) {
	if f.Frame.Kernel {
		return saved
	}
	for r := range f.scalars.Written.All() {
		if r != gcn.StackPointer && (gcn.CalleeSaved(r) || r&^1 == gcn.ReturnAddress) {
			saved.Add(r, 1)
		}
	}
	if f.Frame.HasCalls {
		saved.Add(gcn.ReturnAddress, 2)
	}
	if framePointer {
		saved.Add(gcn.FramePointer, 1)
	}
	if f.Frame.isRealigned() {
		saved.Add(gcn.BasePointer, 1)
	}
	return saved
}

func (f *allocator) layOutFrame() {
	l, fr := &f.layout, f.Frame
	l.sheets = alignUp(fr.Bytes, 4)
	l.spills = l.sheets + 4*f.carriers.sheets
	l.inAGPRs = min(f.vectors.Slots, max(f.SpareAGPRs-fr.AGPRs, 0))
	l.saves = l.spills + 4*(f.vectors.Slots-l.inAGPRs)
	l.setsFramePointer = fr.Base() == gcn.FramePointer && (l.saves > 0 || fr.HasDynamicAlloca || fr.isRealigned())
	if fr.isRealigned() {
		l.saves += fr.Align - gcn.StackAlignment
	}
	l.size = l.saves
	if !fr.Kernel {
		l.savedScalars = f.savedScalars(l.setsFramePointer)
		l.size += 4 * len(f.vectors.Pinned)
		for r := range f.vectors.Written.All() {
			if gcn.CalleeSaved(r) {
				l.savedVectors.Add(r, 1)
				l.size += 4
			}
		}
	}
	if fr.movesStackPointer() {
		l.size = alignUp(l.size, gcn.StackAlignment)
	}
}

func (f *lowering) scaled(bytes int) mir.Operand { return imm32(bytes * f.Chip.StackScale()) }

func (f *lowering) emitKernelPrologue() {
	fr := f.Frame
	if !f.Chip.Is(gcn.FlatScratchInsts) && (f.layout.size > 0 || fr.movesStackPointer()) {
		wave, low, high := reg(fr.WaveOffset), reg(fr.FlatScratchInit), reg(fr.FlatScratchInit+1)
		switch {
		case fr.FlatScratchInit == mir.NoReg:
		case f.Chip.Is(gcn.FlatScratchBySetreg):
			f.emit(gcn.SAddU32, low, low, wave)
			f.emit(gcn.SAddcU32, high, high, mir.Imm(0))
			f.emit(gcn.SSetregB32, gcn.HWField(gcn.HWFlatScratchLow, 0, 32), low)
			f.emit(gcn.SSetregB32, gcn.HWField(gcn.HWFlatScratchHigh, 0, 32), high)
		case f.Chip.Is(gcn.FlatScratchPointer):
			f.emit(gcn.SAddU32, reg(gcn.FlatScratch), low, wave)
			f.emit(gcn.SAddcU32, reg(gcn.FlatScratch+1), high, mir.Imm(0))
		default: // a lane's size, and the wave's offset in units of 256 bytes
			f.emit(gcn.SMovB32, reg(gcn.FlatScratch), high)
			f.emit(gcn.SAddI32, low, low, wave)
			f.emit(gcn.SLshrB32, reg(gcn.FlatScratch+1), low, mir.Imm(8))
		}
		f.emit(gcn.SAddU32, reg(gcn.ScratchDescriptor), reg(gcn.ScratchDescriptor), wave)
		f.emit(gcn.SAddcU32, reg(gcn.ScratchDescriptor+1), reg(gcn.ScratchDescriptor+1), mir.Imm(0))
	}
	if fr.movesStackPointer() {
		f.emit(gcn.SMovB32, reg(gcn.StackPointer), f.scaled(f.layout.size))
	}
}

func (f *lowering) emitPrologue() {
	emitEntryWait(f.Func)
	f.transferSavedVectors(toMemory)
	f.transferSavedScalars(toMemory)
	sp, fp := reg(gcn.StackPointer), reg(gcn.FramePointer)
	if f.Frame.isRealigned() {
		f.emit(gcn.SMovB32, reg(gcn.BasePointer), sp)
		f.emit(gcn.SAddI32, fp, sp, f.scaled(f.Frame.Align-gcn.StackAlignment))
		f.emit(gcn.SAndB32, fp, fp, f.scaled(-f.Frame.Align))
	} else if f.layout.setsFramePointer {
		f.emit(gcn.SMovB32, fp, sp)
	}
	if f.Frame.movesStackPointer() {
		f.emit(gcn.SAddI32, sp, sp, f.scaled(f.layout.size))
	}
	f.page = 0
}

func (f *lowering) emitEpilogue() {
	sp := reg(gcn.StackPointer)
	switch {
	case !f.Frame.movesStackPointer():
	case f.layout.setsFramePointer:
		f.emit(gcn.SMovB32, sp, reg(f.Frame.ArgumentBase()))
	default:
		f.emit(gcn.SAddI32, sp, sp, f.scaled(-f.layout.size))
	}
	f.page = 0
	f.transferSavedScalars(toRegister)
	f.transferSavedVectors(toRegister)
}

func (f *lowering) transferSavedScalars(d direction) {
	lane := f.carriers.waterfall
	for r := range f.layout.savedScalars.All() {
		f.transferScalar(d, r, lane)
		lane++
	}
}

// transferSavedVectors saves or restores VGPRs while the stack pointer is as it was on entry.
func (f *lowering) transferSavedVectors(d direction) {
	offset := f.layout.saves
	if len(f.vectors.Pinned) > 0 {
		// Writing a lane ignores EXEC, and the caller owns the inactive lanes of every VGPR.
		// VCC is free here: it holds neither arguments nor results.
		f.emit(gcn.SOrSaveexec, f.Chip.Vcc(), mir.Imm(-1))
		for _, carrier := range f.vectors.Pinned {
			f.transferVector(d, carrier, gcn.StackPointer, offset)
			offset += 4
		}
		f.emit(gcn.SMovMask, f.Chip.Exec(), f.Chip.Vcc())
	}
	for r := range f.layout.savedVectors.All() {
		f.transferVector(d, r, gcn.StackPointer, offset)
		offset += 4
	}
}
