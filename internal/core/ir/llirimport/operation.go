package llirimport

import (
	"fmt"
	"math"
	"reflect"
	"strings"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
)

// kindName gives the keyword of an instruction or a constant from its Go type: "fadd" for InstFAdd and ExprFAdd.
func kindName(from any) string {
	name := reflect.Indirect(reflect.ValueOf(from)).Type().Name()
	for _, prefix := range [...]string{"Inst", "Expr", "Term"} {
		name = strings.TrimPrefix(name, prefix)
	}
	if name == "VAArg" {
		return "va_arg"
	}
	return strings.ToLower(name)
}

// operation fills v in from an instruction or a constant expression. llir has a hundred structs for
// these, but all list their operands in the order of the text and name like fields
// alike, so one walk over the fields reads any.
func (im *importer) operation(v *ir.Value, from any) {
	name := kindName(from)
	v.Op = ir.OpNamed(name)
	if name == "condbr" {
		v.Op = ir.CondBr
	}
	if v.Op == ir.Invalid {
		im.fail("%s is not supported", name)
	}
	fields := reflect.ValueOf(from).Elem()
	for i := range fields.NumField() {
		im.field(v, fields.Type().Field(i).Name, fields.Field(i).Interface())
	}
	switch from := from.(type) {
	case *llir.InstCall:
		im.call(v, from)
	case *llir.InstAlloca:
		v.Type = im.pointer(addrSpace(from.AddrSpace, from.Typ))
	case *llir.InstLoad:
		v.Type, v.Elem = v.Elem, nil
	}
}

// field takes in one field of an operation, if it has something that the model keeps.
func (im *importer) field(v *ir.Value, name string, field any) {
	operand, _ := field.(value.Value)
	switch name {
	case "LocalIdent":
		v.Name = field.(llir.LocalIdent).LocalName
	case "X", "Y", "From", "Src", "Dst", "Ptr", "Cmp", "New", "Cond", "ValueTrue", "ValueFalse", "Elem", "Index",
		"NElems", "ArgList":
		if optional := v.Op == ir.Ret || v.Op == ir.Alloca; operand != nil || !optional {
			v.Args = append(v.Args, im.value(operand))
		}
	case "Target", "TargetTrue", "TargetFalse", "TargetDefault":
		v.Blocks = append(v.Blocks, im.block(operand))
	case "Incs":
		for _, incoming := range field.([]*llir.Incoming) {
			v.Args, v.Blocks = append(v.Args, im.value(incoming.X)), append(v.Blocks, im.block(incoming.Pred))
		}
	case "Typ":
		if t, ok := field.(types.Type); ok && v.Op == ir.Phi && len(v.Args) == 0 {
			v.Type = im.typ(t)
		}
	case "Cases":
		for _, c := range field.([]*llir.Case) {
			v.Args, v.Blocks = append(v.Args, im.value(c.X)), append(v.Blocks, im.block(c.Target))
		}
	case "Indices":
		im.indices(v, field)
	case "Mask":
		mask, ok := im.value(operand), false
		if mask.IsConstant() {
			v.EditDetails().Indices, ok = ir.ShuffleMask(mask)
		}
		if !ok {
			im.fail("the mask of shufflevector must be a constant vector of i32")
		}
	case "To", "ArgType":
		v.Type = im.typ(field.(types.Type))
	case "ElemType":
		v.Elem = im.typ(field.(types.Type))
	default:
		im.property(v, name, field)
	}
}

