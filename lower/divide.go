package lower

import (
	"math/big"
	"math/bits"

	"minillc/dag"
)

// DivideByConstant turns a division or a remainder of i32 or i64 by a constant into a multiplication
// by the rounded-up reciprocal (Granlund and Montgomery, 1994). For anything else it returns dag.None.
func DivideByConstant(g *dag.Graph, v dag.Value) dag.Value {
	op, t, x := g.Op(v), g.Type(v), g.Arg(v, 0)
	divisor, isConstant := g.Constant(g.Arg(v, 1))
	if !isConstant || divisor == 0 || t != dag.I32 && t != dag.I64 {
		return dag.None
	}
	var quotient dag.Value
	if op == dag.UDiv || op == dag.URem {
		quotient = divideUnsigned(g, x, g.UnsignedBits(x), divisor)
	} else {
		quotient = divideSigned(g, x, dag.SignExtend(divisor, t.Bits()))
	}
	if op == dag.UDiv || op == dag.SDiv {
		return quotient
	}
	return g.Apply(dag.Sub, x, g.Apply(dag.Mul, quotient, g.Arg(v, 1)))
}

// reciprocal finds the smallest shift for which (x * multiplier) >> (width + shift) is x / divisor
// for every x up to 2 to the precision. The multiplier may need one bit more than the width.
func reciprocal(divisor uint64, width, precision int) (multiplier *big.Int, shift int) {
	d := new(big.Int).SetUint64(divisor)
	for ; ; shift++ {
		multiplier, rest := new(big.Int).DivMod(new(big.Int).Lsh(big.NewInt(1), uint(width+shift)), d, new(big.Int))
		if excess := divisor - rest.Uint64(); bits.Len64(excess) <= width+shift-precision {
			return multiplier.Add(multiplier, big.NewInt(1)), shift
		}
	}
}

func divideUnsigned(g *dag.Graph, x dag.Value, precision int, divisor uint64) dag.Value {
	t, zeros := g.Type(x), bits.TrailingZeros64(divisor)
	if divisor>>zeros == 1 {
		return g.ApplyConst(dag.Srl, x, int64(zeros))
	}
	multiplier, shift := reciprocal(divisor, t.Bits(), precision)
	switch {
	case multiplier.BitLen() <= t.Bits():
		return g.ApplyConst(dag.Srl, g.Apply(dag.MulHiU, x, g.Const(t, multiplier.Uint64())), int64(shift))
	case zeros > 0:
		return divideUnsigned(g, g.ApplyConst(dag.Srl, x, int64(zeros)), precision-zeros, divisor>>zeros)
	}
	// The multiplier's top bit adds x itself. Halving first keeps that sum in range.
	high := g.Apply(dag.MulHiU, x, g.Const(t, multiplier.SetBit(multiplier, t.Bits(), 0).Uint64()))
	return g.ApplyConst(dag.Srl, g.Apply(dag.Add, g.ApplyConst(dag.Srl, g.Apply(dag.Sub, x, high), 1), high),
		int64(shift-1))
}

func divideSigned(g *dag.Graph, x dag.Value, divisor int64) dag.Value {
	t, magnitude := g.Type(x), uint64(max(divisor, -divisor))
	width, quotient := t.Bits(), x
	if zeros := bits.TrailingZeros64(magnitude); magnitude>>zeros != 1 {
		multiplier, shift := reciprocal(magnitude, width, width-1)
		quotient = g.Apply(dag.MulHiS, x, g.Const(t, multiplier.Uint64()))
		if multiplier.BitLen() == width { // it was read as negative
			quotient = g.Apply(dag.Add, quotient, x)
		}
		quotient = g.Apply(dag.Add, g.ApplyConst(dag.Sra, quotient, int64(shift)),
			g.ApplyConst(dag.Srl, x, int64(width-1)))
	} else if zeros > 0 {
		towardsZero := g.ApplyConst(dag.Srl, signFill(g, x), int64(width-zeros))
		quotient = g.ApplyConst(dag.Sra, g.Apply(dag.Add, x, towardsZero), int64(zeros))
	}
	if divisor < 0 {
		return g.Apply(dag.Sub, g.Const(t, 0), quotient)
	}
	return quotient
}
