package machine

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

type lowering struct {
	*Func
	page          int // what the temporary holds beyond pageBase, or 0 if nothing
	pageBase      mir.Reg
	afterTransfer int  // the length of the code after the latest transferVector
	sheet         int  // the sheet of scalar spills that the window holds, plus one, or 0
	sheetChanged  bool // the window has yet to be written back
}

// Lower turns the allocated blocks into one list of the chip's instructions, with the prologue and
// the epilogues. Of the pseudo-instructions only labels, waits, inline assembly and the sequences
// that nothing may come between remain.
func Lower(function *Func) error {
	f := &lowering{Func: function}
	count := 0
	for i := range f.mir.Blocks {
		b := &f.mir.Blocks[i]
		count += 1 + len(b.Head) + len(b.Body) + len(b.Tail)
		f.newLabel()
	}
	f.makeRoom(count)
	for i := range f.mir.Blocks {
		f.emitLabel(i)
		f.page, f.sheet = 0, 0
		switch {
		case i > 0:
		case f.Frame.Kernel:
			f.emitKernelPrologue()
		default:
			f.emitPrologue()
		}
		b := &f.mir.Blocks[i]
		for _, part := range [...][]mir.Instr{b.Head, b.Body, b.Tail} {
			for j := range part {
				first := len(f.out)
				f.lower(&part[j])
				if part[j].Op == mir.Spill || part[j].Op == mir.Reload {
					first = min(first, len(f.out)-1) // it may have taken in the one before
				}
				f.locate(first, part[j].Pos)
			}
		}
		f.closeWindow()
	}
	f.finishPass()
	f.lowered = true
	if f.Chip.Is(gcn.LDSNeedsM0) {
		f.initializeM0()
	}
	return f.checkTemporary()
}

func (f *lowering) lower(in *mir.Instr) {
	if f.sheetChanged && gcn.Describe(in.Op).Is(gcn.Branches|gcn.Ends) {
		f.closeWindow()
	}
	switch in.Op {
	case mir.Entry, gcn.Keep, gcn.SchedBarrier, gcn.SchedGroup:
	case mir.Move:
		f.emitMove(in.Operands[0], in.Operands[1])
	case gcn.VMovB32, gcn.SMovB32, gcn.SMovB64, gcn.SMovMask:
		if in.NumDefs == 0 || in.Flags != 0 || !sameRegisters(&in.Operands[0], &in.Operands[1]) {
			f.lowerOrdinary(in)
		}
	case mir.Swap:
		f.emitSwap(in.Operands[0], in.Operands[1])
	case mir.Spill:
		f.lowerSpill(toMemory, in)
	case mir.Reload:
		f.lowerSpill(toRegister, in)
	case gcn.SymbolAddress:
		f.lowerSymbolAddress(in)
	case gcn.Call:
		f.emitCall(in.Uses()[0], in.Uses()[1:])
	case gcn.DivergentCall:
		f.lowerDivergentCall(in)
	case gcn.TailJump:
		f.lowerTailJump(in)
	case gcn.Waterfall:
		f.lowerWaterfall(in)
	case gcn.IndexedRead, gcn.IndexedWrite:
		f.lowerIndexed(in)
	case gcn.Abort:
		f.lowerAbort()
	case gcn.Return:
		f.sheetChanged = false
		f.emitEpilogue()
		f.emit(gcn.SSetpcB64, mir.Regs(gcn.ReturnAddress, 2))
	default:
		f.lowerOrdinary(in)
	}
}

func (f *lowering) lowerIndexed(in *mir.Instr) {
	move, mode := gcn.VMovrelsB32, mir.Imm(gcn.IndexSource)
	if in.Op == gcn.IndexedWrite {
		move, mode = gcn.VMovreldB32, mir.Imm(gcn.IndexDestination)
	}
	index, operands := in.Operands[1], slices.Delete(slices.Clone(in.Operands), 1, 2)
	if !f.Chip.Has(gcn.SSetGprIdxOn) {
		f.emit(gcn.SMovB32, reg(gcn.M0), index)
		f.emit(move, operands...)
		return
	}
	f.emit(gcn.SSetGprIdxOn, index, mode)
	f.emit(move, operands...)
	f.emit(gcn.SSetGprIdxOff)
}

// lowerAbort does the trap handler's work: it sends the queue's doorbell to the host in an interrupt that
// asks for an abort. Nothing runs afterwards, so any register will do. A debugger finds M0 as it was.
func (f *lowering) lowerAbort() {
	const doorbellMask, abortBit, haltForGood = 0x3ff, 10, 5
	message, m0, savedM0 := reg(gcn.S(0)), reg(gcn.M0), reg(gcn.TrapTemporary)
	f.emit(gcn.SSendmsgRtnB32, message, mir.Imm(gcn.MessageGetDoorbell))
	f.emit(gcn.SMovB32, savedM0, m0)
	f.emit(gcn.SAndB32, message, message, mir.Imm(doorbellMask))
	f.emit(gcn.SBitset1B32, message, mir.Imm(abortBit), message)
	f.emit(gcn.SMovB32, m0, message)
	f.emit(gcn.SSendmsg, mir.Imm(gcn.MessageInterrupt))
	f.emit(gcn.SMovB32, m0, savedM0)

	halted := f.newLabel()
	f.emitLabel(halted)
	f.emit(gcn.SSethalt, mir.Imm(haltForGood))
	f.emit(gcn.SBranch, labelOperand(halted))
}

