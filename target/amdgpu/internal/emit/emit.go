// Package emit turns a selected DAG into machine code in SSA form, with operands that the chip can encode.
//
// It has three layers. A builder makes instructions and knows where each node's dwords are. The accessor
// and plain functions use it to translate single nodes. The controller walks the blocks and manages EXEC.
package emit

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/lanes"
	"minillc/target/amdgpu/internal/machine"
	"minillc/target/amdgpu/internal/ops"
)

// Input is a function whose instructions have been selected.
type Input struct {
	Graph     *dag.Graph
	Module    *ir.Module
	Program   *hsa.Program
	Plan      *lanes.Plan
	Transfers []Transfer // by the Aux of a call, a return or inline assembly
	InVector  []bool     // by node: whether the vector unit computes it
	Optimize  bool
}

// Emitter holds the storage that is reused from one function to the next. The zero Emitter is ready.
type Emitter struct {
	builder    builder
	controller controller
}

// builder makes instructions.
type builder struct {
	Input
	g     *dag.Graph
	chip  *gcn.Chip
	info  *hsa.Function
	code  *mir.Func
	frame machine.Frame
	block cfg.ID
	out   *[]mir.Instr // the part of the block that is being filled

	spans  []span // by node
	dwords []dword
	copies map[copyKey]madeCopy
	// firstValues holds, by block, the first value that was made in it, and firstPhis that of its first phi.
	firstValues, firstPhis []mir.Value
	// carries marks the instructions whose second definition is used.
	carries   []bool
	modifiers []uint16      // by node: the Flags of its instruction
	inputs    []mir.Operand // the definitions of mir.Entry
	// inSCC is the node whose outcome SCC holds, or dag.None.
	inSCC     dag.Value
	hasFreeze bool
	// hasLeft says that the current block has jumped to another function.
	hasLeft bool
}

// Emit fills code, and returns what it learnt of the stack.
func (em *Emitter) Emit(in Input, code *mir.Func) machine.Frame {
	g, e, c := in.Graph, &em.builder, &em.controller
	code.Reset(g.Len())
	code.Blocks = grow.Zeroed(code.Blocks, len(g.Blocks))
	if e.copies == nil {
		e.copies = map[copyKey]madeCopy{}
	}
	clear(e.copies)
	*e = builder{
		Input: in, g: g, chip: in.Program.Chip(), info: in.Program.Function(g.Func), code: code, copies: e.copies,
		dwords: grow.Room(e.dwords[:0], 2*g.Len()), firstValues: e.firstValues[:0], firstPhis: e.firstPhis[:0],
		spans: grow.Zeroed(e.spans, g.Len()), carries: grow.Zeroed(e.carries, g.Len()),
		modifiers: grow.Zeroed(e.modifiers, g.Len()),
	}
	*c = controller{
		builder: e, memory: accessor{e}, joins: grow.Zeroed(c.joins, len(g.Blocks)), arrivals: g.Arrivals(c.arrivals),
	}
	e.survey()
	c.planJoins()
	for b := range cfg.ID(len(g.Blocks)) {
		c.emitBlock(b)
	}
	code.Blocks[0].Body[0] = code.NewInstr(mir.Entry, len(e.inputs), e.inputs...)
	return e.frame
}

// survey finds what must be known before the first instruction.
func (e *builder) survey() {
	g := e.g
	e.frame = machine.Frame{
		Kernel: g.Func.Kernel, Bytes: int(g.FrameSize), Align: int(g.FrameAlign), WaveOffset: mir.NoReg,
		FlatScratchInit: mir.NoReg,
	}
	if kernel := e.info.Entry; kernel != nil {
		e.frame.WaveOffset = kernel.Regs[hsa.ScratchWaveOffset]
		e.frame.FlatScratchInit = kernel.Regs[hsa.FlatScratchInit]
	}
	for _, order := range g.Order {
		for _, v := range order {
			switch g.Op(v) {
			case dag.Call:
				e.frame.HasCalls = e.frame.HasCalls || !e.alwaysJumps(v)
			case dag.DynAlloca, dag.StackSave, dag.StackRestore:
				e.frame.HasDynamicAlloca = true
			case dag.Freeze:
				e.hasFreeze = true
			case ops.Second:
				e.carries[g.Arg(v, 0)] = true
			case ops.Clamp:
				e.modifiers[g.Arg(v, 0)] = gcn.Clamp
			}
		}
	}
}

