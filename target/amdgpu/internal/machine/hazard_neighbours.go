package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// On RDNA, a few pairs of vector instructions need another one between them. Scalar instructions do not count.
const (
	matrixResult     event = iota // the latest vector instruction was a product into these registers
	comparedIntoEXEC              // it may have been a v_cmpx, in inline assembly
)

func isPermlane(in *mir.Instr) bool {
	return in.Op == gcn.VPermlane16B32 || in.Op == gcn.VPermlanex16B32 || in.Op == gcn.VPermlane64B32
}

func needsVALUBefore(in *mir.Instr) bool { return isProduct(in) || isPermlane(in) }

func neighbourStep(f *flow, index int) {
	in := &f.code[index]
	info := gcn.Describe(in.Op)
	for _, past := range f.facts {
		if past.event == matrixResult && info.Is(gcn.Matrix) && past.isIn(in.Uses()[:2]) {
			f.emit(gcn.VNop)
			break
		}
		if past.event == comparedIntoEXEC && isPermlane(in) {
			source := in.Uses()[0]
			f.emit(gcn.VMovB32, source, source) // the hardware drops a v_nop too early for this
			break
		}
	}
	f.out = append(f.out, *in)
	if info.Format.IsVALU() {
		f.facts = f.facts[:0]
	}
	if info.Is(gcn.Matrix) {
		f.facts.addOperands(matrixResult, in.Defs(), mir.Vector)
	}
	if in.Op == gcn.InlineAsm && f.Chip.Is(gcn.PermlaneHazard) {
		f.facts.add(fact{event: comparedIntoEXEC})
	}
}
