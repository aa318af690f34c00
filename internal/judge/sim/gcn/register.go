package gcn

import (
	"fmt"
	"strconv"
	"strings"
)

// reg numbers every 32-bit register: the scalar ones first, then the vector ones.
type reg uint16

const (
	flatScratch reg = 106
	xnackMask   reg = 108
	vcc         reg = 110
	exec        reg = 112
	m0          reg = 114
	ttmp0       reg = 116        // the first of the trap handler's registers
	null        reg = ttmp0 + 16 // a pair that reads as 0
	discard     reg = null + 2   // the pair that takes writes to null
	v0          reg = discard + 2
	a0          reg = v0 + vgprCount // the accumulation registers count as vector ones

	groupIDsYZ, waveID, groupIDX = ttmp0 + 7, ttmp0 + 8, ttmp0 + 9

	vgprCount = 256
	registers = a0 + vgprCount
)

var registerPairs = map[string]reg{"flat_scratch": flatScratch, "xnack_mask": xnackMask, "vcc": vcc, "exec": exec}

func (r reg) isVector() bool { return r >= v0 }

func (r reg) String() string {
	switch {
	case r >= a0:
		return fmt.Sprint("a", int(r-a0))
	case r.isVector():
		return fmt.Sprint("v", int(r-v0))
	case r == m0:
		return "m0"
	case r == null:
		return "null"
	case ttmp0 <= r && r < null:
		return fmt.Sprint("ttmp", int(r-ttmp0))
	}
	for name, pair := range registerPairs {
		if r&^1 == pair {
			return name + [2]string{"_lo", "_hi"}[r&1]
		}
	}
	return fmt.Sprint("s", int(r))
}

// halves is a set of the 16-bit halves of a register.
type halves uint8

const (
	lowHalf halves = 1 << iota
	highHalf
	bothHalves = lowHalf | highHalf
)

// span is a run of registers as an operand names it.
type span struct {
	first  reg
	count  int // 0 for null, which fits any size
	halves halves
}

// parseRegister reads a register's name, such as s4, v[2:3], v1.h or vcc_lo.
func parseRegister(text string, sgprs int) (s span, ok bool) {
	if pair, ok := registerPairs[text]; ok {
		return span{pair, 2, bothHalves}, true
	}
	name, half, _ := strings.Cut(text, ".")
	s.halves = map[string]halves{"": bothHalves, "l": lowHalf, "h": highHalf}[half]
	switch {
	case s.halves == 0, name == "":
		return s, false
	case text == "m0":
		return span{m0, 1, bothHalves}, true
	case text == "null":
		return span{null, 0, bothHalves}, true
	case strings.HasSuffix(text, "_lo"), strings.HasSuffix(text, "_hi"):
		s.first, ok = registerPairs[text[:len(text)-3]]
		s.count = 1
		if strings.HasSuffix(text, "_hi") {
			s.first++
		}
		return s, ok
	}
	numbers := strings.TrimLeft(name, "astmpv")
	var start reg
	var count int
	switch name[:len(name)-len(numbers)] {
	case "s":
		count = sgprs
	case "v":
		start, count = v0, vgprCount
	case "a":
		start, count = a0, vgprCount
	case "ttmp":
		start, count = ttmp0, int(null-ttmp0)
	default:
		return s, false
	}
	from, to, isRange := strings.Cut(strings.Trim(numbers, "[]"), ":")
	if !isRange {
		to = from
	}
	first, err1 := strconv.ParseUint(strings.TrimSpace(from), 10, 8)
	last, err2 := strconv.ParseUint(strings.TrimSpace(to), 10, 8)
	s.first, s.count = start+reg(first), int(last-first)+1
	return s, err1 == nil && err2 == nil && first <= last && int(last) < count
}
