package llcflags

import (
	"fmt"
	"strings"
	"testing"
)

func TestSpellings(t *testing.T) {
	for line, want := range map[string]string{
		"-mcpu=gfx900 a.ll":         "gfx900 [] 0  false [a.ll]",
		"--mcpu gfx900 -O2 -o - -":  "gfx900 [] 2 - false [-]",
		"-mcpu sm_80 -O=3 -o=x=y":   "sm_80 [] 3 x=y false []",
		"-mattr -xnack -verify a":   " [-xnack] 0  true [a]",
		"-mattr=+a,-b -mattr=+c,":   " [+a -b +c] 0  false []",
		"-O 1 -- -mcpu":             " [] 1  false [-mcpu]",
		"a -verify b -O0 c":         " [] 0  true [a b c]",
		"-verify -verify=false":     " [] 0  false []",
		"-verify=Yes --output=\xff": " [] 0 \xff true []",
		"-opaque-pointers":          "unknown flag --opaque-pointers",
		"-mcp=gfx900":               "unknown flag --mcp (did you mean --mcpu?)",
		"-mcpu":                     "--mcpu needs a value",
		"-Os":                       `--level cannot be "s": it must be one of ["0" "1" "2" "3"]`,
		"-limit=many":               `--limit cannot be "many": invalid syntax`,
	} {
		var (
			set   Set
			mattr []string
			limit *int
		)
		level := "0"
		mcpu, output, verify := set.String("mcpu", "", ""), set.String("output", "", ""), set.Bool("verify", false, "")
		set.List(&mattr, "mattr", "")
		set.OptionalInt(&limit, "limit", "")
		set.Choice(&level, "level", "", "0", "1", "2", "3")
		set.Letter("O", "level")
		set.Letter("o", "output")
		files, err := set.Parse(strings.Fields(line))
		got := fmt.Sprintf("%s %v %s %s %v %v", *mcpu, mattr, level, *output, *verify, files)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}
