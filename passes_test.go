package minillc_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"minillc"
	"minillc/dag"
)

const subtraction = "define i32 @f(i32 %a, i32 %b) {\n  %r = sub i32 %a, %b\n  ret i32 %r\n}\n"

func onSubtractions(name string, rewrite func(g *dag.Graph, v dag.Value) dag.Value) []minillc.Pass {
	return []minillc.Pass{{Name: name, Run: func(g *dag.Graph) bool {
		g.Sweep(func(v dag.Value) dag.Value {
			if g.Op(v) != dag.Sub {
				return v
			}
			return rewrite(g, v)
		})
		return true
	}}}
}

func TestAPassOfOnesOwnIsAStepOnThePage(t *testing.T) {
	passes := onSubtractions("to-xor", func(g *dag.Graph, v dag.Value) dag.Value { return g.Apply(dag.Xor, g.Args(v)...) })
	for _, cpu := range []string{"gfx900", "sm_80"} {
		result, err := minillc.Compile(t.Context(), "in.ll", []byte(subtraction), minillc.Options{CPU: cpu, Passes: passes, Explain: true})
		if err != nil || !bytes.Contains(result.Assembly, []byte("xor")) || !bytes.Contains(result.Page, []byte(`"name":"to-xor","does":"Is a pass of your own.","lines":[`)) {
			t.Errorf("%s: %v\n%s", cpu, err, result.Assembly)
		}
	}
}

func TestAFaultyPassIsNamed(t *testing.T) {
	for want, rewrite := range map[string]func(*dag.Graph, dag.Value) dag.Value{
		"on purpose": func(*dag.Graph, dag.Value) dag.Value { panic("on purpose") },
		"not valid": func(g *dag.Graph, v dag.Value) dag.Value {
			return g.Node(dag.Xor, dag.I32, g.Arg(v, 0), g.Const(dag.I64, 7))
		},
	} {
		_, err := minillc.Compile(t.Context(), "in.ll", []byte(subtraction), minillc.Options{CPU: "gfx900", Passes: onSubtractions("mine", rewrite)})
		if fault, ok := errors.AsType[*minillc.PassError](err); !ok || fault.Pass != "mine" || fault.Function != "f" || !strings.Contains(fault.Message, want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
	if _, err := minillc.Compile(t.Context(), "in.ll", []byte(subtraction), minillc.Options{CPU: "gfx900", Passes: onSubtractions("combine", nil)}); err == nil {
		t.Error("a built-in pass's name was taken")
	}
}

func TestRulesAsText(t *testing.T) {
	options := minillc.Options{CPU: "gfx900", Rules: "mine: (sub a b) => (xor a b)"}
	if result, err := minillc.Compile(t.Context(), "in.ll", []byte(subtraction), options); err != nil || !bytes.Contains(result.Assembly, []byte("v_xor")) {
		t.Errorf("%v\n%s", err, result.Assembly)
	}
	options.Rules = "mine: (sub a b) => c"
	_, err := minillc.Compile(t.Context(), "in.ll", []byte(subtraction), options)
	if located, ok := errors.AsType[*minillc.Error](err); !ok || located.File != "<rules>" {
		t.Errorf("got %v", err)
	}
}
