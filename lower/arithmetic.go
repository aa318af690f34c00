package lower

import "minillc/dag"

// The expansions here hold for integers of any width, so both legalisers use them.

func isNegative(g *dag.Graph, x dag.Value) dag.Value { return g.ApplyConst(dag.SetSLT, x, 0) }

// signFill copies the sign bit into every bit.
func signFill(g *dag.Graph, x dag.Value) dag.Value {
	return g.ApplyConst(dag.Sra, x, int64(g.Type(x).ElemBits()-1))
}

// lowOnes returns a value whose n lowest bits are set.
func lowOnes(g *dag.Graph, t dag.Type, n int) dag.Value {
	if t.ElemBits() <= 64 || n < 64 {
		return g.Const(t, dag.LowBits(n))
	}
	return g.ApplyConst(dag.Srl, g.Int(t, -1), int64(t.ElemBits()-n))
}

// signedLimit returns the most positive number if x is not negative, and else the most negative.
func signedLimit(g *dag.Graph, x dag.Value) dag.Value {
	t := g.Type(x)
	return g.Apply(dag.Xor, signFill(g, x), lowOnes(g, t, t.ElemBits()-1))
}

func withOverflow(g *dag.Graph, op dag.Op, signed bool, x, y dag.Value) (result, overflowed dag.Value) {
	result = g.Apply(op, x, y)
	switch {
	case op == dag.Mul && signed:
		return result, g.Apply(dag.SetNE, g.Apply(dag.MulHiS, x, y), signFill(g, result))
	case op == dag.Mul:
		return result, g.ApplyConst(dag.SetNE, g.Apply(dag.MulHiU, x, y), 0)
	case op == dag.Add && signed:
		return result, g.Apply(dag.Xor, g.Apply(dag.SetSLT, result, x), isNegative(g, y))
	case op == dag.Add:
		return result, g.Apply(dag.SetULT, result, x)
	case signed:
		return result, g.Apply(dag.Xor, g.Apply(dag.SetSLT, x, result), isNegative(g, y))
	}
	return result, g.Apply(dag.SetULT, x, y)
}

func shiftSaturating(g *dag.Graph, signed bool, x, amount dag.Value) dag.Value {
	shifted, limit := g.Apply(dag.Shl, x, amount), g.Int(g.Type(x), -1)
	if signed {
		limit = signedLimit(g, x)
	}
	return g.Apply(dag.Select, g.Apply(dag.SetEQ, g.Apply(pick(signed, dag.Sra, dag.Srl), shifted, amount), x),
		shifted, limit)
}

// expandInteger spells v with simpler operations on the same type, or returns dag.None.
func expandInteger(g *dag.Graph, v dag.Value) dag.Value {
	op, t, args := g.Op(v), g.Type(v), g.Args(v)
	if len(args) == 0 {
		return dag.None
	}
	x, y, width := args[0], args[min(1, len(args)-1)], int64(t.Bits())
	switch op {
	case dag.SMin, dag.UMin:
		return g.Apply(dag.Select, g.Apply(pick(op == dag.SMin, dag.SetSLT, dag.SetULT), x, y), x, y)
	case dag.SMax, dag.UMax:
		return g.Apply(dag.Select, g.Apply(pick(op == dag.SMax, dag.SetSLT, dag.SetULT), y, x), x, y)
	case dag.Abs:
		sign := signFill(g, x)
		return g.Apply(dag.Sub, g.Apply(dag.Xor, x, sign), sign)
	case dag.UAddSat:
		sum, overflowed := withOverflow(g, dag.Add, false, x, y)
		return g.Apply(dag.Select, overflowed, g.Int(t, -1), sum)
	case dag.USubSat:
		difference, overflowed := withOverflow(g, dag.Sub, false, x, y)
		return g.Apply(dag.Select, overflowed, g.Int(t, 0), difference)
	case dag.SAddSat, dag.SSubSat:
		result, overflowed := withOverflow(g, pick(op == dag.SAddSat, dag.Add, dag.Sub), true, x, y)
		return g.Apply(dag.Select, overflowed, signedLimit(g, x), result)
	case dag.SExtIn:
		spare := g.Apply(dag.Sub, g.Int(t, width), y)
		return g.Apply(dag.Sra, g.Apply(dag.Shl, x, spare), spare)
	case dag.FShl, dag.FShr:
		return expandFunnelShift(g, op, x, y, args[2])
	case dag.AssertZExt, dag.AssertSExt:
		return x
	}
	return dag.None
}

// expandFunnelShift shifts the far operand in two steps, so that neither is by the whole width.
func expandFunnelShift(g *dag.Graph, op dag.Op, high, low, amount dag.Value) dag.Value {
	t := g.Type(high)
	if t == dag.I1 {
		return pick(op == dag.FShl, high, low)
	}
	near := moduloWidth(g, amount)
	far := g.Apply(dag.Sub, g.Int(t, int64(t.Bits()-1)), near)
	if op == dag.FShl {
		high, low = g.Apply(dag.Shl, high, near), g.Apply(dag.Srl, g.ApplyConst(dag.Srl, low, 1), far)
	} else {
		high, low = g.Apply(dag.Shl, g.ApplyConst(dag.Shl, high, 1), far), g.Apply(dag.Srl, low, near)
	}
	return g.Make(dag.Or, t, dag.Disjoint, 0, high, low)
}

func moduloWidth(g *dag.Graph, x dag.Value) dag.Value {
	t := g.Type(x)
	width := int64(t.Bits())
	switch {
	case width&(width-1) == 0:
		return g.ApplyConst(dag.And, x, width-1)
	case t.IsSimple():
		return g.ApplyConst(dag.URem, x, width)
	}
	// Wide division would need a loop, so this is long division with 16-bit digits.
	remainder := g.Const(dag.I32, 0)
	for at := (width - 1) &^ 15; at >= 0; at -= 16 {
		digit := g.ApplyConst(dag.And, g.Node(dag.Trunc, dag.I32, g.ApplyConst(dag.Srl, x, at)), 0xffff)
		remainder = g.ApplyConst(dag.URem, g.Apply(dag.Or, g.ApplyConst(dag.Shl, remainder, 16), digit), width)
	}
	return g.Node(dag.ZExt, t, remainder)
}
