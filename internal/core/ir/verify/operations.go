package verify

import (
	"minillc/internal/core/ir"
)

func isInt(t *ir.Type) bool     { return t.Scalar().Kind == ir.IntType }
func isFloat(t *ir.Type) bool   { return t.Scalar().IsFloat() }
func isPointer(t *ir.Type) bool { return t.Scalar().Kind == ir.PointerType }

// sameShape reports whether two types that are no aggregates are both scalars, or vectors of one length.
func sameShape(a, b *ir.Type) bool { return a.Len == b.Len }

func (c *verifier) expectType(v *ir.Value, t *ir.Type, role string) {
	if v.Type != t {
		c.fail("%s has type '%s', but '%s' is expected", role, v.Type, t)
	}
}

// needs fails unless an operand of v, which has type t, is what it should be.
func (c *verifier) needs(ok bool, v *ir.Value, what string, t *ir.Type) {
	if !ok {
		c.fail("%s needs %s, not '%s'", v.Op, what, t)
	}
}

// operation checks the types of an instruction or a constant expression.
func (c *verifier) operation(v *ir.Value) {
	var first *ir.Type
	if len(v.Args) > 0 {
		first = v.Args[0].Type
	}
	switch v.Op {
	case ir.FNeg:
		c.needs(isFloat(first), v, "a floating-point operand", first)
	case ir.FAdd, ir.FSub, ir.FMul, ir.FDiv, ir.FRem, ir.FCmp:
		c.needs(isFloat(first), v, "floating-point operands", first)
		c.expectType(v.Args[1], first, "the second operand")
	case ir.ICmp:
		c.needs(isInt(first) || isPointer(first), v, "integers or pointers", first)
		c.expectType(v.Args[1], first, "the second operand")
	case ir.Select:
		isBool := isInt(first) && first.Scalar().Bits == 1
		fits := first.Kind != ir.VectorType || v.Type.Kind == ir.VectorType && sameShape(first, v.Type)
		c.needs(isBool && fits, v, "an i1, or one for each element, as its condition", first)
		c.expectType(v.Args[2], v.Type, "the third operand")
	case ir.Phi:
		for _, arg := range v.Args {
			c.expectType(arg, v.Type, "an incoming value")
		}
	case ir.Call:
		c.call(v)
	case ir.ExtractElement, ir.InsertElement, ir.ShuffleVector:
		c.needs(first.Kind == ir.VectorType, v, "a vector", first)
		c.vectorOperation(v, first)
	case ir.InsertValue:
		member := first.At(v.More.Indices)
		if member == nil {
			c.fail("these indices name no member of '%s'", first)
		}
		c.expectType(v.Args[1], member, "the inserted value")
	case ir.Alloca:
		c.sized(v.Elem)
		c.needs(first == nil || first.Kind == ir.IntType, v, "an integer count", first)
	case ir.GetElementPtr:
		c.elementPointer(v)
	case ir.Load, ir.Store, ir.CmpXchg, ir.AtomicRMW:
		c.access(v)
	case ir.VAArg:
		c.needs(first.Kind == ir.PointerType, v, "a pointer", first)
	case ir.Fence:
		if v.Ordering < ir.Acquire {
			c.fail("fence cannot be %s", v.Ordering)
		}
	case ir.Ret:
		if result := c.function.Type.Elem; first != nil {
			c.expectType(v.Args[0], result, "the returned value")
		} else if result.Kind != ir.VoidType {
			c.fail("this function must return a value of type '%s'", result)
		}
	case ir.CondBr:
		c.expectType(v.Args[0], c.types.Int(1), "the condition")
	case ir.Switch:
		c.needs(first.Kind == ir.IntType, v, "an integer", first)
		c.switchCases(v)
	default:
		if v.Op.IsBinary() {
			c.needs(isInt(first), v, "integer operands", first)
			c.expectType(v.Args[1], first, "the second operand")
		} else if v.Op.IsCast() && !castFits(v.Op, first, v.Type) {
			c.fail("%s cannot convert '%s' to '%s'", v.Op, first, v.Type)
		}
	}
	if v.Flags&ir.Fast != 0 && v.Op != ir.FCmp && !holdsFloats(v.Type) {
		c.fail("fast-math flags need a floating-point result, not '%s'", v.Type)
	}
	c.alignment(v.Align)
}

func holdsFloats(t *ir.Type) bool {
	for t.IsAggregate() && t.Count() > 0 {
		t = t.Member(0)
	}
	return isFloat(t)
}

func castFits(op ir.Op, from, to *ir.Type) bool {
	if from.IsAggregate() || to.IsAggregate() {
		return false
	}
	fromBits, toBits := uint64(from.Scalar().Bits), uint64(to.Scalar().Bits)
	if op == ir.BitCast {
		fromLen, toLen := max(from.Len, 1), max(to.Len, 1)
		if isPointer(from) || isPointer(to) {
			return from.Scalar() == to.Scalar() && fromLen == toLen
		}
		return fromBits*fromLen == toBits*toLen
	}
	if !sameShape(from, to) {
		return false
	}
	switch op {
	case ir.Trunc:
		return isInt(from) && isInt(to) && fromBits > toBits
	case ir.ZExt, ir.SExt:
		return isInt(from) && isInt(to) && fromBits < toBits
	case ir.FPTrunc:
		return isFloat(from) && isFloat(to) && fromBits > toBits
	case ir.FPExt:
		return isFloat(from) && isFloat(to) && fromBits < toBits
	case ir.FPToUI, ir.FPToSI:
		return isFloat(from) && isInt(to)
	case ir.UIToFP, ir.SIToFP:
		return isInt(from) && isFloat(to)
	case ir.PtrToInt:
		return isPointer(from) && isInt(to)
	case ir.IntToPtr:
		return isInt(from) && isPointer(to)
	}
	return isPointer(from) && isPointer(to) && from != to
}

