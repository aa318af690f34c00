package hsa

import (
	"cmp"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/target/amdgpu/internal/gcn"
)

// numbers reads an attribute of up to three numbers, and returns how many there are. A malformed one has none.
func numbers(attribute string) (values [3]int, count int) {
	if attribute == "" {
		return values, 0
	}
	for field := range strings.SplitSeq(attribute, ",") {
		n, err := strconv.ParseUint(strings.TrimSpace(field), 0, 32)
		if err != nil || count == len(values) {
			return [3]int{}, 0
		}
		values[count] = int(n)
		count++
	}
	return values, count
}

func floatMode(fn *ir.Func) Mode {
	wide := fn.Attrs["denormal-fp-math"]
	single := cmp.Or(fn.Attrs["denormal-fp-math-f32"], wide)
	return Mode{
		Denormals32: denormals(single, fn.Kernel), Denormals64: denormals(wide, fn.Kernel),
		IEEE: fn.Attrs["amdgpu-ieee"] != "false", DX10Clamp: fn.Attrs["amdgpu-dx10-clamp"] != "false",
	}
}

// denormals reads "results,inputs", or one word for both. The hardware can flush only to a zero of the same sign.
// A kernel sets the mode itself, and keeps what its attribute leaves open.
func denormals(attribute string, isKernel bool) Denormals {
	if !isKernel && strings.Contains(attribute, "dynamic") {
		return AsCaller
	}
	results, operands, _ := strings.Cut(attribute, ",")
	mode := KeepAll
	if results == "preserve-sign" {
		mode &^= KeepResults
	}
	if cmp.Or(operands, results) == "preserve-sign" {
		mode &^= KeepInputs
	}
	return mode
}

const largestGroup = 1024

func (f *Function) setGroupSize() {
	f.MaxGroupSize = largestGroup
	if size, n := numbers(f.Attrs["amdgpu-flat-work-group-size"]); n == 2 && 1 <= size[0] && size[0] <= size[1] && size[1] <= largestGroup {
		f.MaxGroupSize = uint32(size[1])
	}
	for i, required := range f.RequiredGroupSize {
		f.MaxItemID[i] = cmp.Or(required, f.MaxGroupSize) - 1
	}
}

const (
	simdsPerGroup    = 4  // the waves of a work-group are spread over this many SIMDs
	trapHandlerSGPRs = 16 // each wave takes these beside its own
	// A caller needs some registers that calls keep, whatever its attributes ask for.
	leastCallerVGPRs, leastCallerSGPRs = 48, 40
	// The arguments and the results of any function may fill v0 to v31, and it needs some room beside them.
	leastCalleeVGPRs = 40
	// Fewer cannot hold the operands of the widest scalar load beside the reserved registers.
	leastSGPRs = 26
)

// setBudget finds the most registers with which a SIMD still holds the waves that are asked for.
func (p *Program) setBudget(f *Function) {
	chip := p.chip
	perRound := chip.WaveSize * simdsPerGroup
	if f.CUMode || !f.Kernel && p.anyCUMode { // a callee must fit in any kernel
		perRound /= 2
	}
	waves := (int(f.MaxGroupSize) + perRound - 1) / perRound
	if asked, n := numbers(f.Attrs["amdgpu-waves-per-eu"]); n > 0 && asked[0] <= cmp.Or(asked[1], chip.MaxWaves) && asked[1] <= chip.MaxWaves {
		waves = max(waves, asked[0])
	}
	total := chip.VGPRFile / waves / chip.VGPRGranule * chip.VGPRGranule
	f.MaxVGPRs = min(chip.VGPRs, total)
	if chip.Is(gcn.Accumulators) {
		p.shareWithAGPRs(f, total)
	}
	if asked, _ := numbers(f.Attrs["amdgpu-num-vgpr"]); asked[0] > 0 {
		f.MaxVGPRs = min(f.MaxVGPRs, asked[0])
	}
	special := p.specialSGPRs(true, true)
	f.MaxSGPRs = chip.SGPRs
	if chip.Is(gcn.SpecialSGPRsInRange) {
		f.MaxSGPRs -= special
	}
	if chip.SGPRFile != 0 {
		f.MaxSGPRs = min(f.MaxSGPRs, (chip.SGPRFile/waves-trapHandlerSGPRs)/chip.SGPRGranule*chip.SGPRGranule-special)
	}
	if asked, _ := numbers(f.Attrs["amdgpu-num-sgpr"]); asked[0] > special {
		f.MaxSGPRs = min(f.MaxSGPRs, max(asked[0]-special, leastSGPRs))
	}
	if f.Entry != nil {
		f.MaxSGPRs = max(f.MaxSGPRs, f.Entry.InputSGPRs)
	}
	if !f.Kernel {
		f.MaxVGPRs = max(f.MaxVGPRs, leastCalleeVGPRs)
	}
	if f.HasCalls {
		f.MaxVGPRs, f.MaxSGPRs = max(f.MaxVGPRs, leastCallerVGPRs), max(f.MaxSGPRs, leastCallerSGPRs)
	}
}

// shareWithAGPRs divides the one file. A kernel has a single boundary for all that it calls, so where any
// function may use AGPRs, all that call or are called put it in the middle, as llc does.
func (p *Program) shareWithAGPRs(f *Function, total int) {
	isAlone := f.Kernel && !f.HasCalls
	switch {
	case isAlone && !f.NamesAGPRs:
		f.MaxAGPRs = total - f.MaxVGPRs
	case isAlone || p.callsMeetAGPRs:
		f.MaxVGPRs, f.MaxAGPRs = total/2, total/2
	}
	if !f.Kernel && f.IsDefined() {
		f.MaxAGPRs = min(f.MaxAGPRs, gcn.CallerSavedAGPRs)
	}
	if promisesNoAGPRs(f) && !f.NamesAGPRs && !isAlone {
		f.MaxAGPRs = 0
	}
}

func promisesNoAGPRs(f *Function) bool {
	return f.Attrs["amdgpu-agpr-alloc"] == "0" || f.Attrs.Has("amdgpu-no-agpr")
}

// bringsAGPRsToCalls reports whether a function uses AGPRs and takes part in calls,
// or meets code in another module that may.
func bringsAGPRsToCalls(f *Function) bool {
	if f == nil || f.Kernel && !f.HasCalls {
		return false
	}
	return f.NamesAGPRs || !f.Kernel && !f.IsLocal() && !promisesNoAGPRs(f)
}

// specialSGPRs returns how many SGPRs go to vcc, xnack_mask and flat_scratch.
// They lie in that order, and one that is needed takes the room of those before it too.
func (p *Program) specialSGPRs(vcc, flatScratch bool) int {
	switch {
	case (flatScratch || p.chip.Is(gcn.FlatScratchInsts)) && p.chip.FlatScratchSGPRs != 0:
		return p.chip.FlatScratchSGPRs
	case p.chip.Is(gcn.XNACK):
		return 4
	case vcc:
		return 2
	}
	return 0
}
