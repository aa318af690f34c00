package emit

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/ops"
)

// A vector instruction can negate a source, or read only part of it, for nothing. So the nodes that
// do such things are deferred: each user absorbs them if it can, and else has them emitted.

// isDeferred reports whether a node is emitted only for the users that cannot absorb it.
func (e *builder) isDeferred(v dag.Value) bool {
	switch op := e.g.Op(v); op {
	case dag.FNeg, dag.FAbs, ops.StackBase, ops.Swizzle, ops.Field:
		return true
	case dag.Extract:
		return e.isHighHalf(v)
	default:
		instruction, ok := ops.Instruction(op)
		return ok && ops.IsScalarCompare(gcn.Describe(instruction))
	}
}

func (e *builder) isHighHalf(v dag.Value) bool {
	return e.g.Op(v) == dag.Extract && e.g.Type(v).Bits() == 16 && e.constantArg(v, 1) != 0
}

func (e *builder) constantArg(v dag.Value, i int) uint64 { return e.g.At(e.g.Arg(v, i)).Aux }

// source returns a node for a slot, with the modifiers that stand for the deferred nodes on top of it.
func (e *builder) source(row *gcn.Info, slot gcn.Slot, v dag.Value) mir.Operand {
	g := e.g
	if slot.Type == gcn.PackedB16 || slot.Type == gcn.PackedF16 {
		return e.packedSource(slot.Type, v)
	}
	var modifier mir.Modifier
	width := 32 * e.chip.Size(slot.Type)
	if slot.Type.Is16() {
		width = 16
	}
	if t := g.Type(v); slot.Type.IsFloat() && t.Bits() == width && !t.IsVector() && row.Format.IsVALU() {
		for ; g.Op(v) == dag.FNeg; v = g.Arg(v, 0) {
			modifier ^= mir.Neg
		}
		if g.Op(v) == dag.FAbs && len(row.Defs) == 1 {
			v, modifier = g.Arg(v, 0), modifier|mir.Abs
		}
	}
	if width == 16 && e.chip.ReadsHighHalves(row) && e.isHighHalf(v) && e.anyInVector(e.locate(g.Arg(v, 0))) {
		v, modifier = g.Arg(v, 0), modifier|mir.High
	}
	o := e.operand(v)
	if o.Kind == mir.Immediate && slot.Type.Is16() {
		o.Imm = int64(uint16(o.Imm))
	}
	o.Modifier = modifier
	return o
}

func (e *builder) packedSource(t gcn.Type, v dag.Value) mir.Operand {
	g := e.g
	var modifier mir.Modifier
	for swizzled := false; ; v = g.Arg(v, 0) {
		if g.Op(v) == dag.FNeg && t == gcn.PackedF16 && g.Type(v).Bits() <= 32 && g.Type(v).ElemBits() == 16 {
			modifier ^= mir.Neg | mir.NegHigh
		} else if g.Op(v) == ops.Swizzle && !swizzled {
			swizzled = true
			modifier |= mir.Modifier(e.constantArg(v, 1))*mir.High | mir.Modifier(1-e.constantArg(v, 2))*mir.LowForHigh
		} else {
			break
		}
	}
	o := e.operand(v)
	if low := int64(uint16(o.Imm)); o.Kind == mir.Immediate && o.Imm>>16 == low && e.chip.IsInline(t, low) {
		o.Imm, modifier = low, modifier&^mir.High|mir.LowForHigh
	} else if o.Kind == mir.Immediate {
		o = e.moved(mir.Scalar, o)
	}
	o.Modifier = modifier
	return o
}

// fieldOf returns the byte or half that an instruction can read in place of its source i, or gcn.Dword.
func (e *builder) fieldOf(op mir.Op, v dag.Value, i int) gcn.Select {
	row, arg := gcn.Describe(op), e.g.Arg(v, i)
	if e.g.Op(arg) != ops.Field || !e.chip.HasShort(op) || len(row.Defs) > 1 || len(row.Sources) > 2 ||
		row.Is(gcn.OneEncoding|gcn.Tied) ||
		e.chip.Size(row.Defs[0].Type) > 1 && row.Format != gcn.VOPC ||
		slices.ContainsFunc(row.Sources, func(s gcn.Slot) bool { return s.Type != gcn.B32 }) {
		return gcn.Dword
	}
	offset, width, part := e.constantArg(arg, 1), e.constantArg(arg, 2), gcn.Byte0
	if width == 16 {
		part = gcn.Word0
	}
	return part + gcn.Select(offset/width) + gcn.Select(e.constantArg(arg, 3))*gcn.SignExtend
}

