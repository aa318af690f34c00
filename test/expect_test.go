package test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minillc/internal/tool/golden"
	"minillc/internal/tool/llcflags"
	"minillc/internal/tool/simcli"
)

// expectLine is "; EXPECT: ARGUMENTS => LINE": given those arguments, minisim prints that line.
var expectLine = regexp.MustCompile(`(?m)^; EXPECT: (.*) => (.*)$`)

// TestExpectedAnswers runs the golden files that state their answers. That covers what the interpreter
// cannot run, such as inline assembly.
func TestExpectedAnswers(t *testing.T) {
	suite, err := golden.Load("golden")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range suite.Files {
		expectations := expectLine.FindAllStringSubmatch(readText(t, file.Path), -1)
		for _, run := range file.Runs {
			if expectations == nil || run.Fails {
				continue
			}
			t.Run(file.Path+"/"+run.Name, func(t *testing.T) {
				t.Parallel()
				result, _, err := run.Compile(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				for _, expectation := range expectations {
					mustPrint(t, result.CPU, result.Assembly, expectation[1], expectation[2])
				}
			})
		}
	}
}

// mustPrint runs minisim on assembly, and looks for a line in what it prints.
func mustPrint(t *testing.T, cpu string, assembly []byte, arguments, want string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out.s")
	if err := os.WriteFile(path, assembly, 0o666); err != nil {
		t.Fatal(err)
	}
	var command simcli.Command
	var printed strings.Builder
	args := append([]string{"-mcpu=" + cpu, path}, strings.Fields(arguments)...)
	err := command.Parse(new(llcflags.Set), args)
	if err == nil {
		err = command.Execute(&printed, &printed)
	}
	if err != nil || !slices.Contains(strings.Split(printed.String(), "\n"), want) {
		t.Errorf("%s: want %s, got %s%v", arguments, want, &printed, err)
	}
}
