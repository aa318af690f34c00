package amdgpu

import (
	"slices"
	"strconv"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// This file builds the intrinsics for messages, clocks and the mode register.

// sendMessage takes the message and the value for M0.
func sendMessage(c *intrinsicCall) dag.Value {
	c.form(ops.Form{Op: c.lookup(c.row.instruction)}, c.args...)
	return dag.None
}

func askByMessage(c *intrinsicCall) dag.Value {
	return c.node("s_sendmsg_rtn_b"+strconv.Itoa(c.result.Bits()), c.result, c.args...)
}

func setRegister(c *intrinsicCall) dag.Value {
	if c.g.Op(c.args[1]) == dag.Const {
		return c.node("s_setreg_imm32_b32", dag.Void, c.args...)
	}
	return sameOperands(c)
}

func cycleCounter(c *intrinsicCall) dag.Value {
	if c.chip.Has(gcn.SMemtime) {
		return sameOperands(c)
	}
	g := c.g
	read := func(register, bits int) dag.Value {
		return c.node("s_getreg_b32", dag.I32, g.Const(dag.I32, uint64(gcn.HWField(register, 0, bits).Imm)))
	}
	if !c.chip.Has(gcn.SWaitKmcnt) {
		return g.Node(dag.ZExt, dag.I64, read(gcn.HWShaderCycles, 20))
	}
	// If the high half has changed meanwhile, the low one was zero at some time between.
	before := read(gcn.HWShaderCyclesHigh, 32)
	low := read(gcn.HWShaderCycles, 32)
	after := read(gcn.HWShaderCyclesHigh, 32)
	return g.Node(dag.Pair, dag.I64,
		g.Apply(dag.Select, g.Apply(dag.SetEQ, before, after), low, g.Const(dag.I32, 0)), after)
}

func programCounter(c *intrinsicCall) dag.Value {
	address := sameOperands(c)
	if c.chip.Is(gcn.UnsignedPC) {
		address = c.g.ApplyConst(dag.Sra, c.g.ApplyConst(dag.Shl, address, 16), 16)
	}
	return address
}

// barrier takes two instructions where a wave can do other work between arriving and waiting.
func barrier(c *intrinsicCall) dag.Value {
	if c.chip.Has(gcn.SBarrier) {
		return sameOperands(c)
	}
	c.node("s_barrier_signal", dag.Void, c.g.Int(dag.I32, groupBarrier))
	return c.node("s_barrier_wait", dag.Void, c.g.Int(dag.I32, groupBarrier))
}

const groupBarrier = -1

func halfOfBarrier(c *intrinsicCall) dag.Value {
	if int16(c.constant(0)) != groupBarrier {
		c.g.Refuse("barriers other than the work-group's are not supported")
	}
	return sameOperands(c)
}

func steadyCounter(c *intrinsicCall) dag.Value {
	if c.chip.Has(gcn.SSendmsgRtnB64) {
		return c.node("s_sendmsg_rtn_b64", dag.I64, c.g.Const(dag.I32, gcn.MessageGetRealTime))
	}
	return sameOperands(c)
}

// pin stands around an operation in the dynamic rounding mode. One instruction obeys that mode, but a sequence is
// right only to nearest, which is sure to be the mode if nothing in the module can change it.
func pin(c *intrinsicCall) dag.Value {
	if operation := c.instr.Args[0]; isPinned(operation) && !c.obeysRoundingMode(operation) && slices.ContainsFunc(c.Module.Globals, setsMode) {
		c.g.Refuse("this operation in the dynamic rounding mode is not supported on %s, in a module that uses s.setreg",
			c.chip.Name)
	}
	return c.mapDwords(func(x []dag.Value) dag.Value { return c.g.Node(ops.Pin, dag.I32, x[0]) }, c.args[0])
}

func setsMode(g *ir.Global) bool { return g.Func != nil && g.Func.Intrinsic == "amdgcn.s.setreg" }

func calls(v *ir.Value, stem string) bool {
	return v.Op == ir.Call && v.CalledFunc() != nil && v.CalledFunc().Intrinsic == stem
}

// isPinned tells the operation in the middle from its operands.
func isPinned(v *ir.Value) bool {
	return len(v.Args) > 0 && calls(v.Args[0], "minillc.pin") && v.Args[0].Pos == v.Pos
}

func (c *intrinsicCall) obeysRoundingMode(v *ir.Value) bool {
	from, to := v.Args[0].Type.Scalar(), v.Type.Scalar()
	if to.Kind == ir.BFloatType || to.Kind == ir.HalfType && !c.chip.Is(gcn.Insts16) {
		return false
	}
	switch v.Op {
	case ir.FAdd, ir.FSub, ir.FMul:
		return true
	case ir.FPTrunc:
		return from.Bits == 2*to.Bits
	case ir.SIToFP, ir.UIToFP:
		return from.Bits <= 32 && to.Bits >= 32
	}
	return calls(v, "fma") || calls(v, "fmuladd")
}
