package upgrade

import (
	"strconv"

	"minillc/internal/core/ir"
)

// emit appends an instruction. A nil type is inferred from the operands.
func (u *upgrader) emit(op ir.Op, t *ir.Type, args ...*ir.Value) *ir.Value {
	v := &ir.Value{Op: op, Type: t, Args: args, Pos: u.call.Pos, Name: u.call.Name + ".step" + strconv.Itoa(len(u.out))}
	if t == nil {
		v.Type = u.types.Infer(v)
	}
	u.out = append(u.out, v)
	return v
}

// emitCall appends a call to an intrinsic, with the flags of the call that it replaces.
func (u *upgrader) emitCall(stem string, result *ir.Type, args ...*ir.Value) *ir.Value {
	params := make([]*ir.Type, len(args))
	for i, arg := range args {
		params[i] = arg.Type
	}
	callee := u.declare(stem, "llvm."+stem, u.types.Func(result, params, false))
	v := u.emit(ir.Call, result, append(args[:len(args):len(args)], callee.Address)...)
	v.Elem, v.Flags = callee.Type, u.call.Flags
	if old := u.call.Details(); old.FPMath != 0 {
		v.EditDetails().FPMath = old.FPMath
	}
	return v
}

// resize appends a truncation or zero extension, if v is not of type t already.
func (u *upgrader) resize(v *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case v.Type.Bits > t.Bits:
		return u.emit(ir.Trunc, t, v)
	case v.Type.Bits < t.Bits:
		return u.emit(ir.ZExt, t, v)
	}
	return v
}

func (u *upgrader) constant(width uint32, bits uint64) *ir.Value {
	return &ir.Value{Op: ir.ConstInt, ID: ir.NoID, Type: u.types.Int(width), Bits: bits}
}

// alignmentIn returns the alignment that an old intrinsic's operand gives, which may be 0.
func alignmentIn(operand *ir.Value) (align uint64, ok bool) {
	return operand.Bits, operand.Op == ir.ConstInt && operand.Bits&(operand.Bits-1) == 0
}

// setAlign gives one argument of a call the align attribute.
func setAlign(call *ir.Value, arg int, align uint64) {
	more := call.EditDetails()
	if more.ArgAttrs == nil {
		more.ArgAttrs = make([]ir.ParamAttrs, len(call.CallArgs()))
	}
	more.ArgAttrs[arg].Align = align
}
