package emit

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/cfg"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// Transfer says where the operands and results of a call, a return or inline assembly are.
type Transfer struct {
	// Uses holds the register of each dword operand. A call has its callee before those.
	Uses    []mir.Reg
	Results int
	Tail    TailKind
	Asm     *Assembly
}

// TailKind says whether a call may, or must, reuse its caller's place on the stack.
type TailKind uint8

const (
	NotTail TailKind = iota
	MayJump
	// MustJump has one more operand, after the arguments: the lanes that entered the function.
	// A jump takes the whole wave along, so it is right only if all of them make this same call. If they do not, it is
	// an ordinary call. That has fewer lanes than its caller, so the stack cannot
	// grow more often than a wave has lanes.
	MustJump
)

// alwaysJumps reports whether a call is a tail call that all of the function's lanes are sure to make together.
func (e *builder) alwaysJumps(v dag.Value) bool {
	n := e.g.At(v)
	return e.Transfers[n.Aux].Tail != NotTail && e.Plan.Blocks[n.Block].NextBefore == cfg.None &&
		!e.g.At(e.g.Arg(v, 0)).Divergent
}

// emitTailJump leaves for the callee, unless only some of the lanes that entered want to.
func emitTailJump(e *builder, v dag.Value, t Transfer) {
	args := e.g.Args(v)
	callee := e.locate(args[0])
	first := e.inBank(mir.Scalar, callee)
	operands := inRegisters(e, []mir.Operand{first.In(gcn.TailCallee)}, args[1:], t.Uses)
	if e.alwaysJumps(v) {
		e.add(gcn.TailJump, 0, operands...)
		return
	}
	leaving := e.chip.Exec()
	if e.anyInVector(callee) {
		leaving = e.compute(gcn.VCmpEqU64, first, e.inBank(mir.Vector, callee))
	}
	difference := e.code.NewTuple(mir.Scalar, e.chip.MaskSize())
	difference.Constraint = mir.EarlyClobber
	operands = append(operands, leaving, e.operand(args[len(args)-1]))
	e.add(gcn.TailJump, 1, slices.Insert(operands, 0, difference)...)
}

// inRegisters returns dword operands, each fixed in its register.
func inRegisters(e *builder, operands []mir.Operand, args []dag.Value, regs []mir.Reg) []mir.Operand {
	for i, reg := range regs {
		if value := e.privateCopy(reg.Bank(), e.locate(args[i])[0]); value != mir.Undef {
			operands = append(operands, e.code.Tuple(reg.Bank(), value).In(reg))
		}
	}
	return operands
}

func emitCall(e *builder, v dag.Value) {
	t, args := e.Transfers[e.g.At(v).Aux], e.g.Args(v)
	if t.Tail == MustJump || e.alwaysJumps(v) {
		emitTailJump(e, v, t)
	}
	if e.alwaysJumps(v) {
		e.define(v, make([]dword, t.Results)...)
		e.hasLeft = true
		return
	}
	var operands []mir.Operand
	for i := range t.Results {
		operands = append(operands, e.code.NewTuple(mir.Vector, 1).In(gcn.V(i)))
	}
	op, bank := gcn.Call, mir.Scalar
	if e.anyInVector(e.locate(args[0])) {
		op, bank = gcn.DivergentCall, mir.Vector
	}
	operands = inRegisters(e, append(operands, e.inBank(bank, e.locate(args[0]))), args[1:], t.Uses)
	e.add(op, t.Results, operands...).IsCall = true
	e.defineAs(v, operands[:t.Results]...)
	clear(e.copies) // making them again is cheaper than keeping them through the call
}

func emitReturn(e *builder, v dag.Value) {
	if e.hasLeft {
		return
	}
	if e.frame.Kernel {
		e.add(gcn.SEndpgm, 0)
		return
	}
	operands := []mir.Operand{mir.Regs(gcn.ReturnAddress, 2)}
	e.add(gcn.Return, 0, inRegisters(e, operands, e.g.Args(v), e.Transfers[e.g.At(v).Aux].Uses)...)
}
