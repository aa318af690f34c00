package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// On chips with gcn.TransUseHazard, the result of a transcendental is not interlocked.
// A fact's age counts the vector ALU instructions since.
const (
	latestTrans   event = iota // the result of the latest transcendental
	previousTrans              // and of the one before it
)

const transLifetime = 6 // vector instructions after which a result is safe

func transStep(f *flow, index int) {
	in := &f.code[index]
	info := gcn.Describe(in.Op)
	if info.Format.IsVALU() || in.Op == gcn.InlineAsm {
		for _, past := range f.facts {
			if touches(in.Uses(), past.reg, past.size) {
				f.emit(gcn.SWaitcntDepctr, mir.Imm(gcn.AwaitVGPRWrites))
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
