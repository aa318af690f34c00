package lower

import (
	"cmp"
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/ir"
)

// caseRange is a run of consecutive case values with one target.
type caseRange struct {
	low    *ir.Value
	extra  uint64 // how many values follow low
	target cfg.ID
}

// maxLinearCases is the most that are tested one by one. More are split in two by a comparison.
const maxLinearCases = 3

// lowerSwitch makes a search tree. A jump table would be no use, as lanes may go different ways.
func (b *builder) lowerSwitch(block *ir.Block) {
	instr := block.Terminator()
	otherwise := b.starts[instr.Blocks[0].Index]
	ranges := b.caseRanges(instr, otherwise)
	if instr.Blocks[0].Instrs[0].Op == ir.Unreachable && len(ranges) > 0 {
		otherwise = ranges[len(ranges)-1].target
		ranges = slices.DeleteFunc(ranges, func(r caseRange) bool { return r.target == otherwise })
	}
	startsAtZero := len(ranges) > 0 && isNarrow(ranges[0].low) && ranges[0].low.Bits == 0
	b.searchCases(block, b.value(instr.Args[0]), ranges, otherwise, bounds{hasLow: startsAtZero})
}

func (b *builder) caseRanges(instr *ir.Value, otherwise cfg.ID) []caseRange {
	var cases []caseRange
	for i := 1; i < len(instr.Args); i++ {
		if target := b.starts[instr.Blocks[i].Index]; target != otherwise {
			cases = append(cases, caseRange{low: instr.Args[i], target: target})
		}
	}
	if instr.Args[0].Type.Bits > 64 {
		slices.SortFunc(cases, func(x, y caseRange) int { return x.low.More.Big.Cmp(y.low.More.Big) })
		return cases
	}
	slices.SortFunc(cases, func(x, y caseRange) int { return cmp.Compare(x.low.Bits, y.low.Bits) })
	ranges := cases[:0]
	for _, c := range cases {
		last := len(ranges) - 1
		if last >= 0 && ranges[last].target == c.target &&
			ranges[last].low.Bits+ranges[last].extra+1 == c.low.Bits {
			ranges[last].extra++
		} else {
			ranges = append(ranges, c)
		}
	}
	return ranges
}

// bounds says whether the value is known to be no less than the first of some ranges, and no more than the last.
type bounds struct{ hasLow, hasHigh bool }

func isNarrow(constant *ir.Value) bool { return constant.Type.Bits <= 64 }

func adjoin(below, above caseRange) bool {
	return isNarrow(below.low) && below.low.Bits+below.extra+1 == above.low.Bits
}

func (b *builder) searchCases(origin *ir.Block, x dag.Value, ranges []caseRange, otherwise cfg.ID, known bounds) {
	g := b.g
	newBlock := func() cfg.ID {
		block := g.NewBlock()
		b.origins[block] = origin
		return block
	}
	if len(ranges) > maxLinearCases {
		middle, below, above := len(ranges)/2, newBlock(), newBlock()
		g.Branch(g.Apply(dag.SetULT, x, b.value(ranges[middle].low)), below, above)
		g.Current = below
		b.searchCases(origin, x, ranges[:middle], otherwise,
			bounds{known.hasLow, adjoin(ranges[middle-1], ranges[middle])})
		g.Current = above
		b.searchCases(origin, x, ranges[middle:], otherwise, bounds{true, known.hasHigh})
		return
	}
	leavesNoGap := known.hasLow && known.hasHigh
	for i := 1; i < len(ranges); i++ {
		leavesNoGap = leavesNoGap && adjoin(ranges[i-1], ranges[i])
	}
	if last := len(ranges) - 1; leavesNoGap { // so the last needs no test
		ranges, otherwise = ranges[:last], ranges[last].target
	}
	for _, r := range ranges {
		low, next := b.value(r.low), newBlock()
		if r.extra == 0 {
			g.Branch(g.Apply(dag.SetEQ, x, low), r.target, next)
		} else {
			g.Branch(g.ApplyConst(dag.SetULE, g.Apply(dag.Sub, x, low), int64(r.extra)), r.target, next)
		}
		g.Current = next
	}
	g.Jump(otherwise)
}