// add appends an instruction that is known to be encodable. The pointer is good until the next one.
func (e *builder) add(op mir.Op, defs int, operands ...mir.Operand) *mir.Instr {
	return e.append(e.code.NewInstr(op, defs, operands...))
}

func (e *builder) append(in mir.Instr) *mir.Instr {
	if gcn.Describe(in.Op).Is(gcn.WritesSCC) {
		e.inSCC = dag.None
	}
	in.Pos = e.g.Pos
	if len(*e.out) == cap(*e.out) {
		*e.out = append(e.code.NewInstrs(2*len(*e.out)+2), *e.out...)
	}
	*e.out = append(*e.out, in)
	return &(*e.out)[len(*e.out)-1]
}

// newMask returns a new lane mask. The short encodings need it in VCC.
func (e *builder) newMask() mir.Operand {
	mask := e.code.NewTuple(mir.Scalar, e.chip.MaskSize())
	for i, value := range e.code.Values(mask) {
		e.code.Info[value].Prefer = gcn.VCC + mir.Reg(i)
	}
	return mask
}

// prepare is instruction, with the sources legalised.
func (e *builder) prepare(op mir.Op, keepSecond bool, sources ...mir.Operand) mir.Instr {
	in := e.instruction(op, keepSecond, sources...)
	e.legalize(&in)
	return in
}

// instruction makes one with new definitions. A second definition is thrown away unless keepSecond is set.
func (e *builder) instruction(op mir.Op, keepSecond bool, sources ...mir.Operand) mir.Instr {
	row := gcn.Describe(op)
	var storage [6]mir.Operand
	operands := storage[:0]
	for i, slot := range row.Defs {
		switch {
		case i == 1 && !keepSecond && e.chip.Is(gcn.NullReg):
			operands = append(operands, mir.Regs(gcn.Null, e.chip.MaskSize()))
		case slot.Type == gcn.Mask && (i == 0 || keepSecond || e.chip.HasShort(op)):
			operands = append(operands, e.newMask())
		case slot.Class == gcn.SGPR || slot.Class == gcn.NotVGPR:
			operands = append(operands, e.code.NewTuple(mir.Scalar, e.chip.Size(slot.Type)))
		default:
			bank := mir.Vector
			if slot.Type == gcn.Mask {
				bank = mir.Scalar
			}
			operands = append(operands, e.code.NewTuple(bank, e.chip.Size(slot.Type)))
		}
	}
	in := e.code.NewInstr(op, len(row.Defs), append(operands, sources...)...)
	if e.chip.NeedsEarlyClobber(op) {
		in.Operands[0].Constraint |= mir.EarlyClobber
	}
	last := len(in.Operands) - 1
	if row.Is(gcn.ImpliesVCC) {
		in.Operands[last] = in.Operands[last].In(gcn.VCC)
	}
	if _, _, _, accumulates := gcn.MultiplyAddForms(op); accumulates && gcn.IsVGPR(&in.Operands[last]) {
		e.code.Info[e.code.Values(in.Operands[0])[0]].Like = e.code.Values(in.Operands[last])[0]
	}
	return in
}

// compute emits an instruction, and returns its first definition.
func (e *builder) compute(op mir.Op, sources ...mir.Operand) mir.Operand {
	return e.append(e.prepare(op, false, sources...)).Operands[0]
}

// operand returns a node as an immediate or in the registers that it is in.
func (e *builder) operand(v dag.Value) mir.Operand { return e.natural(e.locate(v)) }

