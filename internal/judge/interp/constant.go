package interp

import (
	"maps"
	"slices"

	"minillc/internal/core/ir"
)

// Globals returns the objects of the variables that any run has named so far, with their globals.
func (m *Machine) Globals() (globals []*ir.Global, objects []*Object) {
	byIndex := func(a, b *ir.Global) int { return int(a.Index - b.Index) }
	for _, g := range slices.SortedFunc(maps.Keys(m.globals), byIndex) {
		if g.Kind == ir.VariableKind {
			globals, objects = append(globals, g), append(objects, m.globals[g])
		}
	}
	return globals, objects
}

func (m *Machine) globalObject(g *ir.Global) *Object {
	if o := m.globals[g]; o != nil {
		return o
	}
	size, align := uint64(1), g.Align
	if g.Kind == ir.VariableKind {
		size = m.layout.Size(g.Type)
		if align == 0 {
			align = m.layout.Align(g.Type)
		}
	}
	o := newObject(g.Name, g.AddrSpace, size, align)
	o.function, o.readOnly = g.Func, g.Constant || g.Func != nil || g.AddrSpace == ConstantSpace
	if g.AddrSpace == SharedSpace && g.Init == nil && size == 0 {
		if m.dynamicShared == nil {
			m.dynamicShared = o
		}
		m.dynamicShared.High = m.run.DynamicShared
		m.dynamicShared.align = max(m.dynamicShared.align, o.align)
		return m.dynamicShared
	}
	if address, ok := m.locate(g); ok {
		o.Address, o.Placed = address, true
	}
	m.globals[g] = o
	switch {
	case g.Kind != ir.VariableKind || g.AddrSpace == SharedSpace:
	case g.Init != nil:
		o.blank = cell{}
		m.initialise(o, 0, g.Init)
	case o.Placed:
		o.blank = cell{unset: true}
	}
	return o
}

// initialise writes a constant into an object that starts as zeros.
func (m *Machine) initialise(o *Object, offset int64, c *ir.Value) {
	switch {
	case c.Op == ir.ConstZero:
	case c.Op == ir.ConstString:
		for i := range len(c.Name) {
			o.setInitial(offset+int64(i), cell{bits: c.Name[i]})
		}
	case c.Op == ir.ConstAggregate && c.Type.IsAggregate():
		for i, member := range c.Args {
			m.initialise(o, offset+int64(m.layout.Offset(c.Type, i)), member)
		}
	case (c.Op == ir.ConstUndef || c.Op == ir.ConstPoison) && m.layout.Size(c.Type) == uint64(o.High):
		o.blank = undefCell
	default:
		value, s := m.constant(c), m.shape(c.Type)
		cells := make([]cell, s.size)
		s.encode(value, cells)
		for i, c := range cells {
			o.setInitial(offset+int64(i), c)
		}
	}
}

func (m *Machine) constant(c *ir.Value) Value {
	v, ok := m.constants[c]
	if !ok {
		v = m.evaluateConstant(c)
		m.constants[c] = v
	}
	return v
}

func (m *Machine) evaluateConstant(c *ir.Value) Value {
	v := make(Value, m.scalarCount(c.Type))
	switch c.Op {
	case ir.ConstInt, ir.ConstFloat:
		v[0] = Exact(c.Bits)
		if wide := c.Details().Big; wide != nil {
			v[0] = ExactBig(wide, c.Type.Bits)
		}
	case ir.ConstZero, ir.Metadata:
	case ir.ConstUndef, ir.ConstPoison:
		for i, leaf := range m.Leaves(c.Type) {
			v[i] = Scalar{free: mask(leaf.Bits), poison: c.Op == ir.ConstPoison}
		}
	case ir.ConstString:
		for i := range v {
			v[i] = Exact(uint64(c.Name[i]))
		}
	case ir.ConstAggregate:
		v = v[:0]
		for _, member := range c.Args {
			v = append(v, m.constant(member)...)
		}
	case ir.GlobalAddr:
		v[0] = m.globalAddress(c.Global)
	case ir.InlineAsm:
	default:
		args := make([]Value, len(c.Args))
		for i, arg := range c.Args {
			args[i] = m.constant(arg)
		}
		in := m.newInstr(c)
		in.run(&thread{Machine: m, at: &in}, &in, args, v)
	}
	return v
}

func (m *Machine) globalAddress(g *ir.Global) Scalar {
	switch {
	case g.Kind == ir.AliasKind:
		return m.constant(g.Init)[0]
	case g.Linkage == ir.ExternWeak:
		return anything(m.layout.PointerWidth(g.AddrSpace))
	}
	return m.Pointer(m.globalObject(g), g.AddrSpace)
}

// scalarCount returns the length of a Value of that type.
func (m *Machine) scalarCount(t *ir.Type) int {
	if t.IsAggregate() && m.layout.Size(t) > maxValueBytes {
		stop(Unsupported, "a very large aggregate value")
	}
	return len(m.Leaves(t))
}
