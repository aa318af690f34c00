// Package rulecheck tests that rewrites keep a program's meaning, and exports rules for a prover.
//
// A declarative rule, or one firing of any rule, comes in. It becomes a claim of refinement: whatever
// the new nodes may give, the old ones may give too. What goes out is inputs that refute the claim,
// with both results, or the claim in SMT-LIB. docs/rules.md says what is and is not modelled.
package rulecheck

import (
	"errors"
	"fmt"
	"slices"

	"minillc/dag"
	"minillc/internal/core/rule"
)

// Stage says what a rule may meet.
type Stage uint8

const (
	// Combine meets any type, and poison.
	Combine Stage = iota
	// Expansion meets only the types of registers, whose bits are as good as any if they are poison.
	Expansion
)

// ErrNoMeaning is why a rule cannot be evaluated: it makes an instruction, say, or an approximation.
var ErrNoMeaning = errors.New("it has no one right result to compare")

// inexact are the flags that allow results which are not worth listing.
const inexact = dag.AllowReciprocal | dag.ApproxFunc | dag.AllowReassoc | dag.Within1ULP | dag.Within2ULP

// instance is the claim that a rule makes at one typing.
type instance struct {
	*claim
	label string
}

// instances type-checks a rule, and returns its claims with the types of a universe.
// With ErrNoMeaning, the types are right as far as the operations say.
func instances(r *rule.Rule, ops *dag.Ops, stage Stage, universe []dag.Type) (all []instance, err error) {
	if rule.Opaque(ops, r.Pattern.Terms) != nil {
		return nil, ErrNoMeaning
	}
	typings, err := r.Typings(ops, universe)
	if err != nil {
		return nil, err
	}
	opaque, tooWide := rule.Opaque(ops, r.Terms) != nil, false
	for t := range r.Terms {
		opaque = opaque || t.Flags&inexact != 0
	}
	var g dag.Graph
	for _, typing := range typings {
		for _, promise := range promises(r, typing) {
			flag, _ := dag.FlagNamed(promise)
			in, err := r.Instantiate(&g, ops, typing, flag)
			if err != nil {
				return nil, err
			} else if in == nil {
				continue
			}
			after, err := in.Rewrite()
			if err != nil {
				return nil, err
			}
			label := r.Describe(typing)
			if promise != "" {
				label += ", with " + promise
			}
			if c := claimOf(in, after, stage); c == nil {
				tooWide = true
			} else if !opaque {
				all = append(all, instance{c, label})
			}
		}
	}
	if opaque || tooWide && all == nil {
		return nil, ErrNoMeaning
	}
	return all, nil
}

// promises lists the flags to try on the root, since the result's root inherits them.
func promises(r *rule.Rule, typing rule.Typing) []string {
	root := r.Pattern
	isFloat := func(t *rule.Term) bool { return typing[t].IsFloat() }
	switch {
	case r.Result.Kind != rule.Operation, root.Op == dag.Bitcast:
	case root.Op == dag.Select && isFloat(root):
		return []string{"", "nsz"}
	case root.Op.IsCompare() && isFloat(root.Args[0]):
		return []string{"", "nnan"}
	case isFloat(root) && isFloat(root.Args[0]) && root.Op != dag.BuildVector && root.Op != dag.Extract:
		return []string{"", "nnan", "nsz"}
	}
	return []string{""}
}

// claimOf returns nil if some value is too wide to evaluate.
func claimOf(in *rule.Instance, after dag.Value, stage Stage) *claim {
	g := in.Graph
	for v := range dag.Value(g.Len()) {
		if g.Type(v).Bits() > 64 {
			return nil
		}
	}
	return newClaim(g, in.Assumptions, in.Before, after, func(v dag.Value) input {
		term := in.Inputs[g.At(v).Aux].Term
		return input{name: term.Name, mayPoison: stage == Combine && !term.Constant}
	})
}

