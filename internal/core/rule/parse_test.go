package rule

import (
	"errors"
	"strings"
	"testing"

	"minillc/dag"
	"minillc/internal/core/ir"
)

func testEnv() *Env {
	ops := dag.NewOps(0, dag.OpInfo{Name: "old_add", Arity: 2}, dag.OpInfo{Name: "new_add", Arity: 2})
	return &Env{
		Ops:      ops,
		Lacks:    func(op dag.Op) bool { return ops.Info(op).Name == "new_add" },
		Features: map[string]bool{"has_old": true, "has_new": false},
	}
}

// mistakes have a ^ before the place that the error must point to.
var mistakes = []struct{ text, message string }{
	{"a: (^plus x y) => x", "unknown operation plus"},
	{"a: (^add x) => x", "add takes 2 operands, not 1"},
	{"a: (add x y ^=> x", `expected ")"`},
	{"a: (add x y^", `expected ")"`},
	{"a: (add x y) ^x", `expected "=>"`},
	{"a: (add x y) =>^", "expected a name or a number"},
	{"# why\na: (add x y)\n\t=> (sub x ^z)", "the pattern has no variable z"},
	{"a: (add x 0) => x\r\nb: (add ^+fast x y) => x\r\n", "unknown flag +fast"},
	{"a: (add:^int x y) => x", "int is neither a type nor a variable"},
	{"a: (add x ^y:x) => x", "a pattern cannot take a type from a variable"},
	{"a: (add x ^12z) => x", "12z is not a number"},
	{"a: (add x y) if ^cheap(x) => x", "unknown condition cheap"},
	{"a: (add x y) if disjoint(x^) => x", `expected ","`},
	{"a: ^x => x", "a pattern must be an operation"},
	{"a: (add ^s=x y) => x", "only an operation can be named"},
	{"^(add x 0) => x", "may go without a name"},
	{"{a,b}: (^{add,sub,xor} x 0) => x", "as long as the others"},
	{"a: " + strings.Repeat("(abs ", 41) + "^(abs x", "nest more than 40"},
	{"a: " + strings.Repeat("(abs s=", 20) + "(abs ^s=", "nest more than 40"},
	{"a: ^" + strings.Repeat("(add x ", 11) + "x" + strings.Repeat(")", 11) + " => x", "too many commutative"},

	{"a: ^(fadd:i32 x y) => x", "no types fit"},
	{"a: ^(add x 1.0) => x", "no types fit"},
	{"a: (add:i32 x y) => (fadd ^x y)", "this has type i32, which fadd:i32 cannot take"},
	{"a: (zext:i64 x:i32) => ^x", "the result has type i32, but the pattern has i64"},
	{"a: (zext:i64 x) => (zext (trunc:i8 ^x))", "when a matches i64, x:i1"},
	{"a: (add:i32 x y) => (select ^x x y)", "this has type i32"},
	{"a: (add:i8 x y) => (bitcast ^(bitcast x))", "bitcast cannot have type f8"},
	{"a: (add:i8 x y) => (add x ^0.5)", "0.5 cannot have type i8"},
	{"a: (add:i32 x y) => (sext_in x ^y)", "must be a constant"},
	{"a: (add:i32 x $k) if ^(add $k 1) => x", "a condition must be an i1"},
	{"a: (extract:i16 x 0) => (trunc (bitcast:i32 ^x))", "this has type v3i16"},
	{"a: (add x y) => ^(load x)", "a combine cannot use load"},
	{"a: (add x y) => ^(old_add x y)", "a combine cannot use old_add"},
}

func TestMistakesAreLocated(t *testing.T) {
	for _, mistake := range mistakes {
		before, after, _ := strings.Cut(mistake.text, "^")
		lineStart := strings.LastIndexByte(before, '\n') + 1
		line, column := strings.Count(before, "\n")+1, len(before)-lineStart+1
		_, err := ParseCombines("my.rules", before+after, testEnv())
		got, ok := errors.AsType[*ir.Error](err)
		if !ok || got.Line != line || got.Column != column || !strings.Contains(got.Message, mistake.message) {
			t.Errorf("%q: got %v\nwant %d:%d: %s", mistake.text, err, line, column, mistake.message)
		}
	}
}

func TestErrorHasCaret(t *testing.T) {
	_, err := Parse("my.rules", "a:\n\t(add x y) => (sub x z)\n", testEnv())
	const want = "my.rules:2:22: error: the pattern has no variable z\n\t(add x y) => (sub x z)\n\t                    ^"
	if err == nil || err.Error() != want {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

const sample = `# Zero changes
# nothing.
{add,sub}-zero: ({add,sub} x 0) => x # not a reason

# Not one either.

(add a b) => (new_add a b)
(add a b) => (old_add a b)
with-new: (mul x 1) if has_new => x
without-new: (mul x 1) if has_old, !has_new => x
# the end`

func TestListsFeaturesAndReasons(t *testing.T) {
	for _, text := range []string{sample, strings.ReplaceAll(sample, "\n", "\r\n")} {
		var got []string
		for _, r := range MustParse("my.rules", text, testEnv()) {
			got = append(got, r.Place()+" "+r.Name+" "+r.Reason)
		}
		const want = "my.rules:3 add-zero Zero changes nothing.|my.rules:3 sub-zero Zero changes nothing.|my.rules:8 old_add |my.rules:10 without-new "
		if strings.Join(got, "|") != want {
			t.Errorf("got %q", got)
		}
	}
}

// FuzzParse holds that any text gives a located error, or rules that build only well-typed nodes.
func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("a: r=(zext t=(trunc x)) if !narrower(x, r), (setne (width t) 32) => let m = (zext:r -1:t) (and (trunc:r x) m)")
	f.Add("a: (fadd:f32|v2f16 +nsz p=(fmul a $k) -0.0) if one_use(p), never_nan(a) => (fma a $k (bitcast signbit))")
	f.Add("a: (build_vector:v2i16 (extract x 1) (undef)) => (bitcast (srl (zext:i32 (extract:i16 x 0)) width))")
	for _, mistake := range mistakes {
		f.Add(strings.Replace(mistake.text, "^", "", 1))
	}
	env := testEnv()
	f.Fuzz(func(t *testing.T, text string) {
		rules, err := ParseCombines("my.rules", text, env)
		if located, ok := errors.AsType[*ir.Error](err); err != nil && (!ok || located.Line == 0 || !strings.HasSuffix(err.Error(), "^")) {
			t.Fatalf("the error has no place: %v", err)
		}
		var g dag.Graph
		for _, r := range rules {
			typings, _ := r.Typings(env.Ops, AnyTypes)
			if in, _ := r.Instantiate(&g, env.Ops, typings[len(typings)/2], 0); in != nil {
				after, _ := in.Rewrite()
				g.Node(dag.Ret, dag.Void, after)
				g.Structure()
				if err := g.Verify(); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}
