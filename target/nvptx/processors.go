package nvptx

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// version is a version of PTX, times ten.
type version uint8

func (v version) String() string { return fmt.Sprintf("%d.%d", v/10, v%10) }

var versions = []version{
	32, 40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86, 87, 88, 90,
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

// Processors lists the values of -mcpu.
func Processors() []string {
	names := make([]string, len(processors))
	for i, p := range processors {
		names[i] = p.name
	}
	return names
}

// subtarget is a processor, and the newest PTX that the output may use.
type subtarget struct {
	processor
	limit  version
	pinned bool // -mattr set the limit, so it is also the .version
}

func newSubtarget(cpu string, attributes []string) (subtarget, error) {
	index := slices.IndexFunc(processors, func(p processor) bool { return p.name == cpu })
	if index < 0 {
		return subtarget{}, fmt.Errorf("%s is not a processor of nvptx64", cpu)
	}
	s := subtarget{processor: processors[index]}
	for _, attribute := range attributes {
		digits, isVersion := strings.CutPrefix(strings.TrimPrefix(attribute, "+"), "ptx")
		n, _ := strconv.ParseUint(digits, 10, 8)
		switch {
		case attribute == "+"+cpu:
		case isVersion && slices.Contains(versions, version(n)):
			s.limit, s.pinned = max(s.limit, version(n)), true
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
