package lower

import (
	"slices"

	"minillc/dag"
)

// expand rewrites an operation on integers of several limbs. A limb is an i64; the lowest comes first.
func (l *typeLegalizer) expand(v dag.Value) dag.Value {
	g := l.g
	op, t, args := g.Op(v), g.Type(v), g.Args(v)
	x, y := l.parts(args[0]), l.parts(args[min(1, len(args)-1)])
	limbs := make([]dag.Value, t.Bits()/64)
	each := func(limb func(i int) dag.Value) dag.Value {
		for i := range limbs {
			limbs[i] = limb(i)
		}
		return l.join(t, limbs...)
	}
	if l.target.WideArithmetic != nil && (op == dag.Add || op == dag.Sub || op == dag.Mul) {
		words := l.target.WideArithmetic(g, op, wordsOf(g, x), wordsOf(g, y))
		return each(func(i int) dag.Value { return g.Node(dag.Pair, dag.I64, words[2*i], words[2*i+1]) })
	}
	zero := g.Const(dag.I64, 0)
	switch op {
	case dag.Trunc:
		if t.IsSimple() {
			return g.Node(dag.Trunc, t, x[0])
		}
		return l.join(t, x[:len(limbs)]...)
	case dag.ZExt, dag.SExt, dag.AnyExt:
		x = slices.Clone(x)
		x[0] = g.Node(op, dag.I64, x[0])
		if op == dag.SExt {
			zero = signFill(g, x[len(x)-1])
		}
		return each(func(i int) dag.Value { return limbOr(x, i, zero) })
	case dag.And, dag.Or, dag.Xor:
		return each(func(i int) dag.Value { return bitwise(g, op, x[i], y[i]) })
	case dag.Freeze:
		return each(func(i int) dag.Value { return g.Apply(op, x[i]) })
	case dag.BSwap, dag.BitReverse:
		return each(func(i int) dag.Value { return g.Apply(op, x[len(x)-1-i]) })
	case dag.Select:
		others := l.parts(args[2])
		return each(func(i int) dag.Value { return g.Apply(op, args[0], y[i], others[i]) })
	case dag.Add, dag.Sub:
		return l.join(t, addLimbs(g, op, x, y)...)
	case dag.Mul:
		return l.join(t, multiplyLimbs(g, x, y)...)
	case dag.MulHiU, dag.MulHiS:
		return multiplyHigh(g, op, args[0], args[1])
	case dag.Shl, dag.Srl, dag.Sra:
		return l.join(t, shiftLimbs(g, op, x, y[0])...)
	case dag.Ctpop, dag.Ctlz, dag.Cttz, dag.CtlzNonZero, dag.CttzNonZero:
		return g.Node(dag.ZExt, t, countLimbs(g, op, x))
	case dag.SetEQ, dag.SetNE, dag.SetULT, dag.SetULE, dag.SetSLT, dag.SetSLE:
		return compareLimbs(g, op, x, y)
	}
	return expandInteger(g, v)
}

func wordsOf(g *dag.Graph, limbs []dag.Value) (words []dag.Value) {
	for _, limb := range limbs {
		words = append(words, g.Node(dag.Trunc, dag.I32, limb), g.Node(dag.Hi, dag.I32, limb))
	}
	return words
}

func limbOr(limbs []dag.Value, i int, outside dag.Value) dag.Value {
	if i < 0 || i >= len(limbs) {
		return outside
	}
	return limbs[i]
}

func isZero(g *dag.Graph, v dag.Value) bool {
	k, isConstant := g.Constant(v)
	return isConstant && k == 0
}

// bitwise spares the many limbs that a mask or a zero extension leaves alone.
func bitwise(g *dag.Graph, op dag.Op, x, y dag.Value) dag.Value {
	if k, isConstant := g.Constant(y); isConstant && k == pick(op == dag.And, dag.I64.Mask(), 0) {
		return x
	}
	return g.Apply(op, x, y)
}

func addLimbs(g *dag.Graph, op dag.Op, x, y []dag.Value) []dag.Value {
	result, carry := make([]dag.Value, len(x)), dag.None
	for i := range result {
		partial, first := withOverflow(g, op, false, x[i], y[i])
		if i == 0 {
			result[i], carry = partial, first
			continue
		}
		whole, second := withOverflow(g, op, false, partial, g.Node(dag.ZExt, dag.I64, carry))
		result[i], carry = whole, g.Apply(dag.Or, first, second)
	}
	return result
}

