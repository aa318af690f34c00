// Package rule reads rewrite rules from text and applies them to a DAG. Combines, expansions and
// selection patterns all use it; docs/rules.md describes the language.
package rule

import (
	"fmt"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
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

// maxSlots bounds the variables of one rule.
const maxSlots = 24

// Term is a node of a pattern, a condition or a result.
type Term struct {
	Kind     Kind
	Constant bool // a Variable written with $
	Negated  bool // a condition written with !
	Repeated bool // in a pattern, the variable stands elsewhere too
	Op       dag.Op
	Flags    dag.Flags // that a matched node must have, or a new node gets
	Slot     int       // of the variable that it is, or that x=(...) binds
	Types    []dag.Type
	Args     []*Term
	swap     uint32 // for a commutative pattern, its bit among the operand orders to try

	TypeSlot int // in a result, the variable whose type it has
	Bits     uint64
	Real     float64
	Name     string // of a variable or a guard
	guard    *GuardInfo

	start, end int32 // in the rule's source
}

// Rule is one rewrite: either Pattern, Conditions and Result, or a Go function.
type Rule struct {
	Name   string
	Reason string // the comment above it
	Text   string
	// Source, Pos and Variant tell rules apart, which names do not. Variant counts the rules that
	// one text gives through its lists. A rule in Go has no Source.
	Source  *ir.Source
	Pos     ir.Pos
	Variant int

	Pattern    *Term
	Conditions []*Term
	Result     *Term
	Lets       []*Term // named parts of the result, in order; each has the Slot that it fills

	// Ops are the operations that Apply is tried on. It returns dag.None to decline.
	Ops   []dag.Op
	Apply func(g *dag.Graph, v dag.Value) dag.Value

	orders uint32 // how many ways round the commutative operands can be taken
}

// Errorf makes an error at the start of a declarative rule.
func (r *Rule) Errorf(format string, args ...any) *ir.Error {
	return r.Source.Errorf(r.Pos, format, args...)
}

// Roots returns the operations that a rule is tried on.
func (r *Rule) Roots() []dag.Op {
	if r.Source != nil {
		return []dag.Op{r.Pattern.Op}
	}
	return r.Ops
}

func (r *Rule) isTriedOn(op dag.Op) bool { return slices.Contains(r.Roots(), op) }

// Why gives the rule's reason. A pattern that selects an instruction needs none to be written.
func (r *Rule) Why(ops *dag.Ops) string {
	if r.Reason != "" || r.Result == nil || r.Result.Kind != Operation || r.Result.Op.IsShared() {
		return r.Reason
	}
	return fmt.Sprintf("%s does the work of %s.", ops.Info(r.Result.Op).Name, r.spell(r.Pattern))
}

// Place gives the file and the line of a rule.
func (r *Rule) Place() string {
	if r.Source == nil {
		return "Go"
	}
	return fmt.Sprintf("%s:%d", r.Source.Name, r.Errorf("").Line)
}

func (r *Rule) errorAt(t *Term, format string, args ...any) *ir.Error {
	return r.Source.Errorf(ir.Pos(t.start+1), format, args...)
}

// spell returns a term as it is written.
func (r *Rule) spell(t *Term) string {
	return strings.Join(strings.Fields(r.Source.Text[t.start:t.end]), " ")
}

// Terms yields t and the terms below it, each before its operands.
func (t *Term) Terms(yield func(*Term) bool) { t.walk(yield) }

func (t *Term) walk(yield func(*Term) bool) bool {
	return yield(t) && !slices.ContainsFunc(t.Args, func(arg *Term) bool { return !arg.walk(yield) })
}

// Terms yields every term of a declarative rule.
func (r *Rule) Terms(yield func(*Term) bool) {
	for _, t := range slices.Concat([]*Term{r.Pattern}, r.Conditions, r.Lets, []*Term{r.Result}) {
		if !t.walk(yield) {
			return
		}
	}
}

// Catalog is the rules of one processor, each list in order of priority.
type Catalog struct {
	Env                            *Env
	Combines, Expansions, Patterns []*Rule
}

// Func makes a rule of an algorithm.
func Func(name, reason string, apply func(*dag.Graph, dag.Value) dag.Value, ops ...dag.Op) *Rule {
	return &Rule{Name: name, Reason: reason, Apply: apply, Ops: ops}
}
