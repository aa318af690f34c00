package cost_test

import (
	"testing"

	"minillc/dag"
	"minillc/internal/core/cost"
	"minillc/internal/core/pipeline"
	"minillc/target/amdgpu"
)

// BenchmarkProbe times a query that the model has not seen.
func BenchmarkProbe(b *testing.B) {
	model, err := amdgpu.Target().Costs(&pipeline.Options{CPU: "gfx900"})
	if err != nil {
		b.Fatal(err)
	}
	word := cost.Operand{Type: dag.I32}
	b.ReportAllocs()
	for b.Loop() {
		cost.New(model.Target).Operation(cost.Operation{Op: dag.Add, Type: dag.I32, Operands: [3]cost.Operand{word, word}}, 1, cost.Throughput)
	}
}
