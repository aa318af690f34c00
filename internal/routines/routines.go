// Package routines holds the operations that need control flow or a long algorithm, written as LLVM IR.
//
// An instruction comes in, and a function that computes the same thing goes out, for the DAG builder to
// inline. A routine has no globals or allocas and calls only intrinsics and functions defined beside it. Its
// instructions may have routines of their own, but never in a cycle. It belongs to a module of its own, so its
// types equal the instruction's in structure only, and its positions are not in the user's file.
package routines

import "minillc/internal/ir"

// Target is what the choice of a routine depends on.
type Target struct {
	Layout *ir.Layout
	// NativeAtomic reports whether the builder handles an atomicrmw itself.
	NativeAtomic func(op ir.RMWOp, t *ir.Type, space uint32) bool
	// MinCmpXchgBits is the width of the narrowest cmpxchg that the builder handles: 16 or 32.
	MinCmpXchgBits uint32
	// FlushF32 is set if the function being compiled may treat float denormals as zero.
	FlushF32 bool
	// AccurateLog2 is set if llvm.minillc.approx.log2 is within 1 ulp everywhere, even near 1.
	AccurateLog2 bool
}

// For returns the routine that stands for instr, or nil if the builder handles instr itself. The routine's
// parameters are instr's operands, or a call's arguments. An element-wise operation on vectors gets the scalar
// routine. The error names what is not supported, and has no position. For is safe for concurrent use.
func For(instr *ir.Value, t *Target) (*ir.Func, error) {
	return nil, nil
}
