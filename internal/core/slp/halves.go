package slp

import "minillc/dag"

// skipBitcast looks through a change between 16-bit scalar types.
func skipBitcast(g *dag.Graph, v dag.Value) dag.Value {
	if g.Op(v) == dag.Bitcast && !g.Type(g.Arg(v, 0)).IsVector() {
		return g.Arg(v, 0)
	}
	return v
}

// origin says that a 16-bit value is the bits of whole from an offset. Any value is its own origin.
func origin(g *dag.Graph, v dag.Value) (whole dag.Value, offset uint64) {
	v = skipBitcast(g, v)
	switch g.Op(v) {
	case dag.Extract:
		if lane, isConstant := g.Constant(g.Arg(v, 1)); isConstant {
			v, offset = g.Arg(v, 0), 16*lane
		}
	case dag.Trunc:
		v = g.Arg(v, 0)
		if g.Op(v) == dag.Srl || g.Op(v) == dag.Sra {
			if shift, isConstant := g.Constant(g.Arg(v, 1)); isConstant && shift <= uint64(g.Type(v).Bits()-16) {
				v, offset = g.Arg(v, 0), shift
			}
		}
	}
	if g.Op(v) == dag.Bitcast {
		v = g.Arg(v, 0)
	}
	return v, offset
}

// areHalves reports whether the lanes are the low and the high half of one dword.
func areHalves(g *dag.Graph, lanes pair) bool {
	whole, low := origin(g, lanes[0])
	other, high := origin(g, lanes[1])
	return whole == other && low%32 == 0 && high == low+16 && g.Type(whole).Bits() <= 64
}

// pack returns the two lanes as one value.
func pack(g *dag.Graph, lanes pair) dag.Value {
	if !areHalves(g, lanes) {
		return g.Vector(lanes[:]...)
	}
	whole, offset := origin(g, lanes[0])
	half := dag.Trunc
	if offset != 0 {
		half = dag.Hi
	}
	dword := g.Node(half, dag.I32, g.Node(dag.Bitcast, dag.Int(g.Type(whole).Bits()), whole))
	return g.Node(dag.Bitcast, g.Type(lanes[0]).Vector(2), dword)
}
