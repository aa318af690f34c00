package hsa

import "minillc/internal/core/pipeline"

// Report gives each defined function's resources, as Print states them.
func (p *Program) Report(code []Code, report func(pipeline.Resources)) {
	sums := p.sumResources(code)
	for _, f := range p.Defined {
		r, out := sums[f.component], pipeline.Resources{Name: f.Name, Symbol: SymbolName(f.Global), Kernel: f.Kernel}
		if f.Kernel {
			r = p.kernelResources(f, r)
			out.SharedBytes, out.Occupancy = int64(f.Entry.LDSSize), p.occupancy(f, r)
		}
		out.VGPRs, out.SGPRs = r.vectorRegisters(), p.totalSGPRs(f, r)
		out.PrivateBytes, out.DynamicStack = int64(r.stackBytes), r.hasDynamicStack()
		report(out)
	}
}
