package interp

import (
	"math/big"

	"minillc/internal/core/ir"
)

func (m *Machine) width(t *ir.Type) uint32 { return uint32(m.layout.Bits(t.Scalar())) }

func isGlobalSpace(space uint32) bool {
	return space == GenericSpace || space == GlobalSpace || space == ConstantSpace
}

// Pointer returns the address of an object's offset 0, as seen from an address space.
func (m *Machine) Pointer(o *Object, space uint32) Scalar {
	s := Scalar{bits: o.Address, more: &o.pointer}
	if visible := space == o.Space || isGlobalSpace(space) && isGlobalSpace(o.Space); !o.Placed || !visible {
		s.free = mask(m.layout.PointerWidth(space)) &^ (o.align - 1)
	}
	return s
}

// Object returns what a pointer points into, or nil.
func (s Scalar) Object() *Object { return s.details().object }

func (o *Object) offset(p Scalar) int64 { return int64(p.bits - o.Address) }

// holds reports whether p points into the object or just past it.
func (o *Object) holds(p Scalar) bool { return o.Low <= o.offset(p) && o.offset(p) <= o.High }

// advance adds an offset to a pointer, or to an integer that was one.
func (m *Machine) advance(p Scalar, offset uint64, width uint32) Scalar {
	if p.free != 0 && p.Object() == nil {
		return Scalar{free: mask(width), poison: p.poison}
	}
	p.bits = (p.bits + offset) & mask(width)
	return p
}

func runGetElementPtr(t *thread, in *instr, args []Value, out Value) {
	for lane := range out {
		p, typ := args[0][min(lane, len(args[0])-1)], in.Elem
		for i, indices := range args[1:] {
			index := indices[min(lane, len(indices)-1)]
			if i > 0 && typ.Kind == ir.StructType {
				p = t.applyIndex(in, p, Exact(t.layout.Offset(typ, int(index.bits))), 64, 1)
				typ = typ.Fields[index.bits]
				continue
			}
			if i > 0 {
				typ = typ.Elem
			}
			p = t.applyIndex(in, p, index, t.width(in.Args[i+1].Type), t.layout.Size(typ))
		}
		out[lane] = p
	}
}

// applyIndex is one step of getelementptr.
func (t *thread) applyIndex(in *instr, p, index Scalar, indexBits uint32, stride uint64) Scalar {
	const checks = ir.InBounds | ir.NoSignedWrap | ir.NoUnsignedWrap
	width, checked := in.toBits, in.Flags&checks != 0
	switch {
	case width > 64:
		stop(Unsupported, "pointers of address space %d", in.to.AddrSpace)
	case p.poison || index.poison:
		return poison
	case index.free != 0:
		return Scalar{free: mask(width), poison: checked}
	case index.more == nil && index.bits == 0:
		return p
	}
	exact := fresh().Mul(signed(index.Big(), indexBits), fresh().SetUint64(stride))
	offset := ExactBig(exact, width).bits
	next := t.advance(p, offset, width)
	if !checked || exact.Sign() == 0 {
		return next
	}
	o, backwards := p.Object(), exact.Sign() < 0
	wraps := !fitsSigned(exact, width) || next.bits < p.bits != backwards ||
		in.Flags&ir.NoUnsignedWrap != 0 && backwards
	// Where the address is unknown, only staying inside the object rules out wrapping.
	mustStay := in.Flags&ir.InBounds != 0 || p.free != 0
	if wraps || mustStay && (o == nil || !o.holds(p) || !o.holds(next)) {
		return poison
	}
	return next
}

// nullOf returns the pattern that a generic null is cast to.
func (m *Machine) nullOf(space uint32) uint64 {
	if m.target.AMDGPU && (space == SharedSpace || space == PrivateSpace || space == RegionSpace) {
		return mask(32)
	}
	return 0
}

func castAddressSpace(t *thread, in *instr, x []Scalar) Scalar {
	p, from, to := x[0], in.from.AddrSpace, in.to.AddrSpace
	o := p.Object()
	switch {
	case p.poison:
		return poison
	case t.target.AMDGPU && isGlobalSpace(from) && isGlobalSpace(to) && (o == nil || isGlobalSpace(o.Space)):
		return p
	case o == nil:
		if t.target.AMDGPU && p.IsExact() && p.bits == t.nullOf(from) && (from == GenericSpace || to == GenericSpace) &&
			t.nullOf(from) != t.nullOf(to) {
			return Exact(t.nullOf(to))
		}
		return anything(in.toBits)
	case to != GenericSpace && to != o.Space && (to != GlobalSpace || o.Space != GenericSpace), !o.holds(p):
		return poison
	}
	cast := t.Pointer(o, to)
	cast.bits = p.bits
	if !t.target.AMDGPU && o.Space == ConstantSpace && to == GenericSpace {
		cast.free = ^(o.align - 1) // constant memory has a window of its own
	}
	return cast
}

// comparePointers decides what it can about pointers whose addresses are unknown.
func (t *thread) comparePointers(predicate ir.Predicate, a, b Scalar, width uint32) (Scalar, bool) {
	if a.Object() == nil {
		if predicate != ir.EQ && predicate != ir.NE {
			return poison, false
		}
		a, b = b, a
	}
	o, other := a.Object(), b.Object()
	equality := predicate == ir.EQ || predicate == ir.NE
	inside := func(o *Object, p Scalar) bool { return o.holds(p) && o.offset(p) < o.High }
	switch {
	case o == nil || a.free == 0 && b.free == 0:
	case o == other && a.free == b.free && (equality || predicate <= ir.ULE && o.holds(a) && o.holds(b)):
		return compareInts(predicate, Exact(a.bits), Exact(b.bits), width), true
	case !equality || !inside(o, a):
	case other != nil && other != o && inside(other, b) && !o.readOnly,
		b.IsExact() && b.bits == 0 && width == 64 && t.target.AMDGPU,
		b.IsExact() && b.bits == 0 && !t.target.AMDGPU && t.at.from.Kind == ir.PointerType &&
			t.at.from.AddrSpace == GenericSpace,
		b.IsExact() && b.bits == mask(width):
		return truth(predicate == ir.NE), true
	}
	return poison, false
}

// offsetArithmetic keeps track of the object through sums and differences of integers that were pointers.
func (t *thread) offsetArithmetic(op ir.Op, a, b Scalar, width uint32) (Scalar, bool) {
	if op == ir.Add && a.Object() == nil {
		a, b = b, a
	}
	switch {
	case a.Object() == nil || width > 64:
	case op == ir.Sub && a.Object() == b.Object() && a.free == b.free:
		return ExactBig(big.NewInt(int64(a.bits-b.bits)), width), true
	case op == ir.Add && b.IsExact():
		return t.advance(a, b.bits, width), true
	case op == ir.Sub && b.IsExact():
		return t.advance(a, -b.bits, width), true
	}
	return poison, false
}
