package machine

import (
	"slices"

	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// gfx11 runs a wave of 64 as two halves, and has two hazards between them. A fact's age counts vector instructions.
const (
	readAsMask        event = iota // an SGPR, which is not interlocked against its next write
	writtenSinceEXEC               // a VGPR
	writtenBeforeEXEC              // one that was written just before the scalar unit last wrote EXEC
)

const (
	justBeforeEXEC  = 2
	forwardedWithin = 8
)

func wave64Step(f *flow, index int) {
	in := &f.code[index]
	info := gcn.Describe(in.Op)
	reads := func(e event) bool {
		return slices.ContainsFunc(f.facts, func(past fact) bool { return past.event == e && past.isIn(in.Uses()) })
	}
	// Forwarding goes wrong if the sources were written on both sides of a change of EXEC.
	mixesSources := mayBeVALU(in) && reads(writtenBeforeEXEC) && reads(writtenSinceEXEC)
	if mixesSources {
		f.emit(gcn.SWaitcntDepctr, mir.Imm(gcn.AwaitVGPRWrites))
	}
	f.out = append(f.out, *in)
	if info.Format.IsVALU() && len(info.Sources) > 0 && info.Sources[len(info.Sources)-1].Type == gcn.Mask {
		f.facts.addOperands(readAsMask, in.Operands[len(in.Operands)-1:], mir.Scalar)
	}

	overwritesMask, writesEXEC := false, info.Is(gcn.WritesEXEC) || touches(in.Defs(), gcn.EXEC, 2)
	f.facts.update(func(past *fact) bool {
		if past.event == readAsMask {
			isOverwritten := past.isIn(in.Defs()) && info.Format != gcn.SMEM
			overwritesMask = overwritesMask || isOverwritten
			return !isOverwritten || !touches(in.Defs(), past.reg, 1) || !touches(in.Defs(), past.reg+1, 1)
		}
		if info.Format.IsVALU() {
			past.age++
		}
		if writesEXEC && past.age <= justBeforeEXEC {
			past.event = writtenBeforeEXEC
		}
		return past.age <= forwardedWithin && !mixesSources && !isVectorAccess(in)
	})
	if overwritesMask && mayBeVALU(in) {
		f.emit(gcn.SWaitcntDepctr, mir.Imm(gcn.AwaitVALUSGPRWrites&gcn.AwaitVALUVCCWrites))
	}
	if overwritesMask && !info.Format.IsVALU() {
		f.emit(gcn.SWaitcntDepctr, mir.Imm(gcn.AwaitSALUWrites))
	}
	if mayBeVALU(in) {
		f.facts.addOperands(writtenSinceEXEC, in.Defs(), mir.Vector)
	}
}
