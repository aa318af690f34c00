package prepare

import (
	"cmp"
	"math/bits"
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

// RealignPacked corrects the alignment of accesses that may reach into a packed struct. It changes the IR.
//
// C programs take the address of a packed member and use it as a plain pointer, for which clang
// claims the type's full alignment. That is undefined, but it works on a CPU, whereas a GPU faults
// or ignores the low bits. An access to a known object gets the alignment that it really has. If a
// misaligned pointer gets out of sight, accesses through unknown pointers are trusted no further than it.
func RealignPacked(module *ir.Module, layout *ir.Layout) {
	r := realigner{layout: layout, packed: map[*ir.Type]bool{}, escaped: map[claim]uint64{}}
	found := false
	for _, global := range module.Globals {
		if global.Kind == ir.VariableKind && r.hasPacked(global.Type) {
			found = true
			if global.IsDefined() && global.Section == "" && (global.IsLocal() || global.Linkage == ir.External) {
				global.Align = r.raised(global.Align, global.Type)
			}
		}
	}
	eachInstruction(module, func(fn *ir.Func, instr *ir.Value) {
		if instr.Op == ir.Alloca && r.hasPacked(instr.Elem) {
			found, instr.Align = true, r.raised(instr.Align, instr.Elem)
		}
	})
	if !found {
		return
	}
	for _, global := range module.Globals {
		if global.Kind == ir.VariableKind && global.Init != nil {
			r.noteEscapes(nil, global.Init)
		}
	}
	eachInstruction(module, func(fn *ir.Func, instr *ir.Value) {
		for i, arg := range instr.Args {
			if !isAddress(instr, i) && !isDerivation(instr) && instr.Op != ir.ICmp {
				r.noteEscapes(fn, arg)
			}
		}
	})
	eachInstruction(module, r.correct)
}

// claim is what an access takes for granted. Pointers are apart from numbers, as C keeps them.
type claim struct {
	align     uint64
	isPointer bool
}

type realigner struct {
	layout  *ir.Layout
	packed  map[*ir.Type]bool
	escaped map[claim]uint64 // the least alignment of a pointer that is out of sight
}

func eachInstruction(module *ir.Module, visit func(*ir.Func, *ir.Value)) {
	for _, global := range module.Globals {
		if global.Kind != ir.FunctionKind {
			continue
		}
		for _, block := range global.Func.Blocks {
			for _, instr := range block.Instrs {
				visit(global.Func, instr)
			}
		}
	}
}

func (r *realigner) hasPacked(t *ir.Type) bool {
	if !t.IsAggregate() {
		return false
	}
	has, known := r.packed[t]
	if !known {
		has = t.Packed || t.Kind == ir.ArrayType && r.hasPacked(t.Elem) || slices.ContainsFunc(t.Fields, r.hasPacked)
		r.packed[t] = has
	}
	return has
}

// raised aligns an object so that its members' offsets alone decide their alignment.
func (r *realigner) raised(align uint64, t *ir.Type) uint64 {
	const widestScalar = 8
	return max(cmp.Or(align, r.layout.Align(t)), widestScalar)
}

func isDerivation(v *ir.Value) bool {
	return v.Type.Kind == ir.PointerType && (v.Op == ir.GetElementPtr || v.Op == ir.AddrSpaceCast || v.Op == ir.BitCast)
}

// isAddress reports whether an instruction only reads or writes through its operand i.
func isAddress(instr *ir.Value, i int) bool {
	switch instr.Op {
	case ir.Load:
		return true
	case ir.Store:
		return i == 1
	case ir.Call:
		attrs, kind := instr.Details().ArgAttrs, intrinsic.KindOf(instr)
		return i < len(attrs) && attrs[i].Flags&ir.ByVal != 0 || instr.Args[i].Type.Kind == ir.PointerType &&
			i < 2 && (kind.MovesBlock() || kind == intrinsic.Lifetime)
	}
	return false
}

// origin is where a pointer lies. Its variable indices count as zero in offset, but do lower align.
type origin struct {
	object        *ir.Type // nil if it is not known
	offset, align uint64
	isFromHost    bool
}

func (r *realigner) originOf(fn *ir.Func, p *ir.Value) (o origin) {
	const maxSteps = 32
	strides := uint64(0)
	for steps := 0; steps < maxSteps && isDerivation(p); steps, p = steps+1, p.Args[0] {
		t := p.Elem
		for i, index := range p.Args[1:] {
			if i > 0 && t.Kind == ir.StructType {
				o.offset, t = o.offset+r.layout.Offset(t, int(index.Bits)), t.Fields[index.Bits]
				continue
			}
			if i > 0 {
				t = t.Elem
			}
			if spare := 64 - min(index.Type.Bits, 64); index.Op == ir.ConstInt && index.Type.Bits <= 64 {
				o.offset += uint64(int64(index.Bits<<spare)>>spare) * r.layout.Size(t)
			} else {
				strides |= r.layout.Size(t)
			}
		}
	}
	switch {
	case p.Op == ir.Alloca:
		o.object, o.align = p.Elem, p.Align
	case p.Op == ir.GlobalAddr && p.Global.Kind == ir.VariableKind:
		o.object, o.align = p.Global.Type, p.Global.Align
	case p.Op == ir.Param && fn.ParamAttrs[p.ID].Flags&ir.ByVal != 0:
		o.object, o.align = fn.ParamAttrs[p.ID].Type, fn.ParamAttrs[p.ID].Align
	default:
		return origin{isFromHost: p.Op == ir.Param && fn.Kernel}
	}
	o.align = 1 << bits.TrailingZeros64(cmp.Or(o.align, r.layout.Align(o.object))|o.offset|strides)
	return o
}

func (r *realigner) noteEscapes(fn *ir.Func, v *ir.Value) {
	if v.Op == ir.ConstAggregate {
		for _, member := range v.Args {
			r.noteEscapes(fn, member)
		}
	}
	if v.Type.Kind != ir.PointerType {
		return
	}
	o := r.originOf(fn, v)
	if o.object == nil || !r.hasPacked(o.object) {
		return
	}
	// The pointer may be to any of the members that start at its offset.
	for t, offset := o.object, o.offset; offset < r.layout.Size(t); {
		if offset == 0 && !r.hasPacked(t) {
			r.noteClaims(t, o.align)
			return
		}
		if t.Kind == ir.ArrayType {
			t, offset = t.Elem, offset%r.layout.Size(t.Elem)
			continue
		}
		field := len(t.Fields) - 1
		for field > 0 && r.layout.Offset(t, field) > offset {
			field--
		}
		if field < 0 {
			return
		}
		t, offset = t.Fields[field], offset-r.layout.Offset(t, field)
	}
}

// noteClaims records that the accesses to a t may have only this alignment.
func (r *realigner) noteClaims(t *ir.Type, align uint64) {
	if natural := r.layout.Align(t); natural > align {
		c := claim{natural, t.Kind == ir.PointerType}
		r.escaped[c] = min(cmp.Or(r.escaped[c], align), align)
		for _, field := range t.Fields {
			r.noteClaims(field, align)
		}
		if t.Kind == ir.ArrayType {
			r.noteClaims(t.Elem, align)
		}
	}
}

func (r *realigner) correct(fn *ir.Func, instr *ir.Value) {
	actual := func(p *ir.Value, c claim) uint64 {
		switch o := r.originOf(fn, p); {
		case o.object != nil && r.hasPacked(o.object):
			return o.align
		case o.object == nil && !o.isFromHost:
			return cmp.Or(r.escaped[c], c.align)
		}
		return c.align
	}
	switch {
	case (instr.Op == ir.Load || instr.Op == ir.Store) && instr.Ordering == ir.NotAtomic:
		t := instr.Type
		if instr.Op == ir.Store {
			t = instr.Args[0].Type
		}
		instr.Align = actual(instr.Args[len(instr.Args)-1],
			claim{cmp.Or(instr.Align, r.layout.Align(t)), t.Kind == ir.PointerType})
	case intrinsic.KindOf(instr).MovesBlock():
		for i, attrs := range instr.Details().ArgAttrs {
			if isAddress(instr, i) {
				instr.More.ArgAttrs[i].Align = actual(instr.Args[i], claim{align: max(attrs.Align, 1)})
			}
		}
	}
}
