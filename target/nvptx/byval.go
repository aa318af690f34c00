package nvptx

import (
	"slices"

	"minillc/dag"
	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
	"minillc/lower"
)

// pointerUse is the most that a function does with a byval parameter.
type pointerUse uint8

const (
	readAtConstants pointerUse = iota
	readAnywhere
	escapes
)

// byvalSpace says where a byval parameter is read from. ld.param takes a computed address only in a
// kernel, and nothing may write a parameter or hold a flat pointer to one, so the rest need local memory.
func (f *function) byvalSpace(index int) uint32 {
	fn := f.Graph.Func
	if f.byvalUses == nil {
		f.byvalUses = findPointerUses(fn)
	}
	isConstant := fn.ParamAttrs[index].Flags&ir.GridConstant != 0 && f.module.has(hasParamPointers)
	switch use, declared := f.byvalUses[index], fn.Params[index].Type.AddrSpace; {
	case declared == paramSpace && fn.Kernel:
		return paramSpace
	case declared == target.PrivateSpace:
	case declared != target.FlatSpace:
		f.Graph.Refuse("a byval parameter in address space %d is not supported", declared)
	case use == readAtConstants, fn.Kernel && (use == readAnywhere || isConstant):
		return paramSpace
	}
	return target.PrivateSpace
}

// findPointerUses gives each parameter the most that is done with any pointer that it may meet in a phi or a select.
func findPointerUses(fn *ir.Func) []pointerUse {
	leaders, uses := make([]int32, fn.NumValues), make([]pointerUse, fn.NumValues)
	for id := range leaders {
		leaders[id] = int32(id)
	}
	leader := func(v *ir.Value) int32 {
		id := v.ID
		for ; leaders[id] != id; id = leaders[id] {
			leaders[id] = leaders[leaders[id]]
		}
		return id
	}
	note := func(v *ir.Value, use pointerUse) { uses[leader(v)] = max(uses[leader(v)], use) }
	for i, param := range fn.Params {
		if fn.ParamAttrs[i].Flags&ir.ByVal == 0 {
			note(param, escapes)
		}
	}
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			if instr.Type.Kind == ir.PointerType && !passesPointerOn(instr) {
				note(instr, escapes)
			}
			for i, arg := range instr.Args {
				isSame := passesPointerOn(instr) || instr.Op == ir.ICmp && instr.Pred <= ir.NE
				switch {
				case arg.Type.Kind != ir.PointerType:
				case arg.IsConstant() && isSame:
					note(instr, escapes)
				case arg.IsConstant():
				case isSame:
					note(instr, uses[leader(arg)])
					leaders[leader(arg)] = leader(instr)
					fallthrough
				default:
					note(arg, useOf(instr, i))
				}
			}
		}
	}
	byParam := make([]pointerUse, len(fn.Params))
	for i, param := range fn.Params {
		byParam[i] = uses[leader(param)]
	}
	return byParam
}

func passesPointerOn(instr *ir.Value) bool {
	return instr.Type.Kind == ir.PointerType &&
		slices.Contains([]ir.Op{ir.GetElementPtr, ir.BitCast, ir.Phi, ir.Select}, instr.Op)
}

// useOf says what an instruction does with the pointer that is its operand i.
func useOf(instr *ir.Value, i int) pointerUse {
	switch {
	case instr.Op == ir.Load && instr.Ordering == ir.NotAtomic,
		instr.Op == ir.BitCast && instr.Type.Kind == ir.PointerType:
		return readAtConstants
	case instr.Op == ir.GetElementPtr && instr.Type.Kind == ir.PointerType:
		if slices.ContainsFunc(instr.Args[1:], func(index *ir.Value) bool { return index.Op != ir.ConstInt }) {
			return readAnywhere
		}
		return readAtConstants
	case passesPointerOn(instr), instr.Op == ir.ICmp && instr.Pred <= ir.NE:
		return readAnywhere
	case instr.Op != ir.Call || i == len(instr.Args)-1:
	case instr.ArgAttrs(i).Flags&ir.ByVal != 0:
		return readAnywhere
	case i == 1 && intrinsic.KindOf(instr) == intrinsic.Copy:
		return readAnywhere
	}
	return escapes
}

// byvalParam returns the address of a byval parameter. Taking the address of a function's parameter
// has ptxas put it in local memory; a kernel's is copied there.
func (f *function) byvalParam(index int, s slot) dag.Value {
	g, fn := &f.Graph, f.Graph.Func
	space := f.byvalSpace(index)
	if !fn.Kernel {
		return g.Make(dag.Arg, f.pointerType(space), 0, uint64(index))
	}
	address := g.Make(dag.Arg, f.pointerType(paramSpace), 0, uint64(index))
	if space == target.PrivateSpace {
		local := lower.Reserve(g, f.pointerType(space), s.size, s.align)
		pieces, values := loadBytes(g, mem.NewAccess(paramSpace, s.align), address,
			f.layout.Size(fn.ParamAttrs[index].Type))
		for i, piece := range pieces {
			g.Store(mem.NewAccess(space, s.align).AtOffset(piece.Offset), g.Offset(local, int64(piece.Offset)),
				values[i])
		}
		return local
	}
	return address
}

// loadBytes reads an object, padding and all, in the widest pieces that its alignment allows.
func loadBytes(g *dag.Graph, access mem.Access, address dag.Value,
	size uint64) (pieces []lower.Piece, values []dag.Value) {
	if size > target.MaxByValueBytes {
		g.Refuse("passing more than %d bytes by value is not supported", target.MaxByValueBytes)
	}
	for offset, step := uint64(0), min(access.Align(), 8); offset < size; offset += step {
		for step > size-offset {
			step /= 2
		}
		pieces = append(pieces, lower.Piece{Type: dag.Int(8 * int(step)), Offset: offset})
		values = append(values, g.Load(dag.Int(8*int(step)), access.AtOffset(offset), g.Offset(address, int64(offset))))
	}
	return pieces, values
}
