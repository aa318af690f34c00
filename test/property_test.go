package test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"minillc"
	"minillc/internal/judge/check"
	"minillc/internal/judge/gen"
)

var (
	soak     = flag.Duration("soak", 0, "how long TestSoak runs")
	soakSeed = flag.Uint64("soak-seed", 0, "the first seed of TestSoak; 0 picks one")
)

// setting is one way to compile random programs.
type setting struct {
	cpu          string
	noOptimize   bool
	fewRegisters bool
}

func settings() (all []setting) {
	for _, noOptimize := range []bool{false, true} {
		all = append(all, setting{"sm_80", noOptimize, false})
		for _, cpu := range amdProcessors {
			all = append(all, setting{cpu, noOptimize, false}, setting{cpu, noOptimize, true})
		}
	}
	return all
}

func (s setting) String() string {
	name := s.cpu + map[bool]string{false: "-O2", true: "-O0"}[s.noOptimize]
	if s.fewRegisters {
		name += "-spilling"
	}
	return name
}

func (s setting) program(seed uint64) *gen.Program {
	config := gen.Config{AMDGPU: s.cpu != "sm_80", Shape: gen.Shape(seed % uint64(gen.NumShapes))}
	if s.fewRegisters {
		config.Attributes = `"amdgpu-num-vgpr"="24" "amdgpu-num-sgpr"="48"`
	}
	return gen.New(seed, config)
}

// judge compiles and checks a module, and returns the first thing that is wrong.
func (s setting) judge(t *testing.T, text string, summary *check.Summary) error {
	compile := func(name, text string) (string, error) {
		result, err := minillc.Compile(t.Context(), name, []byte(text), minillc.Options{CPU: s.cpu, NoOptimize: s.noOptimize, Verify: true})
		return string(result.Assembly), err
	}
	results, err := check.Compiled("random.ll", text, compile, check.Options{CPU: s.cpu})
	for _, r := range results {
		if summary.Add(r); r.Verdict == check.Disagreed {
			return fmt.Errorf("@%s disagrees: %s", r.Function, r.Detail)
		}
	}
	return err
}

// try ends the test with a shrunk program if that of a seed fails.
func (s setting) try(t *testing.T, seed uint64, summary *check.Summary) {
	program := s.program(seed)
	if s.judge(t, program.Text(), summary) == nil {
		return
	}
	shrunk := gen.Shrink(program, func(text string) bool { return s.judge(t, text, new(check.Summary)) != nil }).Text()
	t.Fatalf("%v, seed %d: %v\n%s", s, seed, s.judge(t, shrunk, new(check.Summary)), shrunk)
}

func TestRandomPrograms(t *testing.T) {
	const programsEach = 6
	for i, s := range settings() {
		t.Run(s.String(), func(t *testing.T) {
			t.Parallel()
			var summary check.Summary
			for n := range programsEach {
				s.try(t, uint64(i*programsEach+n), &summary)
			}
			if summary.Skipped*10 > summary.Agreed {
				t.Errorf("too much went unchecked: %v", &summary)
			}
		})
	}
}

func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("give a time, such as -soak=10m")
	}
	var summary check.Summary
	seed, all := *soakSeed, settings()
	if seed == 0 {
		seed = rand.Uint64N(1 << 40)
	}
	for end := time.Now().Add(*soak); time.Now().Before(end); seed++ {
		all[seed%uint64(len(all))].try(t, seed, &summary)
	}
	t.Log(&summary)
}
