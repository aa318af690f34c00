package test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/llir/llvm/asm"

	"minillc"
	"minillc/internal/judge/check"
)

// opaquePointer is what llir's parser, which is of LLVM 14, does not know. Any pointer will do for it.
var opaquePointer = regexp.MustCompile(`\bptr( addrspace\(\d\))?`)

// TestRandomProgramsThroughLlir runs what CompileModule makes of random programs. Its modules have no positions.
func TestRandomProgramsThroughLlir(t *testing.T) {
	for _, cpu := range []string{"gfx900", "sm_80"} {
		t.Run(cpu, func(t *testing.T) {
			t.Parallel()
			compile := func(name, text string) (string, error) {
				module, err := asm.ParseString(name, opaquePointer.ReplaceAllString(text, "i8$1*"))
				if err != nil {
					return "", err
				}
				result, err := minillc.CompileModule(t.Context(), module, minillc.Options{CPU: cpu, Verify: true})
				return string(result.Assembly), err
			}
			for seed, ran := uint64(0), 0; ran < 24; seed++ {
				text := setting{cpu: cpu}.program(seed).Text()
				if strings.Contains(text, "bfloat") { // llir has no such type
					continue
				}
				ran++
				results, err := check.Compiled("random.ll", text, compile, check.Options{CPU: cpu})
				if err != nil || len(results) == 0 {
					t.Errorf("seed %d: %v", seed, err)
				}
				for _, r := range results {
					if r.Verdict == check.Disagreed {
						t.Errorf("seed %d: @%s disagrees: %s", seed, r.Function, r.Detail)
					}
				}
			}
		})
	}
}
