package rulecheck

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/rule"
)

// Query is a combine at one typing, as SMT-LIB scripts that are unsatisfiable if it is right.
type Query struct {
	Types string
	// Quick tries only the likely choices where the pattern leaves one, so a model of it refutes the rule
	// only if Exact is empty. Exact quantifies over them.
	Quick, Exact string
	// Show asks for a model's inputs, after either script.
	Show string
}

var provedTypes = slices.Insert(slices.Clone(rule.RegisterTypes), 1, dag.Int(3), dag.I8)

// Queries exports a combine, narrowest types first. The error is as Rule's.
func Queries(r *rule.Rule, ops *dag.Ops) (queries []Query, err error) {
	all, err := instances(r, ops, Combine, provedTypes)
	for _, in := range all {
		query, exportErr := in.export()
		query.Types, err = in.label, errors.Join(err, exportErr)
		queries = append(queries, query)
	}
	return queries, err
}

// exporter names the bits of step i vi, and whether it is poison pi.
type exporter struct{ *claim }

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

func (c *claim) export() (Query, error) {
	e := exporter{c}
	var script, lets strings.Builder
	var parameters, shown []string
	closing := ""
	for i, s := range c.steps {
		i, sort := ref(i), sortOf(s.typ.Bits())
		value, isPoison := e.define(i)
		switch {
		case s.op == dag.Undef && i >= c.firstOfBefore:
			parameters = append(parameters, call(bitsOf(i), sort))
			fmt.Fprintf(&script, "(define-fun %s () Bool false)\n", poisonOf(i))
		case s.op == dag.Undef, s.op == dag.Arg:
			fmt.Fprintf(&script, "(declare-const %s %s)\n", bitsOf(i), sort)
			if slices.ContainsFunc(c.inputs, func(in input) bool { return in.step == i && in.mayPoison }) {
				fmt.Fprintf(&script, "(declare-const %s Bool)\n", poisonOf(i))
			} else {
				fmt.Fprintf(&script, "(define-fun %s () Bool false)\n", poisonOf(i))
			}
		case value == "":
			return Query{}, ErrNoMeaning
		case i >= c.firstOfBefore:
			fmt.Fprintf(&lets, "  (let ((%s %s) (%s %s))\n", bitsOf(i), value, poisonOf(i), isPoison)
			closing += ")"
		default:
			fmt.Fprintf(&script, "(define-fun %s () %s %s)\n(define-fun %s () Bool %s)\n", bitsOf(i), sort, value, poisonOf(i), isPoison)
		}
	}
	for _, assumption := range c.assumptions {
		fmt.Fprintf(&script, "(assert (or %s %s))\n", poisonOf(assumption), isSet(bitsOf(assumption)))
	}
	for _, in := range c.inputs {
		shown = append(shown, fmt.Sprintf("(echo %q)\n(get-value (%s %s))\n", in.name+": bits, poison", bitsOf(in.step), poisonOf(in.step)))
	}
	allows := fmt.Sprintf("%s  (or %s (and (not %s) (= %s %s)))%s", &lets, poisonOf(c.before), poisonOf(c.after), bitsOf(c.before), bitsOf(c.after), closing)
	query := Query{Show: strings.Join(shown, "")}
	if parameters == nil {
		query.Quick = fmt.Sprintf("%s(assert (not\n%s))\n(check-sat)\n", &script, allows)
		return query, nil
	}
	declared := strings.Join(parameters, " ")
	query.Exact = fmt.Sprintf("%s(assert (forall (%s) (not\n%s)))\n(check-sat)\n", &script, declared, allows)
	query.Quick = fmt.Sprintf("%s(define-fun allows (%s) Bool\n%s)\n%s(check-sat)\n", &script, declared, allows, e.likelyChoices())
	return query, nil
}

// likelyChoices denies that before allows after when its one-bit choices go each way,
// and its others are after's bits, those with the other sign, or zero.
func (e exporter) likelyChoices() (assertions string) {
	const maxBinary = 4
	_, free := e.choices()
	for ways := range 1 << maxBinary {
		for kind := range 3 {
			var args []string
			binary := 0
			for _, choice := range free {
				s := e.steps[choice]
				width := s.typ.Bits()
				got := resized(field(bitsOf(e.after), e.typ.Bits()-1, min(int(s.bits), e.typ.Bits()-1)), max(e.typ.Bits()-int(s.bits), 1), width, false)
				if width == 1 {
					args, binary = append(args, number(uint64(ways>>(binary%maxBinary)), 1)), binary+1
				} else {
					args = append(args, [...]string{got, call("bvxor", got, number(s.typ.SignBit(), width)), number(0, width)}[kind])
				}
			}
			if denial := call("assert", call("not", call("allows", args...))) + "\n"; !strings.Contains(assertions, denial) {
				assertions += denial
			}
		}
	}
	return assertions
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
		return call("ite", isSet(x[0]), x[1], x[2]), call("or", causes[1], call("ite", isSet(x[0]), causes[2], causes[3]))
	case dag.Bitcast:
		return x[0], causes[1]
	}
	from, own := e.steps[s.args[0]].typ, ""
	if from.IsFloat() || s.typ.IsFloat() {
		value, own = floatFormula(s.op, s.typ, from, x)
	} else {
		value, own = integerFormula(s.op, s.typ.Bits(), from.Bits(), x)
		causes = append(causes, brokenPromises(s.op, s.flags, from.Bits(), x, value)...)
	}
	return value, call("or", append(causes, own)...)
}
