package nvptx

import (
	"fmt"
)

// feature is the first compute capability and the first PTX that have something.
type feature struct {
	sm  uint8
	ptx version
}

var (
	hasReadOnlyCache = feature{32, 32}
	hasLogicAtomic64 = feature{32, 32}
	hasManaged       = feature{30, 40}
	hasCommon        = feature{20, 50}
	hasAtomicScopes  = feature{60, 50}
	hasAtomicAddF64  = feature{60, 50}
	hasMemoryModel   = feature{70, 60}
	hasAtomicAddF16s = feature{60, 62}
	hasAtomicAddF16  = feature{70, 63}
	hasAliases       = feature{30, 63}
	hasByteMasks     = feature{20, 71}
	hasAlloca        = feature{52, 73}
	hasParamPointers = feature{70, 77}
	hasAsyncCopies   = feature{80, 70}
	hasFloat8        = feature{89, 81}
	hasClusters      = feature{90, 78}
	hasAtomicAddBF16 = feature{90, 78}
	hasWideRegisters = feature{70, 83}
	hasLargeParams   = feature{70, 81}
	// hasUnsyncedWarps is shfl and vote without .sync, which sm_70 took away.
	hasUnsyncedWarps = feature{30, 30}
)

func (s *subtarget) has(f feature) bool {
	return s.sm >= f.sm && s.limit >= f.ptx && (f != hasUnsyncedWarps || s.sm < hasMemoryModel.sm)
}

// lack says why the subtarget does not have a feature.
func (s *subtarget) lack(f feature, what string) string {
	if s.sm < f.sm {
		return fmt.Sprintf("%s needs sm_%d or later", what, f.sm)
	}
	if f == hasUnsyncedWarps {
		return fmt.Sprintf("%s is not on sm_70 or later; use its .sync form", what)
	}
	return fmt.Sprintf("%s needs PTX %s or later, not +ptx%d", what, f.ptx, s.limit)
}

// uses reports whether the subtarget has a feature, and if so counts it towards the .version.
func (f *function) uses(wanted feature) bool { return f.output.uses(&f.module.subtarget, wanted) }

// require is uses for a feature that has no stand-in.
func (f *function) require(wanted feature, what string) {
	if !f.uses(wanted) {
		f.Graph.Refuse("%s", f.module.lack(wanted, what))
	}
}
