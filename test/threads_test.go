package test

import (
	"testing"

	"minillc"
	"minillc/internal/tool/linediff"
)

// Each thread reuses its storage, so what a function finds there depends on how many threads there are.
func TestOutputIsTheSameOnAnyNumberOfThreads(t *testing.T) {
	eachProcessor(t, processors, func(t *testing.T, cpu string) {
		for _, path := range []string{"golden/aggregates/shapes.ll", "golden/slp/trees.ll", "golden/signmask/select.ll", "mixed/callee_saved.ll", "mixed/recursion.ll"} {
			text := readText(t, path)
			want := mustCompile(t, text, minillc.Options{CPU: cpu, Threads: 1})
			for _, threads := range []int{2, 3, 16} {
				if got := mustCompile(t, text, minillc.Options{CPU: cpu, Threads: threads}); got != want {
					t.Errorf("%s on %d threads:\n%s", path, threads, linediff.Diff(want, got))
				}
			}
		}
	})
}
