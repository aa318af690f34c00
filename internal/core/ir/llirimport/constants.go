package llirimport

import (
	"math/big"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/value"

	"minillc/internal/core/ir"
)

// value returns what stands for an operand.
func (im *importer) value(from value.Value) *ir.Value {
	if local := im.locals[from]; local != nil {
		return local
	}
	v := im.constants[from]
	if v == nil {
		defer im.enter()()
		v = im.newConstant(from)
		im.constants[from] = v
	} else if alias, ok := from.(*llir.Alias); ok {
		im.defineAlias(alias)
	}
	return v
}

func (im *importer) newConstant(from value.Value) *ir.Value {
	switch from := from.(type) {
	case nil:
		im.fail("an operand is missing")
	case *constant.Int:
		t := im.typ(from.Typ)
		return scalar(ir.ConstInt, t, new(big.Int).Mod(from.X, powerOfTwo(uint(t.Bits))))
	case *constant.Float:
		t := im.typ(from.Typ)
		if !t.IsFloat() {
			im.fail("type '%s' is not supported", t)
		}
		return scalar(ir.ConstFloat, t, floatBits(from, t))
	case *constant.Null:
		return plain(ir.ConstZero, im.typ(from.Typ))
	case *constant.ZeroInitializer:
		return zero(im.typ(from.Typ))
	case *constant.Undef:
		return plain(ir.ConstUndef, im.typ(from.Typ))
	case *constant.Poison:
		return plain(ir.ConstPoison, im.typ(from.Typ))
	case *constant.CharArray:
		v := plain(ir.ConstString, im.types.Array(uint64(len(from.X)), im.types.Int(8)))
		v.Name = string(from.X)
		return v
	case *constant.Array:
		return im.aggregate(from, from.Elems)
	case *constant.Vector:
		return im.aggregate(from, from.Elems)
	case *constant.Struct:
		return im.aggregate(from, from.Fields)
	case *constant.Index:
		return im.value(from.Constant)
	case constant.Expression:
		v := plain(ir.Invalid, nil)
		im.operation(v, from)
		im.infer(v)
		if v.Op == ir.BitCast && v.Type == v.Args[0].Type { // between typed pointers
			return v.Args[0]
		}
		return v
	case *metadata.Value:
		v := plain(ir.Metadata, im.types.Other("metadata"))
		v.Name = im.node(from.Value).String()
		return v
	case *llir.Global, *llir.Func, *llir.Alias:
		im.fail("'%s' is not in this module", from.Ident())
	case *llir.Param, llir.Instruction:
		im.fail("'%s' is not a value of this function", from.Ident())
	}
	im.fail("%s is not supported", kindName(from))
	return nil
}

func plain(op ir.Op, t *ir.Type) *ir.Value { return &ir.Value{Op: op, ID: ir.NoID, Type: t} }

func scalar(op ir.Op, t *ir.Type, bits *big.Int) *ir.Value {
	v := plain(op, t)
	if t.Bits > 64 {
		v.More = &ir.Details{Big: bits}
	} else {
		v.Bits = bits.Uint64()
	}
	return v
}

func zero(t *ir.Type) *ir.Value {
	switch {
	case t.Kind == ir.IntType:
		return scalar(ir.ConstInt, t, new(big.Int))
	case t.IsFloat():
		return scalar(ir.ConstFloat, t, new(big.Int))
	}
	return plain(ir.ConstZero, t)
}

func (im *importer) aggregate(from constant.Constant, elements []constant.Constant) *ir.Value {
	v := plain(ir.ConstAggregate, im.typ(im.statedType(from)))
	for _, element := range elements {
		v.Args = append(v.Args, im.value(element))
	}
	if uint64(len(v.Args)) != v.Type.Count() {
		im.fail("a constant of type '%s' cannot have %d elements", v.Type, len(v.Args))
	}
	return v
}

func powerOfTwo(n uint) *big.Int { return new(big.Int).Lsh(big.NewInt(1), n) }

var exponentBits = [...]uint{ir.HalfType: 5, ir.FloatType: 8, ir.DoubleType: 11, ir.FP128Type: 15}

// floatBits rounds a constant to the nearest value of t. llir keeps only the sign
// of a NaN, so it becomes the quiet one.
func floatBits(from *constant.Float, t *ir.Type) *big.Int {
	fraction := uint(t.Bits) - 1 - exponentBits[t.Kind]
	maxExponent := int64(1)<<exponentBits[t.Kind] - 1
	infinity := new(big.Int).Lsh(big.NewInt(maxExponent), fraction)
	bits := new(big.Int)
	switch x := from.X; {
	case from.NaN:
		bits.SetBit(infinity, int(fraction-1), 1)
	case x.IsInf():
		bits = infinity
	case x.Sign() != 0:
		bias := int(maxExponent / 2)
		exponent := max(x.MantExp(nil)-1, 1-bias)
		// Counted in last places, the significand has its leading one where the exponent
		// field starts, so a carry is right too.
		places := new(big.Float).SetMantExp(x, int(fraction)-exponent)
		bits.Lsh(big.NewInt(int64(exponent+bias-1)), fraction).Add(bits, roundToEven(places.Abs(places)))
		if bits.Cmp(infinity) > 0 {
			bits = infinity
		}
	}
	if from.X != nil && from.X.Signbit() {
		bits.SetBit(bits, int(t.Bits-1), 1)
	}
	return bits
}

func roundToEven(x *big.Float) *big.Int {
	whole, _ := x.Int(nil)
	rest := new(big.Float).Sub(x, new(big.Float).SetInt(whole))
	if above := rest.Cmp(big.NewFloat(0.5)); above > 0 || above == 0 && whole.Bit(0) == 1 {
		whole.Add(whole, big.NewInt(1))
	}
	return whole
}
