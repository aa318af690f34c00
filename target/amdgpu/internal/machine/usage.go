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
		for j := range f.code[i].Operands {
			if o := &f.code[i].Operands[j]; o.Kind == mir.Physical {
				count(&f.usage, o.Reg, int(o.Size))
			}
		}
	}
}

func count(usage *hsa.Usage, first mir.Reg, size int) {
	switch end := int(first) + size; {
	case first >= mir.FirstVector:
		usage.VGPRs = max(usage.VGPRs, end-int(mir.FirstVector))
		usage.Touched.Add(first, size)
	case first < gcn.VCC:
		usage.SGPRs = max(usage.SGPRs, end)
	case first&^1 == gcn.VCC:
		usage.VCC = true
	}
}
