package cost

import (
	"slices"

	"minillc/dag"
)

// Operation is a DAG node apart from its graph. It is how passes ask.
type Operation struct {
	Op    dag.Op
	Type  dag.Type
	Flags dag.Flags
	Aux   uint64
	// Operands ends at the first whose Type is Void.
	Operands [3]Operand
}

// Operand is a constant, or a value of which only the type is known.
type Operand struct {
	Type       dag.Type
	IsConstant bool
	Bits       uint64 // of all the lanes of a constant
}

// OperationOf describes a node that has at most three operands and no effect.
func OperationOf(g *dag.Graph, v dag.Value) Operation {
	n := g.At(v)
	o := Operation{Op: n.Op, Type: n.Type, Flags: n.Flags, Aux: n.Aux}
	for i, arg := range g.Args(v) {
		o.Operands[i] = OperandOf(g, arg)
	}
	return o
}

// OperandOf describes a value as an operand.
func OperandOf(g *dag.Graph, v dag.Value) Operand {
	if bits, isConstant := g.Constant(v); isConstant {
		return Operand{g.Type(v), true, bits}
	}
	return Operand{Type: g.Type(v)}
}

// operationKey is all that the probe of an Operation depends on.
type operationKey struct {
	Operation
	// multiplied has the result go into a multiplication.
	multiplied bool
	mode       floatMode
}

// Operation returns the cost of an operation at a vectorisation factor: done to that many lanes at
// once. Its constants are taken to have all of those lanes already, and a select to have one condition.
//
// A change of sign costs what it adds to the arithmetic that uses it, which is nothing where
// instructions have source modifiers.
func (m Model) Operation(o Operation, factor int, kind Kind) Cost {
	widen := func(t dag.Type) dag.Type { return t.Vector(t.Lanes() * factor) }
	o.Type = widen(o.Type)
	for i := range o.Operands {
		if operand := &o.Operands[i]; operand.Type != dag.Void && (o.Op != dag.Select || i > 0) {
			operand.Type = widen(operand.Type)
		}
	}
	alone := m.operation(o, false).Of(kind)
	if o.Op != dag.FNeg && o.Op != dag.FAbs {
		return alone
	}
	product := Operation{Op: dag.FMul, Type: o.Type, Operands: [3]Operand{{Type: o.Type}, {Type: o.Type}}}
	if with, without := m.operation(o, true).Of(kind), m.operation(product, false).Of(kind); with != Invalid {
		return min(alone, with-min(with, without))
	}
	return alone
}

// Node returns the cost of a node that has no effect, or for a phi that of a select. Constants that
// seldom change the code are taken for any value, so that few probes serve a whole module.
func (m Model) Node(g *dag.Graph, v dag.Value, kind Kind) Cost {
	t := g.Type(v)
	switch op := g.Op(v); {
	case op == dag.Phi && t == dag.I1: // one of its operands is usually a constant
		return m.Operation(Operation{Op: dag.And, Type: t, Operands: [3]Operand{{Type: t}, {Type: t}}}, 1, kind)
	case op == dag.Phi:
		return m.Operation(Operation{Op: dag.Select, Type: t, Operands: [3]Operand{{Type: dag.I1}, {Type: t}, {Type: t}}}, 1, kind)
	case op == dag.Global || !op.IsShared() || len(g.Args(v)) > len(Operation{}.Operands):
		return Invalid // it means nothing outside its own function
	}
	o := OperationOf(g, v)
	o.Flags &= dag.FastMath
	if o.Op.IsCompare() || slices.Contains(indifferentToConstants, o.Op) {
		for i, operand := range o.Operands {
			o.Operands[i] = Operand{Type: operand.Type}
		}
	}
	return m.Operation(o, 1, kind)
}

var indifferentToConstants = []dag.Op{
	dag.Add, dag.Sub, dag.And, dag.Or, dag.Xor, dag.Select, dag.FAdd, dag.FSub, dag.FMul, dag.FMA, dag.FMulAdd,
}

// Pack returns the cost of putting two 16-bit values into one register.
func (m Model) Pack(low, high Operand, kind Kind) Cost { return m.pack(low, high).Of(kind) }

func (m Model) pack(low, high Operand) Estimate {
	return m.operation(Operation{Op: dag.BuildVector, Type: low.Type.Vector(2), Operands: [3]Operand{low, high}}, false)
}

// Unpack returns the cost of taking both halves out of a pair of 16-bit elements.
func (m Model) Unpack(pair dag.Type, kind Kind) Cost { return m.unpack(pair).Of(kind) }

func (m Model) unpack(pair dag.Type) (total Estimate) {
	for lane := range uint64(2) {
		operands := [3]Operand{{Type: pair}, {dag.I32, true, lane}}
		total = total.then(m.operation(Operation{Op: dag.Extract, Type: pair.Elem(), Operands: operands}, false))
	}
	return total
}

func (m Model) operation(o Operation, multiplied bool) Estimate {
	key := operationKey{o, multiplied, m.mode}
	return m.measure(key, func() string { return m.define("void", nil, "ret void\n") }, &key)
}

func (k *operationKey) build(g *dag.Graph, input func(dag.Type) dag.Value) dag.Value {
	count := slices.IndexFunc(append(k.Operands[:], Operand{}), func(o Operand) bool { return o.Type == dag.Void })
	args := make([]dag.Value, count)
	for i, operand := range k.Operands[:count] {
		if t := operand.Type; operand.IsConstant && t.Bits() <= 64 {
			args[i] = g.Node(dag.Bitcast, t, g.Const(dag.Int(t.Bits()), operand.Bits))
		} else {
			args[i] = input(t)
		}
	}
	result := g.Make(k.Op, k.Type, k.Flags, k.Aux, args...)
	if k.multiplied {
		return g.Apply(dag.FMul, result, input(k.Type))
	}
	return result
}
