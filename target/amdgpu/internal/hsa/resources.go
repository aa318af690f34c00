package hsa

import (
	"minillc/internal/core/ir"
	"minillc/target/amdgpu/internal/gcn"
)

// resources is what a function takes together with all that it calls.
type resources struct {
	vgprs, agprs, sgprs int
	vcc                 bool
	stackBytes          uint64
	// The stack is larger than stackBytes by an unknown amount if either of these is set.
	unknownCalls, dynamicAlloca bool
}

func (r *resources) cover(other resources) {
	*r = resources{
		max(r.vgprs, other.vgprs), max(r.agprs, other.agprs), max(r.sgprs, other.sgprs), r.vcc || other.vcc,
		max(r.stackBytes, other.stackBytes),
		r.unknownCalls || other.unknownCalls, r.dynamicAlloca || other.dynamicAlloca,
	}
}

// firstAGPR is where they start in the file that they share with the VGPRs.
func (r resources) firstAGPR() int { return int(ir.AlignUp(uint64(max(r.vgprs, 1)), 4)) }

// vectorRegisters counts both kinds.
func (r resources) vectorRegisters() int {
	if r.agprs == 0 {
		return r.vgprs
	}
	return r.firstAGPR() + r.agprs
}

func (r resources) hasDynamicStack() bool { return r.unknownCalls || r.dynamicAlloca }

func (r resources) usesScratch() bool { return r.stackBytes > 0 || r.hasDynamicStack() }

// Version 4 cannot ask the runtime for a stack, so these many bytes are set aside.
const assumedCallStack, assumedAllocaStack = 16384, 4096

// sumResources returns the resources of each component of the call graph.
func (p *Program) sumResources(code []Code) []resources {
	// A pointer may lead to any callable function of the module.
	anyTarget := resources{vcc: true, unknownCalls: true}
	for _, f := range p.Defined {
		if !f.Kernel {
			anyTarget.cover(resources{vgprs: code[f.Number].VGPRs, agprs: code[f.Number].AGPRs,
				sgprs: code[f.Number].SGPRs})
		}
	}
	sums := make([]resources, len(p.components))
	for i, component := range p.components {
		var frames uint64
		for _, f := range component {
			switch {
			case f == p.anyTarget:
				sums[i].cover(anyTarget)
			case f.IsDefined():
				own := code[f.Number]
				sums[i].cover(resources{own.VGPRs, own.AGPRs, own.SGPRs, own.VCC, 0, f.Recursive, f.HasDynamicAlloca})
				frames += own.FrameBytes
			default:
				// Code that is linked in later may take all of its budget.
				sums[i].cover(resources{vgprs: f.MaxVGPRs, agprs: f.MaxAGPRs, sgprs: f.MaxSGPRs, vcc: true,
					unknownCalls: true})
			}
			for _, callee := range f.callees {
				sums[i].cover(sums[callee.component])
			}
		}
		sums[i].stackBytes += frames
	}
	return sums
}

// kernelResources adds what the dispatcher writes, and the stack that has to be guessed.
func (p *Program) kernelResources(f *Function, r resources) resources {
	idRegs := f.lastItemID() + 1
	if p.chip.Is(gcn.PackedWorkItemIDs) {
		idRegs = 1
	}
	r.vgprs, r.sgprs = max(r.vgprs, idRegs), max(r.sgprs, f.Entry.InputSGPRs, 1)
	if p.Version == 4 && r.unknownCalls {
		r.stackBytes += assumedCallStack
	}
	if p.Version == 4 && r.dynamicAlloca {
		r.stackBytes += assumedAllocaStack
	}
	return r
}

// maxScratch returns the most bytes a lane that the field for a wave's scratch size can hold.
func (p *Program) maxScratch() uint64 { return uint64(p.chip.WaveScratch / p.chip.WaveSize) }

// totalSGPRs counts the special registers too.
func (p *Program) totalSGPRs(f *Function, r resources) int {
	return r.sgprs + p.specialSGPRs(r.vcc, f.FlatScratch)
}

// occupancy returns how many waves a SIMD has the registers for.
func (p *Program) occupancy(f *Function, r resources) int {
	roundUp := func(n, granule int) int { return (n + granule - 1) / granule * granule }
	waves := min(p.chip.MaxWaves, p.chip.VGPRFile/roundUp(r.vectorRegisters(), p.chip.VGPRGranule))
	if p.chip.SGPRFile != 0 {
		waves = min(waves, p.chip.SGPRFile/roundUp(p.totalSGPRs(f, r), p.chip.SGPRGranule))
	}
	return waves
}