// multiplyLimbs is long multiplication. A limb times a limb, plus two more, always fits in two limbs.
func multiplyLimbs(g *dag.Graph, x, y []dag.Value) []dag.Value {
	zero := g.Const(dag.I64, 0)
	product := slices.Repeat([]dag.Value{zero}, len(x))
	for i := range x {
		carry := zero
		for j := 0; i+j < len(x) && !isZero(g, x[i]); j++ {
			low, high := zero, zero
			if !isZero(g, y[j]) {
				low, high = g.Apply(dag.Mul, x[i], y[j]), g.Apply(dag.MulHiU, x[i], y[j])
			}
			for _, addend := range [...]dag.Value{product[i+j], carry} {
				if !isZero(g, addend) {
					sum, overflowed := withOverflow(g, dag.Add, false, low, addend)
					low, high = sum, g.Apply(dag.Add, high, g.Node(dag.ZExt, dag.I64, overflowed))
				}
			}
			product[i+j], carry = low, high
		}
	}
	return product
}

// shiftLimbs moves whole limbs by one bit of the amount at a time, and then funnels the rest.
func shiftLimbs(g *dag.Graph, op dag.Op, x []dag.Value, amount dag.Value) []dag.Value {
	fill, direction := g.Const(dag.I64, 0), pick(op == dag.Shl, -1, 1)
	if op == dag.Sra {
		fill = signFill(g, x[len(x)-1])
	}
	for step := 1; step < len(x); step *= 2 {
		moves := g.ApplyConst(dag.SetNE, g.ApplyConst(dag.And, g.Node(dag.Trunc, dag.I32, amount), int64(64*step)), 0)
		moved := make([]dag.Value, len(x))
		for i := range moved {
			moved[i] = g.Apply(dag.Select, moves, limbOr(x, i+direction*step, fill), x[i])
		}
		x = moved
	}
	rest := g.ApplyConst(dag.And, amount, 63)
	if isZero(g, rest) {
		return x
	}
	shifted := make([]dag.Value, len(x))
	for i := range shifted {
		switch neighbour := limbOr(x, i+direction, dag.None); {
		case neighbour == dag.None:
			shifted[i] = g.Apply(op, x[i], rest)
		case op == dag.Shl:
			shifted[i] = g.Apply(dag.FShl, x[i], neighbour, rest)
		default:
			shifted[i] = g.Apply(dag.FShr, neighbour, x[i], rest)
		}
	}
	return shifted
}

func countLimbs(g *dag.Graph, op dag.Op, x []dag.Value) dag.Value {
	count := func(op dag.Op, limb dag.Value) dag.Value { return g.Node(dag.Trunc, dag.I32, g.Apply(op, limb)) }
	if op == dag.Cttz || op == dag.CttzNonZero {
		x = slices.Clone(x)
		slices.Reverse(x)
	}
	total := count(op, x[0])
	for _, limb := range x[1:] {
		if op == dag.Ctpop {
			total = g.Apply(dag.Add, total, count(op, limb))
			continue
		}
		own := count(pick(op == dag.Ctlz || op == dag.CtlzNonZero, dag.CtlzNonZero, dag.CttzNonZero), limb)
		total = g.Apply(dag.Select, g.ApplyConst(dag.SetEQ, limb, 0), g.ApplyConst(dag.Add, total, 64), own)
	}
	return total
}

func compareLimbs(g *dag.Graph, op dag.Op, x, y []dag.Value) dag.Value {
	// Only the top limb has a sign.
	unsigned := op
	switch op {
	case dag.SetSLT:
		unsigned = dag.SetULT
	case dag.SetSLE:
		unsigned = dag.SetULE
	}
	result := g.Apply(unsigned, x[0], y[0])
	for i := 1; i < len(x); i++ {
		if op == dag.SetEQ || op == dag.SetNE {
			result = g.Apply(pick(op == dag.SetEQ, dag.And, dag.Or), result, g.Apply(op, x[i], y[i]))
			continue
		}
		less := pick(op != unsigned && i == len(x)-1, dag.SetSLT, dag.SetULT)
		result = g.Apply(dag.Or, g.Apply(less, x[i], y[i]), g.Apply(dag.And, g.Apply(dag.SetEQ, x[i], y[i]), result))
	}
	return result
}
