package amdgpu

import (
	"math/bits"

	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
)

// emitSpecial emits the nodes that depend on the ABI, the stack or the wave as a whole.
func (e *emitter) emitSpecial(v dag.Value) {
	g := e.g
	n, args := g.At(v), g.Args(v)
	switch n.Op {
	case dag.Global:
		e.code.Symbols = append(e.code.Symbols, e.Module.Globals[n.Aux])
		address := e.code.NewTuple(mir.Scalar, 2)
		e.add(gcn.SymbolAddress, 1, address, mir.Operand{Kind: mir.Symbol, Size: 2, Imm: int64(len(e.code.Symbols) - 1)})
		e.defineAs(v, address)
	case opExitCopy:
		e.defineAs(v, e.exitCopy(e.locate(args[0])))
	case opBallot:
		e.emitBallot(v, args[0])
	case opReadFirstLane:
		e.defineAs(v, e.code.Tuple(mir.Scalar, e.privateCopy(mir.Scalar, e.defined(args[0]))))
	case opReadLane:
		e.defineAs(v, e.compute(gcn.VReadlaneB32, e.operand(args[0]), e.operand(args[1])))
	case opAperture:
		e.emitAperture(v)
	case opDivide:
		e.defineAs(v, e.divide(args[0], args[1]))
	case dag.StackSave:
		e.defineAs(v, e.stackAddress(gcn.StackPointer))
	case dag.StackRestore:
		e.setStackPointer(e.operand(args[0]))
	case dag.DynAlloca:
		e.defineAs(v, e.allocate(e.operand(args[0]), int64(n.Aux)))
	case dag.Call:
		e.emitCall(v)
	case dag.InlineAsm:
		e.emitAssembly(v)
	case dag.Trap:
		e.emitTrap()
	case dag.DebugTrap:
		if !e.info.NoTrapHandler { // or else there is no debugger to stop in
			e.add(gcn.STrap, 0, mir.Imm(3))
		}
	default:
		panic("no instruction for " + g.Describe(v))
	}
}

// defined returns the one dword of a node, or zero if that is undefined.
func (e *emitter) defined(v dag.Value) dword {
	d := e.locate(v)[0]
	d.isConstant = d.value == mir.Undef
	return d
}

// exitCopy must not share a copy, which could be made before the loop or for other lanes.
func (e *emitter) exitCopy(dwords []dword) mir.Operand {
	values := make([]mir.Value, len(dwords))
	for i, d := range dwords {
		values[i] = e.privateCopy(mir.Vector, d)
	}
	return e.code.Tuple(mir.Vector, values...)
}

func (e *emitter) emitBallot(v, condition dag.Value) {
	mask := e.locate(condition)
	// A comparison gives zero for the lanes that are off, so one from this block is the answer already.
	if !e.isVectorCompare(condition) {
		mask = e.dwordsOf(e.compute(gcn.SAndMask, e.natural(mask), e.chip.Exec()))
	}
	e.define(v, append(mask, constantDword(0))[:dwordsIn(e.g.Type(v))]...)
}

func (e *emitter) isVectorCompare(v dag.Value) bool {
	op, ok := instructionOf(e.g.Op(v))
	return ok && gcn.Describe(op).Format == gcn.VOPC && e.g.At(v).Block == e.block
}

// inputPointer returns a 64-bit input, as function.input does for the DAG, and an offset to add to it.
func (e *emitter) inputPointer(input hsa.Input) (pointer mir.Operand, offset int32) {
	if kernel := e.info.Entry; kernel != nil && input == hsa.ImplicitArgPtr {
		input, offset = hsa.KernargPtr, int32(kernel.HiddenOffset)
	}
	reg := e.inputRegister(input)
	if reg == mir.NoReg {
		e.g.Refuse("this needs an implicit input that the function's attributes rule out")
	}
	return e.code.Tuple(mir.Scalar, e.code.Values(e.entryValue(reg))[0], e.code.Values(e.entryValue(reg + 1))[0]), offset
}

func (e *emitter) loadField(op mir.Op, field hsa.Field) mir.Operand {
	base, offset := e.inputPointer(field.Base)
	load := e.prepare(op, false, base, mir.Operand{})
	load.Offset = offset + int32(field.Offset)
	return e.append(load).Operands[0]
}

