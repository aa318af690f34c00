package lower

import (
	"cmp"
	"math/bits"
	"strings"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
)

func (b *builder) memoryInstruction(instr *ir.Value) Leaves {
	g := b.g
	switch instr.Op {
	case ir.Alloca:
		return b.one(b.alloca(instr))
	case ir.Load:
		address, access := b.access(instr, instr.Args[0], instr.Type)
		if !instr.Type.IsAggregate() {
			return b.one(b.load(instr.Args[0], b.typeOf(instr.Type), access, address))
		}
		var leaves Leaves
		b.eachLeaf(instr.Type, func(t dag.Type, offset uint64) {
			leaves = append(leaves, g.Load(t, access.Piece(offset), g.Offset(address, int64(offset))))
		})
		return leaves
	case ir.Store:
		leaves := b.leaves(instr.Args[0])
		address, access := b.access(instr, instr.Args[1], instr.Args[0].Type)
		b.eachLeaf(instr.Args[0].Type, func(_ dag.Type, offset uint64) {
			b.store(instr.Args[1], access.Piece(offset), g.Offset(address, int64(offset)), leaves[0])
			leaves = leaves[1:]
		})
	case ir.AtomicRMW:
		address, access := b.access(instr, instr.Args[0], instr.Type)
		return b.one(g.Make(dag.AtomicRMW, b.typeOf(instr.Type), 0, uint64(access.WithRMW(instr.RMW)), address,
			b.value(instr.Args[1])))
	case ir.CmpXchg:
		address, access := b.access(instr, instr.Args[0], instr.Args[1].Type)
		expected := b.value(instr.Args[1])
		old := g.Make(dag.CmpXchg, g.Type(expected), 0, uint64(access), address, expected, b.value(instr.Args[2]))
		return Leaves{old, g.Apply(dag.SetEQ, old, expected)}
	case ir.Fence:
		g.Make(dag.Fence, dag.Void, 0, uint64(b.withOrdering(mem.NewAccess(target.FlatSpace, 1), instr)))
	default:
		g.Refuse("%s is not supported", instr.Op)
	}
	return nil
}

func (b *builder) load(pointer *ir.Value, t dag.Type, access mem.Access, address dag.Value) dag.Value {
	if dwords := b.dwordsAt(pointer); dwords != nil {
		return readVariable(b.g, dwords, t, address)
	}
	return b.g.Load(t, access, address)
}

func (b *builder) store(pointer *ir.Value, access mem.Access, address, value dag.Value) {
	if dwords := b.dwordsAt(pointer); dwords != nil {
		writeVariable(b.g, dwords, address, value)
	} else {
		b.g.Store(access, address, value)
	}
}

func (b *builder) access(instr, pointer *ir.Value, t *ir.Type) (dag.Value, mem.Access) {
	address, space := b.address(pointer)
	layout := b.target.Layout
	align := instr.Align
	if align == 0 && instr.Ordering != ir.NotAtomic {
		align = layout.StoreSize(t)
	} else if align == 0 {
		align = layout.Align(t)
	}
	origin := originOf(pointer)
	access := mem.NewAccess(space, align).WithObject(b.objectNumber(origin)).WithClass(instr.AliasClass)
	if instr.Flags&ir.Volatile != 0 {
		access |= mem.Volatile
	}
	if instr.Flags&ir.NonTemporal != 0 {
		access |= mem.NonTemporal
	}
	if instr.Ordering != ir.NotAtomic {
		if align < layout.StoreSize(t) {
			b.g.Refuse("an atomic access that is not aligned to its size is not supported")
		}
		return address, b.withOrdering(access, instr)
	}
	if instr.Op == ir.Load && access.IsPlain() &&
		(instr.Flags&ir.InvariantLoad != 0 || space == target.ConstantSpace || b.isReadOnly(origin)) {
		access |= mem.Invariant
	}
	return address, access
}

// originOf returns the pointer that another is a few steps from.
func originOf(pointer *ir.Value) *ir.Value {
	const maxSteps = 8
	for range maxSteps {
		if pointer.Op == ir.GetElementPtr || pointer.Op == ir.AddrSpaceCast || pointer.Op == ir.BitCast {
			pointer = pointer.Args[0]
		}
	}
	return pointer
}

// objectNumber gives each noalias parameter a number of its own, and one to all other parameters and globals.
func (b *builder) objectNumber(origin *ir.Value) uint8 {
	const others, maxParams = 1, 250
	switch {
	case b.inlined || origin.Op != ir.Param && origin.Op != ir.GlobalAddr || origin.ID > maxParams:
		return 0
	case origin.Op == ir.Param && b.fn.ParamAttrs[origin.ID].Flags&ir.NoAlias != 0:
		return others + 1 + uint8(origin.ID)
	}
	return others
}

// isReadOnly reports whether a pointer is to a constant, or to a kernel's buffer that nothing writes.
func (b *builder) isReadOnly(origin *ir.Value) bool {
	const private = ir.NoAlias | ir.ReadOnly
	if origin.Op == ir.Param {
		return b.fn.Kernel && b.fn.ParamAttrs[origin.ID].Flags&(private|ir.ByVal) == private &&
			origin.Type.AddrSpace <= target.GlobalSpace
	}
	return origin.Op == ir.GlobalAddr && origin.Global.Constant
}

var scopes = map[string]mem.Scope{
	"": mem.SystemScope, "agent": mem.DeviceScope, "device": mem.DeviceScope, "cluster": mem.ClusterScope,
	"workgroup": mem.GroupScope, "block": mem.GroupScope, "wavefront": mem.WaveScope, "singlethread": mem.ThreadScope,
}

