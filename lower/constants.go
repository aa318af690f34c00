package lower

import (
	"math/big"

	"minillc/dag"
	"minillc/internal/core/ir"
)

func (b *builder) constant(c *ir.Value) Leaves {
	g := b.g
	switch c.Op {
	case ir.ConstInt, ir.ConstFloat:
		if wide := c.Details().Big; wide != nil {
			return b.one(b.wideConstant(b.typeOf(c.Type), wide))
		}
		return b.one(g.Const(b.typeOf(c.Type), c.Bits))
	case ir.ConstZero:
		return b.fill(c.Type, func(t dag.Type) dag.Value { return g.Const(t, 0) })
	case ir.ConstUndef, ir.ConstPoison:
		return b.fill(c.Type, g.Undef)
	case ir.ConstAggregate:
		var leaves Leaves
		for _, element := range c.Args {
			leaves = append(leaves, b.constant(element)...)
		}
		if c.Type.Kind == ir.VectorType {
			return b.one(g.Node(dag.BuildVector, b.typeOf(c.Type), leaves...))
		}
		return leaves
	case ir.ConstString:
		b.checkType(c.Type)
		leaves := make(Leaves, len(c.Name))
		for i := range leaves {
			leaves[i] = g.Const(dag.I8, uint64(c.Name[i]))
		}
		return leaves
	case ir.GlobalAddr:
		address, space := b.abi.Address(c.Global)
		return b.one(b.castSpace(address, space, c.Type.AddrSpace))
	case ir.Metadata:
		return nil
	}
	if space := b.keptSpace(c); space != 0 {
		return b.one(b.castSpace(b.instruction(c)[0], space, 0))
	}
	return b.instruction(c)
}

// wideConstant joins 64-bit words, which the type legaliser takes apart again.
func (b *builder) wideConstant(t dag.Type, n *big.Int) dag.Value {
	if n.IsInt64() {
		return b.g.Int(t, n.Int64())
	}
	words, rest := make([]dag.Value, (t.Bits()+63)/64), new(big.Int).Set(n)
	mask := new(big.Int).SetUint64(dag.I64.Mask())
	for i := range words {
		words[i] = b.g.Const(dag.I64, new(big.Int).And(rest, mask).Uint64())
		rest.Rsh(rest, 64)
	}
	return b.g.Node(dag.Trunc, t, b.g.Node(dag.Bitcast, dag.Int(64*len(words)), b.g.Vector(words...)))
}