func (e *emitter) emitAperture(v dag.Value) {
	space := uint32(e.g.At(v).Aux)
	if !e.chip.Is(gcn.ApertureRegs) {
		e.defineAs(v, e.loadField(gcn.SLoadDword, e.program.Aperture(space)))
		return
	}
	base := gcn.SharedBase
	if formatFor(e.chip, space) != gcn.DS {
		base = gcn.PrivateBase
	}
	e.define(v, e.dwordsOf(e.compute(gcn.SMovB64, mir.Regs(base, 2)))[1])
}

// emitTrap gives the handler the queue in s[0:1] on the chips that cannot ask for it.
func (e *emitter) emitTrap() {
	if e.info.NoTrapHandler {
		e.add(gcn.SEndpgm, 0)
		return
	}
	if !e.chip.Is(gcn.ApertureRegs) {
		var queue mir.Operand
		if field, isLoaded := e.program.Queue(); isLoaded {
			queue = e.loadField(gcn.SLoadDwordx2, field)
		} else {
			queue, _ = e.inputPointer(hsa.QueuePtr)
		}
		e.add(gcn.SMovB64, 1, mir.Regs(gcn.S(0), 2), queue)
	}
	e.add(gcn.STrap, 0, mir.Imm(2))
	if e.chip.Is(gcn.TrapNopBug) {
		e.add(gcn.Abort, 0)
	}
}

func (e *emitter) stackRegister(v dag.Value) mir.Reg {
	switch stackRegister(e.g.At(v).Aux) {
	case localsBase:
		return e.frame.Base()
	case argumentsBase:
		return e.frame.ArgumentBase()
	}
	return gcn.StackPointer
}

func (e *emitter) stackShift() mir.Operand {
	return mir.Imm(int64(bits.TrailingZeros(uint(e.chip.StackScale()))))
}

// stackAddress turns a stack register, which may count the bytes of the whole wave, into a lane's address.
func (e *emitter) stackAddress(reg mir.Reg) mir.Operand {
	if e.chip.StackScale() == 1 {
		return e.compute(gcn.SMovB32, mir.Regs(reg, 1))
	}
	return e.compute(gcn.SLshrB32, mir.Regs(reg, 1), e.stackShift())
}

func (e *emitter) setStackPointer(address mir.Operand) {
	e.add(gcn.SLshlB32, 1, mir.Regs(gcn.StackPointer, 1), e.moved(mir.Scalar, address), e.stackShift())
}

func (e *emitter) allocate(size mir.Operand, align int64) mir.Operand {
	roundUp := func(x mir.Operand, align int64) mir.Operand {
		return e.compute(gcn.SAndB32, e.compute(gcn.SAddI32, x, mir.Imm(align-1)), mir.Imm(int64(uint32(-align))))
	}
	start := e.stackAddress(gcn.StackPointer)
	if align > gcn.StackAlignment {
		start = roundUp(start, align)
	}
	e.setStackPointer(roundUp(e.compute(gcn.SAddI32, start, size), gcn.StackAlignment))
	return start
}

// inRegisters returns dword operands, each fixed in its register.
func (e *emitter) inRegisters(operands []mir.Operand, args []dag.Value, regs []mir.Reg) []mir.Operand {
	for i, reg := range regs {
		if value := e.privateCopy(reg.Bank(), e.locate(args[i])[0]); value != mir.Undef {
			operands = append(operands, e.code.Tuple(reg.Bank(), value).In(reg))
		}
	}
	return operands
}

func (e *emitter) emitCall(v dag.Value) {
	t, args := e.transfers[e.g.At(v).Aux], e.g.Args(v)
	var operands []mir.Operand
	for i := range t.results {
		operands = append(operands, e.code.NewTuple(mir.Vector, 1).In(gcn.V(i)))
	}
	op, bank := gcn.Call, mir.Scalar
	if e.anyInVector(e.locate(args[0])) {
		op, bank = gcn.DivergentCall, mir.Vector
	}
	operands = e.inRegisters(append(operands, e.inBank(bank, e.locate(args[0]))), args[1:], t.uses)
	e.add(op, t.results, operands...).IsCall = true
	e.defineAs(v, operands[:t.results]...)
	clear(e.copies) // making them again is cheaper than keeping them through the call
}

func (e *emitter) emitReturn(v dag.Value) {
	if e.frame.Kernel {
		e.add(gcn.SEndpgm, 0)
		return
	}
	operands := []mir.Operand{mir.Regs(gcn.ReturnAddress, 2)}
	e.add(gcn.Return, 0, e.inRegisters(operands, e.g.Args(v), e.transfers[e.g.At(v).Aux].uses)...)
}
