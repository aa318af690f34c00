package emit

import (
	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// Transfer says where the operands and results of a call, a return or inline assembly are.
type Transfer struct {
	// Uses holds the register of each dword operand. A call has its callee before those.
	Uses    []mir.Reg
	Results int
	Asm     *Assembly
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
	if e.frame.Kernel {
		e.add(gcn.SEndpgm, 0)
		return
	}
	operands := []mir.Operand{mir.Regs(gcn.ReturnAddress, 2)}
	e.add(gcn.Return, 0, inRegisters(e, operands, e.g.Args(v), e.Transfers[e.g.At(v).Aux].Uses)...)
}
