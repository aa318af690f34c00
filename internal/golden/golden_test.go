package golden

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minillc/internal/check"
)

const (
	onSM80    = "; RUN: minillc -mcpu=sm_80 %s\n"
	increment = "define i32 @f(i32 %a) {\n  %r = add i32 %a, 1\n  ret i32 %r\n}\n"
	external  = "declare i32 @g()\ndefine i32 @f() {\n  %r = call i32 @g()\n  ret i32 %r\n}\n"
)

// write puts a file in the current folder.
func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// try makes in.ll the given text, and tests its runs until one fails.
func try(t *testing.T, text string, update bool) error {
	t.Helper()
	write(t, "in.ll", text)
	suite, err := Load(".")
	if err != nil {
		return err
	}
	for _, run := range suite.Files[0].Runs {
		if err := run.Test(t.Context(), update); err != nil {
			return err
		}
	}
	return nil
}

// expect checks that there is an error with the message, or none if that is empty.
func expect(t *testing.T, err error, message string) {
	t.Helper()
	if (err == nil) != (message == "") || err != nil && !strings.Contains(err.Error(), message) {
		t.Errorf("got %v, want %q", err, message)
	}
}

func TestUpdateThenCompare(t *testing.T) {
	t.Chdir(t.TempDir())
	const runs = onSM80 + "; RUN: minillc -O0 -mcpu sm_70 -mattr=+ptx80 -o - < %s\n; RUN: not minillc -march=nvptx %s\n"
	expect(t, try(t, runs+increment, false), "in.sm_80.s differs")
	expect(t, try(t, runs+increment, true), "")
	want := []string{"in.ll", "in.nvptx.err", "in.sm_70+ptx80-O0.s", "in.sm_80.s"}
	if got, _ := filepath.Glob("*"); !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
	expect(t, try(t, runs+increment, false), "")
	expect(t, try(t, runs+strings.Replace(increment, "add", "xor", 1), false), "\n+\txor.b32")

	write(t, "in.sm_80.err", "in.ll: warning: gone\n")
	expect(t, try(t, runs+increment, false), "-in.ll: warning: gone")

	write(t, "in.ll", onSM80+increment)
	if suite, err := Load("."); err != nil || !slices.Equal(suite.Stale, want[1:3]) {
		t.Errorf("got %v and %v, want %v to be stale", suite, err, want[1:3])
	}
}

func TestMessagesNameTheInput(t *testing.T) {
	for input, want := range map[string]string{"%s": "+in.ll:2:1: error", "< %s": "+<stdin>:2:1: error"} {
		t.Chdir(t.TempDir())
		expect(t, try(t, "; RUN: not minillc -mcpu=sm_80 "+input+"\nnonsense\n", false), want)
	}
}

func TestUpdateAcceptsOnlySoundFiles(t *testing.T) {
	for text, message := range map[string]string{
		increment:                            "has no RUN line",
		"; RUN: llc %s\n":                    "in.ll:1: a RUN line starts with",
		"; RUN: minillc -fast %s\n":          "unknown flag --fast",
		"; RUN: minillc %s | FileCheck %s\n": "unexpected argument |",
		onSM80 + onSM80:                      "in.ll:2: an earlier RUN line is named sm_80",
		onSM80 + "nonsense\n":                "in.ll:2:1: error",
		"; RUN: not minillc -mcpu=sm_80 %s\n" + increment: "it compiles",
		onSM80 + external:                                   "nothing was checked",
		onSM80 + "; UNCHECKED:\n" + external:                "nothing was checked",
		onSM80 + "; UNCHECKED: @g has no body\n" + external: "",
	} {
		t.Chdir(t.TempDir())
		expect(t, try(t, text, true), message)
	}
}

func TestJudge(t *testing.T) {
	agreed, wrong := check.Result{Function: "f"}, check.Result{Function: "g", Verdict: check.Disagreed}
	expect(t, new(File).judge([]check.Result{agreed, wrong}), "@g disagrees")
	expect(t, (&File{unchecked: "a reason"}).judge([]check.Result{wrong}), "@g disagrees")
	expect(t, new(File).judge([]check.Result{{Function: "f", Copy: increment}}), "nothing was checked")
}

func TestDiff(t *testing.T) {
	var text strings.Builder
	for i := range 30 {
		fmt.Fprintln(&text, i+1)
	}
	changed := strings.NewReplacer("\n2\n", "\n", "\n20\n", "\ntwenty\n").Replace(text.String())
	const want = "@@ line 1\n 1\n-2\n 3\n 4\n 5\n@@ line 17\n 17\n 18\n 19\n-20\n+twenty\n 21\n 22\n 23\n"
	if got := Diff(text.String(), changed); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
