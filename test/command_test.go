package test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// commands is the folder that the two programs were built in.
type commands string

// run gives standard output and standard error together, and the exit status.
func (c commands) run(t *testing.T, folder, input, line string) (string, int) {
	t.Helper()
	words := strings.Fields(strings.ReplaceAll(line, "'", ""))
	command := exec.CommandContext(t.Context(), filepath.Join(string(c), words[0]), words[1:]...)
	command.Dir, command.Stdin = folder, strings.NewReader(input)
	output, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return string(output), command.ProcessState.ExitCode()
}

func buildCommands(t *testing.T) commands {
	built := commands(t.TempDir())
	// With the profile, Go would compile every package again. The test of the archives runs such a build.
	build := exec.Command("go", "build", "-buildvcs=false", "-pgo=off", "-o", string(built), "minillc/cmd/...")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	return built
}

func TestCommands(t *testing.T) {
	built := buildCommands(t)
	t.Run("transcripts", built.testTranscripts)
	t.Run("api", built.testAPI)
	t.Run("flags", built.testFlags)
	t.Run("files", built.testFiles)
}

const emptyFunction = "define void @f() {\n  ret void\n}\n"

func (c commands) testFlags(t *testing.T) {
	const forGFX1100 = "target triple = \"amdgcn-amd-amdhsa\"\ndefine void @f() \"target-cpu\"=\"gfx1100\" {\n  ret void\n}\n"
	for _, test := range []struct {
		flags, input string
		status       int
		want         string
	}{
		{"-mcpu=gfx700", emptyFunction, 0, `"amdgcn-amd-amdhsa--gfx700"`},
		{"--mcpu sm_75 -O 3 -o - -", emptyFunction, 0, ".target sm_75\n"},
		{"-march nvptx64 -mattr=+ptx80 -O0", emptyFunction, 0, ".version 8.0\n.target sm_30\n"},
		{"", forGFX1100, 0, "--gfx1100"},
		{"-mcpu=gfx900", forGFX1100, 0, "--gfx900"},
		{"-mtriple=nvptx64-nvidia-cuda", forGFX1100, 0, ".target sm_30\n"},
		{"-mcpu=help", "", 0, " gfx900 "},
		{"-version", "", 0, "minillc "},
		{"-mcpu=gfx900 -print-after=select", emptyFunction, 0, "f after select"},
		{"-mcpu=sm_80 -print-after-all", emptyFunction, 0, "f after build"},
		{"-mcpu=sm_80 -print-after=nothing", emptyFunction, 1, `no pass "nothing"`},
		{"-list-passes", "", 0, "Passes for nvptx64"},
		{"-mcpu=sm_80 -stop-after=nothing", emptyFunction, 1, `no pass "nothing"`},
		{"-mcpu=sm_80 -filter-function=g", emptyFunction, 1, `no function "g"`},
		{"-mcpu=sm_80 -explain=missing/f.html", emptyFunction, 1, "cannot write missing/f.html"},
		{"-mcpu=sm_80 -explain in.ll", emptyFunction, 1, "would write its page over in.ll"},
		{"-mcpu=sm_80 -print-after=combine.2", emptyFunction, 0, "f after combine"},
		{"-mcpu=sm_80 -filetype=obj", emptyFunction, 1, "NVPTX has no object files"},
		{"-mcpu=sm_80 -frobnicate", emptyFunction, 1, "unknown flag --frobnicate"},
		{"-mcpu=sm_80 missing.ll", "", 1, "missing.ll"},
		{"-mcpu=sm_80", "nonsense", 1, "<stdin>:1:1: error: "},
	} {
		if got, status := c.run(t, t.TempDir(), test.input, "minillc "+test.flags); status != test.status || !strings.Contains(got, test.want) {
			t.Errorf("minillc %s: want status %d and %q, got %d and\n%s", test.flags, test.status, test.want, status, got)
		}
	}
}

func (c commands) testFiles(t *testing.T) {
	folder := t.TempDir()
	// The second input is refused, and must leave the first one's output as it was.
	for wantStatus, text := range []string{emptyFunction, emptyFunction + "nonsense"} {
		if err := os.WriteFile(filepath.Join(folder, "in.ll"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		output, status := c.run(t, folder, "", "minillc -mcpu=gfx900 in.ll")
		files, _ := os.ReadDir(folder)
		if status != wantStatus || len(files) != 2 || !strings.Contains(readText(t, filepath.Join(folder, "in.s")), "\nf:") {
			t.Errorf("status %d, want %d, with the files %v\n%s", status, wantStatus, files, output)
		}
	}
}
