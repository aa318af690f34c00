package nvptx

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
)

// version is a version of PTX, times ten.
type version uint8

func (v version) String() string { return fmt.Sprintf("%d.%d", v/10, v%10) }

var versions = []version{
	32, 40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86,
	87, 88, 90,
}

// processor is a .target, with its compute capability and the first PTX that names it.
type processor struct {
	name string
	sm   uint8
	ptx  version
}

var processors = []processor{
	{"sm_20", 20, 32}, {"sm_21", 21, 32},
	{"sm_30", 30, 32}, {"sm_32", 32, 40}, {"sm_35", 35, 32}, {"sm_37", 37, 41},
	{"sm_50", 50, 40}, {"sm_52", 52, 41}, {"sm_53", 53, 42},
	{"sm_60", 60, 50}, {"sm_61", 61, 50}, {"sm_62", 62, 50},
	{"sm_70", 70, 60}, {"sm_72", 72, 61}, {"sm_75", 75, 63},
	{"sm_80", 80, 70}, {"sm_86", 86, 71}, {"sm_87", 87, 74}, {"sm_88", 88, 90}, {"sm_89", 89, 78},
	{"sm_90", 90, 78}, {"sm_90a", 90, 80},
	{"sm_100", 100, 86}, {"sm_100a", 100, 86}, {"sm_100f", 100, 88},
	{"sm_101", 101, 86}, {"sm_101a", 101, 86}, {"sm_101f", 101, 88},
	{"sm_103", 103, 88}, {"sm_103a", 103, 88}, {"sm_103f", 103, 88},
	{"sm_110", 110, 90}, {"sm_110a", 110, 90}, {"sm_110f", 110, 90},
	{"sm_120", 120, 87}, {"sm_120a", 120, 87}, {"sm_120f", 120, 88},
	{"sm_121", 121, 88}, {"sm_121a", 121, 88}, {"sm_121f", 121, 88},
}

// processorNames lists the values of -mcpu.
func processorNames() []string {
	names := make([]string, len(processors))
	for i, p := range processors {
		names[i] = p.name
	}
	return names
}

// subtarget is a processor, the newest PTX that the output may use, and the widths of pointers.
type subtarget struct {
	processor
	layout *ir.Layout
	limit  version
	pinned bool // -mattr set the limit, so it is also the .version
}

func newSubtarget(cpu string, attributes []string, layout *ir.Layout) (subtarget, error) {
	chosen, exists := processorNamed(cpu)
	if !exists {
		return subtarget{}, fmt.Errorf("%s is not a processor of nvptx64", cpu)
	}
	s := subtarget{processor: chosen, layout: layout}
	for _, attribute := range attributes {
		named, isVersion := versionNamed(strings.TrimPrefix(attribute, "+"))
		switch {
		case attribute == "+"+cpu:
		case isVersion:
			s.limit, s.pinned = max(s.limit, named), true
		default:
			return s, fmt.Errorf("the feature %s is not supported; nvptx64 has +ptx32 to +ptx%d", attribute, slices.Max(versions))
		}
	}
	if !s.pinned {
		s.limit = slices.Max(versions)
	}
	if s.limit < s.ptx {
		return s, fmt.Errorf("%s needs PTX %s or later, not +ptx%d", cpu, s.ptx, s.limit)
	}
	return s, nil
}

func processorNamed(name string) (_ processor, exists bool) {
	index := slices.IndexFunc(processors, func(p processor) bool { return p.name == name })
	if index < 0 {
		return processor{}, false
	}
	return processors[index], true
}

// versionNamed reads a feature such as ptx80.
func versionNamed(feature string) (_ version, exists bool) {
	digits, isVersion := strings.CutPrefix(feature, "ptx")
	n, _ := strconv.ParseUint(digits, 10, 8)
	return version(n), isVersion && slices.Contains(versions, version(n))
}

// versionAskedBy returns the PTX that a function's "target-features" name, or 0.
// Its inline assembly may need that much.
func (m *module) versionAskedBy(fn *ir.Func) (asked version) {
	ownCPU := fn.Attrs["target-cpu"]
	_, isOurs := processorNamed(ownCPU)
	if ownCPU != "" && !isOurs || m.Triple != "" && !strings.HasPrefix(m.Triple, "nvptx") {
		return 0 // the features are those of a target that the command line has overridden
	}
	for feature := range strings.SplitSeq(fn.Attrs["target-features"], ",") {
		name, isOn := strings.CutPrefix(feature, "+")
		named, isVersion := versionNamed(name)
		wanted, isProcessor := processorNamed(name)
		switch {
		case feature == "", strings.HasPrefix(feature, "-ptx"), strings.HasPrefix(feature, "-sm_"): // off anyway
		case isOn && isVersion:
			asked = max(asked, named)
		case isOn && isProcessor && (name == ownCPU || wanted.sm <= m.sm): // -mcpu overrides it with the target-cpu
		default:
			m.refuse(fn.Global, "the feature %s in \"target-features\" is not supported on %s", feature, m.name)
		}
	}
	return asked
}