func (b *builder) withOrdering(access mem.Access, instr *ir.Value) mem.Access {
	name, oneSpace := strings.CutSuffix(instr.Details().Scope, "one-as")
	scope, known := scopes[strings.TrimSuffix(name, "-")]
	if !known {
		b.g.Refuse("syncscope(%q) is not supported", instr.Details().Scope)
	}
	if oneSpace {
		access |= mem.OneSpace
	}
	ordering := max(instr.Ordering, instr.FailureOrdering)
	if ordering == ir.Release && instr.FailureOrdering == ir.Acquire {
		ordering = ir.AcqRel
	}
	return access.Atomic(ordering, scope)
}

// Reserve adds an object to the stack frame, and returns its address in the private space.
func Reserve(g *dag.Graph, pointer dag.Type, size, align uint64) dag.Value {
	const maxFrame = 1 << 31
	offset := ir.AlignUp(g.FrameSize, align)
	if size > maxFrame || offset+size > maxFrame {
		g.Refuse("a stack frame of more than %d bytes is not supported", maxFrame)
	}
	g.FrameSize, g.FrameAlign = offset+max(size, 1), max(g.FrameAlign, align)
	return g.Make(dag.Frame, pointer, 0, offset)
}

func (b *builder) alloca(instr *ir.Value) dag.Value {
	g, layout, t := b.g, b.target.Layout, b.pointerType(target.PrivateSpace)
	if space := instr.Type.AddrSpace; space != target.FlatSpace && space != target.PrivateSpace {
		g.Refuse("an alloca in address space %d is not supported", space)
	}
	if b.dwordsAt(instr) != nil {
		return g.Const(t, 0)
	}
	size, align := layout.Size(instr.Elem), cmp.Or(instr.Align, layout.Align(instr.Elem))
	count := g.Const(t, 1)
	if len(instr.Args) > 0 {
		count = g.Resize(dag.ZExt, t, b.value(instr.Args[0]))
	}
	// Instructions are numbered in order, so this asks whether it is in the entry block.
	if n, fixed := g.Constant(count); fixed && instr.ID <= b.fn.Blocks[0].Terminator().ID {
		if overflow, bytes := bits.Mul64(n, size); overflow == 0 {
			return Reserve(g, t, bytes, align)
		}
	}
	return g.Make(dag.DynAlloca, t, 0, align, g.ApplyConst(dag.Mul, count, int64(size)))
}

// elementAddress builds getelementptr.
func (b *builder) elementAddress(instr *ir.Value) dag.Value {
	g, layout := b.g, b.target.Layout
	address := b.leavesLike(instr, instr.Args[0])[0]
	t := b.typeOf(instr.Type).WithElem(g.Type(address).Elem())
	spread := func(v dag.Value) dag.Value {
		if g.Type(v).IsVector() {
			return v
		}
		return g.Splat(t.WithElem(g.Type(v)), v)
	}
	address = spread(address)
	var flags dag.Flags
	if instr.Flags&ir.InBounds != 0 {
		flags |= dag.InBounds
	}
	if instr.Flags&ir.NoUnsignedWrap != 0 {
		flags |= dag.NoUnsignedWrap
	}
	add := func(offset dag.Value) {
		if k, ok := g.Constant(offset); !ok || k != 0 {
			address = g.Make(dag.Add, t, flags, 0, address, offset)
		}
	}
	current := instr.Elem
	for i, index := range instr.Args[1:] {
		if i > 0 && current.Kind == ir.StructType {
			field := int(index.Bits)
			if index.Op == ir.ConstAggregate {
				field = int(index.Args[0].Bits)
			}
			add(g.Const(t, layout.Offset(current, field)))
			current = current.Fields[field]
			continue
		}
		if i > 0 {
			current = current.Elem
		}
		add(scale(g, g.Resize(dag.SExt, t, spread(b.value(index))), layout.Size(current)))
	}
	return address
}

func scale(g *dag.Graph, x dag.Value, factor uint64) dag.Value {
	switch {
	case factor == 1:
		return x
	case bits.OnesCount64(factor) == 1:
		return g.ApplyConst(dag.Shl, x, int64(bits.TrailingZeros64(factor)))
	}
	return g.ApplyConst(dag.Mul, x, int64(factor))
}

// blockOperation builds a short memcpy, memmove or memset as the access of one wide integer.
// The longer ones have routines.
func (b *builder) blockOperation(call *ir.Value, isSet bool) {
	g, size := b.g, int(call.Args[2].Bits)
	if size == 0 {
		return
	}
	place := func(i int) (mem.Access, dag.Value) {
		address, space := b.address(call.Args[i])
		access := mem.NewAccess(space, 1)
		if attrs := call.Details().ArgAttrs; attrs != nil {
			access = access.WithAlign(max(attrs[i].Align, 1))
		}
		if call.Args[3].Bits != 0 {
			access |= mem.Volatile
		} else if i == 1 && space == target.ConstantSpace {
			access |= mem.Invariant
		}
		return access, address
	}
	var data dag.Value
	if isSet {
		word, words := g.ApplyConst(dag.Mul, g.Node(dag.ZExt, dag.I32, b.value(call.Args[1])), 0x01010101), (size+3)/4
		data = g.Node(dag.Trunc, dag.Int(8*size),
			g.Node(dag.Bitcast, dag.Int(32*words), g.Splat(dag.I32.Vector(words), word)))
	} else {
		access, address := place(1)
		data = b.load(call.Args[1], dag.Int(8*size), access, address)
	}
	access, address := place(0)
	b.store(call.Args[0], access, address, data)
}
