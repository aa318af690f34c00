package amdgpu

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/grow"
	"minillc/internal/core/mir"
	"minillc/internal/core/regalloc"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/machine"
)

// emitter turns a selected DAG into machine code.
type emitter struct {
	*function
	code  *mir.Func
	frame machine.Frame
	block cfg.ID
	out   *[]mir.Instr // the part of the block that is being filled

	spans  []span // by node
	dwords []dword
	copies map[copyKey]madeCopy
	// firstValues holds, by block, the first value that was made in it.
	firstValues []mir.Value
	// carries marks the instructions whose second definition is used.
	carries   []bool
	modifiers []uint16      // by node: the Flags of its instruction
	inputs    []mir.Operand // the definitions of mir.Entry
	// inSCC is the node whose outcome SCC holds, or dag.None.
	inSCC dag.Value
	// lastMayPair says that the latest access is plain and aligned, and in LDS.
	lastMayPair bool
	hasFreeze   bool
	joins       []join     // by block
	arrivals    [][2]int32 // see cfg.Graph.Arrivals
}

func (f *function) emit() {
	g, e := f.g, &f.emitter
	f.code.Reset(g.Len())
	f.code.Blocks = grow.Zeroed(f.code.Blocks, len(g.Blocks))
	if e.copies == nil {
		e.copies = map[copyKey]madeCopy{}
	}
	clear(e.copies)
	*e = emitter{
		function: f, code: &f.code, copies: e.copies, dwords: grow.Room(e.dwords[:0], 2*g.Len()), firstValues: e.firstValues[:0],
		spans: grow.Zeroed(e.spans, g.Len()), carries: grow.Zeroed(e.carries, g.Len()),
		modifiers: grow.Zeroed(e.modifiers, g.Len()), joins: grow.Zeroed(e.joins, len(g.Blocks)), arrivals: g.Arrivals(e.arrivals),
	}
	e.survey()
	e.planJoins()
	for b := range cfg.ID(len(g.Blocks)) {
		e.emitBlock(b)
	}
	e.code.Blocks[0].Body[0] = e.code.NewInstr(mir.Entry, len(e.inputs), e.inputs...)
	f.emitted = true
	var calleeVGPRs *regalloc.RegSet
	if e.frame.Kernel && e.frame.HasCalls {
		calleeVGPRs = f.program.CalleeVGPRs(f.info, f.output)
	}
	f.machine.Reset(e.code, machine.Config{
		CalleeVGPRs: calleeVGPRs,
		Chip:        f.chip, Frame: e.frame, Number: f.info.Number, MaxVGPRs: f.info.MaxVGPRs, MaxSGPRs: f.info.MaxSGPRs, Check: f.options.Verify,
	})
}

// survey finds what must be known before the first instruction.
func (e *emitter) survey() {
	g := e.g
	e.frame = machine.Frame{
		Kernel: g.Func.Kernel, Bytes: int(g.FrameSize), Align: int(g.FrameAlign), WaveOffset: mir.NoReg, FlatScratchInit: mir.NoReg,
	}
	if kernel := e.info.Entry; kernel != nil {
		e.frame.WaveOffset, e.frame.FlatScratchInit = kernel.Regs[hsa.ScratchWaveOffset], kernel.Regs[hsa.FlatScratchInit]
	}
	for _, order := range g.Order {
		for _, v := range order {
			switch g.Op(v) {
			case dag.Call:
				e.frame.HasCalls = true
			case dag.DynAlloca, dag.StackSave, dag.StackRestore:
				e.frame.HasDynamicAlloca = true
			case dag.Freeze:
				e.hasFreeze = true
			case opSecond:
				e.carries[g.Arg(v, 0)] = true
			case opClamp:
				e.modifiers[g.Arg(v, 0)] = gcn.Clamp
			}
		}
	}
}

// add appends an instruction that is known to be encodable. The pointer is good until the next one.
func (e *emitter) add(op mir.Op, defs int, operands ...mir.Operand) *mir.Instr {
	return e.append(e.code.NewInstr(op, defs, operands...))
}

