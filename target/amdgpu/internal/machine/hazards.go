package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// The events of ResolveHazards. With WaitStateHazards, a fact's age counts wait states: one for
// each instruction since. With TransUseHazard, it counts vector ALU instructions.
const (
	valuWroteSGPR event = iota
	saluWroteM0
	wideStoreData // a store of more than 64 bits has yet to read the registers
	setRegister
	latestTrans   // the result of the latest transcendental
	previousTrans // and of the one before it
)

// waitStates is the most that any instruction needs after each event.
var waitStates = [...]uint8{valuWroteSGPR: 5, saluWroteM0: 1, wideStoreData: 1, setRegister: 2}

const (
	laneSelectStates = 4 // between writing an SGPR and using it as a lane number, or VCC in v_div_fmas
	transLifetime    = 6 // vector instructions after which a transcendental's result is safe
	// waitForVALU is the operand of s_waitcnt_depctr with va_vdst(0) and no other field.
	waitForVALU = 0x0f9f
)

// ResolveHazards separates the instructions that the hardware does not keep apart by itself.
func (f *Func) ResolveHazards() {
	if f.Chip.Is(gcn.WaitStateHazards) {
		f.flowForward(f.waitStateStep)
	}
	if f.Chip.Is(gcn.TransUseHazard) {
		f.flowForward(f.transStep)
	}
}

func (f *Func) waitStateStep(index int) {
	in := &f.code[index]
	if in.Op == gcn.Label {
		f.out = append(f.out, *in)
		return
	}
	missing := 0
	for _, past := range f.facts {
		missing = max(missing, statesNeeded(past, in)-int(past.age))
	}
	if missing == 0 && f.Chip.Is(gcn.XNACK) && f.spoilsReplay(in) {
		missing = 1
	}
	if missing > 0 {
		f.emit(gcn.SNop, imm32(missing-1))
	}
	f.out = append(f.out, *in)
	if in.Op != gcn.InlineAsm { // which may be empty
		missing++
	}
	f.facts.update(func(past *fact) bool {
		past.age += uint8(missing)
		return past.age < waitStates[past.event]
	})

	info := gcn.Describe(in.Op)
	if info.Format.IsVALU() || in.Op == gcn.InlineAsm {
		f.facts.addOperands(valuWroteSGPR, in.Defs(), mir.Scalar)
	}
	switch {
	case info.Format.IsSALU() && touches(in.Defs(), gcn.M0, 1):
		f.facts.add(fact{event: saluWroteM0})
	case in.Op == gcn.SSetregB32 || in.Op == gcn.SSetregImm32B32:
		f.facts.add(fact{event: setRegister})
	case info.Format.IsVMEM() && info.Is(gcn.Stores) && in.Uses()[1].Size > 2:
		f.facts.addOperands(wideStoreData, in.Uses()[1:2], mir.Vector)
	}
}

// statesNeeded returns the wait states that must lie between an event and an instruction.
func statesNeeded(past fact, in *mir.Instr) int {
	info, isAssembly := gcn.Describe(in.Op), in.Op == gcn.InlineAsm
	var affected bool
	switch past.event {
	case valuWroteSGPR:
		return statesAfterSGPRWrite(past, in)
	case saluWroteM0:
		affected = isAssembly
	case wideStoreData:
		affected = (info.Format.IsVALU() || isAssembly) && touches(in.Defs(), past.reg, past.size)
	case setRegister:
		affected = in.Op == gcn.SGetregB32 || in.Op == gcn.SSetregB32 || in.Op == gcn.SSetregImm32B32
	}
	if affected {
		return int(waitStates[past.event])
	}
	return 0
}

func statesAfterSGPRWrite(past fact, in *mir.Instr) int {
	info, uses, toMemory := gcn.Describe(in.Op), in.Uses(), int(waitStates[valuWroteSGPR])
	reads := func(operands []mir.Operand) bool { return touches(operands, past.reg, past.size) }
	switch {
	case (info.Format.IsVMEM() || in.Op == gcn.InlineAsm) && reads(uses):
		return toMemory
	case (in.Op == gcn.VReadlaneB32 || in.Op == gcn.VWritelaneB32) && reads(uses[1:2]),
		info.Is(gcn.ImpliesVCC) && reads(uses[len(uses)-1:]):
		return laneSelectStates
	// The other function's first instruction may address memory with a register that this one
	// passes or restores. A callee starts with a wait, which is one more state.
	case in.Op == gcn.SSwappcB64 && reads(uses[1:]):
		return toMemory - 2
	case in.Op == gcn.SSetpcB64 && gcn.CalleeSaved(past.reg):
		return toMemory - 1
	}
	return 0
}

// spoilsReplay reports whether an access may not join the run of accesses that ends f.out. After a
// fault the whole run is repeated, so none may overwrite what another reads, in registers or memory.
func (f *Func) spoilsReplay(in *mir.Instr) bool {
	info := gcn.Describe(in.Op)
	if info.Format != gcn.SMEM && !info.Format.IsVMEM() {
		return false
	}
	const longestRun = 64 // a longer run is broken regardless, which keeps the search short
	length, hasLoad := 0, false
	for i := len(f.out) - 1; i >= 0; i-- {
		earlier := &f.out[i]
		if earlier.Op == gcn.Label {
			continue
		}
		if format := gcn.Describe(earlier.Op).Format; format != info.Format && !(format.IsVMEM() && info.Format.IsVMEM()) {
			break
		}
		if length == 0 && in.NumDefs == 0 && earlier.NumDefs == 0 {
			return false // no load can precede a store in its run
		}
		length++
		hasLoad = hasLoad || earlier.NumDefs > 0
		if overlap(in.Defs(), earlier.Uses()) || overlap(earlier.Defs(), in.Uses()) || overlap(earlier.Defs(), earlier.Uses()) || length == longestRun {
			return true
		}
	}
	return hasLoad && (info.Is(gcn.Stores) || overlap(in.Defs(), in.Uses()))
}

func (f *Func) transStep(index int) {
	in := &f.code[index]
	info := gcn.Describe(in.Op)
	if info.Format.IsVALU() || in.Op == gcn.InlineAsm {
		for _, past := range f.facts {
			if touches(in.Uses(), past.reg, past.size) {
				f.emit(gcn.SWaitcntDepctr, mir.Imm(waitForVALU))
				f.facts = f.facts[:0]
				break
			}
		}
	}
	f.out = append(f.out, *in)
	switch isTrans := info.Is(gcn.Transcendental); {
	case info.Format.IsVMEM() || info.Format == gcn.DS: // they wait for the vector ALU
		f.facts = f.facts[:0]
	case info.Format.IsVALU():
		f.facts.update(func(past *fact) bool {
			past.age++
			if isTrans {
				past.event++
			}
			return past.age < transLifetime && past.event <= previousTrans
		})
		if isTrans {
			f.facts.addOperands(latestTrans, in.Defs(), mir.Vector)
		}
	}
}
