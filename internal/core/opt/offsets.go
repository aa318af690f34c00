package opt

import "minillc/dag"

// offsetDepth bounds how far into an address a constant is looked for.
const offsetDepth = 6

// SplitOffsets rewrites each address as a base plus one constant, even where the constant is deep
// inside an index. Neighbouring elements then share a base, and the constant costs no instruction.
// It must run before combining, which drops the promises that an index does not wrap.
func SplitOffsets(g *dag.Graph) {
	isComputed := func(v dag.Value) bool {
		if !g.Is(v, dag.Accesses) {
			return false
		}
		base, _ := g.SplitAddress(g.Arg(v, 0))
		return g.Is(base, dag.Computes)
	}
	if !g.Any(isComputed) {
		return
	}
	forgetPromises(g)
	g.Sweep(func(v dag.Value) dag.Value {
		if !isComputed(v) {
			return v
		}
		n := *g.At(v)
		args := g.Args(v)
		base, outer := g.SplitAddress(args[0])
		rest, inner := takeConstant(g, base, offsetDepth)
		if inner == 0 || rest == dag.None {
			return v
		}
		operands := [3]dag.Value{g.ApplyConst(dag.Add, rest, outer+inner)}
		copy(operands[1:], args[1:])
		return g.Make(n.Op, n.Type, n.Flags, n.Aux, operands[:len(args)]...)
	})
}

// forgetPromises takes the flags off the sums of a 64-bit pointer and an index. Nothing needs them, and the sums
// that are made here have none, so the two would never be found equal.
func forgetPromises(g *dag.Graph) {
	for _, order := range g.Order {
		for _, v := range order {
			if g.Op(v) == dag.Add && g.Type(v) == dag.I64 && g.Has(v, dag.InBounds) && g.Op(g.Arg(v, 1)) != dag.Const {
				g.At(v).Flags = 0
			}
		}
	}
}

// takeConstant returns rest and k such that v is rest + k. Rest is dag.None if nothing is left.
func takeConstant(g *dag.Graph, v dag.Value, depth int) (rest dag.Value, k int64) {
	op, t := g.Op(v), g.Type(v)
	if bits, isConstant := g.Constant(v); isConstant {
		return dag.None, dag.SignExtend(bits, t.Bits())
	}
	switch {
	case depth == 0:
	case op == dag.Add, op == dag.Or && g.IsDisjointOr(v):
		a, first := takeConstant(g, g.Arg(v, 0), depth-1)
		b, second := takeConstant(g, g.Arg(v, 1), depth-1)
		if a == dag.None || b == dag.None {
			return max(a, b), first + second
		} else if first != 0 || second != 0 {
			return g.Apply(dag.Add, a, b), first + second
		}
	case (op == dag.Shl || op == dag.Mul) && g.Op(g.Arg(v, 1)) == dag.Const:
		factor := int64(g.At(g.Arg(v, 1)).Aux)
		if op == dag.Shl {
			factor = 1 << uint64(factor)
		}
		if a, inner := takeConstant(g, g.Arg(v, 0), depth-1); inner != 0 && a != dag.None {
			return g.Apply(op, a, g.Arg(v, 1)), inner * factor
		}
	case op == dag.ZExt, op == dag.SExt:
		if a, inner := takeWithoutWrapping(g, g.Arg(v, 0), op == dag.SExt); inner != 0 {
			return g.Node(op, t, a), inner
		}
		if sum := g.Arg(v, 0); op == dag.SExt && g.Op(sum) == dag.Add && g.Has(sum, dag.NoSignedWrap) {
			// Without its constant the narrow sum might wrap, so the rest is added in the wide type.
			for i := range 2 {
				if a, inner := takeWithoutWrapping(g, g.Arg(sum, i), true); inner != 0 {
					return g.Apply(dag.Add, g.Node(op, t, a), g.Node(op, t, g.Arg(sum, 1-i))), inner
				}
			}
		}
	}
	return v, 0
}

// takeWithoutWrapping is takeConstant for a sum that must hold in a wider type too.
func takeWithoutWrapping(g *dag.Graph, v dag.Value, signed bool) (rest dag.Value, k int64) {
	x, k := g.SplitAddress(v)
	if k == 0 {
		return v, 0
	}
	t := g.Type(v)
	staysPositive := k > 0 && g.UnsignedMax(x) < t.SignBit()-uint64(k)
	switch {
	case g.Op(v) == dag.Or && k > 0, staysPositive, signed && g.Has(v, dag.NoSignedWrap),
		!signed && k > 0 && g.Has(v, dag.NoUnsignedWrap):
		return x, k
	case g.Op(v) == dag.Add:
		// The bits below those that x can have set never carry.
		if low := k & int64(dag.LowBits(min(g.TrailingZeros(x), t.Bits()-1))); low != 0 {
			return g.ApplyConst(dag.Add, x, k-low), low
		}
	}
	return v, 0
}
