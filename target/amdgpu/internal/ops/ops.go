// Package ops holds the DAG operations that are AMDGPU's own: some that rules and the
// emitter share, and one for each instruction.
package ops

import (
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// The target's own operations. Each of the chip's instructions is one too, from firstInstruction on.
const (
	FirstBitHigh = dag.FirstTargetOp + iota // ctlz, but -1 for zero
	FirstBitLow                             // cttz, but -1 for zero
	BitSelect                               // (mask, a, b): the bits of a where mask is set, else of b
	MadU64                                  // (i32, i32, i64): a full product plus the third
	MadI64
	Shl64 // (i64, i32): the amount counts modulo 64
	Srl64
	Sra64
	MinIEEE // fminnum of canonical operands
	MaxIEEE
	Divide // a correctly rounded f32 division, which may have to switch the denormal mode
	Second // the lane mask that an instruction defines beside its result
	Clamp  // the instruction that is its operand, with its result saturated

	Swizzle // (x, low, high): the pair of those halves of x, each 0 or 1
	Field   // (x, offset, width, is signed): a byte or a half of x, extended

	Ballot        // (i1): the active lanes in which it holds
	ReadFirstLane // (i32)
	ReadLane      // (i32, lane)
	FromMask      // (i32 or i64): whether the lane's own bit is set
	Pin           // its operand, hidden from the optimiser and kept between the effects around it
	ExitCopy      // its operand, kept in a VGPR so that a lane still has it after leaving a loop
	StackBase     // a stack address; Aux is a StackRegister
	Aperture      // the high half of the flat addresses of the space in Aux

	ReadElement  // (index, dwords...)
	WriteElement // (index, new dword, dwords...): its Results are the dwords afterwards

	// An instruction that no pattern makes. Aux is its Form, its operands are single dwords, and so are its Results.
	Compute
	Perform // one with an effect

	// Selected accesses: (vector address, scalar base, constant offset, data...), with the Access in Aux.
	ScalarLoad
	Load
	Store
	Atomic
	CmpXchg

	firstInstruction
)

// Form is an instruction without its operands.
type Form struct {
	Op      mir.Op
	Flags   uint16
	Payload int32 // of the kind that the instruction's row names
}

// Aux packs the form into a node.
func (f Form) Aux() uint64 { return uint64(f.Op) | uint64(f.Flags)<<16 | uint64(f.Payload)<<32 }

// FormIn is the reverse of Aux.
func FormIn(aux uint64) Form { return Form{mir.Op(aux), uint16(aux >> 16), int32(aux >> 32)} }

// StackRegister says which of the stack's pointers an StackBase reads.
type StackRegister uint64

const (
	LocalsBase StackRegister = iota
	ArgumentsBase
	StackTop
)

// New returns the shared operations and these.
func New() *dag.Ops {
	const exact = dag.Commutes | dag.Lanewise
	const emitted = dag.NeedsNoPattern
	ops := dag.NewOps(int(gcn.NumOps), []dag.OpInfo{
		{Name: "ffbh", Shape: dag.Uniform, Arity: 1, Type: dag.I32, Operands: oneWord, Meaning: meansFirstBit(dag.Ctlz)},
		{Name: "ffbl", Shape: dag.Uniform, Arity: 1, Type: dag.I32, Operands: oneWord, Meaning: meansFirstBit(dag.Cttz)},
		{Name: "bit_select", Shape: dag.Uniform, Arity: 3, Type: dag.I32, Operands: []dag.Type{dag.I32, dag.I32, dag.I32}, Meaning: meansBitSelect},
		{Name: "mad_u64", Traits: dag.Commutes, Arity: 3, Type: dag.I64, Facts: wideProductFacts, Operands: wideProduct, Meaning: meansWideProduct(dag.ZExt)},
		{Name: "mad_i64", Traits: dag.Commutes, Arity: 3, Type: dag.I64, Operands: wideProduct, Meaning: meansWideProduct(dag.SExt)},
		{Name: "shl64", Shape: dag.Scale, Arity: 2, Type: dag.I64, Operands: wideAndCount, Meaning: meansWideShift(dag.Shl)},
		{Name: "srl64", Shape: dag.Scale, Arity: 2, Type: dag.I64, Operands: wideAndCount, Meaning: meansWideShift(dag.Srl)},
		{Name: "sra64", Shape: dag.Scale, Arity: 2, Type: dag.I64, Operands: wideAndCount, Meaning: meansWideShift(dag.Sra)},
		{Name: "fmin_ieee", Shape: dag.Uniform, Traits: exact, Arity: 2, Canonical: true, Meaning: meansIEEE(dag.FMinNum)},
		{Name: "fmax_ieee", Shape: dag.Uniform, Traits: exact, Arity: 2, Canonical: true, Meaning: meansIEEE(dag.FMaxNum)},
		{Name: "divide", Shape: dag.Uniform, Traits: emitted, Arity: 2, Canonical: true, Type: dag.F32, Operands: []dag.Type{dag.F32, dag.F32}, Meaning: meansDivide},
		{Name: "second", Traits: emitted, Arity: 1, Type: dag.I1},
		{Name: "clamp", Shape: dag.Uniform, Traits: emitted, Arity: 1},
		{Name: "swizzle", Traits: emitted, Arity: 3},
		{Name: "field", Traits: emitted, Arity: 4},
		{Name: "ballot", Traits: emitted | dag.Convergent | dag.PerWave, Arity: 1},
		{Name: "readfirstlane", Traits: emitted | dag.Convergent | dag.PerWave, Arity: 1},
		{Name: "readlane", Traits: emitted | dag.Convergent | dag.PerWave, Arity: 2},
		{Name: "from_mask", Traits: emitted | dag.Convergent | dag.PerLane, Arity: 1, Type: dag.I1},
		{Name: "pin", Traits: emitted | dag.HasEffect, Arity: 1},
		{Name: "exit_copy", Shape: dag.Uniform, Traits: emitted | dag.PerLane, Arity: 1},
		{Name: "stack_base", Traits: emitted | dag.ReadsMemory, Facts: stackBaseFacts},
		{Name: "aperture", Traits: emitted},
		{Name: "read_element", Traits: emitted, Arity: dag.Variadic},
		{Name: "write_element", Traits: emitted, Arity: dag.Variadic},
		{Name: "compute", Traits: emitted | dag.Convergent | dag.PerLane, Arity: dag.Variadic},
		{Name: "perform", Traits: emitted | dag.HasEffect | dag.PerLane, Arity: dag.Variadic},
		{Name: "scalar_load", Traits: emitted | dag.HasEffect, Arity: 3},
		{Name: "vector_load", Traits: emitted | dag.HasEffect, Arity: 3},
		{Name: "vector_store", Traits: emitted | dag.HasEffect, Arity: 4},
		{Name: "vector_atomic", Traits: emitted | dag.HasEffect, Arity: 4},
		{Name: "vector_cmpxchg", Traits: emitted | dag.HasEffect, Arity: 5},
	}...)
	for op := range gcn.NumOps {
		*ops.Info(Node(op)) = instructionInfo(op)
	}
	return ops
}

// instructionInfo describes an instruction as a node. One that reads SCC has what sets it as an extra operand.
func instructionInfo(op mir.Op) dag.OpInfo {
	row := gcn.Describe(op)
	info := dag.OpInfo{Name: row.Name, Arity: int8(len(row.Sources))}
	if row.Is(gcn.ReadsSCC) {
		info.Arity++
	}
	switch {
	case row.Is(gcn.SideEffects):
		info.Traits = dag.HasEffect
	case row.Is(gcn.CrossesLanes):
		info.Traits = dag.Convergent | dag.PerLane
	case op == gcn.VMbcntLoU32B32 || op == gcn.VMbcntHiU32B32:
		info.Traits, info.Facts = dag.PerLane, laneCountFacts
	}
	info.Traits |= dag.NeedsNoPattern
	if IsScalarCompare(row) || len(row.Defs) > 0 && row.Defs[0].Type == gcn.Mask {
		info.Type = dag.I1
	}
	info.Canonical = row.Is(gcn.Transcendental) || op == gcn.VDivFixupF32 || op == gcn.VDivFixupF64
	return info
}

// IsScalarCompare reports whether an instruction's only result is SCC.
func IsScalarCompare(row *gcn.Info) bool {
	return row.Format == gcn.SOP && len(row.Defs) == 0 && row.Is(gcn.WritesSCC)
}

// Node returns the operation of an instruction.
func Node(op mir.Op) dag.Op { return firstInstruction + dag.Op(op) }

// Instruction returns the instruction that a node is, if it is one.
func Instruction(op dag.Op) (mir.Op, bool) {
	return mir.Op(op - firstInstruction), op >= firstInstruction
}

func wideProductFacts(g *dag.Graph, v dag.Value) dag.Facts {
	product, addend := g.UnsignedBits(g.Arg(v, 0))+g.UnsignedBits(g.Arg(v, 1)), g.UnsignedBits(g.Arg(v, 2))
	return dag.FitsIn(dag.I64, max(product, addend)+min(addend, 1))
}

// laneCountFacts holds because each of the two instructions adds at most 32.
func laneCountFacts(g *dag.Graph, v dag.Value) dag.Facts {
	return dag.FitsIn(dag.I32, max(g.UnsignedBits(g.Arg(v, 1)), 5)+1)
}

// MaxStackBits bounds the addresses of one lane's stack.
const MaxStackBits = 18

func stackBaseFacts(g *dag.Graph, v dag.Value) dag.Facts {
	facts := dag.FitsIn(dag.I32, MaxStackBits)
	facts.Zero |= gcn.StackAlignment - 1
	if StackRegister(g.At(v).Aux) == LocalsBase {
		facts.Zero |= g.FrameAlign - 1
	}
	return facts
}

// DwordsIn returns how many registers a value takes, unless it is a lane mask.
func DwordsIn(t dag.Type) int { return (t.Bits() + 31) / 32 }

// AtomicAction returns the action of an atomicrmw on a type, or gcn.NoAction.
func AtomicAction(op ir.RMWOp, t dag.Type) gcn.Action { return OnType(gcn.AtomicAction(op), t) }

// OnType turns an action on a scalar into the one on a type, which may be a pair of halves.
func OnType(action gcn.Action, t dag.Type) gcn.Action {
	switch {
	case !t.IsVector():
		return action
	case action == gcn.AtomicFAdd && t == dag.V2F16:
		return gcn.AtomicAddHalves
	case action == gcn.AtomicFAdd && t == dag.BF16.Vector(2):
		return gcn.AtomicAddBFloats
	}
	return gcn.NoAction
}
