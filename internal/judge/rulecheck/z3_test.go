//go:build conformance

package rulecheck

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"minillc/dag"
	"minillc/internal/core/rule"
)

// TestFormulasAgreeWithTheEvaluator has z3 compute each operation on constants.
func TestFormulasAgreeWithTheEvaluator(t *testing.T) {
	const samples = 40
	var script strings.Builder
	var cases []string
	eachUnknown(func(op dag.Op, typ dag.Type, widths ...int) {
		var x [3]string
		parameters := ""
		for i, width := range widths {
			x[i] = bitsOf(ref(i))
			parameters += call(x[i], sortOf(width))
		}
		from := typ
		if op == dag.SIToFP {
			from = dag.Int(integerBits)
		}
		value, _ := floatFormula(op, typ, from, x)
		fmt.Fprintf(&script, "(define-fun %s (%s) %s %s)\n", unknownName(op, typ), parameters, sortOf(typ.Bits()), value)
	})
	for op := dag.AssertZExt; op <= dag.FClass; op++ {
		info := env.Ops.Info(op)
		r := rule.MustParse("op", fmt.Sprintf("r: (%s %s) => 0", info.Name, "a b c"[:2*info.Arity-1]), env)[0]
		typings, _ := r.Typings(env.Ops, []dag.Type{dag.I1, dag.I16, dag.I32, dag.I64, dag.F16, dag.BF16, dag.F32, dag.F64})
		for i, typing := range typings {
			c := &claim{}
			root := step{op: op, typ: typing[r.Pattern]}
			for j, arg := range r.Pattern.Args {
				c.steps, root.args = append(c.steps, step{op: dag.Const, typ: typing[arg]}), append(root.args, ref(j))
			}
			last := ref(len(c.steps))
			c.steps = append(c.steps, root)
			trial := newTrial(c, uint64(i))
			for sample := range samples {
				c.steps[last].flags = oneOf(trial, 0, dag.NoUnsignedWrap, dag.NoSignedWrap, dag.Exact|dag.Disjoint)
				lets := ""
				for _, arg := range root.args {
					s := &c.steps[arg]
					s.bits = trial.draw(s.typ)
					lets += fmt.Sprintf("(%s %s) (%s false) ", bitsOf(arg), number(s.bits, s.typ.Bits()), poisonOf(arg))
				}
				trial.run(0, last+1)
				value, isPoison := exporter{c, sample%2 == 1}.define(last)
				if value == "" {
					break
				}
				agrees := isPoison
				if want := trial.values[last]; !want.poison {
					agrees = call("and", call("not", isPoison), call("=", value, number(want.bits, root.typ.Bits())))
				}
				fmt.Fprintf(&script, "(simplify (let (%s) %s))\n", lets, agrees)
				cases = append(cases, fmt.Sprintf("%s of %s gives %s", info.Name, lets, spell(root.typ, trial.values[last])))
			}
		}
	}
	z3 := exec.Command("z3", "-in")
	z3.Stdin = strings.NewReader(script.String())
	output, err := z3.Output()
	answers := strings.Split(strings.TrimSpace(string(output)), "\n")
	if err != nil || len(answers) != len(cases) {
		t.Fatalf("%d answers to %d questions (%v): %.2000s", len(answers), len(cases), err, strings.ReplaceAll(string(output), "true\n", ""))
	}
	for i, answer := range answers {
		if answer != "true" {
			t.Errorf("%s, but z3 says %s", cases[i], answer)
		}
	}
}
