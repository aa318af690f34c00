package lower

import "minillc/dag"

// extensionFor returns how an operation needs its narrow operands widened.
func extensionFor(op dag.Op) dag.Op {
	switch op {
	case dag.Add, dag.Sub, dag.Mul, dag.And, dag.Or, dag.Xor, dag.Shl, dag.Select, dag.Freeze, dag.SExtIn,
		dag.BSwap, dag.BitReverse, dag.Cttz, dag.CttzNonZero:
		return dag.AnyExt
	case dag.SDiv, dag.SRem, dag.Sra, dag.SMin, dag.SMax, dag.Abs, dag.SAddSat, dag.SSubSat, dag.MulHiS,
		dag.SetSLT, dag.SetSLE, dag.SIToFP:
		return dag.SExt
	}
	return dag.ZExt
}

// promoteInteger does v's work on the type wide instead of narrow, or returns dag.None if it cannot.
func promoteInteger(g *dag.Graph, v dag.Value, narrow, wide dag.Type) dag.Value {
	op, t, args := g.Op(v), g.Type(v), g.Args(v)
	switch shape := g.Info(v).Shape; {
	case op == dag.FShl, op == dag.FShr, op == dag.AssertZExt, op == dag.AssertSExt:
		return expandInteger(g, v)
	case op == dag.MulHiU, op == dag.MulHiS:
		return multiplyHigh(g, op, args[0], args[1])
	case op == dag.FPToSI, op == dag.FPToUI:
		return g.Node(dag.Trunc, t, g.Node(op, wide, args[0]))
	case op == dag.SIToFP, op == dag.UIToFP:
		return g.Node(op, t, g.Node(extensionFor(op), wide, args[0]))
	case op == dag.Select:
		return g.Node(dag.Trunc, t,
			g.Apply(op, args[0], g.Node(dag.AnyExt, wide, args[1]), g.Node(dag.AnyExt, wide, args[2])))
	case shape != dag.Uniform && shape != dag.Compare:
		return dag.None
	}
	x, y := g.Node(extensionFor(op), wide, args[0]), dag.None
	if isShift := op == dag.Shl || op == dag.Srl || op == dag.Sra; isShift && g.Op(args[1]) == dag.Const {
		y = g.Const(wide, g.At(args[1]).Aux&(1<<min(narrow.Bits(), 32)-1))
	} else if op == dag.Shl || op == dag.Sra || op == dag.SExtIn {
		y = g.Node(dag.ZExt, wide, args[1])
	} else if len(args) > 1 {
		y = g.Node(extensionFor(op), wide, args[1])
	}
	if op.IsCompare() {
		return g.Apply(op, x, y)
	}
	return g.Node(dag.Trunc, t, onWideOperands(g, op, narrow.Bits(), x, y))
}

// onWideOperands gives the result of an operation of the given width, in the low bits of a wider type.
func onWideOperands(g *dag.Graph, op dag.Op, width int, x, y dag.Value) dag.Value {
	wide := g.Type(x)
	spare := int64(wide.Bits() - width)
	switch op {
	case dag.Ctlz, dag.CtlzNonZero:
		return g.ApplyConst(dag.Sub, g.Apply(op, x), spare)
	case dag.Cttz:
		return g.Apply(dag.CttzNonZero, g.Apply(dag.Or, x, g.ApplyConst(dag.Shl, g.Int(wide, 1), int64(width))))
	case dag.BSwap, dag.BitReverse:
		return g.ApplyConst(dag.Srl, g.Apply(op, x), spare)
	case dag.UAddSat:
		return g.Apply(dag.UMin, g.Apply(dag.Add, x, y), lowOnes(g, wide, width))
	case dag.SAddSat, dag.SSubSat:
		largest := lowOnes(g, wide, width-1)
		return g.Apply(dag.SMax, g.Apply(dag.SMin, g.Apply(pick(op == dag.SAddSat, dag.Add, dag.Sub), x, y), largest),
			g.Not(largest))
	}
	if y == dag.None {
		return g.Apply(op, x)
	}
	return g.Apply(op, x, y)
}

// multiplyHigh takes the upper half of a product of twice the width.
func multiplyHigh(g *dag.Graph, op dag.Op, x, y dag.Value) dag.Value {
	t := g.Type(x)
	double := dag.Int(max(2*t.Bits(), 32))
	product := g.Apply(dag.Mul, g.Node(extensionFor(op), double, x), g.Node(extensionFor(op), double, y))
	return g.Node(dag.Trunc, t, g.ApplyConst(dag.Srl, product, int64(t.Bits())))
}

// promoteFloat does the work of a 16-bit float in f32. That has more than twice the precision,
// so rounding twice gives the same as rounding once for all that the shared expansions leave to this.
func promoteFloat(g *dag.Graph, v dag.Value) dag.Value {
	n := *g.At(v)
	var args [3]dag.Value
	for i, arg := range g.Args(v) {
		args[i] = arg
		if g.Type(arg).IsFloat() {
			args[i] = g.Node(dag.FPExt, dag.F32, arg)
		}
	}
	if !n.Type.IsFloat() {
		return g.Make(n.Op, n.Type, n.Flags, 0, args[:len(g.Args(v))]...)
	}
	return g.Node(dag.FPTrunc, n.Type, g.Make(n.Op, dag.F32, n.Flags, 0, args[:len(g.Args(v))]...))
}