func (c *verifier) vectorOperation(v *ir.Value, vector *ir.Type) {
	if v.Op == ir.ShuffleVector {
		c.expectType(v.Args[1], vector, "the second operand")
		for _, index := range v.More.Indices {
			if int64(index) >= int64(2*vector.Len) {
				c.fail("mask element %d is beyond two vectors of type '%s'", index, vector)
			}
		}
		return
	}
	if v.Op == ir.InsertElement {
		c.expectType(v.Args[1], vector.Elem, "the inserted element")
	}
	index := v.Args[len(v.Args)-1].Type
	c.needs(index.Kind == ir.IntType, v, "an integer index", index)
}

func (c *verifier) elementPointer(v *ir.Value) {
	c.needs(isPointer(v.Args[0].Type), v, "a pointer", v.Args[0].Type)
	t := v.Elem
	if t.Kind == ir.IntType || t.IsFloat() {
		c.valueType(t) // the same check, without a look-up
	} else {
		c.sized(t)
	}
	for i, index := range v.Args[1:] {
		c.needs(isInt(index.Type), v, "integer indices", index.Type)
		if index.Type.Kind == ir.VectorType && !sameShape(index.Type, v.Type) {
			c.fail("the vectors of getelementptr must have one length")
		}
		switch {
		case i == 0:
		case t.Kind == ir.StructType:
			field, ok := fieldIndex(index)
			if !ok || field >= t.Count() {
				c.fail("an index into '%s' must be an i32 constant below %d", t, t.Count())
			}
			t = t.Fields[field]
		case t.Kind == ir.ArrayType || t.Kind == ir.VectorType:
			t = t.Elem
		default:
			c.fail("getelementptr cannot index into '%s'", t)
		}
	}
}

// fieldIndex returns the value of an i32 constant, or of a vector that repeats one.
func fieldIndex(index *ir.Value) (field uint64, ok bool) {
	if index.Op == ir.ConstAggregate {
		for _, element := range index.Args {
			if !sameValue(element, index.Args[0]) {
				return 0, false
			}
		}
		index = index.Args[0]
	}
	return index.Bits, (index.Op == ir.ConstInt || index.Op == ir.ConstZero) && index.Type.Scalar().Bits == 32
}

func (c *verifier) access(v *ir.Value) {
	pointer, data := v.Args[0].Type, v.Type
	switch v.Op {
	case ir.Store:
		pointer, data = v.Args[1].Type, v.Args[0].Type
	case ir.CmpXchg:
		data = v.Args[1].Type
	}
	c.needs(pointer.Kind == ir.PointerType, v, "a pointer", pointer)
	ordering := v.Ordering
	allowed := ordering >= ir.Monotonic
	switch v.Op {
	case ir.Load:
		allowed = ordering != ir.Release && ordering != ir.AcqRel
	case ir.Store:
		allowed = ordering != ir.Acquire && ordering != ir.AcqRel
	case ir.CmpXchg:
		c.needs(data.Kind == ir.IntType || data.Kind == ir.PointerType, v, "integers or pointers", data)
		c.expectType(v.Args[2], data, "the new value")
		if failure := v.FailureOrdering; failure < ir.Monotonic || failure == ir.Release || failure == ir.AcqRel {
			c.fail("cmpxchg cannot be %s on failure", failure)
		}
	case ir.AtomicRMW:
		fits := data.Kind == ir.IntType || v.RMW == ir.RMWXchg && isScalar(data)
		if v.RMW.IsFloat() {
			fits = isFloat(data)
		}
		if !fits {
			c.fail("atomicrmw %s cannot work on '%s'", v.RMW, data)
		}
	}
	if !allowed {
		c.fail("%s cannot be %s", v.Op, ordering)
	}
	if ordering != ir.NotAtomic && !isPointer(data) {
		width := uint64(data.Scalar().Bits) * max(data.Len, 1)
		if width < 8 || width&(width-1) != 0 {
			c.fail("an atomic %s needs a power of two of bytes, not '%s'", v.Op, data)
		}
	}
}

func (c *verifier) switchCases(v *ir.Value) {
	type caseKey struct {
		bits uint64
		wide string
	}
	seen := make(map[caseKey]bool, len(v.Args))
	for _, value := range v.Args[1:] {
		c.expectType(value, v.Args[0].Type, "a case")
		if value.Op != ir.ConstInt {
			c.fail("a case of switch must be an integer constant")
		}
		key := caseKey{bits: value.Bits}
		if wide := value.Details().Big; wide != nil {
			key.wide = string(wide.Bytes())
		}
		if seen[key] {
			c.fail("switch has two cases for one value")
		}
		seen[key] = true
	}
}