// Rule type-checks a declarative rule, and tests it at each type on about this many inputs in all.
// The error is ErrNoMeaning, or an *ir.Error that says what is wrong.
func Rule(r *rule.Rule, ops *dag.Ops, stage Stage, samples int) error {
	universe := rule.AnyTypes
	if stage == Expansion {
		universe = dag.RegisterTypes[:]
	}
	all, err := instances(r, ops, stage, universe)
	if err != nil {
		return err
	}
	// The commonest types come first, so that a refutation is in one of them if it can be.
	rank := func(in instance) int { return -slices.Index([]dag.Type{dag.I8, dag.F32, dag.I32}, in.typ) }
	slices.SortStableFunc(all, func(a, b instance) int { return rank(a) - rank(b) })
	tested := 0
	for i, in := range all {
		t := newTrial(in.claim, uint64(i))
		if t.refute(max(samples/len(all), samples/32)) {
			return r.Errorf("%s is wrong for %s:\n%s", r.Name, in.label, t.describe())
		}
		tested += t.tested
	}
	if tested == 0 {
		return r.Errorf("%s was not tested: no input was found that meets its conditions", r.Name)
	}
	return nil
}

// maxFiringNodes bounds the nodes of a firing that are evaluated.
const maxFiringNodes = 400

// Firing evaluates both sides of one rewrite in a function's graph, as a rule.Hook sees it. It takes the
// compiler's known bits on trust only for nodes that it cannot evaluate, and no operand is poison.
// The error may be ErrNoMeaning.
func Firing(g *dag.Graph, old, replacement dag.Value, samples int) error {
	before, after := cone(g, old), cone(g, replacement)
	if g.Type(old) != g.Type(replacement) || !isOpen(g, old) || g.At(old).Flags&inexact != 0 ||
		len(before)+len(after) > maxFiringNodes {
		return ErrNoMeaning
	}
	for v := range after {
		if !isOpen(g, v) && !before[v] {
			return ErrNoMeaning
		}
	}
	for v := range before {
		if !isOpen(g, v) && g.Op(v) == dag.Parts {
			return ErrNoMeaning // the new nodes use its parts, which it would be taken to have nothing to do with
		}
	}
	defer g.Discard(len(g.Fresh()))
	t := newTrial(newClaim(g, nil, old, replacement, func(v dag.Value) input {
		return input{name: fmt.Sprintf("t%d", v), facts: g.Facts(v)}
	}), uint64(old))
	var shared []ref
	for v := range after {
		if step, isNode := t.done[v]; isNode && before[v] {
			shared = append(shared, step)
		}
	}
	for range t.walk(samples) {
		if !slices.ContainsFunc(shared, func(step ref) bool { return t.values[step].poison }) && !t.holds() {
			return fmt.Errorf("%s became %s, but:\n%s", g.Describe(old), g.Describe(replacement), t.describe())
		}
	}
	return nil
}

// cone returns v and the nodes that it is computed from, down to those that cannot be evaluated.
func cone(g *dag.Graph, v dag.Value) map[dag.Value]bool {
	seen := map[dag.Value]bool{}
	for work := []dag.Value{v}; len(work) > 0 && len(seen) <= maxFiringNodes; work = work[1:] {
		if v := work[0]; !seen[v] {
			seen[v] = true
			if isOpen(g, v) {
				work = append(work, g.Args(v)...)
			}
		}
	}
	return seen
}

// Example looks for bits for the variables of an instance that meet its conditions and give a result.
func Example(in *rule.Instance, seed uint64) (_ map[*rule.Term]uint64, found bool) {
	const samples = 200
	t := newTrial(newClaim(in.Graph, in.Assumptions, in.Before, in.Before, func(dag.Value) input { return input{} }), seed)
	for range t.walk(samples) {
		if t.values[t.before].poison {
			continue
		}
		example := map[*rule.Term]uint64{}
		for _, variable := range in.Inputs {
			if step, isUsed := t.done[variable.Value]; isUsed {
				example[variable.Term] = t.values[step].bits
			}
		}
		return example, true
	}
	return nil, false
}
