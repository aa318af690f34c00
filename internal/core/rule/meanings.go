package rule

import "minillc/dag"

// What the guards promise. Each works on its operands' bits, widened to 64 so that their types need not agree.

// ofScalars promises nothing of other values, since no bits of them are ever known.
func ofScalars(meaning MeaningFunc) MeaningFunc {
	return func(g *dag.Graph, x Operands) dag.Value {
		if !g.Type(x[0]).IsSimple() || x[1] != dag.None && !g.Type(x[1]).IsSimple() {
			return dag.None
		}
		return meaning(g, x)
	}
}

func widened(g *dag.Graph, extend dag.Op, v dag.Value) dag.Value {
	return g.Resize(extend, dag.I64, g.Node(dag.Bitcast, dag.Int(g.Type(v).Bits()), v))
}

func shareNoBit(g *dag.Graph, a, b dag.Value) dag.Value {
	return g.ApplyConst(dag.SetEQ, g.Apply(dag.And, a, b), 0)
}

// meansOneRun says that x is not zero, and shares no bit with x+step.
func meansOneRun(step int64) MeaningFunc {
	return func(g *dag.Graph, x Operands) dag.Value {
		k := widened(g, dag.ZExt, x[0])
		return g.Apply(dag.And, meansNonZero(g, x), shareNoBit(g, k, g.ApplyConst(dag.Add, k, step)))
	}
}

func meansNonZero(g *dag.Graph, x Operands) dag.Value {
	return g.ApplyConst(dag.SetNE, widened(g, dag.ZExt, x[0]), 0)
}

func meansNonNegative(g *dag.Graph, x Operands) dag.Value {
	return g.Apply(dag.SetSLE, g.Const(dag.I64, 0), widened(g, dag.SExt, x[0]))
}

func meansDisjoint(g *dag.Graph, x Operands) dag.Value {
	return shareNoBit(g, widened(g, dag.ZExt, x[0]), widened(g, dag.ZExt, x[1]))
}

func meansFitsUnsigned(g *dag.Graph, x Operands) dag.Value {
	n := widened(g, dag.ZExt, x[1])
	above := g.Apply(dag.Srl, widened(g, dag.ZExt, x[0]), g.ApplyConst(dag.UMin, n, 63))
	return g.Apply(dag.Or, g.Not(g.ApplyConst(dag.SetULT, n, 64)), g.ApplyConst(dag.SetEQ, above, 0))
}

func meansFitsSigned(g *dag.Graph, x Operands) dag.Value {
	value, n := widened(g, dag.SExt, x[0]), widened(g, dag.ZExt, x[1])
	above := g.Apply(dag.Sra, value, g.ApplyConst(dag.UMin, g.ApplyConst(dag.Sub, n, 1), 63))
	return g.Apply(dag.And, g.ApplyConst(dag.SetNE, n, 0), g.Apply(dag.SetEQ, above, g.ApplyConst(dag.Sra, value, 63)))
}

func meansNotOfClass(class uint64) MeaningFunc {
	return func(g *dag.Graph, x Operands) dag.Value {
		if !g.Type(x[0]).IsFloat() {
			return dag.None
		}
		all := g.Bool(true)
		for lane := range g.Type(x[0]).Lanes() {
			all = g.Apply(dag.And, all,
				g.Apply(dag.FClass, g.Element(x[0], lane), g.Const(dag.I32, dag.ClassAll&^class)))
		}
		return all
	}
}
