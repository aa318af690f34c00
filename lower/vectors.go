package lower

import (
	"math/bits"
	"slices"

	"minillc/dag"
	"minillc/internal/core/target"
)

func isSplit(t dag.Type) bool { return t.IsVector() && t.ElemBits() == 16 }

// element returns lane i of an operand. Every lane of a scalar is itself.
func (l *typeLegalizer) element(v dag.Value, i int) dag.Value {
	switch t := l.g.Type(v); {
	case !t.IsVector():
		return v
	case l.g.Op(v) == dag.Undef:
		return l.g.Undef(t.Elem())
	case isSplit(t):
		return l.g.Element(l.parts(v)[i/2], i%2)
	}
	return l.parts(v)[i]
}

// fromElements makes a vector whose lane i is element(i).
func (l *typeLegalizer) fromElements(t dag.Type, element func(i int) dag.Value) dag.Value {
	parts := make([]dag.Value, t.Lanes(), t.Lanes()+1)
	for i := range parts {
		parts[i] = element(i)
	}
	if isSplit(t) {
		parts = append(parts, l.g.Undef(t.Elem()))
		for i := range len(parts) / 2 {
			parts[i] = l.g.Vector(parts[2*i], parts[2*i+1])
		}
		parts = parts[:len(parts)/2]
	}
	return l.join(t, parts...)
}

func (l *typeLegalizer) splitVector(v dag.Value) dag.Value {
	g := l.g
	n, args := *g.At(v), slices.Clone(g.Args(v))
	switch {
	case n.Op == dag.BuildVector:
		return l.fromElements(n.Type, func(i int) dag.Value { return args[i] })
	case n.Op == dag.Extract:
		return l.extract(args[0], args[1])
	case n.Op == dag.Insert:
		return l.insert(args[0], args[1], args[2])
	case g.Info(v).Traits&dag.Lanewise == 0:
		return dag.None
	}
	operands := make([]dag.Value, len(args))
	lane := func(i int) dag.Value {
		for j, arg := range args {
			operands[j] = l.element(arg, i)
		}
		return g.Make(n.Op, n.Type.Elem(), n.Flags, 0, operands...)
	}
	if !isSplit(n.Type) || slices.ContainsFunc(args, func(arg dag.Value) bool {
		return g.Type(arg).IsVector() &&
			!isSplit(g.Type(arg))
	}) {
		return l.fromElements(n.Type, lane)
	}
	pairs := make([]dag.Value, (n.Type.Lanes()+1)/2)
	for i := range pairs {
		for j, arg := range args {
			operands[j] = arg
			if g.Type(arg).IsVector() {
				operands[j] = l.parts(arg)[i]
			}
		}
		pairs[i] = g.Make(n.Op, n.Type.Vector(2), n.Flags, 0, operands...)
	}
	return l.join(n.Type, pairs...)
}

// extract picks a lane with a variable index by a tree of selects, one level for each bit of the index.
func (l *typeLegalizer) extract(vector, index dag.Value) dag.Value {
	g, t := l.g, l.g.Type(vector)
	if i, isConstant := g.Constant(index); isConstant {
		return l.element(vector, int(i))
	}
	if l.canIndex(t) {
		return g.Node(dag.Bitcast, t.Elem(), l.target.ReadElement(g, l.dwords(vector), l.inRange(index, t)))
	}
	isSet := make([]dag.Value, bits.Len(uint(t.Lanes()-1)))
	for bit := range isSet {
		isSet[bit] = g.ApplyConst(dag.SetNE, g.ApplyConst(dag.And, index, 1<<bit), 0)
	}
	// Going depth first keeps few of the selects alive at once.
	var among func(first, level int) dag.Value
	among = func(first, level int) dag.Value {
		if level < 0 {
			return l.element(vector, first)
		}
		lower := among(first, level-1)
		if first+1<<level >= t.Lanes() {
			return lower
		}
		return g.Apply(dag.Select, isSet[level], among(first+1<<level, level-1), lower)
	}
	return among(0, len(isSet)-1)
}

func (l *typeLegalizer) insert(vector, element, index dag.Value) dag.Value {
	g, t := l.g, l.g.Type(vector)
	if g.Op(index) != dag.Const && l.canIndex(t) {
		written := l.target.WriteElement(g, l.dwords(vector), l.inRange(index, t),
			g.Node(dag.Bitcast, dag.I32, element))
		return l.fromElements(t, func(i int) dag.Value { return g.Node(dag.Bitcast, t.Elem(), written[i]) })
	}
	return l.fromElements(t, func(i int) dag.Value {
		return g.Apply(dag.Select, g.ApplyConst(dag.SetEQ, index, int64(i)), element, l.element(vector, i))
	})
}

// canIndex reports whether the target picks an element by itself. A few selects are cheaper than that.
func (l *typeLegalizer) canIndex(t dag.Type) bool {
	const fewest = 7
	return l.target.ReadElement != nil && t.ElemBits() == 32 && t.Lanes() >= fewest && t.Lanes() <= target.MaxIndexed
}

func (l *typeLegalizer) dwords(vector dag.Value) []dag.Value {
	dwords := make([]dag.Value, l.g.Type(vector).Lanes())
	for i := range dwords {
		dwords[i] = l.g.Node(dag.Bitcast, dag.I32, l.element(vector, i))
	}
	return dwords
}

// inRange keeps a wild index, which only makes the result poison, from reaching the register of another value.
func (l *typeLegalizer) inRange(index dag.Value, t dag.Type) dag.Value {
	return l.g.ApplyConst(dag.UMin, index, int64(t.Lanes()-1))
}
