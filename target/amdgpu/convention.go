package amdgpu

import (
	"cmp"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/lower"
	"minillc/target/amdgpu/internal/gcn"
	"minillc/target/amdgpu/internal/hsa"
	"minillc/target/amdgpu/internal/ops"
)

// This file says how llc 22's calling convention cuts values into dwords, and where each goes.

// toDwords cuts up a scalar or a vector.
func (f *function) toDwords(leaf dag.Value, attrs ir.ParamFlags) (dwords []dag.Value) {
	g, t := f.g, f.g.Type(leaf)
	switch {
	case t.IsVector() && !f.travelsPacked(t):
		for _, element := range lower.Elements(g, leaf) {
			dwords = append(dwords, f.toDwords(element, attrs)...)
		}
		return dwords
	case t == dag.F16 && !f.chip.Is(gcn.Insts16), t == dag.BF16 && !f.chip.Is(gcn.Insts16):
		return []dag.Value{g.Node(dag.Bitcast, dag.I32, g.Node(dag.FPExt, dag.F32, leaf))}
	}
	return splitDwords(g, extensionOf(attrs), leaf)
}

// splitDwords returns the bits of a value, extended to whole dwords.
func splitDwords(g *dag.Graph, extend dag.Op, v dag.Value) []dag.Value {
	t := g.Type(v)
	if t.IsVector() && t.ElemBits() == 16 && t.Lanes()%2 != 0 {
		v = g.Vector(append(lower.Elements(g, v), g.Undef(t.Elem()))...)
	} else if t.Bits()%32 != 0 {
		v = g.Node(extend, dag.Int(32*ops.DwordsIn(t)), g.Node(dag.Bitcast, dag.Int(t.Bits()), v))
	}
	if g.Type(v).Bits() == 64 && !t.IsVector() {
		v = g.Node(dag.Bitcast, dag.I64, v)
		return []dag.Value{g.Node(dag.Trunc, dag.I32, v), g.Node(dag.Hi, dag.I32, v)}
	}
	return lower.Elements(g, g.Node(dag.Bitcast, dag.I32.Vector(ops.DwordsIn(t)), v))
}

// joinDwords is the reverse of splitDwords.
func joinDwords(g *dag.Graph, t dag.Type, dwords []dag.Value) dag.Value {
	var whole dag.Value
	if len(dwords) == 2 && !t.IsVector() {
		whole = g.Node(dag.Pair, dag.I64, dwords...)
	} else {
		whole = g.Vector(dwords...)
	}
	if t.IsVector() && t.ElemBits() == 16 && t.Lanes()%2 != 0 {
		return g.Vector(lower.Elements(g, g.Node(dag.Bitcast, t.Vector(t.Lanes()+1), whole))[:t.Lanes()]...)
	} else if t.Bits()%32 != 0 {
		whole = g.Node(dag.Trunc, dag.Int(t.Bits()), g.Node(dag.Bitcast, dag.Int(32*len(dwords)), whole))
	}
	return g.Node(dag.Bitcast, t, whole)
}

func (f *function) travelsPacked(t dag.Type) bool { return t.ElemBits() == 16 && f.chip.Is(gcn.Packed) }

func extensionOf(attrs ir.ParamFlags) dag.Op {
	switch {
	case attrs&ir.SignExt != 0:
		return dag.SExt
	case attrs&ir.ZeroExt != 0:
		return dag.ZExt
	}
	return dag.AnyExt
}

// dwordSource gives the next dword of a parameter or a result, and whether it came in a register.
// Only those are sure to have been extended.
type dwordSource func() (dword dag.Value, inRegister bool)

