package llcflags

import (
	"fmt"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Mcpu   string
	Mattr  string
	Level  int    `short:"O"`
	Output string `short:"o"`
	Verify bool
	Files  []string `arg:"" optional:""`
}

func TestSpellings(t *testing.T) {
	for line, want := range map[string]string{
		"-mcpu=gfx900 a.ll":        "{gfx900  0  false [a.ll]}",
		"--mcpu gfx900 -O2 -o - -": "{gfx900  2 - false [-]}",
		"-mcpu sm_80 -O=3 -o=x=y":  "{sm_80  3 x=y false []}",
		"-mattr -xnack -verify a":  "{ -xnack 0  true [a]}",
		"-O 1 -- -mcpu":            "{  1  false [-mcpu]}",
		"a -verify b -O0 c":        "{  0  true [a b c]}",
		"-verify=false":            "{  0  false []}",
		"-opaque-pointers":         "unknown flag --opaque-pointers",
		"-mcpu":                    "--mcpu: expected string value",
	} {
		var parsed commandLine
		parser := kong.Must(&parsed)
		_, err := parser.Parse(Normalize(parser, strings.Fields(line)))
		got := fmt.Sprint(parsed)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}
