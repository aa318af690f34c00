package llirimport

import (
	"fmt"
	"strconv"
	"strings"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"minillc/internal/core/ir"
)

func callConv(from enum.CallingConv) ir.CallConv {
	if from == enum.CallingConvNone || from == enum.CallingConvC {
		return ""
	}
	if name := from.String(); !strings.Contains(name, "(") { // one with no name prints as CallingConv(N)
		return ir.CallConv(name)
	}
	return ir.NumberedCallConv(strconv.Itoa(int(from)))
}

// paramAttrs converts the attributes of a parameter or an argument, or of a result, for which owner is nil.
func paramAttrs[A fmt.Stringer](im *importer, from []A, owner value.Value) (attrs ir.ParamAttrs) {
	typed := func(flag ir.ParamFlags, t types.Type) {
		if t == nil { // before LLVM 12, the pointee was meant
			t = im.statedType(owner).(*types.PointerType).ElemType
		}
		attrs.Flags, attrs.Type = attrs.Flags|flag, im.typ(t)
	}
	for _, attr := range from {
		switch attr := any(attr).(type) {
		case llir.Align:
			attrs.Align = uint64(attr)
		case llir.AlignStack:
			attrs.StackAlign = uint64(attr)
		case llir.Byval:
			typed(ir.ByVal, attr.Typ)
		case llir.ByRef:
			typed(ir.ByRef, attr.Typ)
		case llir.SRet:
			typed(ir.StructRet, attr.Typ)
		case llir.InAlloca, llir.Preallocated:
			im.fail("%s is not supported", attr)
		case fmt.Stringer:
			if attr == enum.ParamAttrSwiftError {
				im.fail("%s is not supported", attr)
			}
			attrs.Flags |= ir.ParamFlagNamed(attr.String())
		}
	}
	return attrs
}

func functionAttrs(from []llir.FuncAttribute) ir.Attrs {
	if len(from) == 0 {
		return nil
	}
	attrs := ir.Attrs{}
	for _, attr := range from {
		if group, ok := attr.(*llir.AttrGroupDef); ok {
			for _, member := range group.FuncAttrs {
				addFunctionAttr(attrs, member)
			}
		} else if _, isAlign := attr.(llir.Align); !isAlign {
			addFunctionAttr(attrs, attr)
		}
	}
	return attrs
}

func addFunctionAttr(attrs ir.Attrs, attr llir.FuncAttribute) {
	switch attr := attr.(type) {
	case llir.AttrString:
		attrs[string(attr)] = ""
	case llir.AttrPair:
		attrs[attr.Key] = attr.Value
	case llir.Align:
		attrs["align"] = strconv.FormatUint(uint64(attr), 10)
	default:
		key, arguments, _ := strings.Cut(attr.String(), "(")
		attrs[key] = strings.TrimSuffix(arguments, ")")
	}
}

// functionAlign finds a function's alignment, which llir's parser may leave among the attributes.
func functionAlign(from []llir.FuncAttribute) (align uint64, ok bool) {
	for _, attr := range from {
		if align, ok := attr.(llir.Align); ok {
			return uint64(align), true
		}
	}
	return 0, false
}