// fromDwords puts a scalar or a vector together again.
func (f *function) fromDwords(t dag.Type, attrs ir.ParamFlags, next dwordSource) dag.Value {
	g := f.g
	if t.IsVector() && !f.travelsPacked(t) {
		elements := make([]dag.Value, t.Lanes())
		for i := range elements {
			elements[i] = f.fromDwords(t.Elem(), 0, next)
		}
		return g.Vector(elements...)
	}
	dwords, extended := make([]dag.Value, ops.DwordsIn(t)), false
	for i := range dwords {
		dwords[i], extended = next()
	}
	switch {
	case t == dag.F16 && !f.chip.Is(gcn.Insts16):
		return g.Node(dag.FPTrunc, t, g.Node(dag.Bitcast, dag.F32, dwords[0]))
	case t == dag.BF16 && !f.chip.Is(gcn.Insts16):
		dwords[0] = g.ApplyConst(dag.Srl, dwords[0], 16)
	case t.Bits() < 32 && extended && attrs&ir.ZeroExt != 0:
		dwords[0] = g.ApplyConst(dag.AssertZExt, dwords[0], int64(t.Bits()))
	case t.Bits() < 32 && extended && attrs&ir.SignExt != 0:
		dwords[0] = g.ApplyConst(dag.AssertSExt, dwords[0], int64(t.Bits()))
	}
	return joinDwords(g, t, dwords)
}

// eachLeaf visits the scalars and vectors of an IR type.
func eachLeaf(t *ir.Type, visit func(leaf dag.Type, offset uint64)) {
	lower.EachLeaf(ir.AMDGPULayout, t, 0, func(leaf *ir.Type, offset uint64) {
		visit(lower.TypeOf(ir.AMDGPULayout, leaf), offset)
	})
}

// returnsInMemory reports whether a result is too large for registers, and goes through a hidden first argument.
func (f *function) returnsInMemory(result *ir.Type) bool {
	count := 0
	eachLeaf(result, func(t dag.Type, _ uint64) { count += f.dwordsToPass(t) })
	return count > gcn.NumResultVGPRs
}

// dwordsToPass returns how many dwords toDwords makes of a scalar or a vector.
func (f *function) dwordsToPass(t dag.Type) int {
	if f.travelsPacked(t) {
		return ops.DwordsIn(t)
	}
	return t.Lanes() * ops.DwordsIn(t.Elem())
}

// placer hands out the places of a function's arguments, in order.
type placer struct {
	takenSGPRs uint32
	nextSGPR   mir.Reg
	vgprs      int
	stack      uint64
}

// newPlacer keeps the registers of the implicit inputs that the callee's attributes do not rule out.
func (f *function) newPlacer(attrs ir.Attrs, inputs hsa.Inputs) *placer {
	p := &placer{}
	if !f.chip.Is(gcn.FlatScratchInsts) {
		p.takenSGPRs = 0xf << gcn.ScratchDescriptor
	}
	inputs |= hsa.MayNeed(attrs)
	for _, implicit := range hsa.ImplicitInputs {
		if inputs.Has(implicit.Input) {
			p.takenSGPRs |= (1<<implicit.Size - 1) << implicit.Reg
		}
	}
	return p
}

// dword returns a register, or mir.NoReg and an offset on the stack.
func (p *placer) dword(attrs ir.ParamFlags) (mir.Reg, uint64) {
	for ; attrs&ir.InReg != 0 && p.nextSGPR < gcn.ReturnAddress; p.nextSGPR++ {
		if p.takenSGPRs>>p.nextSGPR&1 == 0 {
			p.takenSGPRs |= 1 << p.nextSGPR
			return p.nextSGPR, 0
		}
	}
	if p.vgprs < gcn.NumArgumentVGPRs {
		p.vgprs++
		return gcn.V(p.vgprs - 1), 0
	}
	p.stack += 4
	return mir.NoReg, p.stack - 4
}

// byValue returns the place on the stack of a byval argument's copy.
func (p *placer) byValue(attrs ir.ParamAttrs) (offset, size, align uint64) {
	size, align = ir.AMDGPULayout.Size(attrs.Type), cmp.Or(attrs.Align, ir.AMDGPULayout.Align(attrs.Type))
	offset = ir.AlignUp(p.stack, max(align, 4))
	p.stack = offset + ir.AlignUp(max(size, 4), 4)
	return offset, size, align
}
