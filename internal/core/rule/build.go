package rule

import "minillc/dag"

const maxOperands = 8

// inherited are the flags that a result's root keeps from the old one. The promise of no infinities
// is not among them, as it would then be about other operands, such as those of infinity times zero.
const inherited = dag.FastMath &^ dag.NoInfs

// result makes the right side of a rule that has matched.
func (m *matcher) result(r *Rule) dag.Value {
	want := m.g.Type(m.root)
	for _, let := range r.Lets {
		m.bound[let.Slot] = m.build(let.Args[0], want)
	}
	if r.Result.Kind != Operation {
		return m.build(r.Result, want)
	}
	return m.operation(r.Result, want, m.g.At(m.root).Flags&inherited)
}

// typeOf returns the type that a term has wherever it stands, or Void if that depends on its place.
func (m *matcher) typeOf(t *Term) dag.Type {
	switch {
	case t.Types != nil:
		return t.Types[0]
	case t.TypeSlot != NoSlot:
		return m.g.Type(m.bound[t.TypeSlot])
	case t.Kind == Variable:
		return m.g.Type(m.bound[t.Slot])
	case t.Kind != Operation:
		return dag.Void
	}
	switch info := m.g.Ops.Info(t.Op); info.Shape {
	case dag.Uniform:
		return m.commonType(t.Args, dag.Void)
	case dag.Choice:
		return m.commonType(t.Args[1:], dag.Void)
	case dag.Scale:
		return m.typeOf(t.Args[0])
	default:
		return info.Type
	}
}

func (m *matcher) commonType(terms []*Term, otherwise dag.Type) dag.Type {
	for _, t := range terms {
		if typ := m.typeOf(t); typ != dag.Void {
			return typ
		}
	}
	return otherwise
}

// build makes a term. It has type want unless it fixes its own.
func (m *matcher) build(t *Term, want dag.Type) dag.Value {
	switch t.Kind {
	case Variable:
		return m.bound[t.Slot]
	case Operation:
		return m.operation(t, want, 0)
	}
	if own := m.typeOf(t); own != dag.Void {
		want = own
	}
	if m.checked != nil {
		m.checkLiteral(t, want)
	}
	if t.Kind == Width && t.Args != nil {
		return m.g.Const(want, uint64(m.typeOf(t.Args[0]).ElemBits()))
	}
	return m.g.Const(want, literalBits(t, want.Elem()))
}

func (m *matcher) operation(t *Term, typ dag.Type, flags dag.Flags) dag.Value {
	if own := m.typeOf(t); own != dag.Void {
		typ = own
	}
	var args [maxOperands]dag.Value
	for i, arg := range t.Args {
		args[i] = m.build(arg, m.operandType(t, i, typ))
	}
	if m.checked != nil {
		m.checkOperation(t, typ, args[:len(t.Args)])
	}
	if t.Op == dag.Undef {
		return m.g.Undef(typ)
	}
	return m.g.Make(t.Op, typ, flags|t.Flags, 0, args[:len(t.Args)]...)
}

// operandType returns the type that operand i of an operation of type typ has, unless it fixes its own.
func (m *matcher) operandType(t *Term, i int, typ dag.Type) dag.Type {
	info := m.g.Ops.Info(t.Op)
	switch shape := info.Shape; {
	case info.Operands != nil:
		return info.Operands[i]
	case shape == dag.Choice && i == 0:
		return dag.I1
	case shape == dag.Uniform, shape == dag.Choice, shape == dag.Scale && i == 0:
		return typ
	case shape == dag.Compare:
		return m.commonType(t.Args, dag.I32)
	case t.Op == dag.Bitcast && typ.IsFloat():
		return dag.Int(typ.Bits())
	case t.Op == dag.Bitcast:
		return dag.Float(typ.Bits())
	case t.Op == dag.Hi:
		return dag.I64
	case t.Op == dag.BuildVector:
		return typ.Elem()
	case t.Args[i].Kind == Real && typ.IsFloat():
		return typ
	case t.Args[i].Kind == Real:
		return m.commonType(t.Args, dag.F32)
	case t.Args[i].Kind == Operation && !t.Op.IsShared() && shape == dag.Irregular && typ != dag.I1 &&
		typ != dag.Void &&
		m.g.Ops.Info(t.Args[i].Op).Shape != dag.Convert:
		return typ
	}
	return dag.I32
}
