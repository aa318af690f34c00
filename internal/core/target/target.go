// Package target is what a back end tells the shared stages: its types, operations, memory and ABI.
// The shared stages import this package and never a concrete target.
package target

import (
	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/routines"
	"minillc/internal/core/rule"
)

// The address spaces that both targets number alike.
const (
	FlatSpace     = 0
	GlobalSpace   = 1
	SharedSpace   = 3
	ConstantSpace = 4
	PrivateSpace  = 5
)

// MaxIndexed bounds the elements that ReadElement and WriteElement take.
const MaxIndexed = 32

// MaxByValueBytes bounds a byval argument, which a call copies with straight-line code.
const MaxByValueBytes = 1 << 16

// Description is one processor, as the shared stages see it. It is shared by all functions.
//
// Every target has registers for i1, i16, i32, i64, the four float types and pairs of 16-bit
// elements, whether or not it has arithmetic on them.
type Description struct {
	Ops      *dag.Ops
	Layout   *ir.Layout
	Routines *routines.Target

	// ByteType is the type that integers of 2 to 15 bits are promoted to: i16 or i32.
	ByteType dag.Type
	// IsLegal reports whether selection can take a node whose types are legal.
	IsLegal func(g *dag.Graph, v dag.Value) bool
	// CanAccess reports whether one instruction loads or stores this many bytes. It must allow a single byte.
	CanAccess func(access mem.Access, bytes int) bool
	// CanMerge reports whether the load or store v should grow to this many bytes by taking in its neighbours.
	CanMerge func(g *dag.Graph, v dag.Value, bytes int) bool
	// HasSpace reports whether the target supports pointers into an address space.
	HasSpace func(space uint32) bool
	// HandleSpace, unless it is 0, is an address space whose pointers only intrinsics may look into.
	HandleSpace uint32

	// ReadElement and WriteElement, unless they are nil, access one of some i32s by an
	// index in range that is not constant.
	// A target that has them also keeps small private arrays in registers.
	ReadElement  func(g *dag.Graph, elements []dag.Value, index dag.Value) dag.Value
	WriteElement func(g *dag.Graph, elements []dag.Value, index, value dag.Value) []dag.Value

	// WideArithmetic, unless it is nil, adds, subtracts or multiplies two integers
	// that are given as i32s from the lowest.
	WideArithmetic func(g *dag.Graph, op dag.Op, x, y []dag.Value) []dag.Value

	// Expansions rewrite nodes that are not legal: the target's own rules, then lower.Expansions.
	Expansions *rule.Set
	// Combines holds the target's own rules, then combine.Rules.
	Combines *rule.Set
}

// Leaves is one IR value in the DAG: its scalars and vectors, in memory order.
// A scalar or a vector has one leaf, and an empty struct none.
type Leaves = []dag.Value

// CallSite is a call, with its operands in the DAG.
type CallSite struct {
	Instr *ir.Value
	// Args has an entry for each argument. That of a metadata argument is empty.
	Args []Leaves
	// Callee is the address to call, or dag.None if Instr names a function or is inline assembly.
	Callee dag.Value
}

// ABI builds the parts of one function's DAG that differ between targets. The values that it
// takes and gives have the IR's types, legal or not; the nodes that it invents must have legal ones.
// It refuses what it does not support with Graph.Refuse.
type ABI interface {
	// Params returns the function's parameters. It is called first, in the entry block.
	Params() []Leaves
	// Return ends the current block with a dag.Ret.
	Return(result Leaves)
	Call(site CallSite) Leaves
	InlineAsm(site CallSite) Leaves
	// Intrinsic builds one of the target's own intrinsics, or reports that it does not know it.
	// It is asked before the shared ones, and also about calls of declared functions.
	Intrinsic(site CallSite) (result Leaves, known bool)
	// Address returns the address of a global in the address space that holds it. Where that is
	// not the space of its type, the caller adds the cast.
	Address(global *ir.Global) (address dag.Value, space uint32)
	// ParamSpace returns the address space that a flat pointer parameter is known to point into,
	// or FlatSpace. If it names one, Params must give the pointer as an address in that space.
	ParamSpace(index int) uint32
}