// lowerOrdinary gives an instruction the definition that an InPlace use stands for, and brings
// the old value of a tied one into its destination.
func (f *lowering) lowerOrdinary(in *mir.Instr) {
	info := gcn.Describe(in.Op)
	if int(in.NumDefs) < len(info.Defs) && slices.ContainsFunc(in.Operands, isInPlace) {
		var buffer [8]mir.Operand
		dest := mir.Regs(in.Operands[slices.IndexFunc(in.Operands, isInPlace)].Reg, f.Chip.Size(info.Defs[0].Type))
		whole := *in
		whole.NumDefs = uint8(len(info.Defs))
		whole.Operands = f.mir.NewInstr(in.Op, 0, append(append(buffer[:0], dest), in.Operands...)...).Operands
		f.out = append(f.out, whole)
		return
	}
	if info.Is(gcn.Tied) {
		old := &in.Operands[len(in.Operands)-1]
		f.emitMove(in.Operands[0], *old)
		*old = in.Operands[0]
	}
	f.out = append(f.out, *in)
}

func isInPlace(o mir.Operand) bool { return o.Constraint&mir.InPlace != 0 }

// lowerWaterfall repeats a buffer access for each distinct descriptor and base, with the lanes that have those.
func (f *lowering) lowerWaterfall(in *mir.Instr) {
	const temporaries = 5
	results, own := in.Defs()[:in.NumDefs-temporaries], in.Defs()[in.NumDefs-temporaries:]
	base, descriptor, all, left, same := own[0], own[1], own[2], own[3], own[4]
	uses, rest := in.Uses()[:len(in.Uses())-3], in.Uses()[len(in.Uses())-3:]
	exec := f.Chip.Exec()

	f.emit(gcn.SMovMask, all, exec)
	loop := f.newLabel()
	f.emitLabel(loop)
	f.emit(gcn.SMovMask, left, exec)
	for i, scalar := range [...]mir.Operand{base, descriptor} {
		for dword := range mir.Reg(scalar.Size) {
			first, each := reg(scalar.Reg+dword), reg(rest[i].Reg+dword)
			f.emit(gcn.VReadfirstlaneB32, first, each)
			f.emit(gcn.VCmpEqU32, same, first, each)
			f.emit(gcn.SAndMask, exec, exec, same)
		}
	}
	access := f.mir.NewInstr(mir.Op(rest[2].Imm), len(results), slices.Concat(results, uses, own[:2])...)
	access.Flags = in.Flags
	gcn.ByteOffset.Set(&access, gcn.ByteOffset.Of(in))
	f.lowerOrdinary(&access)
	f.emit(gcn.SAndn2Mask, exec, left, exec)
	f.emit(gcn.SCbranchExecnz, labelOperand(loop))
	f.emit(gcn.SMovMask, exec, all)
}

// initializeM0 sets M0 to its greatest value before the accesses that it bounds: once, unless
// something else writes it.
func (f *lowering) initializeM0() {
	var needed, clobbered bool
	for i := range f.code {
		needed = needed || needsM0(&f.code[i])
		clobbered = clobbered || clobbersM0(&f.code[i])
	}
	if !needed {
		return
	}
	ready := false
	for i := range f.code {
		in := &f.code[i]
		leavesEntry := i > 0 && (in.Op == gcn.Label || gcn.Describe(in.Op).Is(gcn.Branches))
		if !ready && (needsM0(in) || leavesEntry && !clobbered) {
			f.emit(gcn.SMovB32, reg(gcn.M0), imm32(-1))
			ready = true
		}
		if clobbered && (in.Op == gcn.Label || clobbersM0(in)) {
			ready = false
		}
		f.out = append(f.out, *in)
	}
	f.finishPass()
}

func needsM0(in *mir.Instr) bool {
	info := gcn.Describe(in.Op)
	return info.Format == gcn.DS && info.Is(gcn.Loads|gcn.Stores) || mayReachLDS(in)
}

// mayReachLDS reports whether an instruction is a flat access to an address of any kind.
func mayReachLDS(in *mir.Instr) bool {
	return gcn.Describe(in.Op).Format == gcn.Flat && in.Flags&gcn.OnlyGlobal == 0
}

func clobbersM0(in *mir.Instr) bool {
	return in.Op == gcn.SSwappcB64 || in.Op == gcn.InlineAsm || touches(in.Defs(), gcn.M0, 1)
}
