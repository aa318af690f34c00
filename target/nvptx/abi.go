package nvptx

import (
	"cmp"
	"math/bits"
	"strconv"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
	"minillc/lower"
)

const (
	maxAccessBytes = 16
	maxParamAlign  = 128
)

// slot is the .param variable that holds a parameter or a result.
type slot struct {
	size, align uint64
	isArray     bool // of bytes; otherwise it is one scalar
}

// slotFor follows llc: a kernel's scalars have their own size, and a function's at least 32 bits.
// An empty type takes one byte, as an empty struct does in C++.
func slotFor(layout *ir.Layout, t *ir.Type, attrs ir.ParamAttrs, kernel bool) slot {
	switch {
	case attrs.Flags&ir.ByVal != 0:
		t, attrs.StackAlign = attrs.Type, max(attrs.StackAlign, attrs.Align, min(layout.Align(attrs.Type), maxParamAlign))
	case t.Kind == ir.IntType && t.Bits <= 64, t.Kind == ir.PointerType, t.Kind == ir.FloatType,
		t.Kind == ir.DoubleType:
		size := layout.Size(t)
		if !kernel {
			size = max(size, 4)
		}
		return slot{size: size, align: size}
	}
	return slot{
		size: max(layout.Size(t), 1), align: min(cmp.Or(attrs.StackAlign, layout.Align(t)), maxParamAlign),
		isArray: true,
	}
}

// hasResult is false for an empty type too.
func hasResult(layout *ir.Layout, t *ir.Type) bool {
	return t.Kind != ir.VoidType && layout.Size(t) > 0
}

// transfer is a value on its way into or out of a slot.
type transfer struct {
	slot
	pieces []lower.Piece
	layout *ir.Layout
}

func transferOf(layout *ir.Layout, t *ir.Type, s slot) transfer {
	if t.Kind == ir.IntType && !s.isArray {
		return transfer{s, []lower.Piece{{Type: dag.Int(8 * int(s.size))}}, layout}
	}
	return transfer{s, lower.ValueTypes(layout, t, s.align), layout}
}

// widestAccess returns how many of the first pieces one ld.param or st.param moves.
func widestAccess(pieces []lower.Piece, align uint64) int {
	first, size := pieces[0].Offset, uint64(pieces[0].Type.Bytes())
	count := 1
	for count < min(len(pieces), 4) && pieces[count].Offset == first+uint64(count)*size &&
		uint64(pieces[count].Type.Bytes()) == size {
		count++
	}
	count = min(count, int(min(uint64(1)<<bits.TrailingZeros64(first|align), maxAccessBytes)/size))
	return 1 << (bits.Len(uint(count)) - 1)
}

// registerType is the type that holds a piece. There are no 8-bit registers.
func registerType(piece lower.Piece) dag.Type {
	if piece.Type == dag.I8 {
		return dag.I32
	}
	return piece.Type
}

// pack returns the registers to store for a value.
func (x *transfer) pack(g *dag.Graph, t *ir.Type, attrs ir.ParamAttrs, leaves target.Leaves) []dag.Value {
	if t.Kind == ir.IntType && !x.isArray {
		extend := dag.AnyExt
		if attrs.Flags&ir.SignExt != 0 {
			extend = dag.SExt
		} else if attrs.Flags&ir.ZeroExt != 0 {
			extend = dag.ZExt
		}
		return []dag.Value{g.Node(extend, x.pieces[0].Type, leaves[0])}
	}
	values := lower.ToPieces(g, x.layout, t, x.pieces, leaves)
	for i, piece := range x.pieces {
		values[i] = g.Node(dag.AnyExt, registerType(piece), values[i])
	}
	return values
}

// unpack is the reverse of pack.
func (x *transfer) unpack(g *dag.Graph, t *ir.Type, attrs ir.ParamAttrs, values []dag.Value) target.Leaves {
	if t.Kind == ir.IntType && x.size == 4 && t.Bits <= 16 && attrs.Flags&ir.SignExt != 0 {
		values[0] = g.ApplyConst(dag.AssertSExt, values[0], int64(t.Bits))
	} else if t.Kind == ir.IntType && x.size == 4 && t.Bits <= 16 && attrs.Flags&ir.ZeroExt != 0 {
		values[0] = g.ApplyConst(dag.AssertZExt, values[0], int64(t.Bits))
	}
	for i, piece := range x.pieces {
		if piece.Type == dag.I8 {
			values[i] = g.ApplyConst(dag.AssertZExt, values[i], 8)
		}
	}
	return lower.FromPieces(g, x.layout, t, x.pieces, values)
}

