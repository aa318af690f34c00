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
	valuWroteVGPR       // noted only where some instruction could mind
	saluWroteM0
	wideStoreData // a store of more than 64 bits has yet to read the registers
	setRegister
	transWrote
	partWritten // of a VGPR, whose other bytes were kept
	dotWrote
	doubleProduct // an MFMA of doubles was issued
	productWrote  // an MFMA; see productStates
	numHazardEvents
)

// hazard is a row of the table: an instruction that is affected needs so many wait states after the event.
type hazard struct {
	states   uint8
	on       gcn.Feature // the chips that have it, beside gcn.WaitStateHazards
	affected func(in *mir.Instr, past fact) bool
}

const everywhere, cdna, gfx942 = 0, gcn.Accumulators, gcn.ForwardingHazards

// hazards lists those of the chips with gcn.WaitStateHazards. For each event the longest comes first.
// Inline assembly may hold any instruction, so it is affected wherever one could be.
var hazards = [numHazardEvents][]hazard{
	valuWroteSGPR: {
		{5, everywhere, func(in *mir.Instr, past fact) bool {
			return (isVMEM(in) || in.Op == gcn.InlineAsm) && past.isIn(in.Uses())
		}},
		{5, everywhere, func(in *mir.Instr, past fact) bool { return gcn.IsDPP(in) && past.reg == gcn.EXEC }},
		{4, cdna, func(in *mir.Instr, past fact) bool {
			return gcn.Describe(in.Op).Is(gcn.CrossesLanes) && past.reg == gcn.EXEC
		}},
		{4, everywhere, func(in *mir.Instr, past fact) bool { return takesLaneNumber(in) && past.isIn(in.Uses()[1:2]) }},
		{4, everywhere, func(in *mir.Instr, past fact) bool {
			return gcn.Describe(in.Op).Is(gcn.ImpliesVCC) && past.isIn(in.Operands[len(in.Operands)-1:])
		}},
		// The other function's first instruction may address memory with a register that this one
		// restores or passes. The jump is one state, and a callee starts with a wait, which is another.
		{4, everywhere, func(in *mir.Instr, past fact) bool { return in.Op == gcn.SSetpcB64 && gcn.CalleeSaved(past.reg) }},
		{3, everywhere, func(in *mir.Instr, past fact) bool { return leavesFunction(in) && past.isIn(in.Uses()[1:]) }},
		{2, gfx942, valuReads},
	},
	valuWroteVGPR: {
		{2, everywhere, func(in *mir.Instr, past fact) bool { return gcn.IsDPP(in) && past.isIn(in.Uses()) }},
		{2, cdna, func(in *mir.Instr, past fact) bool {
			return (isProduct(in) || in.Op == gcn.InlineAsm) && past.isIn(in.Uses())
		}},
		{1, gfx942, func(in *mir.Instr, past fact) bool {
			return (in.Op == gcn.VReadlaneB32 || in.Op == gcn.VReadfirstlaneB32) && past.isIn(in.Uses())
		}},
	},
	saluWroteM0: {
		{1, everywhere, func(in *mir.Instr, _ fact) bool { return in.Op == gcn.InlineAsm || gcn.Describe(in.Op).Is(gcn.ReadsM0) }},
	},
	wideStoreData: {{2, gfx942, valuWrites}, {1, everywhere, valuWrites}},
	setRegister: {
		{2, everywhere, func(in *mir.Instr, _ fact) bool { return in.Op == gcn.SGetregB32 || setsRegister(in) }},
	},
	transWrote: {
		{1, gfx942, func(in *mir.Instr, past fact) bool {
			return valuReads(in, past) && !gcn.Describe(in.Op).Is(gcn.Transcendental)
		}},
	},
	partWritten: {
		{1, gfx942, func(in *mir.Instr, past fact) bool { return valuReads(in, past) || valuWrites(in, past) }},
	},
	// Only the same instruction can add to the result at once.
	dotWrote: {
		{3, cdna, func(in *mir.Instr, past fact) bool {
			if in.Op == past.op {
				return past.isIn(in.Uses()[:2])
			}
			return past.isIn(in.Operands) || leavesFunction(in)
		}},
	},
	doubleProduct: {
		{2, cdna, func(in *mir.Instr, _ fact) bool { return in.Op == gcn.VFmaF64 }},
		// On gfx90a it hides from an access that the instruction before wrote its source.
		{1, cdna, func(in *mir.Instr, _ fact) bool { return isVectorAccess(in) }},
	},
	productWrote: {{states: 19, affected: func(*mir.Instr, fact) bool { return false }}},
}

// productStates returns how long an instruction must follow an MFMA. Its addend is its result, so that covers both.
func productStates(chip *gcn.Chip, in *mir.Instr, past fact) uint8 {
	passes, isDouble := chip.Passes(past.op), gcn.Describe(past.op).Rate == gcn.DoubleRate
	switch {
	case !past.isIn(in.Operands) && !leavesFunction(in):
		return 0
	case isProduct(in) && !past.isIn(in.Uses()[:2]):
		addend := in.Uses()[2]
		if addend.Reg != past.reg || addend.Size != past.size {
			return passes + 1
		}
		// The matrix unit forwards a whole sum, but for the shortest products.
		if passes == 2 && chip.Is(gfx942) || passes == 4 && isDouble {
			return passes
		}
		return 0
	case isDouble && !gcn.Describe(in.Op).Format.IsVALU():
		return passes * 9 / 4
	}
	return passes + 3
}

