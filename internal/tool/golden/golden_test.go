package golden

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minillc/internal/judge/check"
)

// The tests of cmd/minigolden cover the rest of this package, as a user meets it.

func TestJudge(t *testing.T) {
	agreed, wrong := check.Result{Function: "f"}, check.Result{Function: "g", Verdict: check.Disagreed}
	for _, c := range []struct {
		file    File
		results []check.Result
		want    string
	}{
		{File{}, []check.Result{agreed}, "<nil>"},
		{File{}, []check.Result{agreed, wrong}, "@g disagrees"},
		{File{unchecked: "a reason"}, []check.Result{wrong}, "@g disagrees"},
		{File{}, []check.Result{{Function: "f", Copy: "a guarded copy"}}, "nothing was checked"},
	} {
		if err := c.file.judge(c.results); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%v gave %v, want %s", c.results, err, c.want)
		}
	}
}

func TestEveryFlagHasItsPlaceInNames(t *testing.T) {
	leading := []string{"mcpu", "march", "mtriple", "mattr", "opt-level", "O"}
	withoutEffect := []string{"output", "o", "filetype", "threads", "relocation-model", "verify-machineinstrs"}
	want := slices.Concat(leading, namingFlags, withoutEffect)
	var got []string
	new(runFlags).newSet().VisitAll(func(f *flag.Flag) { got = append(got, f.Name) })
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("the flags are\n%v\nbut names know of\n%v", got, want)
	}
}
