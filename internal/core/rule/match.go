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
	bound [maxSlots]dag.Value
	// checked, if not nil, is the rule being built, and asks for the types of what is built to be checked.
	checked *Rule
}

// matches tries the rule's pattern, each way round, and then its conditions.
func (m *matcher) matches(g *dag.Graph, r *Rule, v dag.Value) bool {
	m.g, m.root = g, v
	if !m.fits(r.Pattern, v, false) {
		return false
	}
	for m.order = 0; m.order < r.orders; m.order++ {
		if m.matchOperands(r.Pattern, v) && m.unmet(r.Conditions) == nil {
			return true
		}
	}
	return false
}

// matchOperands compares the operands of a pattern with those of v, which fits it.
func (m *matcher) matchOperands(t *Term, v dag.Value) bool {
	anyShape := allowsVectors(t, m.g.Type(v))
	for i, pattern := range t.Args {
		operand := m.operand(t, v, i)
		if !m.fits(pattern, operand, anyShape) || pattern.Kind == Operation && !m.matchOperands(pattern, operand) {
			return false
		}
	}
	return true
}

// allowsVectors reports whether the operands of a pattern of type typ may be vectors without saying so.
func allowsVectors(t *Term, typ dag.Type) bool { return typ.IsVector() || t.Op == dag.Extract }

func (t *Term) takes(typ dag.Type, anyShape bool) bool {
	if t.Types != nil {
		return slices.Contains(t.Types, typ)
	}
	return typ.IsSimple() || typ == dag.Void || anyShape
}

// fits compares a term with v, but not their operands. Without a written type, a term takes only scalars
// of up to 64 bits, or else vectors where anyShape says that its parent allows them.
func (m *matcher) fits(t *Term, v dag.Value, anyShape bool) bool {
	n := m.g.At(v)
	if t.Kind == Operation && (n.Op != t.Op || n.Flags&t.Flags != t.Flags) || !t.takes(n.Type, anyShape) {
		return false
	}
	if t.Repeated {
		return m.bound[t.Slot] == v
	}
	if t.Slot != NoSlot {
		m.bound[t.Slot] = v
	}
	switch {
	case t.Kind == Variable:
		return !t.Constant || n.Op == dag.Const
	case t.Kind == Operation:
		return len(m.g.Args(v)) == len(t.Args)
	case n.Op != dag.Const, t.Kind == Real && !n.Type.IsFloat():
		return false
	}
	return n.Aux == t.LiteralBits(n.Type)
}

// LiteralBits returns the bits of the constant of a type that a number, width or signbit matches.
func (t *Term) LiteralBits(typ dag.Type) uint64 {
	bits := literalBits(t, typ.Elem())
	if typ.IsVector() {
		bits |= bits << 16
	}
	return bits
}

// operand returns the operand of v that operand i of its pattern is compared with.
func (m *matcher) operand(t *Term, v dag.Value, i int) dag.Value {
	if i < 2 && m.order&t.swap != 0 {
		i = 1 - i
	}
	return m.g.Resolve(m.g.Arg(v, i))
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

// unmet returns the first condition that does not hold, or nil. It builds each one's terms,
// which fold if they are over constants, and leaves no nodes behind.
func (m *matcher) unmet(conditions []*Term) *Term {
	for _, condition := range conditions {
		mark := len(m.g.Fresh())
		var holds bool
		if condition.Kind == Guard {
			holds = condition.guard.Test(m.g, m.guardOperands(condition)) != condition.Negated
		} else {
			holds = m.build(condition, dag.I1) == m.g.Bool(!condition.Negated)
		}
		m.g.Discard(mark)
		if !holds {
			return condition
		}
	}
	return nil
}

func (m *matcher) guardOperands(guard *Term) (operands Operands) {
	want := dag.I32
	for i, arg := range guard.Args {
		operands[i] = m.build(arg, want)
		want = m.g.Type(operands[0]).AsInt()
	}
	return operands
}
