package dag

// floatDepth bounds how far the questions below look through operands.
const floatDepth = 4

// IsNeverNaN reports whether the float v is known to be a number.
func (g *Graph) IsNeverNaN(v Value) bool { return g.neverNaN(v, floatDepth) }

func (g *Graph) neverNaN(v Value, depth int) bool {
	n := g.At(v)
	if n.Flags&NoNaNs != 0 || depth == 0 {
		return n.Flags&NoNaNs != 0
	}
	operand := func(i int) bool { return g.neverNaN(g.Arg(v, i), depth-1) }
	switch n.Op {
	case Const:
		return n.Type.IsSimple() && ClassOf(n.Type, n.Aux)&ClassNaN == 0
	case SIToFP, UIToFP:
		return true
	case FNeg, FAbs, FCopySign, FPExt, FPTrunc, FFloor, FCeil, FTrunc, FRint, FRound, FCanonicalize, FLdexp:
		return operand(0)
	case FMinNum, FMaxNum:
		return operand(0) || operand(1)
	case FMinimum, FMaximum:
		return operand(0) && operand(1)
	case Select:
		return operand(1) && operand(2)
	}
	return false
}

// IsCanonical reports whether the float v is known to be neither a signalling NaN
// nor a denormal that should be flushed.
func (g *Graph) IsCanonical(v Value) bool { return g.canonical(v, floatDepth) }

func (g *Graph) canonical(v Value, depth int) bool {
	n := g.At(v)
	operand := func(i int) bool { return depth > 0 && g.canonical(g.Arg(v, i), depth-1) }
	switch n.Op {
	case Const:
		for lane := range n.Type.Lanes() {
			class := ClassOf(n.Type.Elem(), n.Aux>>(16*lane)&n.Type.Mask())
			if class == ClassSignalingNaN || class&ClassSubnormal != 0 && g.mayFlush(n.Type) {
				return false
			}
		}
		return true
	case FAdd, FSub, FMul, FDiv, FMA, FMulAdd, FSqrt, FFloor, FCeil, FTrunc, FRint, FCanonicalize, FLdexp,
		SIToFP, UIToFP, FPExt, FPTrunc, ApproxExp2, ApproxLog2, ApproxRcp, ApproxSin, ApproxCos:
		return true
	case FNeg, FAbs, FCopySign, Extract:
		return operand(0)
	case Select:
		return operand(1) && operand(2)
	case BuildVector:
		return n.Type.Lanes() == 2 && operand(0) && operand(1)
	}
	return g.Ops.infos[n.Op].Canonical
}
