package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/lower"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// A wave has one stack pointer, but its lanes may allocate different amounts, and free them at different times.

// isUniformSize does not trust a value from a loop, which lanes may have left at different times.
func isUniformSize(g *dag.Graph, size dag.Value) bool {
	n := g.At(size)
	return n.Op == dag.Const || n.Op == dag.Undef || n.Op == ops.ReadFirstLane ||
		!n.Divergent && g.Blocks[n.Block].Depth == 0
}

// largestAlloca finds the largest size one bit at a time, by asking whether any lane needs that much.
func largestAlloca(g *dag.Graph, v dag.Value) dag.Value {
	const granule = gcn.StackAlignment
	size := g.ApplyConst(dag.Add, g.Arg(v, 0), granule-1)
	largest := g.Const(dag.I32, 0)
	for bit := int64(1) << (ops.MaxStackBits - 1); bit >= granule; bit /= 2 {
		larger := g.ApplyConst(dag.Or, largest, bit)
		wanting := g.Node(ops.Ballot, dag.I64, g.Apply(dag.SetULE, larger, size))
		largest = g.Apply(dag.Select, g.ApplyConst(dag.SetNE, wanting, 0), larger, largest)
	}
	return g.Make(dag.DynAlloca, dag.I32, 0, g.At(v).Aux, g.Node(ops.ReadFirstLane, dag.I32, largest))
}

// separateLaneStacks gives each lane a top of its own, in a slot of the frame, if a stackrestore may run
// while other lanes wait with arrays that they still need. The wave's stack pointer then only rises,
// to the highest top that any lane has had, until the function returns.
func (f *function) separateLaneStacks() (changed bool) {
	g := f.g
	if len(g.Blocks) == 1 || !g.Any(func(v dag.Value) bool { return g.Op(v) == dag.StackRestore }) {
		return false
	}
	firstNew := dag.Value(g.Len())
	top := startLaneTop(g)
	g.Sweep(func(v dag.Value) dag.Value {
		switch op := g.Op(v); {
		case v >= firstNew:
		case op == dag.StackSave:
			return g.Load(dag.I32, stackAccess, top)
		case op == dag.StackRestore:
			return g.Store(stackAccess, top, g.Arg(v, 0))
		case op == dag.DynAlloca:
			return allocateInLane(g, top, g.Arg(v, 0), int64(g.At(v).Aux))
		}
		return v
	})
	g.Tidy()
	return true
}

// startLaneTop reserves the slot, and stores the stack pointer in it before anything else happens.
func startLaneTop(g *dag.Graph) (slot dag.Value) {
	g.Current, g.Pos = 0, g.Func.Pos
	body := slices.Clone(g.Order[0])
	g.Order[0] = g.Order[0][:0]
	slot = lower.Reserve(g, dag.I32, 4, 4)
	g.Store(stackAccess, slot, g.Node(dag.StackSave, dag.I32))
	g.Order[0] = slices.Concat(g.Order[0], body)
	return slot
}

func allocateInLane(g *dag.Graph, top, size dag.Value, align int64) (start dag.Value) {
	start = g.Load(dag.I32, stackAccess, top)
	start = g.ApplyConst(dag.And, g.ApplyConst(dag.Add, start, align-1), -align)
	end := g.Apply(dag.Add, start, size)
	g.Store(stackAccess, top, end)
	lacking := g.Apply(dag.USubSat, end, g.Node(dag.StackSave, dag.I32))
	g.Make(dag.DynAlloca, dag.I32, 0, 1, lacking)
	return start
}
