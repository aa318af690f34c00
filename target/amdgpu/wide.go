package amdgpu

import (
	"minillc/dag"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// The shared operations have no carries, and finding one by a comparison costs three instructions.
// So integers of more than 64 bits go straight to the instructions that pass a carry on.

func wideArithmetic(g *dag.Graph, op dag.Op, x, y []dag.Value) []dag.Value {
	if op == dag.Mul {
		return multiplyWords(g, x, y)
	}
	first, next := gcn.VAddCoU32, gcn.VAddcCoU32
	if op == dag.Sub {
		first, next = gcn.VSubCoU32, gcn.VSubbCoU32
	}
	words := []dag.Value{g.Node(ops.Node(first), dag.I32, x[0], y[0])}
	for i := 1; i < len(x); i++ {
		words = append(words, g.Node(ops.Node(next), dag.I32, x[i], y[i], carryOf(g, words[i-1])))
	}
	return words
}

func carryOf(g *dag.Graph, sum dag.Value) dag.Value { return g.Node(ops.Second, dag.I1, sum) }

// multiplyWords adds up the products of one column at a time, in a sum of 64 bits and a count of its overflows.
func multiplyWords(g *dag.Graph, x, y []dag.Value) []dag.Value {
	zero, words := g.Const(dag.I32, 0), make([]dag.Value, len(x))
	sum, overflows := g.Const(dag.I64, 0), zero
	for column := range words {
		// One product and one word cannot overflow.
		isOneWord := overflows == zero
		sum, overflows = g.Node(dag.Pair, dag.I64, g.Node(dag.Hi, dag.I32, sum), overflows), zero
		for i := range column + 1 {
			a, b := x[i], y[column-i]
			if a == zero || b == zero {
				continue
			}
			if isOneWord || column+2 >= len(words) {
				sum = g.Node(ops.MadU64, dag.I64, a, b, sum)
			} else {
				sum = g.Node(ops.Node(gcn.VMadU64U32), dag.I64, a, b, sum)
				overflows = g.Node(ops.Node(gcn.VAddcCoU32), dag.I32, zero, overflows, carryOf(g, sum))
			}
			isOneWord = false
		}
		words[column] = g.Node(dag.Trunc, dag.I32, sum)
	}
	return words
}