// appendResults adds the values that a node loads into registers, one for each piece.
func appendResults(values []dag.Value, g *dag.Graph, node dag.Value, pieces []lower.Piece) []dag.Value {
	for i, piece := range pieces {
		values = append(values, g.Make(dag.Result, registerType(piece), 0, uint64(i), node))
	}
	return values
}

// paramLoad is one ld.param from a parameter of the function.
type paramLoad struct {
	param  int
	pieces []lower.Piece
}

// Params returns the function's parameters.
func (f *function) Params() []target.Leaves {
	g, fn := &f.Graph, f.Graph.Func
	if fn.Kernel {
		f.checkKernel()
	}
	params := make([]target.Leaves, len(fn.Params))
	var values []dag.Value
	for i, param := range fn.Params {
		attrs := fn.ParamAttrs[i]
		s := slotFor(f.layout, param.Type, attrs, fn.Kernel)
		if attrs.Flags&ir.ByVal != 0 {
			params[i] = target.Leaves{f.byvalParam(i, s)}
			continue
		}
		x := transferOf(f.layout, param.Type, s)
		values = values[:0]
		for rest := x.pieces; len(rest) > 0; {
			count := widestAccess(rest, s.align)
			values = appendResults(values, g, g.Make(opParam, dag.Void, 0, uint64(len(f.paramLoads))), rest[:count])
			f.paramLoads, rest = append(f.paramLoads, paramLoad{i, rest[:count]}), rest[count:]
		}
		params[i] = x.unpack(g, param.Type, attrs, values)
		if param.Type.Kind == ir.PointerType && param.Type.AddrSpace == target.FlatSpace {
			params[i][0] = f.cast(params[i][0], target.FlatSpace, f.ParamSpace(i))
		}
	}
	return params
}

func (f *function) checkKernel() {
	const usualLimit, largeLimit = 4352, 32764
	fn, size := f.Graph.Func, uint64(0)
	if hasResult(f.layout, fn.Type.Elem) {
		f.Graph.Refuse("a kernel cannot return a value")
	}
	for i, param := range fn.Params {
		s := slotFor(f.layout, param.Type, fn.ParamAttrs[i], true)
		size = ir.AlignUp(size, s.align) + s.size
		if size > largeLimit {
			f.Graph.Refuse("a kernel cannot have more than %d bytes of parameters", largeLimit)
		}
	}
	if size > usualLimit {
		f.require(hasLargeParams, "a kernel with more than "+strconv.Itoa(usualLimit)+" bytes of parameters")
	}
}

// ParamSpace says where a flat pointer parameter points. The host can pass a kernel only global memory.
func (f *function) ParamSpace(index int) uint32 {
	switch fn := f.Graph.Func; {
	case fn.ParamAttrs[index].Flags&ir.ByVal != 0:
		return f.byvalSpace(index)
	case fn.Kernel:
		return target.GlobalSpace
	}
	return target.FlatSpace
}

func (f *function) pointerType(space uint32) dag.Type {
	return dag.Int(int(f.layout.PointerWidth(space)))
}

// cast moves an address to or from the flat space.
func (f *function) cast(address dag.Value, from, to uint32) dag.Value {
	if from == to {
		return address
	}
	return f.Graph.Make(dag.AddrCast, f.pointerType(to), 0, uint64(mem.NewCast(from, to)), address)
}

func resultTransfer(layout *ir.Layout, t *ir.Type, attrs ir.ParamAttrs) transfer {
	if !hasResult(layout, t) {
		return transfer{}
	}
	return transferOf(layout, t, slotFor(layout, t, attrs, false))
}

// Return ends the function with a Ret whose operands are the pieces of the result.
func (f *function) Return(result target.Leaves) {
	g, fn := &f.Graph, f.Graph.Func
	x := resultTransfer(f.layout, fn.Type.Elem, fn.RetAttrs)
	g.Node(dag.Ret, dag.Void, x.pack(g, fn.Type.Elem, fn.RetAttrs, result)...)
}

// Address returns the address of a global, or of what an alias stands for.
func (f *function) Address(global *ir.Global) (dag.Value, uint32) {
	s := &f.module.symbols[global.Index]
	if s.home == nil {
		f.Graph.Refuse("the address of @%s cannot be taken", global.Name)
	}
	space := homeSpace(s.home)
	start := f.Graph.Make(dag.Global, f.pointerType(space), 0, uint64(s.home.Index))
	return f.Graph.Offset(start, s.offset), space
}
