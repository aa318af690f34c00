package hsa

import "minillc/internal/tool/explain"

// Figures says what a function takes together with all that it calls, given the code of each of p.Defined.
func (p *Program) Figures(f *Function, code []Code) []explain.Figure {
	r, own := p.sumResources(code)[f.component], code[f.Number]
	if f.Kernel {
		r = p.kernelResources(f, r)
	}
	figures := []explain.Figure{
		{Name: "VGPRs", Value: r.vgprs, Limit: f.MaxVGPRs, Meaning: "Vector registers: a dword for each lane. Those of its callees count too."},
		{Name: "SGPRs", Value: p.totalSGPRs(f, r), Meaning: "Scalar registers: a dword for the whole wave. VCC and the like count too."},
		{Name: "spills", Value: own.SGPRSpills + own.VGPRSpills, Meaning: "Stores of values for which there was no register."},
		{Name: "bytes of scratch", Value: int(r.stackBytes), Meaning: "The stack of each lane, for allocas, spills and calls."},
	}
	if !f.Kernel {
		return figures
	}
	return append(figures,
		explain.Figure{Name: "bytes of LDS", Value: int(f.Entry.LDSSize),
			Meaning: "Memory that the work-group shares."},
		explain.Figure{
			Name: "waves of occupancy", Value: p.occupancy(f, r), Limit: p.chip.MaxWaves,
			Meaning: "How many waves one SIMD has the registers for. While one waits for memory, another runs.",
		})
}
