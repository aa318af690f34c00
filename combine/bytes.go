package combine

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/rule"
)

// byteSource is where one byte of a dword comes from. A zero byte has no value.
type byteSource struct {
	value dag.Value
	index uint8
}

type dwordBytes [4]byteSource

// Permuter makes the instruction that picks four bytes from two words, or returns dag.None.
// Each choice is 0 to 3 for a byte of low, 4 to 7 for one of high, or ZeroByte.
type Permuter func(g *dag.Graph, low, high dag.Value, choices [4]uint8) dag.Value

// ZeroByte is the choice of a byte that is zero.
const ZeroByte = 8

// PermuteBytes returns the rule that replaces a tree of shifts, masks and ors which only moves whole bytes.
func PermuteBytes(permute Permuter) *rule.Rule {
	return rule.Func("permute-bytes", "One instruction picks any four bytes of two registers.",
		func(g *dag.Graph, v dag.Value) dag.Value { return permuteBytes(g, v, permute) }, dag.Or)
}

func permuteBytes(g *dag.Graph, v dag.Value, permute Permuter) dag.Value {
	const maxDepth, worthwhile = 6, 3
	if g.Type(v) != dag.I32 {
		return dag.None
	}
	// If the whole tree has too many sources, its first operand is taken as one and gets its own turn.
	for _, firstDepth := range [...]int{maxDepth, 0} {
		saved := 1
		bytes, ok := orBytes(traceBytes(g, g.Arg(v, 0), firstDepth, &saved),
			traceBytes(g, g.Arg(v, 1), maxDepth, &saved))
		var sources []dag.Value
		var choices [4]uint8
		for i, b := range bytes {
			if b.value == dag.None {
				choices[i] = ZeroByte
				continue
			}
			if !slices.Contains(sources, b.value) {
				sources = append(sources, b.value)
			}
			choices[i] = 4*uint8(slices.Index(sources, b.value)) + b.index
		}
		switch {
		case !ok || len(sources) == 0 || len(sources) > 2:
		case choices == [4]uint8{0, 1, 2, 3}:
			return sources[0]
		case saved >= worthwhile:
			return permute(g, sources[0], sources[len(sources)-1], choices)
		}
	}
	return dag.None
}

func orBytes(a, b dwordBytes) (joined dwordBytes, ok bool) {
	for i := range joined {
		joined[i] = a[i]
		if a[i].value == dag.None {
			joined[i] = b[i]
		} else if b[i].value != dag.None {
			return joined, false
		}
	}
	return joined, true
}

// traceBytes follows v's bytes back, and counts in saved the nodes that would no longer be needed.
func traceBytes(g *dag.Graph, v dag.Value, depth int, saved *int) (bytes dwordBytes) {
	for i := range bytes {
		if g.UnsignedMax(v)>>(8*i)&0xff != 0 {
			bytes[i] = byteSource{v, uint8(i)}
		}
	}
	op := g.Op(v)
	if depth == 0 || op != dag.Or && op != dag.And && op != dag.Shl && op != dag.Srl {
		return bytes
	}
	k, isConstant := g.Constant(g.Arg(v, 1))
	inner := 0
	traced, ok := traceBytes(g, g.Arg(v, 0), depth-1, &inner), isConstant
	switch moved := int(k / 8); {
	case op == dag.Or:
		traced, ok = orBytes(traced, traceBytes(g, g.Arg(v, 1), depth-1, &inner))
	case op == dag.And:
		for i := range traced {
			if mask := k >> (8 * i) & 0xff; mask == 0 {
				traced[i] = byteSource{}
			} else if mask != 0xff {
				ok = false
			}
		}
	case k%8 != 0 || k >= 32:
		ok = false
	case op == dag.Shl:
		copy(traced[moved:], traced[:])
		clear(traced[:moved])
	default:
		copy(traced[:], traced[moved:])
		clear(traced[4-moved:])
	}
	if !ok {
		return bytes
	}
	if g.OneUse(v) {
		*saved += inner + 1
	}
	return traced
}
