package rule

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"minillc/dag"
)

// Set is rules in order of priority, indexed by the operation at their root. It is safe for concurrent use.
type Set struct {
	listed List
	byOp   []atomic.Pointer[sieve] // each is made when a node first has its operation
}

// NewSet joins lists of rules. Earlier ones are tried first.
func NewSet(lists ...List) *Set {
	set, last := &Set{listed: slices.Concat(lists...)}, dag.Op(0)
	for _, e := range set.listed {
		last = max(last, e.root)
		if e.file == nil {
			last = max(last, slices.Max(e.rule.Load().Roots()))
		}
	}
	set.byOp = make([]atomic.Pointer[sieve], last+1)
	return set
}

// Rules returns all of the set's rules.
func (s *Set) Rules() (rules []*Rule) {
	for _, e := range s.listed {
		if r := e.get(); r != nil {
			rules = append(rules, r)
		}
	}
	return rules
}

// Covers reports whether some rule takes every node with v's operation and types, which are dag.RegisterTypes.
func (s *Set) Covers(g *dag.Graph, v dag.Value) bool {
	result, operand := g.Type(v).RegisterIndex(), g.Type(g.Arg(v, 0)).RegisterIndex()
	if result == otherClass || operand == otherClass {
		return false
	}
	for sieve := s.sieveFor(g.Op(v)); sieve != nil; sieve = sieve.next {
		for left := sieve.plain & sieve.byType[result] & sieve.byOperandType[operand]; left != 0; left &= left - 1 {
			if r := sieve.first(left); r != nil && r.Conditions == nil {
				return true
			}
		}
	}
	return false
}

// A sieve turns down at once the rules that cannot fit a node, going by its type and by the
// operations of its first three operands. Each mask has a bit for each of up to 64 rules with one root.
type sieve struct {
	entries List
	next    *sieve // the rules that follow these

	// byOperand holds, for each position, the rules that allow an operation there. row picks the
	// element; 0 is for operations that no rule names. A target's operations may share a row with others.
	row       [256]uint8
	byOperand [][3]uint64

	byType, byOperandType [otherClass + 1]uint64
	swaps                 uint64    // the first two operands may be either way round
	repeats               [2]uint64 // operand i must be the same value as the next
	plain                 uint64    // the pattern asks for nothing but types
}

// noRules is the sieve of an operation that has none.
var noRules sieve

func (s *Set) sieveFor(op dag.Op) *sieve {
	if int(op) >= len(s.byOp) {
		return nil
	}
	found := s.byOp[op].Load()
	if found == nil {
		found = s.newSieves(op)
		s.byOp[op].Store(found)
	}
	if found == &noRules {
		return nil
	}
	return found
}

func (s *Set) newSieves(op dag.Op) *sieve {
	first, last := &noRules, (*sieve)(nil)
	for _, e := range s.listed {
		if !e.isTriedOn(op) {
			continue
		}
		if last == nil {
			first = &sieve{byOperand: make([][3]uint64, 1)}
			last = first
		} else if len(last.entries) == 64 {
			last.next = &sieve{byOperand: make([][3]uint64, 1)}
			last = last.next
		}
		e.skim(func(pattern *Term) { last.add(e, pattern) })
	}
	return first
}

// add enters a rule. One in Go has no pattern, and passes always.
func (s *sieve) add(e *entry, pattern *Term) {
	bit := uint64(1) << len(s.entries)
	s.entries = append(s.entries, e)
	var operands [3]*Term
	if pattern != nil {
		copy(operands[:], pattern.Args)
		if pattern.swap != 0 {
			s.swaps |= bit
		}
		for i := range s.repeats {
			a, b := operands[i], operands[i+1]
			if b != nil && b.Repeated && b.Slot == a.Slot && (i == 0 || pattern.swap == 0) {
				s.repeats[i] |= bit
			}
		}
		if pattern.Flags == 0 && !slices.ContainsFunc(pattern.Args, func(t *Term) bool {
			return t.Kind != Variable ||
				t.Constant || t.Repeated
		}) {
			s.plain |= bit
		}
	}
	for i, t := range operands {
		switch {
		case t != nil && t.Kind == Operation:
			s.rowFor(t.Op)[i] |= bit
		case t != nil && t.isConstant():
			s.rowFor(dag.Const)[i] |= bit
		default:
			for row := range s.byOperand {
				s.byOperand[row][i] |= bit
			}
		}
	}
	allowTypes(&s.byType, bit, pattern, pattern == nil)
	allowTypes(&s.byOperandType, bit, operands[0], true)
}

func (s *sieve) rowFor(op dag.Op) *[3]uint64 {
	if s.row[uint8(op)] == 0 {
		s.row[uint8(op)], s.byOperand = uint8(len(s.byOperand)), append(s.byOperand, s.byOperand[0])
	}
	return &s.byOperand[s.row[uint8(op)]]
}

func allowTypes(masks *[otherClass + 1]uint64, bit uint64, t *Term, anyShape bool) {
	masks[otherClass] |= bit
	if t != nil && t.Types != nil {
		for _, typ := range t.Types {
			masks[typ.RegisterIndex()] |= bit
		}
		return
	}
	for class := range dag.RegisterTypes {
		if t == nil || anyShape || dag.RegisterTypes[class].IsSimple() {
			masks[class] |= bit
		}
	}
}

// pass returns the rules that may fit v.
func (s *sieve) pass(g *dag.Graph, v dag.Value) uint64 {
	var x, y, z dag.Value
	switch args := g.Args(v); len(args) {
	case 0:
	case 1:
		x = args[0]
	case 2:
		x, y = args[0], args[1]
	default:
		x, y, z = args[0], args[1], args[2]
	}
	a, b, c := s.allowedBy(g.Op(x)), s.allowedBy(g.Op(y)), s.allowedBy(g.Op(z))
	left := (a[0]&b[1] | b[0]&a[1]&s.swaps) & c[2]
	if x != y {
		left &^= s.repeats[0]
	}
	if y != z {
		left &^= s.repeats[1]
	}
	return left & s.byType[g.Type(v).RegisterIndex()] & s.byOperandType[g.Type(x).RegisterIndex()]
}

func (s *sieve) allowedBy(op dag.Op) *[3]uint64 { return &s.byOperand[s.row[uint8(op)]] }

// first returns the first rule of a mask, or nil if the processor cannot use it.
func (s *sieve) first(mask uint64) *Rule { return s.entries[bits.TrailingZeros64(mask)].get() }

// otherClass is the class of all types but dag.RegisterTypes, each of which has its own.
const otherClass = len(dag.RegisterTypes)
