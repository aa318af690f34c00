package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// CountRegisters finds what the finished function uses, for its descriptor and for its callers.
func CountRegisters(f *Func) {
	f.usage = hsa.Usage{FrameBytes: uint64(f.layout.size), SGPRSpills: f.scalars.Spills, VGPRSpills: f.vectors.Spills}
	for i := range f.code {
		if op := f.code[i].Op; op != gcn.Label && op != gcn.Anchor {
			f.usage.Instructions++
		}
		if amount, isShift := wideShiftAmount(&f.code[i]); isShift && f.Chip.Is(gcn.ShiftAmountBug) && amount%8 == 7 {
			f.usage.VGPRs = max(f.usage.VGPRs, int(amount-mir.FirstVector)+2)
		}
		for j := range f.code[i].Operands {
			if o := &f.code[i].Operands[j]; o.Kind == mir.Physical {
				count(&f.usage, o.Reg, int(o.Size))
			}
		}
	}
}

// wideShiftAmount returns the VGPR by which a 64-bit shift shifts.
func wideShiftAmount(in *mir.Instr) (amount mir.Reg, exists bool) {
	if in.Op != gcn.VLshlrevB64 && in.Op != gcn.VLshrrevB64 && in.Op != gcn.VAshrrevI64 {
		return 0, false
	}
	return in.Uses()[0].Reg, gcn.IsVGPR(&in.Uses()[0])
}

func count(usage *hsa.Usage, first mir.Reg, size int) {
	switch end := int(first) + size; {
	case first >= gcn.FirstAccumulator:
		usage.AGPRs = max(usage.AGPRs, end-int(gcn.FirstAccumulator))
	case first >= mir.FirstVector:
		usage.VGPRs = max(usage.VGPRs, end-int(mir.FirstVector))
		usage.Touched.Add(first, size)
	case first < gcn.VCC:
		usage.SGPRs = max(usage.SGPRs, end)
	case first&^1 == gcn.VCC:
		usage.VCC = true
	}
}
