// Package dag is the selection DAG: one graph for each function, with each node pinned to a block.
//
// Operands may cross blocks, memory chains stay inside one, and phis are the only cycles. Each
// block lists its nodes in an order in which they can run. Passes change the graph through Sweep,
// which folds constants, merges equal nodes, and keeps use counts and known bits current.
package dag

import (
	"fmt"

	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
)

// Value names a node, and the one result that it has.
type Value int32

// None is no value.
const None Value = 0

// Flags are promises about a node. Breaking one gives poison, or allows a less exact result.
type Flags uint16

const (
	NoUnsignedWrap Flags = 1 << iota
	NoSignedWrap
	Exact
	Disjoint // an or of operands with no set bit in common
	InBounds // an add that stays inside one object
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowReciprocal
	AllowContract
	ApproxFunc
	AllowReassoc
	Within1ULP // !fpmath allows at least 1 ulp
	Within2ULP // !fpmath allows at least 2.5 ulps

	FastMath = NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal | AllowContract | ApproxFunc | AllowReassoc |
		Within1ULP | Within2ULP
)

// Node is an operation. It holds no pointers, so the collector never scans a graph.
type Node struct {
	Op    Op
	Flags Flags
	Type  Type
	Aux   uint64
	Block cfg.ID // None for a constant or undef, which belong to no block
	Uses  int32
	// Chain is the last effect before a node that touches memory, or None at the start of a block.
	Chain Value
	Pos   ir.Pos
	// Divergent says that lanes may hold different values. It is false until a target analyses that.
	Divergent bool

	numArgs int32
	args    [3]Value // with more than three operands, args[0] is where they start in Graph.longArgs
	forward Value    // what replaced a dead node
}

// Graph is the DAG of one function. Its storage is reused from one function to the next.
type Graph struct {
	cfg.Graph
	Ops  *Ops
	Func *ir.Func
	// Source, if not nil, joins the positions of nodes that become one.
	Source *ir.Source
	// OnReplace, if not nil, hears of each Replace before it happens. Reset clears it.
	OnReplace func(old, replacement Value)
	// Order lists each block's nodes: phis first, the terminator last. Dead ones linger until a sweep.
	Order [][]Value
	// Current and Pos are the block and source position that new nodes get.
	Current cfg.ID
	Pos     ir.Pos
	// FlushF32 and FlushOthers say whether arithmetic treats denormals as zero.
	FlushF32, FlushOthers bool
	// MayFlushF32 and MayFlushOthers say that the caller decides that, or that only
	// operands or only results are flushed.
	MayFlushF32, MayFlushOthers bool
	// FrameSize and FrameAlign describe the bytes that Frame nodes point into.
	FrameSize, FrameAlign uint64

	nodes     []Node
	facts     []Facts
	longArgs  []Value
	lists     grow.Slab[Value] // for Order
	numbers   grow.Slab[int32] // for edges and side tables
	constants grow.Table[Value]
	sweep     sweepState
	spent     int // words, since Reset
}

// Reset empties the graph for another function, and starts its entry block.
func (g *Graph) Reset(ops *Ops, fn *ir.Func) {
	g.Ops, g.Func, g.Pos, g.OnReplace = ops, fn, 0, nil
	nodes, blocks := 1, 1
	if fn != nil { // room for what is usual saves copying
		nodes, blocks = 4*int(fn.NumValues), len(fn.Blocks)+4
	}
	g.Blocks, g.Order = grow.Room(g.Blocks[:0], blocks), grow.Room(g.Order[:0], blocks)
	g.nodes, g.facts = append(grow.Room(g.nodes[:0], nodes), Node{}), append(grow.Room(g.facts[:0], nodes), Facts{})
	g.longArgs = g.longArgs[:0]
	g.lists.Reset()
	g.numbers.Reset()
	g.FlushF32, g.FlushOthers, g.FrameSize, g.FrameAlign = false, false, 0, 1
	g.MayFlushF32, g.MayFlushOthers = false, false
	g.constants.Reset(max(nodes/32, 31))
	g.sweep.active, g.spent, g.HasDispatcher = false, 0, false
	g.Current = g.NewBlock()
}

