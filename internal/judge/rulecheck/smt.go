package rulecheck

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/rule"
)

// Query is a combine at one typing, in SMT-LIB.
type Query struct {
	Types string
	// The rule is right if any of the Scripts is unsatisfiable, and wrong if the last is satisfiable. The earlier
	// ones are easier: they know little of float arithmetic, or try only the likely choices that the pattern has.
	Scripts []string
	// Show asks for a model's inputs, after a script.
	Show string
}

var provedTypes = slices.Insert(slices.Clone(dag.RegisterTypes[:]), 1, dag.Int(3), dag.I8)

// Queries exports a combine, narrowest types first. The error is as Rule's.
func Queries(r *rule.Rule, ops *dag.Ops) (queries []Query, err error) {
	all, err := instances(r, ops, Combine, provedTypes)
	for _, in := range all {
		query, exportErr := exporter{in.claim, false}.export()
		if exportErr == nil && slices.ContainsFunc(in.steps, func(s step) bool { return isCostly(s.op) }) {
			abstract, _ := exporter{in.claim, true}.export()
			query.Scripts = slices.Insert(query.Scripts, 0, abstract.Scripts[0])
		}
		query.Types, err = in.label, errors.Join(err, exportErr)
		queries = append(queries, query)
	}
	return queries, err
}

// exporter names the bits of step i vi, and whether it is poison pi.
type exporter struct {
	*claim
	abstract bool // whether costly operations are unknown functions
}

func bitsOf(i ref) string   { return fmt.Sprintf("v%d", i) }
func poisonOf(i ref) string { return fmt.Sprintf("p%d", i) }

func call(function string, args ...string) string {
	return "(" + function + " " + strings.Join(args, " ") + ")"
}

func sortOf(width int) string { return fmt.Sprintf("(_ BitVec %d)", width) }

func number(n uint64, width int) string {
	return fmt.Sprintf("(_ bv%d %d)", n&dag.LowBits(width), width)
}

func field(x string, high, low int) string {
	return fmt.Sprintf("((_ extract %d %d) %s)", high, low, x)
}

func resized(x string, from, to int, signed bool) string {
	switch {
	case to <= from:
		return field(x, to-1, 0)
	case signed:
		return fmt.Sprintf("((_ sign_extend %d) %s)", to-from, x)
	}
	return fmt.Sprintf("((_ zero_extend %d) %s)", to-from, x)
}

func asBit(condition string) string { return call("ite", condition, "#b1", "#b0") }
func isSet(bit string) string       { return call("=", bit, "#b1") }

// bound wraps a formula in the definitions of some steps.
// It uses let, which z3 reads far faster than a chain of define-fun.
func (e exporter) bound(from, to ref, formula string) string {
	var lets strings.Builder
	count := 0
	for i := from; i < to; i++ {
		if op := e.steps[i].op; op != dag.Arg && op != dag.Undef {
			value, isPoison := e.define(i)
			fmt.Fprintf(&lets, "(let ((%s %s) (%s %s))\n", bitsOf(i), value, poisonOf(i), isPoison)
			count++
		}
	}
	return lets.String() + formula + strings.Repeat(")", count)
}

func (e exporter) declarations() (string, error) {
	var script strings.Builder
	if e.abstract {
		eachUnknown(func(op dag.Op, t dag.Type, widths ...int) {
			sorts := ""
			for _, width := range widths {
				sorts += sortOf(width)
			}
			fmt.Fprintf(&script, "(declare-fun %s (%s) %s)\n", unknownName(op, t), sorts, sortOf(t.Bits()))
		})
	}
	for i, s := range e.steps {
		i := ref(i)
		if value, _ := e.define(i); value == "" {
			return "", ErrNoMeaning
		}
		if s.op == dag.Arg || s.op == dag.Undef && i < e.firstOfBefore {
			fmt.Fprintf(&script, "(declare-const %s %s)\n", bitsOf(i), sortOf(s.typ.Bits()))
		}
		if slices.ContainsFunc(e.inputs, func(in input) bool { return in.step == i && in.mayPoison }) {
			fmt.Fprintf(&script, "(declare-const %s Bool)\n", poisonOf(i))
		} else if s.op == dag.Arg || s.op == dag.Undef {
			fmt.Fprintf(&script, "(define-fun %s () Bool false)\n", poisonOf(i))
		}
	}
	return script.String(), nil
}

