// Package routines holds the operations that need control flow or a long algorithm, written as LLVM IR.
//
// An instruction comes in, and a function that computes the same thing goes out, for the DAG builder to
// inline. A routine has no globals or allocas and calls only intrinsics and functions defined beside it. Its
// instructions may have routines of their own, but never in a cycle. It belongs to a module of its own, so its
// types equal the instruction's in structure only, and its positions are not in the user's file. Its floating-point
// operations must be rounded as written: fusing a multiply and an add breaks the ones that recover a rounding error.
package routines

import (
	"fmt"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

// Target is what the choice of a routine depends on.
type Target struct {
	Layout *ir.Layout
	// NativeAtomic reports whether the builder handles an atomicrmw itself.
	NativeAtomic func(Atomic) bool
	// FailsOnStack, if not nil, reports whether a flat atomic of some width goes wrong when its address
	// turns out to be on the stack. Only AMDGPU has the intrinsic that the routine then tests that with.
	FailsOnStack func(op ir.Op, bits uint64) bool
	// MinCmpXchgBits is the width of the narrowest cmpxchg that the builder handles: 16 or 32.
	MinCmpXchgBits uint32
	// FlushF32 is set if the function being compiled may treat float denormals as zero.
	FlushF32 bool
	// AccurateLog2 is set if llvm.minillc.approx.log2 is within 1 ulp everywhere, even near 1.
	AccurateLog2 bool
	// ApproxDenormals is set if llvm.minillc.approx.exp2 and .log2 do not flush denormals.
	ApproxDenormals bool
	// TestsDivision asks for ShortOrLongDivision, and SharesAtomics for one lane to do the atomics of a wave.
	TestsDivision, SharesAtomics bool
	// HasManyRegisters is set if every kernel may have more than 64.
	HasManyRegisters bool
	// AllowsUnaligned, if not nil, reports whether a wide access of an address space needs no alignment.
	AllowsUnaligned func(space uint32) bool

	// Optimize allows longer code that is faster. InKernel is set if the function being compiled is one,
	// and Nested if the instruction belongs to a routine.
	Optimize, InKernel, Nested bool
}

// For returns the routine that stands for instr, or nil if the builder handles instr itself. The routine's
// parameters are instr's operands, or a call's arguments. An element-wise operation on vectors gets the scalar
// routine. The error names what is not supported, and has no position. For is safe for concurrent use.
func For(instr *ir.Value, t *Target) (*ir.Func, error) {
	switch instr.Op {
	case ir.Load, ir.Store, ir.CmpXchg, ir.AtomicRMW:
		if instr.Ordering != ir.NotAtomic {
			return forAtomic(instr, t)
		}
	case ir.UDiv, ir.SDiv, ir.URem, ir.SRem:
		if isWide(instr.Type) {
			return forDivision(instr)
		}
	case ir.UIToFP, ir.SIToFP:
		if from := instr.Args[0].Type; isWide(from) {
			return forConversion(instr.Op.String(), from, instr.Type)
		}
	case ir.FPToUI, ir.FPToSI:
		if isWide(instr.Type) {
			return forConversion(instr.Op.String(), instr.Type, instr.Args[0].Type)
		}
	case ir.FRem:
		return forMaths("frem", instr, t)
	case ir.Call:
		if callee := instr.CalledFunc(); callee != nil {
			if name, isReduction := strings.CutPrefix(callee.Intrinsic, "amdgcn.wave.reduce."); isReduction {
				return forWaveReduction(name, instr)
			}
			return forIntrinsic(intrinsic.Of(callee), instr, t)
		}
	}
	return nil, nil
}

func forIntrinsic(row *intrinsic.Row, call *ir.Value, t *Target) (*ir.Func, error) {
	switch row.Kind {
	case intrinsic.SaturatingConversion:
		return forConversion(row.Name, call.Type, call.Args[0].Type)
	case intrinsic.FixedPoint:
		return forFixedPoint(row.Name, call)
	case intrinsic.Copy, intrinsic.Fill:
		return forBlock(row.Name, call, t)
	case intrinsic.FillPattern:
		return forPattern(call, t.Layout)
	case intrinsic.Masked:
		return forMasked(row.Name, call, t.Layout)
	case intrinsic.Maths:
		return forMaths(row.Name, call, t)
	}
	return nil, nil
}

// isWide reports whether t is an integer of more than 64 bits, or a vector of them.
func isWide(t *ir.Type) bool { return t.Scalar().Bits > 64 }

func unsupported(operation string, t *ir.Type) error {
	return fmt.Errorf("%s on %s is not supported", operation, t)
}
