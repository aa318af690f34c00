package test

import (
	"testing"

	"minillc"
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn"
)

// The interpreter cannot run inline assembly, so the answers are written out here.
func TestInlineAssembly(t *testing.T) {
	const cpu = "gfx900"
	assembly := mustCompile(t, readText(t, "golden/amdgpu/assembly.ll"), minillc.Options{CPU: cpu})
	program, err := gcn.Load(cpu, []sim.Source{{Name: "assembly.s", Text: assembly}}, &sim.Memory{})
	if err != nil {
		t.Fatal(err)
	}
	lanes := make([]uint32, program.WaveSize())
	for i := range lanes {
		lanes[i] = uint32(10 * i)
	}
	for function, want := range map[string]func(x uint32) uint32{
		"banks":          func(x uint32) uint32 { return x + 1000 },
		"tied_and_fixed": func(x uint32) uint32 { return 2*(x+5) + x },
	} {
		result, err := program.Call(gcn.Call{Function: function, VGPRs: [][]uint32{lanes}, SGPRs: []uint32{1000}}, sim.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for lane, x := range lanes {
			if got := result.VGPRs[0][lane]; got != want(x) {
				t.Errorf("%s(%d) = %d, want %d", function, x, got, want(x))
			}
		}
	}
}