func (e exporter) export() (query Query, err error) {
	declarations, err := e.declarations()
	if err != nil {
		return Query{}, err
	}
	add := func(denials ...string) {
		for _, assumption := range e.assumptions {
			denials = append(denials, call("or", poisonOf(assumption), isSet(bitsOf(assumption))))
		}
		query.Scripts = append(query.Scripts,
			declarations+call("assert", e.bound(0, e.firstOfBefore, call("and", denials...)))+"\n(check-sat)\n")
	}
	denial := e.bound(e.firstOfBefore, ref(len(e.steps)),
		call("and", call("not", poisonOf(e.before)),
			call("or", poisonOf(e.after), call("distinct", bitsOf(e.before), bitsOf(e.after)))))
	if _, free := e.choices(); free == nil {
		add(denial)
	} else {
		var denials []string
		for _, choices := range e.likelyChoices(free) {
			denials = append(denials, call("let", "("+choices+")", denial))
		}
		add(denials...)
		variables := ""
		for _, choice := range free {
			variables += call(bitsOf(choice), sortOf(e.steps[choice].typ.Bits()))
		}
		add(call("forall", "("+variables+")", denial))
	}
	for _, in := range e.inputs {
		query.Show += fmt.Sprintf("(echo %q)\n(get-value (%s %s))\n", in.name+": bits, poison", bitsOf(in.step),
			poisonOf(in.step))
	}
	return query, nil
}

// likelyChoices lists bindings in which the one-bit choices go each way, and the others are
// after's bits, those with the other sign, or those moved to the top.
func (e exporter) likelyChoices(free []ref) (lists []string) {
	const maxBinary = 4
	top := e.typ.Bits() - 1
	for ways := range 1 << maxBinary {
		for kind := range 3 {
			list, binary := "", 0
			for _, choice := range free {
				s := e.steps[choice]
				width, lane := s.typ.Bits(), min(int(s.bits), top)
				got := resized(field(bitsOf(e.after), top, lane), top-lane+1, width, false)
				value := [...]string{got, call("bvxor", got, number(s.typ.SignBit(), width)), got}[kind]
				if width == 1 {
					value, binary = number(uint64(ways>>(binary%maxBinary)), 1), binary+1
				} else if kind == 2 && width > top+1 {
					value = call("bvshl", got, number(uint64(width-top-1), width))
				}
				list += call(bitsOf(choice), value)
			}
			if !slices.Contains(lists, list) {
				lists = append(lists, list)
			}
		}
	}
	return lists
}

// define returns a step's bits, or "" if it cannot be exported, and when it is poison.
func (e exporter) define(i ref) (value, isPoison string) {
	s := e.steps[i]
	var x [3]string
	causes := []string{"false"}
	for j, arg := range s.args {
		x[j], causes = bitsOf(arg), append(causes, poisonOf(arg))
	}
	switch s.op {
	case dag.Arg, dag.Undef, dag.Const, poisonOp:
		return number(s.bits, s.typ.Bits()), fmt.Sprint(s.op == poisonOp)
	case dag.Freeze:
		return call("ite", causes[1], x[1], x[0]), "false"
	case dag.Select:
		return call("ite", isSet(x[0]), x[1], x[2]), call("or", causes[1],
			call("ite", isSet(x[0]), causes[2], causes[3]))
	case dag.Bitcast:
		return x[0], causes[1]
	}
	from, own := e.steps[s.args[0]].typ, ""
	if e.abstract && isCostly(s.op) {
		value = abstractFormula(s.op, s.typ, from, x[:len(s.args)])
	} else if from.IsFloat() || s.typ.IsFloat() {
		value, own = floatFormula(s.op, s.typ, from, x)
	} else {
		value, own = integerFormula(s.op, s.typ.Bits(), from.Bits(), x)
		causes = append(causes, brokenPromises(s.op, s.flags, from.Bits(), x, value)...)
	}
	return value, call("or", append(causes, own)...)
}
