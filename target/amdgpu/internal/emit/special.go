package emit

import (
	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/ops"
)

// emitSpecial emits the nodes that depend on the ABI, the stack or the wave as a whole.
func emitSpecial(e *builder, v dag.Value) {
	g := e.g
	n, args := g.At(v), g.Args(v)
	switch n.Op {
	case dag.Global:
		e.code.Symbols = append(e.code.Symbols, e.Module.Globals[n.Aux])
		address := e.code.NewTuple(mir.Scalar, 2)
		e.add(gcn.SymbolAddress, 1, address,
			mir.Operand{Kind: mir.Symbol, Size: 2, Imm: int64(len(e.code.Symbols) - 1)})
		e.defineAs(v, address)
	case ops.ExitCopy:
		e.defineAs(v, exitCopy(e, e.locate(args[0])))
	case ops.Ballot:
		emitBallot(e, v, args[0])
	case ops.ReadFirstLane:
		e.defineAs(v, e.code.Tuple(mir.Scalar, e.privateCopy(mir.Scalar, e.defined(args[0]))))
	case ops.ReadLane:
		e.defineAs(v, e.compute(gcn.VReadlaneB32, e.operand(args[0]), e.operand(args[1])))
	case ops.FromMask:
		e.defineAs(v, e.compute(gcn.SMovMask, e.inBank(mir.Scalar, e.locate(args[0]))))
	case ops.Compute, ops.Perform:
		emitForm(e, v)
	case ops.ReadElement:
		e.defineAs(v, readElement(e, args[0], e.dwordsAt(args[1:])))
	case ops.WriteElement:
		e.defineAs(v, writeElement(e, args[0], e.operand(args[1]), e.dwordsAt(args[2:]))...)
	case ops.Aperture:
		emitAperture(e, v)
	case ops.Divide:
		e.defineAs(v, divide(e, args[0], args[1]))
	case dag.StackSave:
		e.defineAs(v, stackAddress(e, gcn.StackPointer))
	case dag.StackRestore:
		setStackPointer(e, e.operand(args[0]))
	case dag.DynAlloca:
		e.defineAs(v, allocate(e, e.operand(args[0]), int64(n.Aux)))
	case dag.Call:
		emitCall(e, v)
	case dag.InlineAsm:
		emitAssembly(e, v)
	case dag.Trap:
		emitTrap(e)
	case dag.DebugTrap:
		if !e.info.NoTrapHandler { // or else there is no debugger to stop in
			e.add(gcn.STrap, 0, mir.Imm(3))
		}
	default:
		panic("no instruction for " + g.Describe(v))
	}
}

// defined returns the one dword of a node, or zero if that is undefined.
func (e *builder) defined(v dag.Value) dword {
	d := e.locate(v)[0]
	d.isConstant = d.value == mir.Undef
	return d
}

// exitCopy must not share a copy, which could be made before the loop or for other lanes.
func exitCopy(e *builder, dwords []dword) mir.Operand {
	values := make([]mir.Value, len(dwords))
	for i, d := range dwords {
		values[i] = e.privateCopy(mir.Vector, d)
	}
	return e.code.Tuple(mir.Vector, values...)
}

func emitBallot(e *builder, v, condition dag.Value) {
	mask := e.locate(condition)
	// A comparison gives zero for the lanes that are off, so one from this block is the answer already.
	if !e.isVectorCompare(condition) {
		mask = e.dwordsOf(e.compute(gcn.SAndMask, e.natural(mask), e.chip.Exec()))
	}
	e.define(v, append(mask, constantDword(0))[:ops.DwordsIn(e.g.Type(v))]...)
}

func (e *builder) isVectorCompare(v dag.Value) bool {
	op, ok := ops.Instruction(e.g.Op(v))
	return ok && gcn.Describe(op).Format == gcn.VOPC && e.g.At(v).Block == e.block
}

// inputPointer returns a 64-bit input, as function.input does for the DAG, and an offset to add to it.
func inputPointer(e *builder, input hsa.Input) (pointer mir.Operand, offset int32) {
	if kernel := e.info.Entry; kernel != nil && input == hsa.ImplicitArgPtr {
		input, offset = hsa.KernargPtr, int32(kernel.HiddenOffset)
	}
	reg := e.info.InputRegister(input)
	if reg == mir.NoReg {
		e.g.Refuse("this needs an implicit input that the function's attributes rule out")
	}
	return e.code.Tuple(mir.Scalar, e.code.Values(e.entryValue(reg))[0],
		e.code.Values(e.entryValue(reg + 1))[0]), offset
}

func loadField(e *builder, op mir.Op, field hsa.Field) mir.Operand {
	base, offset := inputPointer(e, field.Base)
	load := e.prepare(op, false, base, mir.Operand{})
	gcn.ByteOffset.Set(&load, offset+int32(field.Offset))
	return e.append(load).Operands[0]
}

func emitAperture(e *builder, v dag.Value) {
	space := uint32(e.g.At(v).Aux)
	if !e.chip.Is(gcn.ApertureRegs) {
		e.defineAs(v, loadField(e, gcn.SLoadDword, e.Program.Aperture(space)))
		return
	}
	base := gcn.SharedBase
	if e.chip.FormatFor(space) != gcn.DS {
		base = gcn.PrivateBase
	}
	e.define(v, e.dwordsOf(e.compute(gcn.SMovB64, mir.Regs(base, 2)))[1])
}

// emitTrap gives the handler the queue in s[0:1] on the chips that cannot ask for it.
func emitTrap(e *builder) {
	if e.info.NoTrapHandler {
		e.add(gcn.SEndpgm, 0)
		return
	}
	if !e.chip.Is(gcn.ApertureRegs) {
		var queue mir.Operand
		if field, isLoaded := e.Program.Queue(); isLoaded {
			queue = loadField(e, gcn.SLoadDwordx2, field)
		} else {
			queue, _ = inputPointer(e, hsa.QueuePtr)
		}
		e.add(gcn.SMovB64, 1, mir.Regs(gcn.S(0), 2), queue)
	}
	e.add(gcn.STrap, 0, mir.Imm(2))
	if e.chip.Is(gcn.TrapNopBug) {
		e.add(gcn.Abort, 0)
	}
}
