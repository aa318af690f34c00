package opt

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
)

// An address such as base + 4*sext(row*n + i) takes several wide instructions in each turn of a loop over i.
// It also grows by the same amount each time, so one addition to a pointer of its own can replace them.

const (
	maxPointers = 4 // for one loop, since each takes two registers all through it
	affineDepth = 6
)

type reducer struct {
	g        *dag.Graph
	header   cfg.ID
	pointers [][2]dag.Value // each address that was replaced, and its phi
}

// ReduceStrength does that. It must run before combining, which drops the promises that an index does not wrap.
func ReduceStrength(g *dag.Graph) (changed bool) {
	for header := range cfg.ID(len(g.Blocks)) {
		if !g.IsHeader(header) {
			continue
		}
		r, latch := reducer{g: g, header: header}, g.Blocks[header].Latch
		for b := header; b <= latch; b++ {
			if g.Blocks[b].Loop == header && g.Dominates(b, latch) {
				r.reduceBlock(b)
			}
		}
		changed = changed || r.pointers != nil
	}
	if changed {
		g.Prune()
	}
	return changed
}

func (r *reducer) reduceBlock(b cfg.ID) {
	g := r.g
	for _, v := range slices.Clone(g.Order[b]) {
		if !g.Is(v, dag.Accesses) || g.Type(g.Arg(v, 0)) != dag.I64 {
			continue
		}
		user := v
		if base, _ := g.SplitAddress(g.Arg(v, 0)); base != g.Arg(v, 0) {
			user = g.Arg(v, 0)
		}
		g.Pos = g.At(v).Pos
		if pointer := r.pointerFor(g.Arg(user, 0)); pointer != dag.None && !r.isInvariant(user) {
			g.SetArg(user, 0, pointer)
		}
	}
}

func (r *reducer) pointerFor(address dag.Value) dag.Value {
	g := r.g
	if at := slices.IndexFunc(r.pointers, func(pair [2]dag.Value) bool { return pair[0] == address }); at >= 0 {
		return r.pointers[at][1]
	}
	if isAffine, isCostly := r.examine(address, affineDepth); !isAffine || !isCostly || len(r.pointers) == maxPointers {
		return dag.None
	}
	g.Current = r.header - 1
	start, step := r.split(address)
	g.Current = r.header
	pointer := g.Node(dag.Phi, dag.I64)
	g.Current = g.Blocks[r.header].Latch
	args := []dag.Value{start, start}
	args[r.backEdge()] = g.Apply(dag.Add, pointer, step)
	g.SetArgs(pointer, args)
	r.pointers = append(r.pointers, [2]dag.Value{address, pointer})
	return pointer
}

func (r *reducer) backEdge() int {
	return slices.Index(r.g.Blocks[r.header].Preds, r.g.Blocks[r.header].Latch)
}

func (r *reducer) isInvariant(v dag.Value) bool { return r.g.At(v).Block < r.header }

// isExact reports whether a node's result is the same when its operands are first widened.
func (r *reducer) isExact(v dag.Value) bool {
	return r.g.Type(v) == dag.I64 || r.g.Has(v, dag.NoSignedWrap)
}

// stepOf returns what each turn adds to a phi of the header, or dag.None.
func (r *reducer) stepOf(phi dag.Value) dag.Value {
	g := r.g
	if next := g.Arg(phi, r.backEdge()); g.Op(next) == dag.Add && r.isExact(next) {
		for i := range 2 {
			if g.Arg(next, i) == phi && r.isInvariant(g.Arg(next, 1-i)) {
				return g.Arg(next, 1-i)
			}
		}
	}
	return dag.None
}

// examine reports whether a value grows by the same amount in each turn, and whether
// it takes more than additions to make.
func (r *reducer) examine(v dag.Value, depth int) (isAffine, isCostly bool) {
	g := r.g
	switch op := g.Op(v); {
	case r.isInvariant(v):
		return true, false
	case op == dag.Phi:
		return g.At(v).Block == r.header && r.stepOf(v) != dag.None, false
	case depth == 0 || !r.isExact(v):
	case op == dag.SExt:
		isAffine, _ = r.examine(g.Arg(v, 0), depth-1)
		return isAffine, true
	case op == dag.Add, op == dag.Mul, op == dag.Shl && g.Op(g.Arg(v, 1)) == dag.Const:
		a, b := g.Arg(v, 0), g.Arg(v, 1)
		aIsAffine, aIsCostly := r.examine(a, depth-1)
		bIsAffine, bIsCostly := r.examine(b, depth-1)
		isLinear := op == dag.Add || r.isInvariant(a) || r.isInvariant(b)
		return aIsAffine && bIsAffine && isLinear, aIsCostly || bIsCostly || op == dag.Mul
	}
	return false, false
}

// split builds an affine value as it is in the first turn, and what each turn adds to it. Both are sign-extended.
func (r *reducer) split(v dag.Value) (start, step dag.Value) {
	g := r.g
	widen := func(v dag.Value) dag.Value { return g.Node(dag.SExt, dag.I64, v) }
	switch {
	case r.isInvariant(v):
		return widen(v), g.Const(dag.I64, 0)
	case g.Op(v) == dag.Phi:
		return widen(g.Arg(v, 1-r.backEdge())), widen(r.stepOf(v))
	case g.Op(v) == dag.SExt:
		return r.split(g.Arg(v, 0))
	}
	aStart, aStep := r.split(g.Arg(v, 0))
	bStart, bStep := r.split(g.Arg(v, 1))
	switch op := g.Op(v); {
	case op == dag.Add:
		return g.Apply(op, aStart, bStart), g.Apply(op, aStep, bStep)
	case r.isInvariant(g.Arg(v, 1)):
		return g.Apply(op, aStart, bStart), g.Apply(op, aStep, bStart)
	default:
		return g.Apply(op, aStart, bStart), g.Apply(op, aStart, bStep)
	}
}
