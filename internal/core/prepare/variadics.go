package prepare

import (
	"slices"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

const pointerBytes = 8

// ExpandVariadics removes the dots. The caller puts those arguments in a buffer on its stack, and passes
// a flat pointer to it as one more argument. A va_list is that pointer, which moves on as they are read.
func ExpandVariadics(module *ir.Module, layout *ir.Layout) (err error) {
	defer ir.CatchError(&err)
	x := variadics{editor: editor{module: module, layout: layout}, flat: module.Types.Pointer(0)}
	for _, global := range module.Globals {
		fn := global.Func
		if fn != nil && fn.Intrinsic != "" {
			continue
		}
		isVariadic := global.Type.Variadic
		if isVariadic {
			global.Type = x.withPointer(global.Type)
		}
		if fn != nil && (isVariadic || slices.ContainsFunc(fn.Blocks, hasVariadicWork)) {
			x.function(fn, isVariadic)
		}
	}
	return nil
}

type variadics struct {
	editor
	flat *ir.Type
	// Of the function in hand: its added parameter, and the buffers for its calls.
	rest    *ir.Value
	buffers []*ir.Value
}

func hasVariadicWork(block *ir.Block) bool {
	return slices.ContainsFunc(block.Instrs, func(v *ir.Value) bool {
		return v.Op == ir.VAArg || v.Op == ir.Call && (isVariadicCall(v) || intrinsic.KindOf(v) == intrinsic.Variadic)
	})
}

func isVariadicCall(call *ir.Value) bool {
	callee := call.CalledFunc()
	return call.Elem.Variadic && (callee == nil || callee.Intrinsic == "")
}

func (x *variadics) withPointer(function *ir.Type) *ir.Type {
	return x.module.Types.Func(function.Elem, append(slices.Clone(function.Fields), x.flat), false)
}

func (x *variadics) refuse(message string) { panic(x.module.Source.Errorf(x.pos, "%s", message)) }

func (x *variadics) function(fn *ir.Func, isVariadic bool) {
	x.rest, x.buffers, x.pos = nil, nil, fn.Pos
	if isVariadic && fn.Kernel {
		x.refuse("a variadic kernel is not supported")
	}
	if isVariadic {
		x.rest = &ir.Value{Op: ir.Param, Type: x.flat, Name: "varargs", Pos: fn.Pos}
		fn.Params, fn.ParamAttrs = append(slices.Clip(fn.Params), x.rest), append(slices.Clip(fn.ParamAttrs), ir.ParamAttrs{})
	}
	for _, block := range fn.Blocks {
		for _, v := range block.Instrs {
			x.instruction(v)
		}
		block.Instrs = x.take()
	}
	if x.buffers != nil {
		fn.Blocks[0].Instrs = append(x.buffers, fn.Blocks[0].Instrs...)
	}
	renumber(fn)
}

func (x *variadics) instruction(v *ir.Value) {
	x.pos = v.Pos
	switch {
	case v.Op == ir.VAArg:
		x.nextArgument(v)
	case intrinsic.KindOf(v) == intrinsic.Variadic:
		x.manageList(v)
		return
	case v.Op == ir.Call && isVariadicCall(v):
		x.call(v)
	}
	x.out = append(x.out, v)
}

func (x *variadics) manageList(call *ir.Value) {
	switch call.CalledFunc().Intrinsic {
	case "va_start":
		if x.rest == nil {
			x.refuse("llvm.va_start needs a variadic function")
		}
		x.store(x.rest, call.Args[0], pointerBytes)
	case "va_copy":
		x.store(x.load(x.flat, call.Args[1], pointerBytes), call.Args[0], pointerBytes)
	}
}

func (x *variadics) slotAlign(t *ir.Type) uint64 {
	if x.layout.VariadicAlign != 0 {
		return x.layout.VariadicAlign
	}
	return x.layout.Align(t)
}

// nextArgument moves the list past one argument, and turns va_arg into the load of it.
func (x *variadics) nextArgument(v *ir.Value) {
	list, align := v.Args[0], x.slotAlign(v.Type)
	last := x.offset(x.load(x.flat, list, pointerBytes), int64(align-1))
	address := x.emit(ir.PtrToInt, x.module.Types.Int(64), last)
	address = x.emit(ir.And, address.Type, address, x.constant(64, -int64(align)))
	slot := x.emit(ir.IntToPtr, x.flat, address)
	x.store(x.offset(slot, int64(x.layout.Size(v.Type))), list, pointerBytes)
	v.Op, v.Args, v.Align = ir.Load, []*ir.Value{slot}, align
}

func (x *variadics) call(v *ir.Value) {
	if v.Flags&ir.MustTail != 0 {
		x.refuse("musttail on a variadic call is not supported")
	}
	named := len(v.Elem.Fields)
	buffer := &ir.Value{
		Op: ir.Alloca, Type: x.module.Types.Pointer(x.layout.StackSpace), Pos: v.Pos, Name: v.Name + ".varargs",
		Align: 4,
	}
	x.buffers = append(x.buffers, buffer)
	size := uint64(0)
	for i, arg := range v.CallArgs()[named:] {
		if attrs := v.ArgAttrs(named + i); attrs.Flags&(ir.ByVal|ir.ByRef) != 0 {
			arg = x.load(attrs.Type, arg, max(attrs.Align, 1))
		}
		align := x.slotAlign(arg.Type)
		size, buffer.Align = ir.AlignUp(size, align), max(buffer.Align, align)
		x.store(arg, x.offset(buffer, int64(size)), align)
		size += x.layout.Size(arg.Type)
	}
	buffer.Elem = x.module.Types.Array(max(size, 1), x.module.Types.Int(8))
	pointer := buffer
	if buffer.Type != x.flat {
		pointer = x.emit(ir.AddrSpaceCast, x.flat, buffer)
	}
	v.Args = append(slices.Clone(v.Args[:named]), pointer, v.Callee())
	v.Elem = x.withPointer(v.Elem)
	v.Flags &^= ir.Tail // the callee now reads this frame
	if attrs := v.Details().ArgAttrs; attrs != nil {
		v.More.ArgAttrs = append(slices.Clone(attrs[:named]), ir.ParamAttrs{})
	}
}