func valuReads(in *mir.Instr, past fact) bool  { return mayBeVALU(in) && past.isIn(in.Uses()) }
func valuWrites(in *mir.Instr, past fact) bool { return mayBeVALU(in) && past.isIn(in.Defs()) }

func leavesFunction(in *mir.Instr) bool { return in.Op == gcn.SSwappcB64 || in.Op == gcn.SSetpcB64 }

func isProduct(in *mir.Instr) bool { return gcn.Describe(in.Op).Is(gcn.Matrix) }

func isVectorAccess(in *mir.Instr) bool { return isVMEM(in) || gcn.Describe(in.Op).Format == gcn.DS }

func isVMEM(in *mir.Instr) bool { return gcn.Describe(in.Op).Format.IsVMEM() }

func mayBeVALU(in *mir.Instr) bool {
	return gcn.Describe(in.Op).Format.IsVALU() || in.Op == gcn.InlineAsm
}

func takesLaneNumber(in *mir.Instr) bool {
	return in.Op == gcn.VReadlaneB32 || in.Op == gcn.VWritelaneB32
}

func setsRegister(in *mir.Instr) bool { return in.Op == gcn.SSetregB32 || in.Op == gcn.SSetregImm32B32 }

// recordHazardEvents notes the events that an instruction begins.
func recordHazardEvents(past *facts, in *mir.Instr, watchesVGPRs bool) {
	if mayBeVALU(in) {
		past.addOperands(valuWroteSGPR, in.Defs(), mir.Scalar)
	}
	if watchesVGPRs && mayBeVALU(in) {
		recordVectorResults(past, in)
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

func recordVectorResults(past *facts, in *mir.Instr) {
	addResult := func(e event) {
		past.add(fact{event: e, reg: in.Operands[0].Reg, size: in.Operands[0].Size, op: in.Op})
	}
	switch info := gcn.Describe(in.Op); {
	case info.Is(gcn.Matrix):
		addResult(productWrote)
		if info.Rate == gcn.DoubleRate {
			past.add(fact{event: doubleProduct})
		}
		return
	case info.Is(gcn.DotProduct):
		addResult(dotWrote)
	case info.Is(gcn.Transcendental):
		addResult(transWrote)
	case info.Is(gcn.WritesPart):
		addResult(partWritten)
	case in.Op == gcn.InlineAsm: // a tied output is among the uses
		past.addOperands(valuWroteVGPR, in.Uses(), mir.Vector)
		past.addOperands(partWritten, in.Operands, mir.Vector)
		past.add(fact{event: valuWroteSGPR, reg: gcn.EXEC, size: 2})
	}
	past.addOperands(valuWroteVGPR, in.Defs(), mir.Vector)
}

// ResolveHazards separates the instructions that the hardware does not keep apart by itself.
func ResolveHazards(f *Func) {
	if f.Chip.Is(gcn.WaitStateHazards) {
		watchesVGPRs := f.Chip.Is(cdna) || f.has(gcn.IsDPP)
		flowForward(f, func(state *flow, index int) { waitStateStep(state, index, watchesVGPRs) })
	}
	if !f.Chip.Is(gcn.WaitStateHazards) && f.has(needsVALUBefore) {
		flowForward(f, neighbourStep)
	}
	if f.Chip.Is(gcn.TransUseHazard) {
		flowForward(f, transStep)
	}
	if f.Chip.Is(gcn.Wave64Hazards) && f.Chip.WaveSize == 64 {
		flowForward(f, wave64Step)
	}
	if f.Chip.Is(gcn.SGPRReadHazard) {
		resolveSGPRHazards(f)
	}
}

func waitStateStep(f *flow, index int, watchesVGPRs bool) {
	in := &f.code[index]
	if in.Op == gcn.Label {
		f.out = append(f.out, *in)
		return
	}
	missing := missingStates(f.Chip, f.facts, in)
	if missing == 0 && f.Chip.Is(gcn.XNACK) && spoilsReplay(f.Func, in) {
		missing = 1
	}
	const longestNop = 8
	for left := int(missing); left > 0; left -= longestNop {
		f.emit(gcn.SNop, imm32(min(left, longestNop)-1))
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
	recordHazardEvents(&f.facts, in, watchesVGPRs)
}

func missingStates(chip *gcn.Chip, events facts, in *mir.Instr) (missing uint8) {
	for _, past := range events {
		if past.event == productWrote {
			missing = max(productStates(chip, in, past), past.age+missing) - past.age
		}
		for _, h := range hazards[past.event] {
			if h.states > past.age+missing && chip.Is(h.on) && h.affected(in, past) {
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
	kind := clauseKind(in)
	if kind == noClause {
		return false
	}
	const longestRun = 64 // a longer run is broken regardless, which keeps the search short
	length, hasLoad := 0, false
	for i := len(f.out) - 1; i >= 0; i-- {
		earlier := &f.out[i]
		if earlier.Op == gcn.Label {
			continue
		}
		if clauseKind(earlier) != kind {
			break
		}
		if length == 0 && in.NumDefs == 0 && earlier.NumDefs == 0 {
			return false // no load can precede a store in its run
		}
		length++
		hasLoad = hasLoad || earlier.NumDefs > 0
		if overlap(in.Defs(), earlier.Uses()) || overlap(earlier.Defs(), in.Uses()) ||
			overlap(earlier.Defs(), earlier.Uses()) || length == longestRun {
			return true
		}
	}
	return hasLoad && (info.Is(gcn.Stores) || overlap(in.Defs(), in.Uses()))
}
