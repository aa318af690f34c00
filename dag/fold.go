package dag

import "slices"

// fold returns a value that the operation equals for plain reasons, or None. These folds are
// always on, since the legaliser relies on them; anything that is a matter of taste is a rule.
func (g *Graph) fold(op Op, t Type, flags Flags, args []Value) Value {
	computes := op.Is(Computes)
	if !computes && op != Freeze {
		return None
	}
	if folded := g.foldStructure(op, t, args); folded != None {
		return folded
	}
	if !computes || len(args) > 3 || !t.IsSimple() {
		return None
	}
	var operands [3]uint64
	for i, arg := range args {
		n := &g.nodes[arg]
		if n.Op != Const && n.Op != Undef || !n.Type.IsSimple() || g.flushesConstant(op, n.Type, n.Aux) {
			return None
		}
		operands[i] = n.Aux // zero is as good a choice for undef as any
	}
	switch bits, outcome := Eval(op, flags, t, g.Type(args[0]), operands); {
	case outcome == Poison:
		return g.Undef(t)
	case outcome == Defined && !g.flushesConstant(op, t, bits):
		return g.Const(t, bits)
	}
	return None
}

// flushesConstant reports whether the hardware might see another number than the evaluator does.
func (g *Graph) flushesConstant(op Op, t Type, bits uint64) bool {
	switch op {
	case Bitcast, FNeg, FAbs, FCopySign, Select, FClass:
		return false
	}
	return t.IsFloat() && g.mayFlush(t) && ClassOf(t, bits)&ClassSubnormal != 0
}

func (g *Graph) foldStructure(op Op, t Type, args []Value) Value {
	x := args[0]
	from := g.nodes[x]
	switch op {
	case Trunc, AnyExt, Bitcast, Hi:
		return g.foldReinterpretation(op, t, x)
	case ZExt, SExt, FPExt, FPTrunc:
		if from.Type == t {
			return x
		}
	case SExtIn, AssertSExt:
		if n, ok := g.Constant(args[1]); ok && t.IsSimple() && n == uint64(t.Bits()) {
			return x
		} else if ok && t.IsSimple() && (n == 0 || n > uint64(t.Bits())) {
			return g.Undef(t)
		}
	case Freeze:
		if from.Op == Undef {
			return g.Const(t, 0)
		}
		if from.Op == Const || from.Op == Freeze {
			return x
		}
	case Select:
		if from.Op == Const && from.Type == I1 {
			return args[2-from.Aux]
		}
	case Pair:
		if from.Op == Trunc && g.Op(args[1]) == Hi && from.args[0] == g.Arg(args[1], 0) {
			return from.args[0]
		}
	case BuildVector:
		return g.foldBuildVector(t, args)
	case Extract:
		return g.foldExtract(t, x, args[1])
	}
	return None
}

func (g *Graph) foldReinterpretation(op Op, t Type, x Value) Value {
	from := g.nodes[x]
	switch {
	case from.Type == t:
		return x
	case from.Op == Undef:
		return g.Undef(t)
	case op == Bitcast && from.Op == Bitcast:
		return g.Node(Bitcast, t, from.args[0])
	case op == Bitcast && from.Op == Const && t.Bits() <= 64 && (t.IsSimple() || isPacked(t)):
		return g.leaf(Const, t, from.Aux)
	case op == Trunc && from.Op == Pair && t.Bits() <= 32:
		return g.Node(Trunc, t, from.args[0])
	case op == Hi && from.Op == Pair:
		return from.args[1]
	}
	return None
}

// isPacked reports whether t is two 16-bit lanes. Only those vectors have Const nodes.
func isPacked(t Type) bool { return t.AsInt() == V2I16 }

func (g *Graph) foldBuildVector(t Type, elements []Value) Value {
	if len(elements) == 1 {
		return elements[0]
	}
	if !slices.ContainsFunc(elements, func(e Value) bool { return g.Op(e) != Undef }) {
		return g.Undef(t)
	}
	if isPacked(t) && g.nodes[elements[0]].Block < 0 && g.nodes[elements[1]].Block < 0 {
		return g.leaf(Const, t, g.nodes[elements[0]].Aux|g.nodes[elements[1]].Aux<<16)
	}
	whole := None
	for i, e := range elements {
		if g.Op(e) == Undef {
			continue
		}
		if g.Op(e) != Extract || g.Type(g.Arg(e, 0)) != t || whole != None && whole != g.Arg(e, 0) {
			return None
		}
		if index, ok := g.Constant(g.Arg(e, 1)); !ok || index != uint64(i) {
			return None
		}
		whole = g.Arg(e, 0)
	}
	return whole
}

func (g *Graph) foldExtract(t Type, vector, position Value) Value {
	from := g.nodes[vector]
	index, isConstant := g.Constant(position)
	switch {
	case !from.Type.IsVector():
		return vector
	case from.Op == Undef, isConstant && index >= uint64(from.Type.Lanes()):
		return g.Undef(t)
	case isConstant && from.Op == BuildVector:
		return g.Resolve(g.Arg(vector, int(index)))
	case isConstant && from.Op == Const:
		return g.Const(t, from.Aux>>(16*index))
	}
	return None
}
