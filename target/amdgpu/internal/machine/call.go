package machine

import (
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/regalloc"
	"minillc/target/amdgpu/internal/gcn"
)

// isNear reports whether the linker fixes a global's distance from the code. Another module may
// replace any other, so its address comes from the global offset table.
func isNear(g *ir.Global) bool {
	return g.DSOLocal || g.IsLocal() || g.Visibility != ir.DefaultVisibility && g.Linkage != ir.ExternWeak
}

// lowerSymbolAddress leaves a SymbolAddress for ExpandAddresses. Until then it stays
// one instruction, because the relocations assume that its parts are adjacent.
func (f *lowering) lowerSymbolAddress(in *mir.Instr) {
	dest, symbol := in.Operands[0], in.Operands[1]
	f.emit(gcn.SymbolAddress, dest, symbol)
	if !isNear(f.mir.Symbols[symbol.Imm]) {
		f.emit(gcn.SLoadDwordx2, dest, dest, mir.Operand{})
	}
}

// emitCall keeps the arguments as extra uses, since hazards reach into the callee.
func (f *lowering) emitCall(callee mir.Operand, arguments []mir.Operand) {
	var buffer [16]mir.Operand
	f.emit(gcn.SSwappcB64, append(append(buffer[:0], mir.Regs(gcn.ReturnAddress, 2), callee), arguments...)...)
	f.page = 0
}

// lowerTailJump keeps the arguments as extra uses, as emitCall does.
func (f *lowering) lowerTailJump(in *mir.Instr) {
	uses, stay := in.Uses(), 0
	f.closeWindow()
	if in.NumDefs > 0 {
		masks := uses[len(uses)-2:]
		uses, stay = uses[:len(uses)-2], f.newLabel()
		f.emit(gcn.SXorMask, in.Operands[0], masks[0], masks[1])
		f.emit(gcn.SCbranchScc1, labelOperand(stay))
	}
	f.emitEpilogue()
	f.emit(gcn.SSetpcB64, uses...)
	if in.NumDefs > 0 {
		f.emitLabel(stay)
	}
	f.page, f.sheet, f.sheetChanged = 0, 0, false
}

// A waterfall keeps pairs of SGPRs through its calls: two lane masks, and then the scalar arguments.
const (
	allLanes = iota
	lanesLeft
	waterfallMasks
)

// scalarPairs returns the aligned pairs that hold a call's scalar arguments. Each is an operand
// of both registers, or of the one that is an argument.
func scalarPairs(call *mir.Instr) (pairs []mir.Operand) {
	var used regalloc.RegSet
	for i := range call.Uses() {
		if o := &call.Uses()[i]; !gcn.IsVGPR(o) {
			used.Add(o.Reg, int(o.Size))
		}
	}
	for r := range used.All() {
		if r%2 == 1 && used.Has(r-1) {
			pairs[len(pairs)-1].Size = 2
		} else {
			pairs = append(pairs, reg(r))
		}
	}
	return pairs
}

// findStash lets a kernel's waterfalls use idle SGPRs that calls keep, which it need not save.
func (f *allocator) findStash() {
	isIdle := func(r mir.Reg) bool { return gcn.CalleeSaved(r) && !f.isReserved(r) && !f.scalars.Used.Has(r) }
	for r := gcn.BasePointer &^ 1; f.Frame.Kernel && int(r)+2 <= f.MaxSGPRs && 2*len(f.stash) < f.carriers.waterfall; r += 2 {
		if isIdle(r) && isIdle(r+1) && r != f.temporary {
			f.stash = append(f.stash, r)
		}
	}
	if 2*len(f.stash) == f.carriers.waterfall {
		f.carriers.waterfall = 0
	} else {
		f.stash = f.stash[:0]
	}
}

// transferPairs saves or restores a waterfall's pairs, from the one with the given number.
func (f *lowering) transferPairs(d direction, first int, pairs ...mir.Operand) {
	for i, o := range pairs {
		switch n := first + i; {
		case len(f.stash) == 0:
			for half := range int(o.Size) {
				f.transferScalar(d, o.Reg+mir.Reg(half), 2*n+half)
			}
		case d == toMemory:
			f.emitMove(mir.Regs(f.stash[n], int(o.Size)), o)
		default:
			f.emitMove(o, mir.Regs(f.stash[n], int(o.Size)))
		}
	}
}

// lowerDivergentCall calls each distinct callee in turn, with the lanes that want it. A callee keeps
// the inactive lanes of every VGPR, so only the scalar arguments have to be made again.
func (f *lowering) lowerDivergentCall(in *mir.Instr) {
	callees, arguments, pairs := in.Uses()[0], in.Uses()[1:], scalarPairs(in)
	exec, vcc, callee := f.Chip.Exec(), f.Chip.Vcc(), mir.Regs(gcn.ReturnAddress, 2)
	f.transferPairs(toMemory, allLanes, exec)
	f.transferPairs(toMemory, waterfallMasks, pairs...)

	loop := f.newLabel()
	f.emitLabel(loop)
	f.emit(gcn.VReadfirstlaneB32, reg(callee.Reg), reg(callees.Reg))
	f.emit(gcn.VReadfirstlaneB32, reg(callee.Reg+1), reg(callees.Reg+1))
	f.emit(gcn.VCmpEqU64, vcc, callee, callees)
	f.emit(gcn.SAndSaveexec, vcc, vcc)
	f.transferPairs(toMemory, lanesLeft, vcc)
	f.transferPairs(toRegister, waterfallMasks, pairs...)
	f.emitCall(callee, arguments)
	f.transferPairs(toRegister, lanesLeft, vcc)
	f.emit(gcn.SXorMask, exec, exec, vcc)
	f.emit(gcn.SCbranchExecnz, labelOperand(loop))

	f.transferPairs(toRegister, allLanes, vcc)
	f.emit(gcn.SMovMask, exec, vcc)
}
