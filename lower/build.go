// Package lower turns a function of the IR into a DAG that a target can select from.
//
// A verified function comes in. Build makes a graph with the IR's own types. LegalizeTypes leaves only types that fit
// in registers, and accesses that the hardware can make. LegalizeOps leaves only nodes that the target calls legal.
package lower

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/routines"
	"minillc/internal/core/target"
)

// Leaves is one IR value in the DAG.
type Leaves = target.Leaves

type builder struct {
	g        *dag.Graph
	module   *ir.Module
	target   *target.Description
	abi      target.ABI
	routines routines.Target
	*Storage
	*body
}

// Storage is what Build reuses from one function to the next. The zero Storage is ready.
type Storage struct {
	leafPool  grow.Slab[dag.Value]
	valuePool grow.Slab[Leaves]
	spacePool grow.Slab[uint32]
}

// body is the state of the function being built, or of a routine being inlined into it.
type body struct {
	fn      *ir.Func
	inlined bool
	values  []Leaves // by ID
	spaces  []uint32 // by ID: the address space that a flat pointer is kept in
	isUsed  []bool   // by ID; nil until inline assembly asks
	starts  []cfg.ID // by IR block: where it begins
	ends    []cfg.ID // by IR block: where its terminator begins; cfg.None if it is not reached
	origins map[cfg.ID]*ir.Block
	exit    cfg.ID
	results []Leaves // one for each edge into exit

	variables variables
	divisions []division // of the current block
}

// Build fills g, which has been reset, with the body of g.Func. The graph has at most one
// return, to which unreachable also leads, and has been through Structure.
func Build(g *dag.Graph, module *ir.Module, description *target.Description, abi target.ABI, optimize bool,
	storage *Storage) {
	storage.leafPool.Reset()
	storage.valuePool.Reset()
	storage.spacePool.Reset()
	b := builder{Storage: storage, g: g, module: module, target: description, abi: abi, routines: *description.Routines}
	b.routines.FlushF32, b.routines.Optimize, b.routines.InKernel = g.FlushF32, optimize, g.Func.Kernel
	fn := g.Func
	g.Pos = fn.Pos
	b.checkType(fn.Type.Elem)
	spaces := b.spacePool.Take(int(fn.NumValues))
	for i, param := range fn.Params {
		b.checkType(param.Type)
		if isFlatPointer(param.Type) {
			spaces[i] = abi.ParamSpace(i)
		}
	}
	result := b.build(&body{fn: fn, spaces: spaces}, abi.Params())
	for _, block := range fn.Blocks {
		if block.Terminator().Op == ir.Ret {
			g.Pos = block.Terminator().Pos
		}
	}
	abi.Return(result)
	g.Structure()
}

// inline builds a routine in the current place.
func (b *builder) inline(fn *ir.Func, args []Leaves) Leaves {
	return b.build(&body{fn: fn, inlined: true, spaces: b.spacePool.Take(int(fn.NumValues))}, args)
}

// build continues the current block with a function's body, and makes current the block after its returns.
func (b *builder) build(inner *body, args []Leaves) Leaves {
	outer, fn := b.body, inner.fn
	b.body = inner
	defer func() { b.body = outer }()
	b.values = b.valuePool.Take(int(fn.NumValues))
	copy(b.values, args)
	blocks := reachableBlocks(fn)
	b.inferSpaces(blocks)
	b.findVariables(blocks)
	b.starts, b.ends = make([]cfg.ID, len(fn.Blocks)), slices.Repeat([]cfg.ID{cfg.None}, len(fn.Blocks))
	b.starts[0] = b.g.Current
	if last := fn.Blocks[0].Terminator(); last.Op == ir.Ret {
		b.buildInstructions(fn.Blocks[0])
		return b.returned(last)
	}
	for _, block := range blocks[1:] {
		b.starts[block.Index] = b.g.NewBlock()
	}
	b.exit, b.origins = b.g.NewBlock(), map[cfg.ID]*ir.Block{}
	for _, block := range blocks {
		b.g.Current = b.starts[block.Index]
		b.enterVariables(block)
		b.buildInstructions(block)
		b.ends[block.Index] = b.g.Current
		b.terminate(block)
	}
	b.fillPhis(blocks)
	b.fillVariablePhis()
	b.g.Current = b.exit
	return b.mergeResults()
}