func (e *builder) emitDeferred(v dag.Value) {
	g := e.g
	switch t := g.Type(v); g.Op(v) {
	case dag.FNeg:
		e.changeSign(v, g.Arg(v, 0), gcn.SXorB32, gcn.VXorB32, signBits(t))
	case dag.FAbs:
		e.changeSign(v, g.Arg(v, 0), gcn.SAndB32, gcn.VAndB32, ^signBits(t))
	case dag.Extract:
		e.defineAs(v, e.highHalf(e.operand(g.Arg(v, 0))))
	case ops.Swizzle:
		e.defineAs(v, e.swizzle(e.operand(g.Arg(v, 0)), int64(e.constantArg(v, 1)), int64(e.constantArg(v, 2))))
	case ops.Field:
		offset, width, signed := int64(e.constantArg(v, 1)), int64(e.constantArg(v, 2)), e.constantArg(v, 3) != 0
		e.defineAs(v, e.field(e.operand(g.Arg(v, 0)), offset, width, signed))
	case ops.StackBase:
		e.defineAs(v, stackAddress(e, stackRegister(e, v)))
	default:
		e.setSCC(v)
		e.defineAs(v, e.compute(gcn.SCselectMask, mir.Imm(-1), mir.Imm(0)))
	}
}

func (e *builder) highHalf(x mir.Operand) mir.Operand {
	if gcn.IsVGPR(&x) {
		return e.compute(gcn.VLshrrevB32, mir.Imm(16), x)
	}
	return e.compute(gcn.SLshrB32, x, mir.Imm(16))
}

// swizzle makes a pair of the halves low and high of x.
func (e *builder) swizzle(x mir.Operand, low, high int64) mir.Operand {
	switch {
	case low == 1 && high == 0 && gcn.IsVGPR(&x):
		return e.compute(gcn.VAlignbitB32, x, x, mir.Imm(16))
	case gcn.IsVGPR(&x):
		return e.compute(gcn.VPermB32, x, x, mir.Imm(0x01000100+0x0202*(low|high<<16)))
	case low == 1 && high == 0:
		return e.compute(gcn.SPackLlB32B16, e.highHalf(x), x)
	}
	return e.compute([...]mir.Op{gcn.SPackLlB32B16, gcn.SPackLhB32B16, gcn.SPackHhB32B16}[low+high], x, x)
}

func (e *builder) field(x mir.Operand, offset, width int64, signed bool) mir.Operand {
	switch {
	case signed && offset+width == 32:
		return e.compute(gcn.VAshrrevI32, mir.Imm(offset), x)
	case signed:
		return e.compute(gcn.VBfeI32, x, mir.Imm(offset), mir.Imm(width))
	case offset+width == 32:
		return e.compute(gcn.VLshrrevB32, mir.Imm(offset), x)
	case offset == 0:
		return e.compute(gcn.VAndB32, mir.Imm(1<<width-1), x)
	}
	return e.compute(gcn.VBfeU32, x, mir.Imm(offset), mir.Imm(width))
}

// signBits returns the signs in the top dword of a float or a pair of halves.
func signBits(t dag.Type) uint32 {
	if t.IsVector() {
		return 0x80008000
	}
	return 1 << ((t.Bits() - 1) % 32)
}

func (e *builder) changeSign(v, of dag.Value, scalar, vector mir.Op, mask uint32) {
	g := e.g
	if g.Op(v) == dag.FNeg && g.Op(of) == dag.FAbs {
		of, scalar, vector = g.Arg(of, 0), gcn.SOrB32, gcn.VOrB32
	}
	dwords := slices.Clone(e.locate(of))
	top := dwords[len(dwords)-1:]
	if e.anyInVector(top) {
		scalar = vector
	}
	top[0] = e.dwordsOf(e.compute(scalar, mir.Imm(int64(mask)), e.natural(top)))[0]
	e.define(v, dwords...)
}
