package opt

import (
	"cmp"

	"minillc/dag"
	"minillc/internal/core/mem"
	"minillc/lower"
)

// widen makes the planned accesses of one block, in place of their members.
func (m *merger) widen(order []dag.Value) {
	g := m.g
	for _, v := range order {
		wide := m.merged[v]
		g.Pos = g.At(v).Pos
		if wide == nil {
			g.Order[g.Current] = append(g.Order[g.Current], v)
		} else if wide.anchor == v && g.Op(v) == dag.Load {
			m.load(wide)
		} else if wide.anchor == v {
			m.store(wide)
		}
	}
}

// shape returns the type, access and address of a wide access. Its elements keep the members'
// type if they all have the same one.
func (m *merger) shape(wide *wideAccess) (dag.Type, mem.Access, dag.Value) {
	g, first, last := m.g, wide.members[0], wide.members[len(wide.members)-1]
	size, elem := int(last.offset+last.size-first.offset), g.AccessedType(first.node)
	access := g.Access(first.node).WithNarrowBytes(0) &^ mem.SignExtends
	for _, p := range wide.members {
		if g.Access(p.node).Class() != access.Class() {
			access = access.WithClass(0)
		}
		if g.AccessedType(p.node) != elem || p.size < 4 || elem.IsVector() || (p.offset-first.offset)%p.size != 0 {
			elem = dag.I32
		}
	}
	address := g.Arg(first.node, 0)
	if first.node != wide.anchor && g.Op(first.node) == dag.Load {
		address = first.base // the first member's own address may come later
		if first.offset != 0 {
			address = g.Make(dag.Add, g.Type(address), g.At(g.Arg(first.node, 0)).Flags&^dag.Disjoint, 0, address,
				g.Int(g.Type(address), first.offset))
		}
	}
	if size == 2 {
		return dag.I32, access.WithNarrowBytes(2), address
	}
	return elem.Vector(size / elem.Bytes()), access, address
}

func (m *merger) load(wide *wideAccess) {
	g := m.g
	t, access, address := m.shape(wide)
	var bits lower.BitString
	loaded := g.Load(t, access, address)
	m.joinPositions(loaded, wide)
	for _, element := range lower.Elements(g, loaded) {
		bits.Append(element, t.ElemBits())
	}
	for _, p := range wide.members {
		width := int(8 * p.size)
		value := bits.Read(g, g.Type(p.node), int(8*(p.offset-wide.members[0].offset)), width)
		if member := g.Access(p.node); member&mem.SignExtends != 0 {
			value = g.ApplyConst(dag.SExtIn, value, int64(width))
		} else if member.NarrowBytes() != 0 {
			value = g.ApplyConst(dag.And, value, int64(dag.LowBits(width)))
		}
		m.replaced = append(m.replaced, [2]dag.Value{p.node, value})
	}
}

func (m *merger) store(wide *wideAccess) {
	g := m.g
	t, access, address := m.shape(wide)
	var bits lower.BitString
	for _, p := range wide.members {
		bits.Append(g.Arg(p.node, 1), int(8*p.size))
		m.replaced = append(m.replaced, [2]dag.Value{p.node, dag.None})
	}
	elements := make([]dag.Value, t.Lanes())
	for i := range elements {
		elements[i] = bits.Read(g, t.Elem(), i*t.ElemBits(), min(t.ElemBits(), cmp.Or(8*access.NarrowBytes(), 64)))
	}
	m.joinPositions(g.Store(access, address, g.Vector(elements...)), wide)
}

func (m *merger) joinPositions(v dag.Value, wide *wideAccess) {
	for _, p := range wide.members {
		m.g.At(v).Pos = m.g.Source.JoinPiece(m.g.At(v).Pos, m.g.At(p.node).Pos, p.offset-wide.members[0].offset, p.size)
	}
}
