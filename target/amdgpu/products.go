package amdgpu

import (
	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// This file builds dot products and matrix products. Each adds A times B to C.

// product takes A, B, C and perhaps whether to saturate.
func product(c *intrinsicCall) dag.Value {
	return c.productOf(c.lookup(c.row.instruction), 0, len(c.args) > 3 && c.constant(3) != 0, c.args[:3]...)
}

// signedProduct is product, with an instruction that the newer chips have only for mixed signs.
func signedProduct(mixed string) func(*intrinsicCall) dag.Value {
	return func(c *intrinsicCall) dag.Value {
		if !c.chip.Has(c.lookup(mixed)) {
			return product(c)
		}
		return c.productOf(c.lookup(mixed), gcn.NewSourceBits(0, 0b11), c.constant(3) != 0, c.args[:3]...)
	}
}

// mixedProduct takes, before each of A and B, whether it is signed.
func mixedProduct(c *intrinsicCall) dag.Value {
	signs := gcn.NewSourceBits(0, int(c.constant(0)|c.constant(2)<<1))
	return c.productOf(c.lookup(c.row.instruction), signs, c.constant(5) != 0, c.args[1], c.args[3], c.args[4])
}

// halfProduct takes, after C, whether the sums lie in the upper halves of its registers.
func halfProduct(c *intrinsicCall) dag.Value {
	return c.productOf(c.lookup(c.row.instruction), gcn.NewSourceBits(int(c.constant(3)<<2), 0), false, c.args[:3]...)
}

func (c *intrinsicCall) productOf(op mir.Op, options gcn.SourceBits, saturates bool, args ...dag.Value) dag.Value {
	form := ops.Form{Op: op, Payload: int32(options)}
	if saturates {
		form.Flags = gcn.Clamp
	}
	return c.joined(c.form(form, args...))
}

// byteDifferences is for the instructions that compare four bytes at four places.
func byteDifferences(c *intrinsicCall) dag.Value {
	return c.joined(c.form(ops.Form{Op: c.lookup(c.row.instruction)}, c.args...))
}
