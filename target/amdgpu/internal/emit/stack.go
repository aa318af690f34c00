package emit

import (
	"math/bits"

	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

func stackRegister(e *builder, v dag.Value) mir.Reg {
	switch ops.StackRegister(e.g.At(v).Aux) {
	case ops.LocalsBase:
		return e.frame.Base()
	case ops.ArgumentsBase:
		return e.frame.ArgumentBase()
	}
	return gcn.StackPointer
}

func stackShift(e *builder) mir.Operand {
	return mir.Imm(int64(bits.TrailingZeros(uint(e.chip.StackScale()))))
}

// stackAddress turns a stack register, which may count the bytes of the whole wave, into a lane's address.
func stackAddress(e *builder, reg mir.Reg) mir.Operand {
	if e.chip.StackScale() == 1 {
		return e.compute(gcn.SMovB32, mir.Regs(reg, 1))
	}
	return e.compute(gcn.SLshrB32, mir.Regs(reg, 1), stackShift(e))
}

func setStackPointer(e *builder, address mir.Operand) {
	e.add(gcn.SLshlB32, 1, mir.Regs(gcn.StackPointer, 1), e.moved(mir.Scalar, address), stackShift(e))
}

func allocate(e *builder, size mir.Operand, align int64) mir.Operand {
	roundUp := func(x mir.Operand, align int64) mir.Operand {
		return e.compute(gcn.SAndB32, e.compute(gcn.SAddI32, x, mir.Imm(align-1)), mir.Imm(int64(uint32(-align))))
	}
	start := stackAddress(e, gcn.StackPointer)
	if align > gcn.StackAlignment {
		start = roundUp(start, align)
	}
	setStackPointer(e, roundUp(e.compute(gcn.SAddI32, start, size), gcn.StackAlignment))
	return start
}