// NewBlock adds an empty block.
func (g *Graph) NewBlock() cfg.ID {
	g.Blocks = grow.Append(g.Blocks, cfg.Block{Preds: g.numbers.Take(2)[:0], Succs: g.numbers.Take(2)[:0]})
	g.Order = grow.Append(g.Order, nil)
	return cfg.ID(len(g.Blocks) - 1)
}

// Len bounds the values so far; it is the length for a side table.
func (g *Graph) Len() int { return len(g.nodes) }

// SideTable returns a zero for each value so far. It lasts until Reset.
func (g *Graph) SideTable() []int32 { return g.numbers.Take(len(g.nodes)) }

// At returns v's node. The pointer is good until the next node is made.
func (g *Graph) At(v Value) *Node { return &g.nodes[v] }

// Op returns v's operation.
func (g *Graph) Op(v Value) Op { return g.nodes[v].Op }

// Type returns v's type.
func (g *Graph) Type(v Value) Type { return g.nodes[v].Type }

// Info describes v's operation.
func (g *Graph) Info(v Value) *OpInfo { return &g.Ops.infos[g.nodes[v].Op] }

// Is reports whether v's operation has any of the traits.
func (g *Graph) Is(v Value, traits Traits) bool { return g.Info(v).Traits&traits != 0 }

// Args returns v's operands, which must be changed only through SetArg and SetArgs.
func (g *Graph) Args(v Value) []Value {
	n := &g.nodes[v]
	if n.numArgs <= int32(len(n.args)) {
		return n.args[:n.numArgs]
	}
	return g.longArgs[n.args[0]:][:n.numArgs:n.numArgs]
}

// Arg returns operand i of v.
func (g *Graph) Arg(v Value, i int) Value { return g.Args(v)[i] }

// Has reports whether v has all of the flags.
func (g *Graph) Has(v Value, flags Flags) bool { return g.nodes[v].Flags&flags == flags }

// OneUse reports whether v is an operand exactly once.
func (g *Graph) OneUse(v Value) bool {
	isOnce := g.nodes[v].Uses == 1
	if g.sweep.active {
		g.sweep.answers = append(g.sweep.answers, useAnswer{v, isOnce})
	}
	return isOnce
}

// Constant returns the bits of a constant of at most 64 bits.
func (g *Graph) Constant(v Value) (bits uint64, ok bool) {
	n := &g.nodes[v]
	return n.Aux, n.Op == Const && n.Type.Bits() <= 64
}

// Any reports whether some listed node passes a test. It is far cheaper than a sweep that finds nothing to do.
func (g *Graph) Any(test func(Value) bool) bool {
	for _, order := range g.Order {
		for _, v := range order {
			if g.Op(v) != Dead && test(v) {
				return true
			}
		}
	}
	return false
}

// Terminator returns the last node of a block.
func (g *Graph) Terminator(b cfg.ID) Value { return g.Order[b][len(g.Order[b])-1] }

// Phis returns the phis that open a block with no dead nodes.
func (g *Graph) Phis(b cfg.ID) []Value {
	count := 0
	for count < len(g.Order[b]) && g.Op(g.Order[b][count]) == Phi {
		count++
	}
	return g.Order[b][:count]
}

// Flushes reports whether arithmetic on t treats denormals as zero.
func (g *Graph) Flushes(t Type) bool {
	if t.Elem() == F32 {
		return g.FlushF32
	}
	return g.FlushOthers
}

// mayFlush reports whether arithmetic on t cannot be relied on to keep denormals.
func (g *Graph) mayFlush(t Type) bool {
	single, others := g.FlushF32 || g.MayFlushF32, g.FlushOthers || g.MayFlushOthers
	switch t.Elem() {
	case F32:
		return single
	case BF16: // it may be computed in f32
		return single || others
	}
	return others
}

// HasEffect reports whether v must run even if nothing uses it.
func (g *Graph) HasEffect(v Value) bool {
	n := &g.nodes[v]
	return g.Ops.infos[n.Op].Traits&HasEffect != 0 || n.Op == Load && !mem.Access(n.Aux).IsPlain()
}

// Refusal is the panic with which any stage gives up on valid input that it does not support.
// The pipeline turns it into a located error.
type Refusal struct {
	Pos     ir.Pos
	Message string
}

// Refuse abandons the function, blaming the current position.
func (g *Graph) Refuse(format string, args ...any) {
	panic(Refusal{g.Pos, fmt.Sprintf(format, args...)})
}
