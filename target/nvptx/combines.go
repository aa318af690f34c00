package nvptx

import (
	"minillc/dag"
	"minillc/internal/core/mem"
	"minillc/internal/core/rule"
)

var combines = []*rule.Rule{
	rule.Func("cast-and-back", "An address that is cast to another space and back is the same address.", castAndBack,
		dag.AddrCast),
	rule.Func("load-into-wider-register", "ld extends into a register of any width.", loadIntoWiderRegister, dag.ZExt,
		dag.SExt, dag.AnyExt),
}

func castAndBack(g *dag.Graph, v dag.Value) dag.Value {
	inner := g.Arg(v, 0)
	if g.Op(inner) != dag.AddrCast || mem.Cast(g.At(inner).Aux).From() != mem.Cast(g.At(v).Aux).To() {
		return dag.None
	}
	return g.Arg(inner, 0)
}

func loadIntoWiderRegister(g *dag.Graph, v dag.Value) dag.Value {
	load := g.Arg(v, 0)
	if g.Op(load) != dag.Load || g.Type(load) != dag.I16 || g.Type(v) != dag.I32 || !g.OneUse(load) ||
		!g.CanRepeat(load) {
		return dag.None
	}
	access, bytes := g.Access(load), g.AccessedBytes(load)
	switch isNarrow := access.NarrowBytes() != 0; {
	case access.Align() < uint64(bytes), g.Op(v) == dag.ZExt && access&mem.SignExtends != 0:
		return dag.None
	case g.Op(v) == dag.SExt && !isNarrow:
		access |= mem.SignExtends
	}
	return g.Load(dag.I32, access.WithNarrowBytes(bytes), g.Arg(load, 0))
}
