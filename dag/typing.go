package dag

// Accepts reports whether operand i of an operation that gives type t may have type from.
// The operation has count operands, of which the first has type first.
func (ops *Ops) Accepts(op Op, t Type, count, i int, first, from Type) bool {
	info := &ops.infos[op]
	switch {
	case info.Operands != nil:
		return from == info.Operands[i] && t == info.Type
	case info.Shape == Uniform:
		return from == t && worksOn(op, info, t)
	case info.Shape == Compare:
		return from == first && t == from.WithElem(I1) && from.IsFloat() == op.Is(OnFloats)
	case info.Shape == Choice && i == 0, op == CondBr:
		return from == I1 || from == t.WithElem(I1)
	case info.Shape == Choice, op == Phi:
		return from == t
	case info.Shape == Convert:
		return converts(op, from, t)
	}
	switch op {
	case FLdexp:
		return t.IsFloat() && from == [...]Type{t, t.WithElem(I32)}[i]
	case FClass:
		return first.IsFloat() && t == first.WithElem(I1) && (i == 0 || from == t.WithElem(I32))
	case Pair:
		return from == I32 && t == I64
	case BuildVector:
		return from == t.Elem() && t.Lanes() == count
	case Extract:
		return first.IsVector() && t == first.Elem() && (i == 0 || from == I32)
	case Insert:
		return t.IsVector() && from == [...]Type{t, t.Elem(), I32}[i]
	}
	return true
}

// worksOn reports whether a Uniform operation has a form for t.
func worksOn(op Op, info *OpInfo, t Type) bool {
	switch {
	case op == BSwap:
		return t.IsInt() && t.ElemBits()%16 == 0
	case op == Freeze, !op.IsShared():
		return !info.Canonical || t.IsFloat()
	}
	return t.IsFloat() == op.Is(OnFloats)
}

func converts(op Op, from, t Type) bool {
	if op == Bitcast {
		return from.Bits() == t.Bits()
	}
	if from.Lanes() != t.Lanes() {
		return false
	}
	switch op {
	case Trunc:
		return from.IsInt() && t.IsInt() && from.Bits() > t.Bits()
	case ZExt, SExt, AnyExt:
		return from.IsInt() && t.IsInt() && from.Bits() < t.Bits()
	case FPExt:
		return from.IsFloat() && t.IsFloat() && from.Bits() < t.Bits()
	case FPTrunc:
		return from.IsFloat() && t.IsFloat() && from.Bits() > t.Bits()
	case FPToSI, FPToUI:
		return from.IsFloat() && t.IsInt()
	case SIToFP, UIToFP:
		return from.IsInt() && t.IsFloat()
	case FrexpExp:
		return from.IsFloat() && t.Elem() == I32
	}
	return from == I64 && t == I32 // Hi
}

// HasMeaning reports whether an operation's result follows from its operands in a way that the
// rule checker knows: by Eval, by moving lanes, or by the operation's own Meaning.
func (ops *Ops) HasMeaning(op Op) bool {
	isExact := op.Is(Computes) && !op.Is(Approximates) && op != Insert
	return isExact || op == Undef || op == Freeze || ops.infos[op].Meaning != nil
}