func (im *importer) property(v *ir.Value, name string, field any) {
	switch field := field.(type) {
	case bool:
		if field && (name == "InAlloca" || name == "SwiftError") {
			im.fail("%s is not supported", strings.ToLower(name))
		} else if field {
			v.Flags |= ir.FlagNamed(strings.ToLower(name))
		}
	case []enum.OverflowFlag:
		v.Flags |= flags(field)
	case []enum.FastMathFlag:
		v.Flags |= flags(field)
	case enum.IPred:
		v.Pred = named(im, field, ir.EQ, ir.SLE)
	case enum.FPred:
		v.Pred = named(im, field, ir.FFalse, ir.FTrue)
	case enum.AtomicOp:
		v.RMW = named(im, field, ir.RMWXchg, ir.RMWUSubSat)
	case enum.AtomicOrdering:
		if name == "FailureOrdering" {
			v.FailureOrdering = named(im, field, ir.Unordered, ir.SeqCst)
		} else if field != enum.AtomicOrderingNone {
			v.Ordering = named(im, field, ir.Unordered, ir.SeqCst)
		}
	case llir.Align:
		v.Align = uint64(field)
	case string:
		if name == "SyncScope" && field != "" {
			v.EditDetails().Scope = field
		}
	}
}

func flags[F fmt.Stringer](list []F) (all ir.Flags) {
	for _, flag := range list {
		all |= ir.FlagNamed(flag.String())
	}
	return all
}

// named returns the enumerator from first to last that has the same keyword as llir's.
func named[E ir.Enum](im *importer, from fmt.Stringer, first, last E) E {
	e, ok := ir.EnumNamed(from.String(), first, last)
	if !ok {
		im.fail("'%s' is not valid here", from)
	}
	return e
}

func (im *importer) block(from value.Value) *ir.Block {
	b := im.blocks[from]
	if b == nil {
		im.fail("a branch or phi names a block that is not in this function")
	}
	return b
}

func (im *importer) indices(v *ir.Value, list any) {
	switch list := list.(type) {
	case []value.Value:
		for _, index := range list {
			v.Args = append(v.Args, im.value(index))
		}
	case []constant.Constant:
		for _, index := range list {
			v.Args = append(v.Args, im.value(index))
		}
	case []uint64:
		details := v.EditDetails()
		for _, index := range list {
			details.Indices = append(details.Indices, int32(min(index, math.MaxInt32)))
		}
	}
}

func (im *importer) call(v *ir.Value, from *llir.InstCall) {
	details := &ir.Details{
		CallConv: callConv(from.CallingConv),
		RetAttrs: paramAttrs(im, from.ReturnAttrs, nil),
		Attrs:    functionAttrs(from.FuncAttrs),
	}
	for i, arg := range from.Args {
		if with, ok := arg.(*llir.Arg); ok {
			if details.ArgAttrs == nil {
				details.ArgAttrs = make([]ir.ParamAttrs, len(from.Args))
			}
			arg, details.ArgAttrs[i] = with.Value, paramAttrs(im, with.Attrs, with.Value)
		}
		v.Args = append(v.Args, im.value(arg))
	}
	var callee *ir.Value
	if asm, ok := from.Callee.(*llir.InlineAsm); ok {
		callee = plain(ir.InlineAsm, im.types.Pointer(0))
		callee.EditDetails().Asm = &ir.Asm{Text: asm.Asm, Constraints: asm.Constraint, SideEffect: asm.SideEffect}
	} else {
		callee = im.value(from.Callee)
	}
	v.Args, v.More, v.Elem = append(v.Args, callee), details, im.calleeType(from.Callee)
	switch from.Tail {
	case enum.TailTail:
		v.Flags |= ir.Tail
	case enum.TailMustTail:
		v.Flags |= ir.Tail | ir.MustTail
	}
	for _, bundle := range from.OperandBundles {
		var operands []*ir.Value
		for _, input := range bundle.Inputs {
			operands = append(operands, im.value(input))
		}
		im.check(upgrade.Bundle(v, bundle.Tag, operands))
	}
}

// calleeType is the one place where a typed pointer's pointee matters, since llir's calls do not state their type.
func (im *importer) calleeType(callee value.Value) *ir.Type {
	if f, ok := callee.(*llir.Func); ok {
		return im.constants[f].Global.Type
	}
	t := im.statedType(callee)
	if pointer, ok := t.(*types.PointerType); ok {
		t = pointer.ElemType
	}
	function := im.typ(t)
	if function.Kind != ir.FuncType {
		im.fail("'%s' is called, but does not point to a function", callee.Ident())
	}
	return function
}
