// Package rule reads rewrite rules from text and applies them to a DAG. Combines, expansions and
// selection patterns all use it; docs/rules.md describes the language.
package rule

import (
	"slices"

	"minillc/dag"
)

// Kind says what a Term is.
type Kind uint8

const (
	Operation Kind = iota // (op args...)
	Variable              // x, which matches anything; $x, which matches a constant; or _
	Integer
	Real
	Width   // the width of the type that is wanted there; or (width x), that of x
	SignBit // the top bit of the type that is wanted there
	Guard   // name(args...), only in a condition
)

// NoSlot is the Slot of a term that binds or names no variable.
const NoSlot = -1

// MaxSlots bounds the variables of one rule.
const MaxSlots = 24

// Term is a node of a pattern, a condition or a result.
type Term struct {
	Kind     Kind
	Op       dag.Op
	Constant bool // a Variable written with $
	Negated  bool // a condition written with !
	Slot     int  // of the variable that it is, or that x=(...) binds
	Repeated bool // in a pattern, the variable stands elsewhere too
	TypeSlot int  // in a result, the variable whose type it has
	Types    []dag.Type
	Flags    dag.Flags // that a matched node must have, or a new node gets
	Bits     uint64
	Real     float64
	Name     string // of a variable or a guard
	Args     []*Term

	swap  uint32 // for a commutative pattern, its bit among the operand orders to try
	guard GuardFunc
}

// Rule is one rewrite: either Pattern, Conditions and Result, or a Go function.
type Rule struct {
	Name   string
	Reason string // the comment above it
	Text   string

	Pattern    *Term
	Conditions []*Term
	Result     *Term
	Lets       []*Term // named parts of the result, in order; each has the Slot that it fills

	// Ops are the operations that Apply is tried on. It returns dag.None to decline.
	Ops   []dag.Op
	Apply func(g *dag.Graph, v dag.Value) dag.Value

	orders   uint32 // how many ways round the commutative operands can be taken
	operands uint64 // opBit of each operation that must be a direct operand
}

func opBit(op dag.Op) uint64 { return 1 << (op % 64) }

// Set is rules in order of priority, indexed by the operation at their root.
type Set struct {
	Rules []*Rule
	byOp  [][]*Rule
}

// NewSet joins lists of rules. Earlier ones are tried first.
func NewSet(lists ...[]*Rule) *Set {
	set := &Set{Rules: slices.Concat(lists...)}
	for _, r := range set.Rules {
		ops := r.Ops
		if r.Pattern != nil {
			ops = []dag.Op{r.Pattern.Op}
		}
		for _, op := range ops {
			for int(op) >= len(set.byOp) {
				set.byOp = append(set.byOp, nil)
			}
			set.byOp[op] = append(set.byOp[op], r)
		}
	}
	return set
}

func (s *Set) candidates(op dag.Op) []*Rule {
	if s == nil || int(op) >= len(s.byOp) {
		return nil
	}
	return s.byOp[op]
}

// Func makes a rule of an algorithm.
func Func(name, reason string, apply func(*dag.Graph, dag.Value) dag.Value, ops ...dag.Op) *Rule {
	return &Rule{Name: name, Reason: reason, Apply: apply, Ops: ops}
}