// emitInstruction emits a node that selection has made an instruction.
func (e *builder) emitInstruction(v dag.Value) {
	op, _ := ops.Instruction(e.g.Op(v))
	row, args := gcn.Describe(op), e.g.Args(v)
	var storage [4]mir.Operand
	sources := storage[:0]
	var fields [4]gcn.Select
	for i, slot := range row.Sources {
		arg := args[i]
		fields[i] = e.fieldOf(op, v, i)
		if fields[i] != gcn.Dword {
			arg = e.g.Arg(arg, 0)
		}
		sources = append(sources, e.source(row, slot, arg))
		if e.isDeferred(args[i]) { // it becomes part of this instruction
			e.g.Pos = e.g.Source.Join(e.g.Pos, e.g.At(args[i]).Pos)
		}
	}
	in := e.instruction(op, e.carries[v], sources...)
	in.Flags = e.modifiers[v]
	if fields != [4]gcn.Select{} {
		in.Flags |= gcn.SubDword
		gcn.Selections.Set(&in, gcn.NewSelects(gcn.Dword, fields[0], fields[1]))
	}
	e.legalize(&in)
	if row.Is(gcn.ReadsSCC) {
		e.setSCC(args[len(args)-1])
	}
	e.append(in)
	if row.Is(gcn.WritesSCC) {
		e.inSCC = v
	}
	switch {
	case e.carries[v]:
		e.defineAs(v, in.Defs()...)
		e.spans[v].count = int32(in.Operands[0].Size) // the mask lies just after these dwords
	case in.NumDefs > 0:
		e.defineAs(v, in.Operands[0])
	}
}

// setSCC makes SCC hold a uniform condition, or the carry of a scalar addition.
func (e *builder) setSCC(v dag.Value) {
	op, isInstruction := ops.Instruction(e.g.Op(v))
	switch {
	case e.inSCC == v && (e.g.Type(v) != dag.I1 || ops.IsScalarCompare(gcn.Describe(op))):
	case isInstruction && (ops.IsScalarCompare(gcn.Describe(op)) || e.g.Type(v) != dag.I1):
		was, user := e.spans[v], e.g.Pos
		e.g.Pos = e.g.At(v).Pos
		e.emitInstruction(v)
		e.spans[v], e.g.Pos = was, user
	default: // a mask's bits mean something only in the active lanes
		e.compute(gcn.SAndMask, e.operand(v), e.chip.Exec())
	}
}

// emitNode emits any node but a phi or a terminator.
func (e *controller) emitNode(v dag.Value) {
	g := e.g
	g.Pos = g.At(v).Pos
	if e.isDeferred(v) {
		return
	}
	args := g.Args(v)
	switch op, size := g.Op(v), e.sizeOf(g.Type(v)); op {
	case dag.Arg:
		e.defineAs(v, e.entryValue(mir.Reg(g.At(v).Aux)))
	case dag.AssertZExt, dag.AssertSExt, dag.Bitcast, dag.Trunc, ops.Clamp, ops.Pin:
		e.define(v, e.locate(args[0])[:size]...)
	case dag.Hi:
		e.define(v, e.locate(args[0])[1])
	case dag.AnyExt:
		e.define(v, []dword{e.locate(args[0])[0], {}}[:size]...)
	case dag.Extract:
		e.define(v, e.locate(args[0])[int(g.At(args[1]).Aux)*size:][:size]...)
	case dag.Result:
		e.define(v, e.locate(args[0])[g.At(v).Aux])
	case ops.Second:
		s := e.spans[args[0]]
		e.define(v, e.dwords[s.start+s.count:][:size]...)
	case dag.Pair, dag.BuildVector, dag.Freeze:
		var dwords []dword
		for _, arg := range args {
			dwords = append(dwords, e.locate(arg)...)
		}
		for i := range dwords {
			dwords[i].isConstant = dwords[i].isConstant || op == dag.Freeze && dwords[i].value == mir.Undef
		}
		e.define(v, dwords...)
	case ops.ScalarLoad, ops.Load, ops.Store, ops.Atomic, ops.CmpXchg, dag.Fence:
		e.memory.emit(v)
	default:
		if _, isInstruction := ops.Instruction(op); isInstruction {
			e.emitInstruction(v)
		} else {
			emitSpecial(e.builder, v)
		}
	}
}

// entryValue returns the value that is in a register when the function starts.
func (e *builder) entryValue(reg mir.Reg) mir.Operand {
	at := slices.IndexFunc(e.inputs, func(o mir.Operand) bool { return o.Reg == reg })
	if at < 0 {
		at, e.inputs = len(e.inputs), append(e.inputs, e.code.NewTuple(reg.Bank(), 1).In(reg))
	}
	return e.code.Tuple(reg.Bank(), e.code.Values(e.inputs[at])...)
}
