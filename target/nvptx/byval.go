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

func findPointerUses(fn *ir.Func) []pointerUse {
	uses := make([]pointerUse, len(fn.Params))
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			for i, arg := range instr.Args {
				if arg.Type.Kind != ir.PointerType {
					continue
				}
				// Unreachable code may hold a cycle, and a pointer that far down counts as escaping anyway.
				const maxSteps = 64
				steps := 0
				for ; steps < maxSteps && (arg.Op == ir.GetElementPtr || arg.Op == ir.BitCast); steps++ {
					arg = arg.Args[0]
				}
				if arg.Op == ir.Param && steps == maxSteps {
					uses[arg.ID] = escapes
				} else if arg.Op == ir.Param {
					uses[arg.ID] = max(uses[arg.ID], useOf(instr, i))
				}
			}
		}
	}
	return uses
}

// useOf says what an instruction does with the pointer that is its operand i.
func useOf(instr *ir.Value, i int) pointerUse {
	switch {
	case instr.Op == ir.Load && instr.Ordering == ir.NotAtomic, instr.Op == ir.BitCast && instr.Type.Kind == ir.PointerType:
		return readAtConstants
	case instr.Op == ir.GetElementPtr && instr.Type.Kind == ir.PointerType:
		if slices.ContainsFunc(instr.Args[1:], func(index *ir.Value) bool { return index.Op != ir.ConstInt }) {
			return readAnywhere
		}
		return readAtConstants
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
		pieces, values := loadBytes(g, mem.NewAccess(paramSpace, s.align), address, f.layout.Size(fn.ParamAttrs[index].Type))
		for i, piece := range pieces {
			g.Store(mem.NewAccess(space, s.align).AtOffset(piece.Offset), g.Offset(local, int64(piece.Offset)), values[i])
		}
		return local
	}
	return address
}

// loadBytes reads an object, padding and all, in the widest pieces that its alignment allows.
func loadBytes(g *dag.Graph, access mem.Access, address dag.Value, size uint64) (pieces []lower.Piece, values []dag.Value) {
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
