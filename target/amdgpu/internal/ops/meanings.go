package ops

import "minillc/dag"

// What the target's own operations compute, in shared ones. Only the rule checker builds these.

type meaning = func(g *dag.Graph, x []dag.Value) dag.Value

var (
	oneWord      = []dag.Type{dag.I32}
	wideProduct  = []dag.Type{dag.I32, dag.I32, dag.I64}
	wideAndCount = []dag.Type{dag.I64, dag.I32}
)

func meansFirstBit(count dag.Op) meaning {
	return func(g *dag.Graph, x []dag.Value) dag.Value {
		return g.Apply(dag.Select, g.ApplyConst(dag.SetEQ, x[0], 0), g.Int(dag.I32, -1), g.Apply(count, x[0]))
	}
}

func meansBitSelect(g *dag.Graph, x []dag.Value) dag.Value {
	return g.Apply(dag.Or, g.Apply(dag.And, x[0], x[1]), g.Apply(dag.And, g.Not(x[0]), x[2]))
}

func meansWideProduct(extend dag.Op) meaning {
	return func(g *dag.Graph, x []dag.Value) dag.Value {
		return g.Apply(dag.Add, g.Apply(dag.Mul, g.Node(extend, dag.I64, x[0]), g.Node(extend, dag.I64, x[1])), x[2])
	}
}

func meansWideShift(shift dag.Op) meaning {
	return func(g *dag.Graph, x []dag.Value) dag.Value {
		return g.Apply(shift, x[0], g.Node(dag.ZExt, dag.I64, g.ApplyConst(dag.And, x[1], 63)))
	}
}

// meansIEEE gives NaN for a signalling operand, which a sum of the two does.
func meansIEEE(choose dag.Op) meaning {
	return func(g *dag.Graph, x []dag.Value) dag.Value {
		class := g.Const(g.Type(x[0]).WithElem(dag.I32), dag.ClassSignalingNaN)
		signals := g.Apply(dag.Or, g.Apply(dag.FClass, x[0], class), g.Apply(dag.FClass, x[1], class))
		return g.Apply(dag.Select, signals, g.Apply(dag.FAdd, x...), g.Apply(choose, x...))
	}
}

func meansDivide(g *dag.Graph, x []dag.Value) dag.Value { return g.Apply(dag.FDiv, x...) }
