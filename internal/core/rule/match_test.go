package rule

import (
	"strings"
	"testing"

	"minillc/dag"
)

// subject builds an expression, written as a pattern over i32 unless it says otherwise, and returns it.
func subject(t *testing.T, env *Env, expression string) (*dag.Graph, dag.Value) {
	t.Helper()
	r, g := MustParse("subject", "s: "+expression+" => 0", env)[0], new(dag.Graph)
	typings, err := r.Typings(env.Ops, []dag.Type{dag.I32, dag.I1})
	if err != nil {
		t.Fatal(err)
	}
	in, _ := r.Instantiate(g, env.Ops, typings[0], 0)
	g.Node(dag.Ret, dag.Void, in.Before)
	g.Structure()
	return g, in.Before
}

// spell shows a value as a term. The subject's variables are a, b and so on, in order.
func spell(g *dag.Graph, v dag.Value) string {
	switch n := g.At(v); n.Op {
	case dag.Arg:
		return string(rune('a' + n.Aux))
	case dag.Const, dag.Undef:
		name, _, _ := strings.Cut(g.Describe(v), ":")
		return name
	}
	text := "(" + g.Info(v).Name
	for _, name := range []string{"nsw", "nnan", "ninf"} {
		if flag, _ := dag.FlagNamed(name); g.Has(v, flag) {
			text += " +" + name
		}
	}
	for _, arg := range g.Args(v) {
		text += " " + spell(g, g.Resolve(arg))
	}
	return text + ")"
}

func TestRewriting(t *testing.T) {
	for _, c := range []struct{ rules, subject, want string }{
		{"r: (add (sub x y) y) => x", "(add a (sub b a))", "b"},
		{"r: (sub (add x y) y) => x", "(sub (add a b) a)", "b"},
		{"r: (sub (add x y) y) => x", "(sub a (add a b))", ""},
		{"r: (sub x x) => 0", "(sub a b)", ""},
		{"r: (and x -1) => x", "(and:i8 a 255)", "a"},
		{"r: (xor x signbit) => (add x signbit)", "(xor:i8 a 128)", "(add a 128)"},
		{"r: (add x 0) => x", "(add:v2i16 a 0)", ""},
		{"r: (add:v2i16 x 1) => x", "(add:v2i16 a 1)", "a"},
		{"r: (add:i16|i64 x 0) => x", "(add a 0)", ""},
		{"r: (sub x $k) => (add x (sub 0 $k))", "(sub:i8 a 3)", "(add a 253)"},
		{"r: (sub x $k) => x", "(sub a b)", ""},
		{"r: (add +nsw x y) => (sub +nsw x y)", "(add +nsw a b)", "(sub +nsw a b)"},
		{"r: (add +nsw x y) => x", "(add a b)", ""},
		{"r: (add x y) => (sub x y)", "(add +nsw a b)", "(sub a b)"},
		{"r: (fsub x y) => (fadd x (fneg y))", "(fsub:f32 +nnan +ninf a b)", "(fadd +nnan a (fneg b))"},
		{"r: (fadd x -0.0) => x", "(fadd:f32 a 0.0)", ""},
		{"r: (mul x $k) if pow2($k) => (shl x (cttz $k))", "(mul a 8)", "(shl a 3)"},
		{"r: (mul x $k) if !pow2($k) => x", "(mul a 8)", ""},
		{"r: (shl x $n) if (setult $n (sub width 24)) => x", "(shl a 7)", "a"},
		{"r: (shl x $n) if (setult $n (sub width 24)) => x", "(shl a 8)", ""},
		{"r: (sub x y) if (setult x y) => x", "(sub a b)", ""},
		{"r: (sub x y) if !(setult x y) => x", "(sub a b)", ""},
		{"r: (sub x y) if fits_unsigned(x, 4) => y", "(sub (and a 15) b)", "b"},
		{"r: (sub x y) if fits_unsigned(x, 3) => y", "(sub (and a 15) b)", ""},
		{"r: (sub s=(abs x) _) if one_use(s) => x", "(sub s=(abs a) s)", ""},
		{"r: (add x y) if nonnegative(x) => x", "(add a (srl b 1))", "(srl b 1)"},
		{"r: (abs x) => let s = (sra x (sub width 1)) (sub (xor x s) s)", "(abs a)", "(sub (xor a (sra a 31)) (sra a 31))"},
		{"first: (sub x _) => x  second: (sub _ y) => y", "(sub a b)", "a"},
		{"vetoed: (sub x y) => (mul x y)  second: (sub _ y) => y", "(sub a b)", "b"},
		{"r: (sub x y) => (udiv x y)  second: (sub _ y) => y", "(sub a b)", "b"},
	} {
		env, got := testEnv(), ""
		g, root := subject(t, env, c.subject)
		set, rewriter := NewSet(ListOf(MustParse("my.rules", c.rules, env)...)), Rewriter{
			Hook:   func(_ *dag.Graph, r *Rule, _, _ dag.Value) bool { return r.Name != "vetoed" },
			Allows: func(g *dag.Graph, v dag.Value) bool { return g.Op(v) != dag.UDiv },
		}
		g.Sweep(func(v dag.Value) dag.Value {
			if v == root {
				if replacement := rewriter.Rewrite(g, set, v); replacement != dag.None {
					got = spell(g, replacement)
					return replacement
				}
			}
			return v
		})
		if err := g.Verify(); got != c.want || err != nil {
			t.Errorf("%s on %s: got %q, want %q (%v)", c.rules, c.subject, got, c.want, err)
		}
	}
}

func TestWhyNot(t *testing.T) {
	const text = "r: (add:i32 +nsw s=(shl x $n) x) if one_use(s), (setult $n 4) => x"
	for _, c := range []struct {
		subject, reason string
		near            bool
	}{
		{"(add +nsw a (shl a 2))", "", false},
		{"(add +nsw a (shl a 9))", "(setult $n 4) does not hold; $n is 9", true},
		{"(add +nsw (shl a 2) b)", "x is already something other than", true},
		{"(add +nsw a (shl a b))", "$n does not match", true},
		{"(add a (shl a 2))", "needs flags", true},
		{"(add:i64 +nsw a (shl a 2))", "does not take the type", true},
		{"(add +nsw a b)", "(shl x $n) does not match", false},
	} {
		env := testEnv()
		g, root := subject(t, env, c.subject)
		var got Miss
		g.Sweep(func(v dag.Value) dag.Value {
			if v == root {
				if miss := MustParse("my.rules", text, env)[0].WhyNot(g, v); miss != nil {
					got = *miss
				}
			}
			return v
		})
		if !strings.Contains(got.Reason, c.reason) || c.reason == "" && got.Reason != "" || got.Near != c.near {
			t.Errorf("%s: got %+v, want %q", c.subject, got, c.reason)
		}
	}
}
