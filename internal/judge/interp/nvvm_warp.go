package interp

import "strconv"

// reduceWarp is redux.sync, whose second operand names the lanes.
func reduceWarp(name string) operation {
	combine := map[string]func(a, b uint32) uint32{
		"add": func(a, b uint32) uint32 { return a + b }, "and": func(a, b uint32) uint32 { return a & b },
		"or": func(a, b uint32) uint32 { return a | b }, "xor": func(a, b uint32) uint32 { return a ^ b },
		"umin": func(a, b uint32) uint32 { return min(a, b) }, "umax": func(a, b uint32) uint32 { return max(a, b) },
		"min": func(a, b uint32) uint32 { return uint32(min(int32(a), int32(b))) },
		"max": func(a, b uint32) uint32 { return uint32(max(int32(a), int32(b))) },
	}[name]
	if combine == nil {
		return nil
	}
	return func(t *thread, _ *instr, args []Value, out Value) {
		values := laneValues(t.meetWarp([]Value{args[1], args[0]}), 1)
		total := uint32(values[0])
		for _, value := range values[1:] {
			total = combine(total, uint32(value))
		}
		out[0] = Exact(uint64(total))
	}
}

// laneValues lists a scalar operand of the lanes that are present.
func laneValues(wave []*meeting, operand int) (values []uint64) {
	for _, m := range wave {
		if m != nil {
			values = append(values, decide(m.args[operand][0], "a value that other lanes read"))
		}
	}
	return values
}

func matchLanes(wantsAll bool) operation {
	return func(t *thread, _ *instr, args []Value, out Value) {
		warp, own := t.meetWarp(args), decide(args[1][0], "a value to match")
		out[0] = ballot(warp, func(args []Value) Scalar { return truth(decide(args[1][0], "a value to match") == own) })
		if !wantsAll {
			return
		}
		agree := out[0].bits == activeLanes(warp)
		out[1] = truth(agree)
		if !agree {
			out[0] = Exact(0)
		}
	}
}

// asynchronousCopy does cp.async at once, so its waits do nothing. Only the simulator reports a missing one.
func asynchronousCopy(words []string) operation {
	if len(words) == 4 && (words[2] == "commit" || words[2] == "wait") {
		return runNothing
	}
	if len(words) < 6 || words[3] != "shared" {
		return nil
	}
	size, _ := strconv.Atoi(words[5])
	return func(t *thread, _ *instr, args []Value, _ Value) {
		to, given := t.locate(args[0][0], size, uint64(size), true), size
		if len(args) > 2 {
			given = int(decide(args[2][0], "a length"))
		}
		if given > size {
			stop(Undefined, "cp.async reads more than it writes")
		}
		t.write(to, make([]cell, size), plainWrite)
		if given > 0 {
			t.copyBytes(to, t.locate(args[1][0], given, uint64(size), false), given)
		}
	}
}
