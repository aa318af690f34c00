package test

import (
	"os"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/judge/sim"
	"minillc/internal/judge/simhost"
)

var (
	// One of each family.
	amdProcessors = []string{"gfx700", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1151", "gfx1201"}
	processors    = append([]string{"sm_80"}, amdProcessors...)
)

func isPTX(cpu string) bool { return strings.HasPrefix(cpu, "sm_") }

func readText(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// mustCompile compiles with verification on.
func mustCompile(t *testing.T, text string, options minillc.Options) string {
	t.Helper()
	options.Verify = true
	result, err := minillc.Compile(t.Context(), "in.ll", []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return string(result.Assembly)
}

// eachProcessor runs a parallel subtest for each.
func eachProcessor(t *testing.T, cpus []string, test func(t *testing.T, cpu string)) {
	for _, cpu := range cpus {
		t.Run(cpu, func(t *testing.T) {
			t.Parallel()
			test(t, cpu)
		})
	}
}

// launch links assembly and runs a kernel in the simulator.
func launch(cpu string, sources []sim.Source, memory *sim.Memory, l sim.Launch) error {
	program, err := simhost.Load(cpu, sources, memory)
	if err == nil {
		_, err = program.Launch(l, sim.Options{})
	}
	return err
}

// instructions lists those of one function, without comments and with single spaces.
func instructions(t *testing.T, assembly, function string) (list []string) {
	t.Helper()
	_, body, isGCN := strings.Cut(assembly, "\n"+function+":")
	comment, end := ";", "\n.Lfunc_end"
	if !isGCN {
		// The definition comes after any declaration.
		if start := strings.LastIndex(assembly, " "+function+"(\n"); start >= 0 {
			body, comment, end = assembly[start:], "//", "\n}\n"
		}
	}
	body, _, found := strings.Cut(body, end)
	if !found {
		t.Fatalf("there is no function %s in\n%s", function, assembly)
	}
	for line := range strings.Lines(body) {
		line, _, _ = strings.Cut(line, comment)
		if words := strings.Fields(line); len(words) > 0 && line[0] == '\t' && words[0][0] != '.' {
			list = append(list, strings.Join(words, " "))
		}
	}
	return list
}
