package obj

import (
	"math/big"
	"slices"

	"minillc/internal/core/ir"
)

// scalar is an unsigned number of width bits, added to the address of a global if there is one.
type scalar struct {
	bits   *big.Int // never changed
	width  uint
	global *ir.Global
	space  uint32 // in which the global's address is taken
}

// evaluator folds the constant expressions of one global. After an error it goes on with zeros.
type evaluator struct {
	Target
	source *ir.Source
	global *ir.Global
	err    error
}

func (e *evaluator) refuse(what string) {
	if e.err == nil {
		e.err = e.source.Errorf(e.global.Pos, "%s is not supported in the definition of @%s", what, e.global.Name)
	}
}

// elements returns the elements of a constant vector, or a scalar as the only element.
func (e *evaluator) elements(v *ir.Value) []scalar {
	zero := scalar{bits: new(big.Int), width: uint(e.Layout.Bits(v.Type.Scalar()))}
	result := slices.Repeat([]scalar{zero}, int(max(v.Type.Len, 1)))
	args := make([][]scalar, len(v.Args))
	for i, arg := range v.Args {
		if arg.Type.IsAggregate() {
			e.refuse(v.Op.String() + " of an aggregate")
			return result
		}
		args[i] = e.elements(arg)
	}
	switch v.Op {
	case ir.ConstZero, ir.ConstUndef, ir.ConstPoison:
	case ir.ConstInt, ir.ConstFloat:
		result[0].bits = v.Details().Big
		if result[0].bits == nil {
			result[0].bits = new(big.Int).SetUint64(v.Bits)
		}
	case ir.GlobalAddr:
		if fixed := v.Global.Absolute; fixed != nil && e.global.Kind != ir.AliasKind {
			result[0].bits = new(big.Int).SetUint64(fixed.Low)
		} else {
			result[0].global, result[0].space = v.Global, v.Global.AddrSpace
		}
	case ir.ConstAggregate:
		return slices.Concat(args...)
	case ir.BitCast:
		if len(args[0]) == len(result) {
			return args[0]
		}
		all := e.pack(args[0]).bits
		for i := range result {
			result[i].bits = wrap(new(big.Int).Rsh(all, uint(i)*zero.width), zero.width)
		}
	case ir.ExtractElement:
		if i, ok := e.index(args[1][0], len(args[0])); ok {
			result[0] = args[0][i]
		}
	case ir.InsertElement:
		if i, ok := e.index(args[2][0], len(result)); ok {
			copy(result, args[0])
			result[i] = args[1][0]
		}
	case ir.ShuffleVector:
		both := slices.Concat(args...)
		for i, from := range v.Details().Indices {
			if from >= 0 {
				result[i] = both[from]
			}
		}
	default:
		operands := make([]scalar, len(args))
		for i := range result {
			for j, arg := range args {
				operands[j] = arg[i%len(arg)] // a scalar operand serves every element
			}
			result[i] = e.apply(v, operands, zero.width)
			result[i].bits, result[i].width = wrap(result[i].bits, zero.width), zero.width
		}
	}
	return result
}

// number returns a scalar that must not depend on an address.
func (e *evaluator) number(s scalar) *big.Int {
	if s.global != nil {
		e.refuse("arithmetic on the address of @" + s.global.Name + ", other than adding a constant,")
	}
	return s.bits
}

// index reports whether s is below limit. Any other index gives poison.
func (e *evaluator) index(s scalar, limit int) (int, bool) {
	n := e.number(s)
	return int(n.Int64()), n.IsInt64() && n.Int64() < int64(limit)
}

// pack joins elements into one number, the first in the lowest bits.
func (e *evaluator) pack(elements []scalar) scalar {
	if len(elements) == 1 {
		return scalar{bits: e.number(elements[0]), width: elements[0].width}
	}
	low, high := e.pack(elements[:len(elements)/2]), e.pack(elements[len(elements)/2:])
	all := new(big.Int).Lsh(high.bits, low.width)
	return scalar{bits: all.Or(all, low.bits), width: low.width + high.width}
}

// apply computes one element of an expression, without reducing it to its width.
func (e *evaluator) apply(v *ir.Value, operands []scalar, width uint) scalar {
	x, y := operands[0], operands[len(operands)-1]
	switch v.Op {
	case ir.Trunc, ir.ZExt, ir.PtrToInt, ir.IntToPtr:
		if x.global != nil && width > x.width && x.width < uint(e.Layout.PointerWidth(x.space)) {
			e.number(x)
		}
	case ir.SExt:
		x.bits = signed(e.number(x), x.width)
	case ir.AddrSpaceCast:
		return e.cast(x, v.Args[0].Type.Scalar().AddrSpace, v.Type.Scalar().AddrSpace, width)
	case ir.GetElementPtr:
		x.bits = e.offsetBy(x.bits, v.Elem, operands[1:])
	case ir.Add:
		if x.global == nil {
			x, y = y, x
		}
		x.bits = new(big.Int).Add(x.bits, e.number(y))
	case ir.Sub:
		if x.global == y.global && x.space == y.space {
			x.global, y.global = nil, nil
		}
		x.bits = new(big.Int).Sub(x.bits, e.number(y))
	case ir.Mul:
		x.bits = new(big.Int).Mul(e.number(x), e.number(y))
	case ir.And:
		x.bits = new(big.Int).And(e.number(x), e.number(y))
	case ir.Or:
		x.bits = new(big.Int).Or(e.number(x), e.number(y))
	case ir.Xor:
		x.bits = new(big.Int).Xor(e.number(x), e.number(y))
	case ir.Shl, ir.LShr, ir.AShr:
		x.bits = e.shift(v.Op, x, y)
	default:
		e.refuse("a constant " + v.Op.String())
	}
	return x
}

func (e *evaluator) shift(op ir.Op, x, y scalar) *big.Int {
	n := e.number(x)
	count, ok := e.index(y, int(x.width))
	switch {
	case !ok:
		return new(big.Int)
	case op == ir.Shl:
		return new(big.Int).Lsh(n, uint(count))
	case op == ir.AShr:
		n = signed(n, x.width)
	}
	return new(big.Int).Rsh(n, uint(count))
}

// cast moves a pointer to another address space. Of absolute addresses only null has a known image.
func (e *evaluator) cast(x scalar, from, to uint32, width uint) scalar {
	null := func(space uint32, width uint) *big.Int {
		if slices.Contains(e.NullIsAllOnes, space) {
			return wrap(big.NewInt(-1), width)
		}
		return new(big.Int)
	}
	switch {
	case x.global != nil:
		x.bits, x.space = signed(x.bits, x.width), to
	case x.bits.Cmp(null(from, x.width)) == 0:
		x.bits = null(to, width)
	case from > 1 && from != 4 || to > 1 && to != 4: // generic, global and constant addresses are alike
		e.refuse("an address-space cast of an absolute address")
	}
	return x
}

// offsetBy adds the indices of a getelementptr to base.
func (e *evaluator) offsetBy(base *big.Int, t *ir.Type, indices []scalar) *big.Int {
	sum := new(big.Int).Set(base)
	for i, index := range indices {
		n := signed(e.number(index), index.width)
		if i > 0 && t.Kind == ir.StructType {
			field := int(n.Int64())
			sum.Add(sum, new(big.Int).SetUint64(e.Layout.Offset(t, field)))
			t = t.Fields[field]
			continue
		}
		if i > 0 {
			t = t.Elem
		}
		sum.Add(sum, n.Mul(n, new(big.Int).SetUint64(e.Layout.Size(t))))
	}
	return sum
}
