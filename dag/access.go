package dag

import "minillc/internal/core/mem"

// Access returns what a memory node does.
func (g *Graph) Access(v Value) mem.Access { return mem.Access(g.nodes[v].Aux) }

// AccessedType returns the type of the value that a memory node loads or stores.
func (g *Graph) AccessedType(v Value) Type {
	if g.Op(v) == Store {
		return g.Type(g.Arg(v, 1))
	}
	return g.Type(v)
}

// AccessedBytes returns how many bytes of memory a node touches.
func (g *Graph) AccessedBytes(v Value) int {
	if narrow := g.Access(v).NarrowBytes(); narrow != 0 {
		return narrow
	}
	return g.AccessedType(v).Bytes()
}

// SplitAddress takes a constant offset off an address.
func (g *Graph) SplitAddress(address Value) (base Value, offset int64) {
	if op := g.Op(address); op == Add || op == Or && g.IsDisjointOr(address) {
		if bits, ok := g.Constant(g.Arg(address, 1)); ok {
			return g.Arg(address, 0), SignExtend(bits, g.Type(address).Bits())
		}
	}
	return address, 0
}
