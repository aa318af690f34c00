package rulecheck

import (
	"errors"
	"os"
	"strings"
	"testing"

	"minillc/dag"
	"minillc/internal/core/mem"
	"minillc/internal/core/rule"
)

var env = &rule.Env{Ops: dag.NewOps(0)}

func read(t *testing.T, path string) []*rule.Rule {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return rule.MustParse(path, string(text), env)
}

func TestWrongRulesAreRefuted(t *testing.T) {
	for _, r := range read(t, "testdata/wrong.rules") {
		if err := Rule(r, env.Ops, Combine, 4000); err == nil || !strings.Contains(err.Error(), " is wrong ") || !strings.Contains(err.Error(), r.Reason) {
			t.Errorf("%s: got %v, want a counterexample with %q", r.Name, err, r.Reason)
		}
	}
}

func TestRightRulesPass(t *testing.T) {
	for _, r := range read(t, "testdata/right.rules") {
		if err := Rule(r, env.Ops, Combine, 4000); err != nil {
			t.Error(err)
		}
	}
}

func TestWhatIsNotTestedSaysSo(t *testing.T) {
	rules := rule.MustParse("my.rules", `
		vacuous: (add:i32 x $k) if pow2($k), (seteq $k 3) => 0
		inexact: (fdiv +arcp x y) => (fmul x (fdiv 1.0 y))
		wide: (add:i128 x:i128 y:i128) => x`, env)
	if err := Rule(rules[0], env.Ops, Combine, 100); err == nil || !strings.Contains(err.Error(), "not tested") {
		t.Errorf("vacuous: got %v", err)
	}
	for _, r := range rules[1:] {
		if err := Rule(r, env.Ops, Combine, 100); !errors.Is(err, ErrNoMeaning) {
			t.Errorf("%s: got %v", r.Name, err)
		}
	}
}

func TestFiring(t *testing.T) {
	for shift, isRight := range map[int64]bool{3: true, 2: false} {
		var g dag.Graph
		g.Reset(env.Ops, nil)
		x := g.Load(dag.I32, mem.Access(0).WithNarrowBytes(1), g.Node(dag.Arg, dag.I64))
		quotient := g.ApplyConst(dag.SDiv, x, 8)
		g.Node(dag.Ret, dag.Void, quotient)
		g.Structure()
		var err error
		g.Sweep(func(v dag.Value) dag.Value {
			if v == quotient { // a shift serves only because the load is known to give a byte
				err = Firing(&g, v, g.ApplyConst(dag.Srl, x, shift), 64)
			}
			return v
		})
		if (err == nil) != isRight || errors.Is(err, ErrNoMeaning) {
			t.Errorf("a shift by %d: got %v", shift, err)
		}
	}
}
