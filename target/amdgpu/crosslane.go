package amdgpu

import (
	"minillc/dag"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// This file builds the intrinsics that move values between lanes.
// Registers move, so a wide value goes a dword at a time.

func ballot(c *intrinsicCall) dag.Value { return c.g.Node(ops.Ballot, c.result, c.args[0]) }

func inverseBallot(c *intrinsicCall) dag.Value {
	return c.g.Node(ops.FromMask, dag.I1, c.g.Resize(dag.ZExt, dag.Int(c.chip.WaveSize), c.args[0]))
}

// readRegister knows EXEC and its halves. The allocator decides what the other registers hold.
func readRegister(c *intrinsicCall) dag.Value {
	g, name := c.g, c.instr.Args[0].Name
	exec := g.Resize(dag.ZExt, dag.I64, c.activeLanes())
	switch {
	case name == "exec" && c.result == dag.I64:
		return exec
	case name == "exec_lo" && c.result == dag.I32:
		return g.Node(dag.Trunc, dag.I32, exec)
	case name == "exec_hi" && c.result == dag.I32:
		return g.Node(dag.Hi, dag.I32, exec)
	}
	g.Refuse("reading the register %q as %s is not supported", name, c.result)
	return dag.None
}

// mapDwords makes each dword of the result from that dword of each of the values.
func (c *intrinsicCall) mapDwords(build func(dwords []dag.Value) dag.Value, values ...dag.Value) dag.Value {
	columns := make([][]dag.Value, ops.DwordsIn(c.result))
	for _, v := range values {
		for i, dword := range splitDwords(c.g, dag.ZExt, v) {
			columns[i] = append(columns[i], dword)
		}
	}
	results := make([]dag.Value, len(columns))
	for i, column := range columns {
		results[i] = build(column)
	}
	return c.joined(results)
}

// eachDword applies an operation to each dword of the first operand.
func eachDword(op dag.Op) func(*intrinsicCall) dag.Value {
	return func(c *intrinsicCall) dag.Value {
		return c.mapDwords(func(x []dag.Value) dag.Value { return c.g.Node(op, dag.I32, append(x, c.args[1:]...)...) },
			c.args[0])
	}
}

func (c *intrinsicCall) formOnDwords(form ops.Form, values ...dag.Value) dag.Value {
	return c.mapDwords(func(x []dag.Value) dag.Value { return c.form(form, x...)[0] }, values...)
}

// writeLane selects. v_writelane_b32 would also write a lane that is off, whose register may hold another value.
func writeLane(c *intrinsicCall) dag.Value {
	g, mask := c.g, dag.Int(c.chip.WaveSize)
	lane := g.ApplyConst(dag.And, g.Node(ops.ReadFirstLane, dag.I32, c.args[1]), int64(c.chip.WaveSize-1))
	isChosen := g.Node(ops.FromMask, dag.I1, g.Apply(dag.Shl, g.Const(mask, 1), g.Resize(dag.ZExt, mask, lane)))
	return g.Apply(dag.Select, isChosen, c.args[0], c.args[2])
}

// moveByDPP takes the old value, if there is one, then the source, and then the four parts of the pattern.
func moveByDPP(c *intrinsicCall) dag.Value {
	last := len(c.args) - 1
	pattern := gcn.NewDPP(c.constant(last-3), c.constant(last-2), c.constant(last-1), c.constant(last) != 0)
	if _, exists := c.chip.SpellDPP(pattern); !exists {
		c.lack()
	}
	source, old := c.args[last-4], c.args[0]
	if pattern.WritesEveryLane() || c.g.Op(old) == dag.Undef {
		return c.formOnDwords(ops.Form{Op: gcn.VMovB32Dpp, Payload: int32(pattern)}, source)
	}
	return c.formOnDwords(ops.Form{Op: gcn.VUpdateB32Dpp, Payload: int32(pattern)}, source, old)
}

// withPayload is for an instruction on one value, with the constant after it if there is one.
func withPayload(bits int) func(*intrinsicCall) dag.Value {
	return func(c *intrinsicCall) dag.Value {
		payload := c.constant(len(c.args)-1) & (1<<bits - 1)
		return c.formOnDwords(ops.Form{Op: c.lookup(c.row.instruction), Payload: int32(payload)}, c.args[0])
	}
}

// permuteRows takes the old value, the source, two words of picks, and whether to read
// inactive lanes and to give zero for them.
func permuteRows(c *intrinsicCall) dag.Value {
	options := gcn.NewSourceBits(int(c.constant(4)|c.constant(5)<<1), 0)
	form := ops.Form{Op: c.lookup(c.row.instruction), Payload: int32(options)}
	return c.mapDwords(func(x []dag.Value) dag.Value { return c.form(form, x[0], c.args[2], c.args[3], x[1])[0] },
		c.args[1], c.args[0])
}
