package llirimport

import (
	"reflect"

	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"minillc/internal/core/ir"
)

func (im *importer) typ(from types.Type) *ir.Type {
	t := im.knownTypes[from]
	if t == nil {
		defer im.enter()()
		t = im.newType(from)
		im.knownTypes[from] = t
	}
	return t
}

// statedType is the type that llir has for a value. Where its constructor was bypassed, llir would work
// that out and store it, which changes the module, and overflows the stack if the value holds itself.
func (im *importer) statedType(from value.Value) types.Type {
	if cached := reflect.ValueOf(from).Elem().FieldByName("Typ"); cached.IsValid() && cached.IsNil() {
		im.fail("a %T has no Typ; make it with llir's constructor", from)
	}
	return from.Type()
}

func (im *importer) typeList(from []types.Type) []*ir.Type {
	list := make([]*ir.Type, len(from))
	for i, t := range from {
		list[i] = im.typ(t)
	}
	return list
}

func (im *importer) pointer(space types.AddrSpace) *ir.Type {
	if space > ir.MaxAddrSpace {
		im.fail("an address space above %d is not supported", ir.MaxAddrSpace)
	}
	return im.types.Pointer(uint32(space))
}

func (im *importer) newType(from types.Type) *ir.Type {
	switch from := from.(type) {
	case nil:
		im.fail("a type is missing")
	case *types.VoidType:
		return im.types.Basic(ir.VoidType)
	case *types.IntType:
		if from.BitSize == 0 || from.BitSize > ir.MaxIntBits {
			im.fail("type 'i%d' is not supported: integers have 1 to %d bits", from.BitSize, ir.MaxIntBits)
		}
		return im.types.Int(uint32(from.BitSize))
	case *types.FloatType:
		switch from.Kind {
		case types.FloatKindHalf:
			return im.types.Basic(ir.HalfType)
		case types.FloatKindFloat:
			return im.types.Basic(ir.FloatType)
		case types.FloatKindDouble:
			return im.types.Basic(ir.DoubleType)
		case types.FloatKindFP128:
			return im.types.Basic(ir.FP128Type)
		}
	case *types.PointerType:
		return im.pointer(from.AddrSpace)
	case *types.VectorType:
		if from.Len > ir.MaxVectorLen {
			im.fail("a vector length above %d is not supported", ir.MaxVectorLen)
		}
		// The element comes first even if the type is only spelled out, which would not end if it held itself.
		if element := im.typ(from.ElemType); !from.Scalable {
			return im.types.Vector(from.Len, element)
		}
	case *types.ArrayType:
		return im.types.Array(from.Len, im.typ(from.ElemType))
	case *types.FuncType:
		return im.types.Func(im.typ(from.RetType), im.typeList(from.Params), from.Variadic)
	case *types.StructType:
		return im.structType(from)
	}
	return im.types.Other(from.LLString())
}

// structType tells named structs apart by their names, as llir does.
func (im *importer) structType(from *types.StructType) *ir.Type {
	name := from.TypeName
	switch {
	case from.Opaque:
		return im.types.Other("%" + ir.QuoteName(name))
	case name == "":
		return im.types.Struct(im.typeList(from.Fields), from.Packed)
	}
	t := im.namedTypes[name]
	if t == nil {
		t = &ir.Type{Kind: ir.StructType, Name: name, Packed: from.Packed}
		im.namedTypes[name] = t
		t.Fields = im.typeList(from.Fields)
	}
	return t
}
