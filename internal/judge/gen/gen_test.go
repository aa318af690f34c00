package gen

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/reader"
	"minillc/internal/judge/interp"
)

// run interprets each function of a program on random inputs, and returns why any of them stopped.
func run(t *testing.T, text string, amdgpu bool) (stops []*interp.Stop) {
	t.Helper()
	module, err := reader.Read("random.ll", text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	random := rand.New(rand.NewPCG(1, 1))
	m := interp.New(module, interp.Target{AMDGPU: amdgpu, WaveSize: 32}, func(*ir.Global) (uint64, bool) { return 0, false })
	input := func(typ *ir.Type, _ *ir.Range) (v interp.Value) {
		for _, leaf := range m.Leaves(typ) {
			if leaf.Type.Kind == ir.PointerType {
				v = append(v, m.Pointer(interp.NewBuffer("buffer", interp.GlobalSpace, 1<<16, 64), interp.GlobalSpace))
			} else {
				v = append(v, interp.ExactBig(big.NewInt(random.Int64()>>random.IntN(64)-2), leaf.Bits))
			}
		}
		return v
	}
	for _, g := range module.Globals {
		if g.Func == nil || !g.IsDefined() {
			continue
		}
		var args []interp.Value
		for _, param := range g.Func.Params {
			args = append(args, input(param.Type, nil))
		}
		one := [3]uint32{1, 1, 1}
		stops = append(stops, m.Run(interp.Job{Func: g.Func, Grid: one, Block: one, Args: [][]interp.Value{args}, Steps: 1 << 20, Input: input}).Stops...)
	}
	return stops
}

func requireDefined(t *testing.T, text string, amdgpu bool) {
	t.Helper()
	for _, stop := range run(t, text, amdgpu) {
		// A branch may still depend on the sign of a NaN, or on which zero minnum picks.
		if stop.Kind != interp.Indeterminate {
			t.Fatalf("%s\n%s", stop.Reason, text)
		}
	}
}

func TestProgramsAreValidDefinedAndRepeatable(t *testing.T) {
	for seed := range uint64(60) {
		config := Config{AMDGPU: seed%2 == 0, Shape: Shape(seed) % NumShapes}
		text := New(seed, config).Text()
		if text != New(seed, config).Text() {
			t.Fatalf("seed %d gives two texts", seed)
		}
		requireDefined(t, text, config.AMDGPU)
	}
}

func TestShrinkKeepsTheFailureAndDropsTheRest(t *testing.T) {
	fails := func(text string) bool {
		requireDefined(t, text, true)
		return strings.Contains(text, " phi ") && strings.Contains(text, " xor ")
	}
	shrunk := 0
	for seed := range uint64(4) {
		p := New(seed, Config{AMDGPU: true, Shape: ControlFlow})
		before := p.Text()
		if !fails(before) {
			continue
		}
		shrunk++
		after := Shrink(p, fails).Text()
		if !fails(after) || strings.Count(after, " = ") > 25 {
			t.Errorf("seed %d shrinks to\n%s", seed, after)
		}
		if p.Text() != before {
			t.Errorf("seed %d: the original changed", seed)
		}
	}
	if shrunk == 0 {
		t.Error("no program had anything to shrink")
	}
}
