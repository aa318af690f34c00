package ptx

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/judge/sim"
)

// Housekeeper does what LLVM's offloading runtime does. It gathers the variables __init_array_object_*,
// whose names end in their priorities, and tells the kernel where that list starts and ends.
func (p *Program) Housekeeper(phase sim.Phase) (kernel string, ok bool) {
	prefix, kernel := "__"+string(phase)+"_array_", "nvptx$device$"+string(phase)
	start, end := p.find(prefix+"start"), p.find(prefix+"end")
	if p.function(kernel) == nil || start == nil || end == nil {
		return "", false
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(p.exported)), func(name string) bool {
		return !strings.HasPrefix(name, prefix+"object_")
	})
	priority := func(name string) int {
		n, _ := strconv.Atoi(name[strings.LastIndexByte(name, '_')+1:])
		return n
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(priority(a), priority(b)) })
	var list []byte
	for _, name := range names {
		list = append(list, p.exported[name].data...)
	}
	address := p.memory.Allocate(prefix+"start", list, 8).Address
	copy(start.data, binary.LittleEndian.AppendUint64(nil, address))
	copy(end.data, binary.LittleEndian.AppendUint64(nil, address+uint64(len(list))))
	return kernel, true
}
