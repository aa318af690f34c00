package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// On gfx12, once the vector unit has read a pair of SGPRs, the hardware no longer makes their readers wait for
// their writers. The events are the writes that may still be on their way.
const (
	bySALU event = iota
	byVALU
	vccByVALU
)

var awaits = [...]int64{bySALU: gcn.AwaitSALUWrites, byVALU: gcn.AwaitVALUSGPRWrites, vccByVALU: gcn.AwaitVALUVCCWrites}

// exposure holds, by pair, the index of the first instruction that the vector unit may have read it before.
type exposure [gcn.VCC/2 + 1]int

func resolveSGPRHazards(f *Func) {
	exposed := findExposure(f)
	flowForward(f, func(state *flow, index int) { exposed.step(state, index) })
}

// findExposure takes a read in a loop to come at the start of the outermost one.
func findExposure(f *Func) *exposure {
	exposed := new(exposure)
	if !f.Frame.Kernel {
		return exposed // the caller may have read any
	}
	// earliest[i] is the first instruction that can run after instruction i.
	places, earliest := make([]int, f.labels), make([]int, len(f.code)+1)
	for i := range f.code {
		if f.code[i].Op == gcn.Label {
			places[gcn.LabelNumber.Of(&f.code[i])] = i
		}
	}
	earliest[len(f.code)] = len(f.code)
	for i := len(f.code) - 1; i >= 0; i-- {
		earliest[i] = min(i, earliest[i+1])
		if in := &f.code[i]; gcn.Describe(in.Op).Is(gcn.Branches) {
			earliest[i] = min(earliest[i], places[targetOf(in)])
		}
	}
	for pair := range exposed {
		exposed[pair] = len(f.code)
	}
	for i := range f.code {
		in := &f.code[i]
		earliest[i] = earliest[earliest[i]]
		if in.Op == gcn.SSwappcB64 || in.Op == gcn.InlineAsm {
			for pair := range exposed {
				exposed[pair] = min(exposed[pair], earliest[i])
			}
		}
		for _, o := range in.Uses() {
			if o.Kind == mir.Physical && int(o.Reg/2) < len(exposed) && gcn.Describe(in.Op).Format.IsVALU() {
				exposed[o.Reg/2] = min(exposed[o.Reg/2], earliest[i])
			}
		}
	}
	return exposed
}

func (exposed *exposure) step(f *flow, index int) {
	in := &f.code[index]
	format := gcn.Describe(in.Op).Format
	if format == gcn.SMEM || format == gcn.Buffer {
		f.facts = f.facts[:0] // these wait for all such writes
	}
	if isVectorAccess(in) || format == gcn.SMEM {
		f.out = append(f.out, *in)
		return
	}
	// What comes after a call, or is inside inline assembly, cannot be seen.
	needsAll, awaited := leavesFunction(in) || in.Op == gcn.InlineAsm, int64(gcn.AwaitNothing)
	var done [len(awaits)]bool
	done[byVALU] = !needsAll && !format.IsVALU() && touches(in.Uses(), gcn.S(0), uint8(gcn.VCC))
	for _, past := range f.facts {
		if !needsAll && !past.isIn(in.Uses()) {
			continue
		}
		// The scalar unit waits for the vector unit by itself.
		if needsAll || past.event == bySALU || format.IsVALU() {
			awaited &= awaits[past.event]
		}
		done[past.event] = true
	}
	if awaited != gcn.AwaitNothing {
		f.emit(gcn.SWaitcntDepctr, mir.Imm(awaited))
	}
	f.facts.update(func(past *fact) bool { return !done[past.event] })
	f.out = append(f.out, *in)

	for _, o := range in.Defs() {
		if o.Kind != mir.Physical || int(o.Reg/2) >= len(exposed) || exposed[o.Reg/2] > index ||
			in.Op == gcn.SSwappcB64 {
			continue
		}
		if !format.IsVALU() {
			f.facts.add(fact{event: bySALU, reg: o.Reg, size: o.Size})
		}
		if mayBeVALU(in) && o.Reg&^1 == gcn.VCC {
			f.facts.add(fact{event: vccByVALU, reg: gcn.VCC, size: 2})
		} else if mayBeVALU(in) {
			f.facts.add(fact{event: byVALU, reg: o.Reg, size: o.Size})
		}
	}
}
