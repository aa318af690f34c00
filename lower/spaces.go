package lower

import (
	"math"
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
)

// A flat pointer that provably points into one address space is kept as an address in that space,
// where accesses are cheaper. It is cast to flat only for the users that need it so.

// anySpace is the optimistic start of the inference, and the space of undef.
const anySpace = math.MaxUint32

func isFlatPointer(t *ir.Type) bool {
	return t.Kind == ir.PointerType && t.AddrSpace == target.FlatSpace
}

func (b *builder) pointerType(space uint32) dag.Type {
	return dag.Int(int(b.target.Layout.PointerWidth(space)))
}

func (b *builder) inferSpaces(blocks []*ir.Block) {
	var pointers []*ir.Value
	for _, block := range blocks {
		for _, instr := range block.Instrs {
			if isFlatPointer(instr.Type) {
				b.spaces[instr.ID] = anySpace
				pointers = append(pointers, instr)
			}
		}
	}
	settle := func() {
		for changed := true; changed; {
			changed = false
			for _, p := range pointers {
				if space := meet(b.spaces[p.ID], b.deriveSpace(p)); space != b.spaces[p.ID] {
					b.spaces[p.ID], changed = space, true
				}
			}
		}
	}
	settle()
	for _, p := range pointers {
		if b.spaces[p.ID] == anySpace {
			b.spaces[p.ID] = target.FlatSpace
		}
	}
	settle()
}

func meet(a, b uint32) uint32 {
	switch {
	case a == anySpace:
		return b
	case b == anySpace || a == b:
		return a
	}
	return target.FlatSpace
}

func (b *builder) deriveSpace(p *ir.Value) uint32 {
	switch p.Op {
	case ir.ConstUndef, ir.ConstPoison:
		return anySpace
	case ir.GlobalAddr:
		if p.Global.Kind == ir.VariableKind {
			return target.GlobalSpace
		}
	case ir.Alloca:
		return target.PrivateSpace
	case ir.AddrSpaceCast:
		return p.Args[0].Type.AddrSpace
	case ir.BitCast:
		return b.spaceSoFar(p.Args[0])
	case ir.GetElementPtr:
		// A narrower address could wrap where the flat one does not.
		if space := b.spaceSoFar(p.Args[0]); p.Flags&ir.InBounds != 0 || b.pointerType(space) == dag.I64 {
			return space
		}
	case ir.Select:
		return meet(b.spaceSoFar(p.Args[1]), b.spaceSoFar(p.Args[2]))
	case ir.Phi:
		space := uint32(anySpace)
		for _, arg := range p.Args {
			space = meet(space, b.spaceSoFar(arg))
		}
		return space
	}
	return target.FlatSpace
}

func (b *builder) spaceSoFar(p *ir.Value) uint32 {
	switch {
	case !isFlatPointer(p.Type):
		return target.FlatSpace
	case p.IsConstant():
		return b.deriveSpace(p)
	}
	return b.spaces[p.ID]
}

// keptSpace returns the space that v is kept in if v is a flat pointer, and otherwise FlatSpace.
func (b *builder) keptSpace(v *ir.Value) uint32 {
	if space := b.spaceSoFar(v); space != anySpace {
		return space
	}
	return target.FlatSpace
}

// pointerIn returns a flat pointer as an address in a space that it is known to point into.
func (b *builder) pointerIn(space uint32, p *ir.Value) dag.Value {
	switch {
	case space == target.FlatSpace:
		return b.value(p)
	case !p.IsConstant():
		return b.values[p.ID][0]
	case p.Op == ir.GlobalAddr:
		address, home := b.abi.Address(p.Global)
		return b.castSpace(address, home, space)
	case b.keptSpace(p) == target.FlatSpace:
		return b.g.Undef(b.pointerType(space))
	}
	return b.instruction(p)[0]
}

// leavesLike returns an operand in the form that its user is kept in.
func (b *builder) leavesLike(user, operand *ir.Value) Leaves {
	if space := b.keptSpace(user); space != target.FlatSpace {
		return b.one(b.pointerIn(space, operand))
	}
	return b.leaves(operand)
}

// address returns a pointer in the most specific space that is known for it.
func (b *builder) address(p *ir.Value) (address dag.Value, space uint32) {
	b.refuseHandle(p.Type)
	space = b.keptSpace(p)
	return b.pointerIn(space, p), max(space, p.Type.Scalar().AddrSpace)
}

func (b *builder) refuseHandle(t *ir.Type) {
	if space := t.Scalar().AddrSpace; space != target.FlatSpace && space == b.target.HandleSpace {
		b.g.Refuse("using a pointer of address space %d as an address is not supported", space)
	}
}

func (b *builder) addrSpaceCast(instr *ir.Value) dag.Value {
	b.refuseHandle(instr.Type)
	b.typeOf(instr.Type)
	address, from := b.address(instr.Args[0])
	to := instr.Type.Scalar().AddrSpace
	if kept := b.keptSpace(instr); kept != target.FlatSpace {
		to = kept
	}
	return b.castSpace(address, from, to)
}

// castSpace makes only casts to and from the flat space, on scalars.
func (b *builder) castSpace(address dag.Value, from, to uint32) dag.Value {
	g := b.g
	switch t := g.Type(address); {
	case from == to:
		return address
	case t.IsVector():
		elements := make([]dag.Value, t.Lanes())
		for i := range elements {
			elements[i] = b.castSpace(g.Element(address, i), from, to)
		}
		return g.Vector(elements...)
	case from != target.FlatSpace && to != target.FlatSpace:
		return b.castSpace(b.castSpace(address, from, target.FlatSpace), target.FlatSpace, to)
	}
	return g.Make(dag.AddrCast, b.pointerType(to), 0, uint64(mem.NewCast(from, to)), address)
}

// withInferredSpaces restates an atomic or a block copy with the spaces that its addresses are kept
// in, since its routine depends on them. It also returns the addresses of the operands that it changed.
func (b *builder) withInferredSpaces(instr *ir.Value) (*ir.Value, []dag.Value) {
	var positions []int
	switch {
	case instr.Op == ir.Store && instr.Ordering != ir.NotAtomic:
		positions = []int{1}
	case instr.Ordering != ir.NotAtomic && instr.Op != ir.Fence:
		positions = []int{0}
	case intrinsic.KindOf(instr).MovesBlock():
		positions = []int{0, 1}
	}
	var addresses []dag.Value
	for _, i := range positions {
		space := b.keptSpace(instr.Args[i])
		if space == target.FlatSpace {
			continue
		}
		if addresses == nil {
			addresses, instr = make([]dag.Value, 2), new(*instr)
			instr.Args = slices.Clone(instr.Args)
		}
		addresses[i] = b.pointerIn(space, instr.Args[i])
		cast := &ir.Type{Kind: ir.PointerType, AddrSpace: space}
		instr.Args[i] = &ir.Value{Op: ir.AddrSpaceCast, ID: ir.NoID, Type: cast, Args: []*ir.Value{instr.Args[i]}}
	}
	return instr, addresses
}
