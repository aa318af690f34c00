package verify

import (
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/intrinsic"
)

func (c *verifier) call(v *ir.Value) {
	args, params := v.CallArgs(), v.Elem.Fields
	if len(args) < len(params) || len(args) > len(params) && !v.Elem.Variadic {
		c.fail("this call has %d arguments, but its type is '%s'", len(args), v.Elem)
	}
	for i, t := range params {
		c.expectType(args[i], t, "an argument")
	}
	for i, attrs := range v.Details().ArgAttrs {
		c.paramAttrs(attrs, args[i].Type)
	}
	c.paramAttrs(v.Details().RetAttrs, v.Type)
	for _, used := range v.Details().ExplicitUses {
		if !used.IsConstant() {
			c.fail(`the operands of an "ExplicitUse" bundle must be constants`)
		}
		c.valueType(used.Type)
		c.constant(used, 0)
	}
	c.callDemands(v)
	callee := v.Callee()
	c.needs(callee.Type.Kind == ir.PointerType, v, "a pointer to call", callee.Type)
	if callee.Op == ir.InlineAsm {
		c.inlineAsm(callee.More.Asm, v.Elem)
	} else if f := v.CalledFunc(); f != nil && f.Intrinsic != "" {
		c.intrinsicCall(f, v)
	}
}

func (c *verifier) paramAttrs(attrs ir.ParamAttrs, t *ir.Type) {
	if attrs.Flags&(ir.ByVal|ir.ByRef|ir.StructRet) != 0 {
		if t.Kind != ir.PointerType || attrs.Type == nil {
			c.fail("byval, byref and sret need a pointer, not '%s'", t)
		}
		c.sized(attrs.Type)
	}
	if extension := attrs.Flags & (ir.SignExt | ir.ZeroExt); extension == ir.SignExt|ir.ZeroExt {
		c.fail("a value cannot be both signext and zeroext")
	} else if extension != 0 && !isInt(t) {
		c.fail("%s needs an integer, not '%s'", extension, t)
	}
	if attrs.Range != nil && (!isInt(t) || t.Scalar().Bits > 64 || (attrs.Range.Low|attrs.Range.High)>>t.Scalar().Bits != 0) {
		c.fail("this range does not fit type '%s'", t)
	}
	c.alignment(attrs.Align)
	c.alignment(attrs.StackAlign)
}

// inlineAsm checks that the constraints account for the call's result and arguments.
func (c *verifier) inlineAsm(asm *ir.Asm, function *ir.Type) {
	outputs, inputs := 0, 0
	for constraint := range strings.SplitSeq(asm.Constraints, ",") {
		switch {
		case constraint == "" || constraint[0] == '~':
		case constraint[0] == '=' && !strings.HasPrefix(constraint, "=*"):
			outputs++
		default:
			inputs++
		}
	}
	results := 1
	if result := function.Elem; result.Kind == ir.VoidType || result.Kind == ir.StructType {
		results = len(result.Fields)
	}
	if outputs != results || inputs != len(function.Fields) || outputs < 2 && function.Elem.Kind == ir.StructType {
		c.fail("the constraints %q do not fit the type '%s'", asm.Constraints, function)
	}
}

func (c *verifier) intrinsicCall(f *ir.Func, call *ir.Value) {
	immediates, checked := c.immediates[f]
	if !checked {
		if signature := intrinsic.Of(f).Signature; signature != "" {
			if err := signature.CheckCall(call); err != nil {
				c.fail("%v", err)
			}
			immediates = signature.Immediates()
		}
		c.immediates[f] = immediates
	}
	if f.Type != call.Elem || int(f.Index) >= len(c.module.Globals) || c.module.Globals[f.Index] != f.Global {
		c.fail("this old form of llvm.%s has an invalid operand", f.Intrinsic)
	}
	if err := immediates.Check(call); err != nil {
		c.fail("%v", err)
	}
	if rule := brokenRule(f.Intrinsic, call); rule != "" {
		c.fail("llvm.%s needs %s", f.Intrinsic, rule)
	}
}

// brokenRule returns what a call lacks beyond its signature, or "".
func brokenRule(stem string, call *ir.Value) string {
	width, args := uint64(call.Type.Scalar().Bits), call.Args
	switch stem {
	case "bswap":
		if width%16 != 0 {
			return "an even number of bytes"
		}
	case "scmp", "ucmp":
		if width < 2 {
			return "a result of at least 2 bits"
		}
	case "smul.fix", "smul.fix.sat", "sdiv.fix", "sdiv.fix.sat":
		if args[2].Bits >= width {
			return "a scale below its width"
		}
	case "umul.fix", "umul.fix.sat", "udiv.fix", "udiv.fix.sat":
		if args[2].Bits > width {
			return "a scale of at most its width"
		}
	case "ptr.annotation": // its other operands differ between versions
		if args[0].Type != call.Type || len(call.CallArgs()) == 0 {
			return "a first operand of its result's type"
		}
	case "is.fpclass":
		if args[1].Bits > 0x3ff {
			return "a mask of 10 bits"
		}
	case "vector.extract":
		return subvectorRule(args[0].Type, call.Type, args[1].Bits)
	case "vector.insert":
		return subvectorRule(call.Type, args[1].Type, args[2].Bits)
	}
	return ""
}

func subvectorRule(whole, part *ir.Type, index uint64) string {
	if whole.Elem != part.Elem || index%part.Len != 0 || index >= whole.Len || index+part.Len > whole.Len {
		return "a subvector that lies inside the vector, at a multiple of its own length"
	}
	return ""
}
