package amdgpu

import (
	"minillc/dag"
	"minillc/target/amdgpu/internal/ops"
)

// The best way to pick an element depends on whether lanes share the index. Only the emitter knows that for sure.

func readElement(g *dag.Graph, elements []dag.Value, index dag.Value) dag.Value {
	return g.Node(ops.ReadElement, dag.I32, append([]dag.Value{index}, elements...)...)
}

func writeElement(g *dag.Graph, elements []dag.Value, index, value dag.Value) []dag.Value {
	write := g.Node(ops.WriteElement, dag.Void, append([]dag.Value{index, value}, elements...)...)
	written := make([]dag.Value, len(elements))
	for i := range written {
		written[i] = g.Make(dag.Result, dag.I32, 0, uint64(i), write)
	}
	return written
}
