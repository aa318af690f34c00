package machine

import (
	"errors"
	"fmt"

	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/internal/core/regalloc"
	"minillc/target/amdgpu/internal/gcn"
)

type allocator struct {
	*Func
	registers    regalloc.Allocator
	order, saved []mir.Reg
}

var spareAllocators grow.Spares[allocator]

// Allocate gives every value a register within the budget. Scalars come first, since those that
// spill take lanes of VGPRs.
func Allocate(f *Func) error {
	a := spareAllocators.Take()
	a.Func = f
	err := a.run()
	spareAllocators.GiveBack(a)
	return err
}

func (f *allocator) run() (err error) {
	f.carriers.waterfall = f.prepareCalls()
	if f.scalars, err = f.allocate(mir.Scalar, f.scalarConfig()); err != nil {
		return err
	}
	f.temporary = f.findPair(0, 2, &f.scalars.Used)
	f.findStash()
	if f.vectors, err = f.allocate(mir.Vector, f.vectorConfig()); err != nil {
		return err
	}
	f.layOutFrame()
	return nil
}

func (f *allocator) allocate(bank mir.Bank, config regalloc.Config) (regalloc.Result, error) {
	config.Check = f.Check
	result, err := f.registers.Allocate(f.mir, bank, config)
	if errors.Is(err, regalloc.ErrTooFewRegisters) {
		err = &Error{Message: fmt.Sprintf("the function does not fit in %d SGPRs and %d VGPRs: %v", f.MaxSGPRs,
			f.MaxVGPRs, err)}
	}
	return result, err
}

// prepareCalls hides the return address from the allocator, since saving it once in the prologue
// is cheaper than moving it aside. It returns the spill lanes that divergent calls need.
func (f *allocator) prepareCalls() (lanes int) {
	f.eachSelected(func(in *mir.Instr) {
		switch in.Op {
		case gcn.Return:
			in.Uses()[0] = mir.Regs(gcn.ReturnAddress, 2)
		case gcn.DivergentCall:
			lanes = max(lanes, 2*(waterfallMasks+len(scalarPairs(in))))
		}
	})
	return lanes
}

// isReserved reports whether an SGPR has a role that keeps values out of it.
func (f *allocator) isReserved(r mir.Reg) bool {
	switch r {
	case gcn.StackPointer:
		return !f.Frame.Kernel || f.Frame.movesStackPointer()
	case gcn.ReturnAddress, gcn.ReturnAddress + 1, gcn.FramePointer:
		return !f.Frame.Kernel
	case gcn.BasePointer:
		return f.Frame.isRealigned()
	}
	return r < gcn.ScratchDescriptor+4 && !f.Chip.Is(gcn.FlatScratchInsts)
}

// mustSave reports whether the function has to save a register before it changes it.
func (f *allocator) mustSave(r mir.Reg) bool { return !f.Frame.Kernel && gcn.CalleeSaved(r) }

// findPair searches from one SGPR in steps for a pair that is free to use without saving it.
func (f *allocator) findPair(from, step int, taken *regalloc.RegSet) mir.Reg {
	isFree := func(r mir.Reg) bool { return !f.isReserved(r) && !f.mustSave(r) && !taken.Has(r) }
	for n := from; n >= 0 && n+2 <= f.MaxSGPRs; n += step {
		if isFree(gcn.S(n)) && isFree(gcn.S(n+1)) {
			return gcn.S(n)
		}
	}
	return mir.NoReg
}

func (f *allocator) scalarConfig() regalloc.Config {
	// Far spill slots and far branches need a pair, and are known only later.
	spare := f.findPair(f.MaxSGPRs&^1-2, -2, &regalloc.RegSet{})
	config := f.orderRegisters(mir.FirstScalar, f.MaxSGPRs, func(r mir.Reg) bool {
		return f.isReserved(r) || r&^1 == spare
	})
	config.Extra.Add(gcn.VCC, f.Chip.MaskSize())
	config.MaxAlign = 4
	return config
}

func (f *allocator) vectorConfig() regalloc.Config {
	// The last would be the one that a shift's amount may not be in.
	isLast := func(r mir.Reg) bool { return f.Chip.Is(gcn.ShiftAmountBug) && r == gcn.V(f.MaxVGPRs-1) && r%8 == 7 }
	config := f.orderRegisters(mir.FirstVector, f.MaxVGPRs, isLast)
	if f.Chip.Is(gcn.Accumulators) {
		config.MaxAlign = 2
	}
	config.Ample = f.Chip.VGPRFile / f.Chip.MaxWaves
	config.Batch = min(f.MaxVGPRs/8, 16)
	config.Pinned = f.planCarriers()
	return config
}

// orderRegisters offers count registers from first, those that need no saving before the others.
func (f *allocator) orderRegisters(first mir.Reg, count int, exclude func(mir.Reg) bool) (config regalloc.Config) {
	f.order, f.saved = f.order[:0], f.saved[:0]
	for r := first; r < first+mir.Reg(count); r++ {
		if exclude(r) {
			continue
		}
		if f.mustSave(r) {
			f.saved = append(f.saved, r)
		} else {
			f.order = append(f.order, r)
		}
		if gcn.CalleeSaved(r) || f.CalleeVGPRs != nil && r >= mir.FirstVector && !f.CalleeVGPRs.Has(r) {
			config.KeptByCalls.Add(r, 1)
		}
	}
	f.order = append(f.order, f.saved...)
	config.Order = f.order
	return config
}
