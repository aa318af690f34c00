package rule

import (
	"fmt"

	"minillc/dag"
	"minillc/internal/core/ir"
)

// Instance is a rule at one typing, built in a graph by the code that applies it in the compiler.
type Instance struct {
	Graph  *dag.Graph
	Inputs []Input
	Before dag.Value
	// Assumptions are the i1 values that the conditions make true.
	Assumptions []dag.Value

	rule    *Rule
	typing  Typing
	matcher matcher
}

// Input is a variable of a pattern. Its value is a dag.Arg even if it matches only constants.
type Input struct {
	Term  *Term
	Value dag.Value
}

// Instantiate resets g, and builds the pattern and the conditions in it, with more flags on the
// root. It returns nil if a condition is false for these types.
func (r *Rule) Instantiate(g *dag.Graph, ops *dag.Ops, typing Typing, rootFlags dag.Flags) (_ *Instance, err error) {
	in := &Instance{Graph: g, rule: r, typing: typing, matcher: matcher{g: g, checked: r}}
	defer in.catch(&err)
	g.Reset(ops, nil)
	in.Before = in.build(r.Pattern, rootFlags)
	in.matcher.root = in.Before
	for _, condition := range r.Conditions {
		switch assumption := in.assumption(condition); {
		case assumption == g.Bool(false):
			return nil, nil
		case assumption != dag.None:
			in.Assumptions = append(in.Assumptions, assumption)
		}
	}
	return in, nil
}

// catch is ir.CatchError, and adds the types at which the error arose.
func (in *Instance) catch(err *error) {
	switch failure := recover().(type) {
	case nil:
	case *ir.Error:
		failure.Message += fmt.Sprintf(" (when %s matches %s)", in.rule.Name, in.rule.Describe(in.typing))
		*err = failure
	default:
		panic(failure)
	}
}

func (in *Instance) build(t *Term, flags dag.Flags) (v dag.Value) {
	g, typ := in.Graph, in.typing[t]
	switch {
	case t.Repeated:
		return in.matcher.bound[t.Slot]
	case t.Kind == Operation && t.Op == dag.Undef:
		v = g.Undef(typ)
	case t.Kind == Variable:
		v = g.Make(dag.Arg, typ, 0, uint64(len(in.Inputs)))
		in.Inputs = append(in.Inputs, Input{t, v})
	case t.Kind == Operation:
		var args []dag.Value
		for _, arg := range t.Args {
			args = append(args, in.build(arg, 0))
		}
		v = g.Make(t.Op, typ, t.Flags|flags, 0, args...)
	default:
		v = g.Const(typ, literalBits(t, typ.Elem()))
	}
	if t.Slot != NoSlot {
		in.matcher.bound[t.Slot] = v
	}
	return v
}

// assumption returns what a condition promises, or None.
func (in *Instance) assumption(condition *Term) (holds dag.Value) {
	g, m := in.Graph, &in.matcher
	if condition.Kind != Guard {
		holds = m.build(condition, dag.I1)
		if g.Type(holds) != dag.I1 {
			panic(in.rule.errorAt(condition, "a condition must be an i1, not %s", g.Type(holds)))
		}
	} else {
		operands := m.guardOperands(condition)
		if condition.guard.Meaning == nil {
			return dag.None
		}
		// That the compiler cannot show something of a variable does not make it false.
		holds = condition.guard.Meaning(g, operands)
		if holds == dag.None || condition.Negated && g.Op(holds) != dag.Const && !in.rule.isConstant(condition) {
			return dag.None
		}
	}
	if condition.Negated {
		return g.Not(holds)
	}
	return holds
}

// Rewrite builds the result of a combine or an expansion, and checks its types.
func (in *Instance) Rewrite() (after dag.Value, err error) {
	defer in.catch(&err)
	after = in.matcher.result(in.rule)
	if got, want := in.Graph.Type(after), in.Graph.Type(in.Before); got != want {
		panic(in.rule.errorAt(in.rule.Result, "the result has type %s, but the pattern has %s", got, want))
	}
	return after, nil
}

// Opaque returns a term below the given one whose operation has no meaning to check, or nil.
func Opaque(ops *dag.Ops, terms func(yield func(*Term) bool)) *Term {
	for t := range terms {
		if t.Kind == Operation && !ops.HasMeaning(t.Op) {
			return t
		}
	}
	return nil
}

// ParseCombines reads a user's rules. It refuses any that could build an ill-typed node.
func ParseCombines(name, text string, env *Env) ([]*Rule, error) {
	rules, err := Parse(name, text, env)
	if err != nil {
		return nil, err
	}
	var g dag.Graph
	for _, r := range rules {
		if t := Opaque(env.Ops, r.Terms); t != nil {
			return nil, r.errorAt(t, "a combine cannot use %s, which has no meaning that can be checked",
				env.Ops.Info(t.Op).Name)
		}
		typings, err := r.Typings(env.Ops, AnyTypes)
		if err != nil {
			return nil, err
		}
		for _, typing := range typings {
			in, err := r.Instantiate(&g, env.Ops, typing, 0)
			if in != nil {
				_, err = in.Rewrite()
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return rules, nil
}