func (e *emitter) append(in mir.Instr) *mir.Instr {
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
func (e *emitter) newMask() mir.Operand {
	mask := e.code.NewTuple(mir.Scalar, e.chip.MaskSize())
	for i, value := range e.code.Values(mask) {
		e.code.Info[value].Prefer = gcn.VCC + mir.Reg(i)
	}
	return mask
}

// prepare is instruction, with the sources legalised.
func (e *emitter) prepare(op mir.Op, keepSecond bool, sources ...mir.Operand) mir.Instr {
	in := e.instruction(op, keepSecond, sources...)
	e.legalize(&in)
	return in
}

// instruction makes one with new definitions. A second definition is thrown away unless keepSecond is set.
func (e *emitter) instruction(op mir.Op, keepSecond bool, sources ...mir.Operand) mir.Instr {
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
func (e *emitter) compute(op mir.Op, sources ...mir.Operand) mir.Operand {
	return e.append(e.prepare(op, false, sources...)).Operands[0]
}

// operand returns a node as an immediate or in the registers that it is in.
func (e *emitter) operand(v dag.Value) mir.Operand { return e.natural(e.locate(v)) }

// emitInstruction emits a node that selection has made an instruction.
func (e *emitter) emitInstruction(v dag.Value) {
	op, _ := instructionOf(e.g.Op(v))
	row, args := gcn.Describe(op), e.g.Args(v)
	var storage [4]mir.Operand
	sources := storage[:0]
	var fields [4]gcn.Select
	for i, slot := range row.Sources {
		arg := args[i]
		if fields[i] = e.fieldOf(op, v, i); fields[i] != gcn.Dword {
			arg = e.g.Arg(arg, 0)
		}
		sources = append(sources, e.source(row, slot, arg))
	}
	in := e.instruction(op, e.carries[v], sources...)
	if in.Flags = e.modifiers[v]; fields != [4]gcn.Select{} {
		in.Flags, in.Offset = in.Flags|gcn.SubDword, gcn.Selects(gcn.Dword, fields[0], fields[1])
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
func (e *emitter) setSCC(v dag.Value) {
	op, isInstruction := instructionOf(e.g.Op(v))
	switch {
	case e.inSCC == v && (e.g.Type(v) != dag.I1 || isScalarCompare(gcn.Describe(op))):
	case isInstruction && (isScalarCompare(gcn.Describe(op)) || e.g.Type(v) != dag.I1):
		was := e.spans[v]
		e.emitInstruction(v)
		e.spans[v] = was
	default: // a mask's bits mean something only in the active lanes
		e.compute(gcn.SAndMask, e.operand(v), e.chip.Exec())
	}
}

// emitNode emits any node but a phi or a terminator.
func (e *emitter) emitNode(v dag.Value) {
	g := e.g
	if g.Pos = g.At(v).Pos; e.isDeferred(v) {
		return
	}
	args := g.Args(v)
	switch op, size := g.Op(v), e.sizeOf(g.Type(v)); op {
	case dag.Arg:
		e.defineAs(v, e.entryValue(mir.Reg(g.At(v).Aux)))
	case dag.AssertZExt, dag.AssertSExt, dag.Bitcast, dag.Trunc, opClamp:
		e.define(v, e.locate(args[0])[:size]...)
	case dag.Hi:
		e.define(v, e.locate(args[0])[1])
	case dag.AnyExt:
		e.define(v, []dword{e.locate(args[0])[0], {}}[:size]...)
	case dag.Extract:
		e.define(v, e.locate(args[0])[int(g.At(args[1]).Aux)*size:][:size]...)
	case dag.Result:
		e.define(v, e.locate(args[0])[g.At(v).Aux])
	case opSecond:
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
	case opScalarLoad, opLoad, opStore, opAtomic, opCmpXchg, dag.Fence:
		e.emitAccess(v)
	default:
		if op >= firstInstruction {
			e.emitInstruction(v)
		} else {
			e.emitSpecial(v)
		}
	}
}

// entryValue returns the value that is in a register when the function starts.
func (e *emitter) entryValue(reg mir.Reg) mir.Operand {
	at := slices.IndexFunc(e.inputs, func(o mir.Operand) bool { return o.Reg == reg })
	if at < 0 {
		at, e.inputs = len(e.inputs), append(e.inputs, e.code.NewTuple(reg.Bank(), 1).In(reg))
	}
	return e.code.Tuple(reg.Bank(), e.code.Values(e.inputs[at])...)
}
