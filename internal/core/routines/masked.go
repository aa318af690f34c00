package routines

import (
	"fmt"
	"strings"

	"minillc/internal/core/ir"
)

// forMasked writes a masked access out lane by lane. A lane whose mask is a constant needs no branch.
func forMasked(name string, call *ir.Value, layout *ir.Layout) (*ir.Func, error) {
	loads := call.Type.Kind != ir.VoidType
	addressArg := choose(loads, 0, 1)
	address, mask, data := call.Args[addressArg].Type, call.Args[addressArg+1], call.Args[choose(loads, 2, 0)].Type
	if data.Kind != ir.VectorType {
		return nil, unsupported("llvm."+name, data)
	}
	scattered, packed := address.Kind == ir.VectorType, name == "masked.expandload" || name == "masked.compressstore"
	stride, align := layout.Size(data.Elem), argumentAlign(call, addressArg)
	if !scattered && !packed {
		// A vector's elements lie in memory with no padding.
		if layout.Bits(data.Elem)%8 != 0 {
			return nil, unsupported("llvm."+name, data)
		}
		stride = layout.StoreSize(data.Elem)
	}
	if !scattered {
		align = offsetAlign(align, stride)
	}

	pointer, access := address.Scalar(), choose(loads, "load", "store")
	var body strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&body, format+"\n", args...) }
	result, offset := "%data", "0"
	for i := range data.Len {
		lane := mask
		if mask.Op == ir.ConstAggregate {
			lane = mask.Args[i]
		}
		if lane.Op == ir.ConstZero || lane.Op == ir.ConstInt && lane.Bits == 0 {
			continue
		}
		line("%%on%d = extractelement %s %%mask, i32 %[1]d", i, mask.Type)
		line("%%given%d = extractelement %s %%data, i32 %[1]d", i, data)
		switch {
		case scattered:
			line("%%at%d = extractelement %s %%address, i32 %[1]d", i, address)
		case packed:
			line("%%at%d = getelementptr i8, %s %%address, i32 %s", i, pointer, offset)
			line("%%used%d = select i1 %%on%[1]d, i32 %d, i32 0", i, stride)
			line("%%offset%d = add i32 %s, %%used%[1]d", i, offset)
			offset = fmt.Sprintf("%%offset%d", i)
		default:
			line("%%at%d = getelementptr i8, %s %%address, i32 %d", i, pointer, i*stride)
		}
		callee := fmt.Sprintf("@lane.%s%s(%s %%at%d, i1 %%on%[4]d, %s %%given%[4]d)",
			access, choose(lane.Op == ir.ConstInt, "", ".if"), pointer, i, data.Elem)
		if !loads {
			line("call void %s", callee)
			continue
		}
		line("%%loaded%d = call %s %s", i, data.Elem, callee)
		line("%%result%d = insertelement %s %s, %s %%loaded%[1]d, i32 %[1]d", i, data, result, data.Elem)
		result = fmt.Sprintf("%%result%d", i)
	}
	return instantiate("masked."+access, vars{
		"A": address, "M": mask.Type, "V": data, "P": pointer, "T": data.Elem,
		"align": align, "lanes": body.String(), "result": result,
	})
}
