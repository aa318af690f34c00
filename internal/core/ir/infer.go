package ir

// Infer returns the type of v's result as its operands imply it, or nil if they imply none.
// Casts, phis, loads and allocas state their type, so for them it is v.Type.
func (ts *Types) Infer(v *Value) *Type {
	switch v.Op {
	case ICmp, FCmp:
		return ts.shaped(v.Args[0].Type, ts.Int(1))
	case Select:
		return v.Args[1].Type
	case Call:
		return v.Elem.Elem
	case FNeg, Freeze, InsertElement, InsertValue:
		return v.Args[0].Type
	case ExtractElement, ShuffleVector:
		vector := v.Args[0].Type
		if vector.Kind != VectorType {
			return nil
		}
		if v.Op == ExtractElement {
			return vector.Elem
		}
		return ts.Vector(uint64(len(v.More.Indices)), vector.Elem)
	case ExtractValue:
		return v.Args[0].Type.At(v.More.Indices)
	case GetElementPtr:
		base := v.Args[0].Type
		for _, index := range v.Args[1:] {
			if index.Type.Kind == VectorType && base.Kind == PointerType {
				return ts.shaped(index.Type, base)
			}
		}
		return base
	case CmpXchg:
		return ts.Struct([]*Type{v.Args[1].Type, ts.Int(1)}, false)
	case AtomicRMW:
		return v.Args[1].Type
	}
	switch {
	case v.Op.IsBinary():
		return v.Args[0].Type
	case v.Op == Store || v.Op == Fence || v.Op.IsTerminator():
		return ts.Basic(VoidType)
	}
	return v.Type
}

// shaped returns scalar, as a vector of shape's length if shape is a vector.
func (ts *Types) shaped(shape, scalar *Type) *Type {
	if shape.Kind == VectorType {
		return ts.Vector(shape.Len, scalar)
	}
	return scalar
}

// Count returns how many members a vector, array or struct has.
func (t *Type) Count() uint64 {
	if t.Kind == StructType {
		return uint64(len(t.Fields))
	}
	return t.Len
}

// At returns the member of an aggregate that extractvalue's indices name, or nil if there is none.
func (t *Type) At(indices []int32) *Type {
	if len(indices) == 0 {
		return nil
	}
	for _, i := range indices {
		if !t.IsAggregate() || uint64(i) >= t.Count() {
			return nil
		}
		t = t.Member(int(i))
	}
	return t
}

// ShuffleMask returns the indices that shufflevector's mask operand holds, with -1 for poison.
// It fails unless the mask is a plain constant vector of i32.
func ShuffleMask(mask *Value) (indices []int32, ok bool) {
	if t := mask.Type; t.Kind != VectorType || t.Elem.Kind != IntType || t.Elem.Bits != 32 {
		return nil, false
	}
	indices = make([]int32, mask.Type.Len)
	for i := range indices {
		element := mask
		if mask.Op == ConstAggregate {
			element = mask.Args[i]
		}
		switch element.Op {
		case ConstUndef, ConstPoison:
			indices[i] = -1
		case ConstInt, ConstZero:
			indices[i] = int32(min(element.Bits, 1<<31-1))
		default:
			return nil, false
		}
	}
	return indices, true
}
