package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// A hazard is a pair of instructions that the hardware does not keep apart by itself. The compiler must put
// wait states between them: each other instruction is one, and s_nop N is N+1.

// The events that can begin a hazard. A fact's age counts the wait states since.
const (
	valuWroteSGPR event = iota
	valuWroteVGPR       // noted only in a function that has DPP
	saluWroteM0
	wideStoreData // a store of more than 64 bits has yet to read the registers
	setRegister
	numHazardEvents
)

// hazard is a row of the table: an instruction that is affected needs so many wait states after the event.
type hazard struct {
	states   uint8
	affected func(in *mir.Instr, past fact) bool
}

// hazards lists those of the chips with gcn.WaitStateHazards. For each event the longest comes first.
// Inline assembly may hold any instruction, so it is affected wherever one could be.
var hazards = [numHazardEvents][]hazard{
	valuWroteSGPR: {
		{5, func(in *mir.Instr, past fact) bool {
			return (isVMEM(in) || in.Op == gcn.InlineAsm) && past.isIn(in.Uses())
		}},
		{5, func(in *mir.Instr, past fact) bool { return isDPP(in) && past.reg == gcn.EXEC }},
		{4, func(in *mir.Instr, past fact) bool { return takesLaneNumber(in) && past.isIn(in.Uses()[1:2]) }},
		{4, func(in *mir.Instr, past fact) bool {
			return gcn.Describe(in.Op).Is(gcn.ImpliesVCC) && past.isIn(in.Operands[len(in.Operands)-1:])
		}},
		// The other function's first instruction may address memory with a register that this one
		// restores or passes. The jump is one state, and a callee starts with a wait, which is another.
		{4, func(in *mir.Instr, past fact) bool { return in.Op == gcn.SSetpcB64 && gcn.CalleeSaved(past.reg) }},
		{3, func(in *mir.Instr, past fact) bool {
			return (in.Op == gcn.SSwappcB64 || in.Op == gcn.SSetpcB64) && past.isIn(in.Uses()[1:])
		}},
	},
	valuWroteVGPR: {
		{2, func(in *mir.Instr, past fact) bool { return isDPP(in) && past.isIn(in.Uses()) }},
	},
	saluWroteM0: {
		{1, func(in *mir.Instr, _ fact) bool { return in.Op == gcn.InlineAsm || gcn.Describe(in.Op).Is(gcn.ReadsM0) }},
	},
	wideStoreData: {
		{1, func(in *mir.Instr, past fact) bool { return mayBeVALU(in) && past.isIn(in.Defs()) }},
	},
	setRegister: {
		{2, func(in *mir.Instr, _ fact) bool { return in.Op == gcn.SGetregB32 || setsRegister(in) }},
	},
}

func isVMEM(in *mir.Instr) bool { return gcn.Describe(in.Op).Format.IsVMEM() }

func isDPP(in *mir.Instr) bool {
	return gcn.Describe(in.Op).Payload == mir.PayloadKind(gcn.LanePattern)
}

func mayBeVALU(in *mir.Instr) bool {
	return gcn.Describe(in.Op).Format.IsVALU() || in.Op == gcn.InlineAsm
}

func takesLaneNumber(in *mir.Instr) bool {
	return in.Op == gcn.VReadlaneB32 || in.Op == gcn.VWritelaneB32
}

func setsRegister(in *mir.Instr) bool { return in.Op == gcn.SSetregB32 || in.Op == gcn.SSetregImm32B32 }

// recordHazardEvents notes the events that an instruction begins.
func recordHazardEvents(past *facts, in *mir.Instr, hasDPP bool) {
	if hasDPP && mayBeVALU(in) {
		past.addOperands(valuWroteVGPR, in.Defs(), mir.Vector)
	}
	if hasDPP && in.Op == gcn.InlineAsm {
		past.addOperands(valuWroteVGPR, in.Uses(), mir.Vector) // a tied output is among these
		past.add(fact{event: valuWroteSGPR, reg: gcn.EXEC, size: 2})
	}
	if mayBeVALU(in) {
		past.addOperands(valuWroteSGPR, in.Defs(), mir.Scalar)
	}
	switch info := gcn.Describe(in.Op); {
	case info.Format.IsSALU() && touches(in.Defs(), gcn.M0, 1):
		past.add(fact{event: saluWroteM0})
	case setsRegister(in):
		past.add(fact{event: setRegister})
	case info.Format.IsVMEM() && info.Is(gcn.Stores) && in.Uses()[1].Size > 2:
		past.addOperands(wideStoreData, in.Uses()[1:2], mir.Vector)
	}
}

// ResolveHazards separates the instructions that the hardware does not keep apart by itself.
func ResolveHazards(f *Func) {
	if f.Chip.Is(gcn.WaitStateHazards) {
		hasDPP := f.has(isDPP)
		flowForward(f, func(state *flow, index int) { waitStateStep(state, index, hasDPP) })
	}
	if !f.Chip.Is(gcn.WaitStateHazards) && f.has(needsVALUBefore) {
		flowForward(f, neighbourStep)
	}
	if f.Chip.Is(gcn.TransUseHazard) {
		flowForward(f, transStep)
	}
}

func waitStateStep(f *flow, index int, hasDPP bool) {
	in := &f.code[index]
	if in.Op == gcn.Label {
		f.out = append(f.out, *in)
		return
	}
	missing := missingStates(f.facts, in)
	if missing == 0 && f.Chip.Is(gcn.XNACK) && spoilsReplay(f.Func, in) {
		missing = 1
	}
	if missing > 0 {
		f.emit(gcn.SNop, imm32(int(missing)-1))
	}
	f.out = append(f.out, *in)
	passed := missing
	if in.Op != gcn.InlineAsm { // which may be empty
		passed++
	}
	f.facts.update(func(past *fact) bool {
		past.age += passed
		return past.age < hazards[past.event][0].states
	})
	recordHazardEvents(&f.facts, in, hasDPP)
}

func missingStates(events facts, in *mir.Instr) (missing uint8) {
	for _, past := range events {
		for _, h := range hazards[past.event] {
			if h.states > past.age+missing && h.affected(in, past) {
				missing = h.states - past.age
			}
		}
	}
	return missing
}

// spoilsReplay reports whether an access may not join the run of accesses that ends f.out. After a
// fault the whole run is repeated, so none may overwrite what another reads, in registers or memory.
func spoilsReplay(f *Func, in *mir.Instr) bool {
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
