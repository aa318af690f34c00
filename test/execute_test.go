package test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"minillc"
	"minillc/internal/judge/check"
)

var oneOfEach = []string{"gfx900", "sm_80"}

// forCPU spells the word KERNEL as the processor's calling convention.
func forCPU(cpu, text string) string {
	if isPTX(cpu) {
		return strings.ReplaceAll(text, "KERNEL", "ptx_kernel")
	}
	return strings.ReplaceAll(text, "KERNEL", "amdgpu_kernel")
}

func tryCompile(t testing.TB, text string, options minillc.Options) (string, error) {
	options.Verify = true
	result, err := minillc.Compile(t.Context(), "in.ll", []byte(forCPU(options.CPU, text)), options)
	return string(result.Assembly), err
}

// compareWithIR compares the compiled code with the IR's meaning, and counts the functions that could not be compared.
func compareWithIR(t testing.TB, text string, options minillc.Options) (unchecked int, err error) {
	compiler := func(_, text string) (string, error) { return tryCompile(t, text, options) }
	results, err := check.Compiled("in.ll", forCPU(options.CPU, text), compiler, check.Options{CPU: options.CPU})
	for _, r := range results {
		if r.Verdict == check.Disagreed {
			return 0, fmt.Errorf("@%s disagrees: %s", r.Function, r.Detail)
		}
		if r.Verdict == check.Skipped || r.Copy != "" {
			unchecked++
		}
	}
	return unchecked, err
}

// mustAgree executes every function, at -O0 and -O2.
func mustAgree(t *testing.T, text string, cpus []string) {
	t.Helper()
	for _, cpu := range cpus {
		for _, noOptimize := range []bool{false, true} {
			if unchecked, err := compareWithIR(t, text, minillc.Options{CPU: cpu, NoOptimize: noOptimize}); err != nil || unchecked > 0 {
				t.Errorf("%s, -O0 %v: %d functions unchecked: %v", cpu, noOptimize, unchecked, err)
			}
		}
	}
}

func isLocated(err error) bool {
	_, located := errors.AsType[*minillc.Error](err)
	return located
}
