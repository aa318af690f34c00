package rule

import (
	"slices"

	"minillc/dag"
)

// matcher holds one attempt to apply a rule.
type matcher struct {
	g     *dag.Graph
	root  dag.Value
	order uint32 // a set bit swaps the operands of one commutative pattern
	bound [MaxSlots]dag.Value
}

// matches tries the rule's pattern, each way round, and then its conditions.
func (m *matcher) matches(r *Rule) bool {
	for m.order = 0; m.order < r.orders; m.order++ {
		if m.match(r.Pattern, m.root, false) && m.satisfies(r.Conditions) {
			return true
		}
	}
	return false
}

// match compares a pattern with v. Without a written type, a pattern takes only scalars of up
// to 64 bits, or else vectors where anyShape says that its parent allows them.
func (m *matcher) match(t *Term, v dag.Value, anyShape bool) bool {
	n := m.g.At(v)
	switch {
	case t.Kind == Operation && (n.Op != t.Op || n.Flags&t.Flags != t.Flags):
		return false
	case t.Types != nil:
		if !slices.Contains(t.Types, n.Type) {
			return false
		}
	case !n.Type.IsSimple() && n.Type != dag.Void && !anyShape:
		return false
	}
	if t.Repeated {
		return m.bound[t.Slot] == v
	}
	if t.Slot != NoSlot {
		m.bound[t.Slot] = v
	}
	switch t.Kind {
	case Variable:
		return !t.Constant || n.Op == dag.Const
	case Operation:
		return m.matchOperands(t, v)
	}
	bits := literalBits(t, n.Type.Elem())
	if n.Type.IsVector() {
		bits |= bits << 16
	}
	return n.Op == dag.Const && n.Aux == bits
}

func (m *matcher) matchOperands(t *Term, v dag.Value) bool {
	args := m.g.Args(v)
	if len(args) != len(t.Args) {
		return false
	}
	anyShape := m.g.Type(v).IsVector() || t.Op == dag.Extract
	for i, pattern := range t.Args {
		if i < 2 && m.order&t.swap != 0 {
			i = 1 - i
		}
		if !m.match(pattern, m.g.Resolve(args[i]), anyShape) {
			return false
		}
	}
	return true
}

// literalBits gives the meaning of a number, width or signbit as a scalar of type typ.
func literalBits(t *Term, typ dag.Type) uint64 {
	switch t.Kind {
	case Real:
		if !typ.IsFloat() {
			typ = dag.Float(max(typ.Bits(), 16))
		}
		return dag.FloatBits(typ, t.Real)
	case Width:
		return uint64(typ.Bits()) & typ.Mask()
	case SignBit:
		return typ.SignBit()
	}
	return t.Bits & typ.Mask()
}

// satisfies builds each condition's terms. Terms over constants fold, and leave no nodes behind.
func (m *matcher) satisfies(conditions []*Term) bool {
	for _, condition := range conditions {
		mark := len(m.g.Fresh())
		var holds bool
		if condition.Kind == Guard {
			var operands Operands
			want := dag.I32
			for i, arg := range condition.Args {
				operands[i] = m.build(arg, want)
				want = m.g.Type(operands[0]).AsInt()
			}
			holds = condition.guard(m.g, operands) != condition.Negated
		} else {
			holds = m.build(condition, dag.I1) == m.g.Bool(!condition.Negated)
		}
		m.g.Discard(mark)
		if !holds {
			return false
		}
	}
	return true
}
