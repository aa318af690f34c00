package opt

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
)

// ShareFarOffsets cuts each offset that reach says an instruction cannot hold into a part that it
// can, and a rest that neighbouring accesses have in common. Combining would undo that.
func ShareFarOffsets(g *dag.Graph, reach func(v dag.Value) int64) {
	isFar := func(v dag.Value) bool {
		if op := g.Op(v); op != dag.Load && op != dag.Store {
			return false
		}
		_, offset := g.SplitAddress(g.Arg(v, 0))
		limit := reach(v)
		return limit != 0 && (offset < -limit || offset >= limit) && offset&(limit-1) != 0
	}
	if !g.Any(isFar) {
		return
	}
	var bases []dag.Value
	g.Sweep(func(v dag.Value) dag.Value {
		if !isFar(v) {
			return v
		}
		n, args, limit := *g.At(v), g.Args(v), reach(v)
		base, offset := g.SplitAddress(args[0])
		base = g.ApplyConst(dag.Add, base, offset&-limit)
		bases = append(bases, base)
		operands := [2]dag.Value{g.ApplyConst(dag.Add, base, offset&(limit-1)), args[len(args)-1]}
		return g.Make(n.Op, n.Type, n.Flags, n.Aux, operands[:len(args)]...)
	})
	shareAcrossBlocks(g, slices.DeleteFunc(bases, func(v dag.Value) bool { return g.Op(v) != dag.Add }))
	g.Tidy()
}

// shareAcrossBlocks computes equal sums once, in a block above them all. A sweep has merged those
// of which one dominates another. Each takes two registers from there on, so only a few move to one block.
func shareAcrossBlocks(g *dag.Graph, sums []dag.Value) {
	const fewestCopies, mostInABlock, highestClimb = 3, 4, 64
	type group struct {
		home   cfg.ID
		copies []dag.Value
	}
	var groups []*group
	latest := map[[2]dag.Value]*group{}
	for _, v := range sums {
		key, b := [2]dag.Value(g.Args(v)), g.At(v).Block
		home, earlier := cfg.None, latest[key]
		if earlier != nil {
			home = commonParent(g, earlier.home, b, highestClimb)
		}
		if home == cfg.None || home < max(g.At(key[0]).Block, g.At(key[1]).Block) {
			latest[key] = &group{b, []dag.Value{v}}
			groups = append(groups, latest[key])
			continue
		}
		earlier.home, earlier.copies = home, append(earlier.copies, v)
	}
	moved := map[cfg.ID]int{}
	for _, group := range groups {
		if len(group.copies) < fewestCopies || moved[group.home] == mostInABlock {
			continue
		}
		kept := group.copies[0]
		if from := g.At(kept).Block; from != group.home {
			g.Order[from] = slices.DeleteFunc(g.Order[from], func(v dag.Value) bool { return v == kept })
			moveToEnd(g, kept, group.home)
		}
		moved[group.home]++
		for _, v := range group.copies[1:] {
			g.Replace(v, kept)
		}
	}
}

// commonParent returns the nearest of a and its Parents whose values b may use, or
// cfg.None if that takes too many steps.
func commonParent(g *dag.Graph, a, b cfg.ID, steps int) cfg.ID {
	for range steps {
		if g.Dominates(a, b) && g.InLoop(b, g.Blocks[a].Loop) {
			return a
		}
		a = g.Blocks[a].Parent
	}
	return cfg.None
}