// reachableBlocks lists blocks so that definitions come before their uses.
func reachableBlocks(fn *ir.Func) []*ir.Block {
	if len(fn.Blocks) == 1 {
		return fn.Blocks
	}
	graph := cfg.Graph{Blocks: make([]cfg.Block, len(fn.Blocks))}
	edges := make([]cfg.ID, 0, 2*len(fn.Blocks))
	for i, block := range fn.Blocks {
		first := len(edges)
		for _, succ := range block.Terminator().Blocks {
			edges = append(edges, succ.Index)
		}
		graph.Blocks[i].Succs = edges[first:]
	}
	blocks := make([]*ir.Block, 0, len(fn.Blocks))
	for _, index := range graph.ReversePostorder() {
		blocks = append(blocks, fn.Blocks[index])
	}
	return blocks
}

func (b *builder) buildInstructions(block *ir.Block) {
	b.divisions = b.divisions[:0]
	for _, instr := range block.Instrs[:len(block.Instrs)-1] {
		b.locate(instr)
		b.values[instr.ID] = b.instruction(instr)
		b.g.Spend(len(b.values[instr.ID]))
	}
	b.locate(block.Terminator())
}

// locate blames instr for the nodes to come. Those of a routine stay with the instruction that it stands for.
func (b *builder) locate(instr *ir.Value) {
	if !b.inlined {
		b.g.Pos = instr.Pos
	}
}

func (b *builder) returned(ret *ir.Value) Leaves {
	if len(ret.Args) == 0 {
		return b.fill(b.fn.Type.Elem, b.g.Undef)
	}
	return b.leaves(ret.Args[0])
}

func (b *builder) terminate(block *ir.Block) {
	last, g := block.Terminator(), b.g
	b.origins[g.Current] = block
	for _, succ := range last.Blocks {
		if start := b.starts[succ.Index]; last.Flags&ir.KeepRolled != 0 && start <= b.starts[block.Index] {
			g.Blocks[start].KeepRolled = true
		}
	}
	switch last.Op {
	case ir.Br:
		g.Jump(b.starts[last.Blocks[0].Index])
	case ir.CondBr:
		g.Branch(b.value(last.Args[0]), b.starts[last.Blocks[0].Index], b.starts[last.Blocks[1].Index])
	case ir.Switch:
		b.lowerSwitch(block)
	default:
		b.results = append(b.results, b.returned(last))
		g.Jump(b.exit)
	}
}

func (b *builder) mergeResults() Leaves {
	if len(b.results) == 0 {
		return b.fill(b.fn.Type.Elem, b.g.Undef)
	}
	merged, args := slices.Clone(b.results[0]), make([]dag.Value, len(b.results))
	for leaf := range merged {
		for i, result := range b.results {
			args[i] = result[leaf]
		}
		merged[leaf] = b.g.Node(dag.Phi, b.g.Type(args[0]), args...)
	}
	return merged
}

// fillPhis gives the phis their operands, now that all of those exist.
func (b *builder) fillPhis(blocks []*ir.Block) {
	incoming := make([]Leaves, len(b.fn.Blocks)) // by IR block
	var args []dag.Value
	for _, block := range blocks {
		for _, phi := range block.Instrs {
			if phi.Op != ir.Phi {
				break
			}
			b.locate(phi)
			for i, from := range phi.Blocks {
				b.g.Current = b.ends[from.Index]
				if b.g.Current != cfg.None {
					incoming[from.Index] = b.leavesLike(phi, phi.Args[i])
				}
			}
			for leaf, node := range b.values[phi.ID] {
				if b.g.Op(node) == dag.Bitcast { // see carriesBytes
					node = b.g.Arg(node, 0)
				}
				args = args[:0]
				for _, pred := range b.g.Blocks[b.starts[block.Index]].Preds {
					b.g.Current = pred
					args = append(args, b.g.Node(dag.Bitcast, b.g.Type(node), incoming[b.origins[pred].Index][leaf]))
				}
				b.g.SetArgs(node, args)
			}
		}
	}
}

// one makes the Leaves of a scalar or a vector.
func (b *builder) one(v dag.Value) Leaves {
	leaves := b.leafPool.Take(1)
	leaves[0] = v
	return leaves
}

// leaves returns an operand as the IR types it.
func (b *builder) leaves(v *ir.Value) Leaves {
	switch {
	case v.IsConstant():
		return b.constant(v)
	case b.spaces[v.ID] != target.FlatSpace:
		return b.one(b.castSpace(b.values[v.ID][0], b.spaces[v.ID], target.FlatSpace))
	}
	return b.values[v.ID]
}

// value returns an operand that is a scalar or a vector.
func (b *builder) value(v *ir.Value) dag.Value {
	if v.Op == ir.ConstInt && v.Type.Bits <= 64 {
		return b.g.Const(dag.Int(int(v.Type.Bits)), v.Bits)
	}
	return b.leaves(v)[0]
}
