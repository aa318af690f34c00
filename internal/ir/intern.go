package ir

import (
	"fmt"
	"strings"
)

// Types makes a module's types, each once. It is not safe for concurrent use.
type Types struct {
	simple map[simpleKey]*Type
	lists  map[string]*Type
}

type simpleKey struct {
	kind TypeKind
	n    uint64
	elem *Type
}

var floatBits = [...]uint32{HalfType: 16, BFloatType: 16, FloatType: 32, DoubleType: 64, FP128Type: 128}

// Basic returns void or a floating-point type.
func (ts *Types) Basic(kind TypeKind) *Type {
	return ts.intern(0, Type{Kind: kind, Bits: floatBits[kind]})
}

// Int returns the integer type of the given width.
func (ts *Types) Int(bits uint32) *Type {
	return ts.intern(uint64(bits), Type{Kind: IntType, Bits: bits})
}

// Pointer returns the pointer type of an address space.
func (ts *Types) Pointer(space uint32) *Type {
	return ts.intern(uint64(space), Type{Kind: PointerType, AddrSpace: space})
}

// Vector returns <n x elem>.
func (ts *Types) Vector(n uint64, elem *Type) *Type {
	return ts.intern(n, Type{Kind: VectorType, Len: n, Elem: elem})
}

// Array returns [n x elem].
func (ts *Types) Array(n uint64, elem *Type) *Type {
	return ts.intern(n, Type{Kind: ArrayType, Len: n, Elem: elem})
}

// Struct returns the literal struct type with these fields.
func (ts *Types) Struct(fields []*Type, packed bool) *Type {
	return ts.internList(Type{Kind: StructType, Fields: fields, Packed: packed})
}

// Func returns a function type.
func (ts *Types) Func(result *Type, params []*Type, variadic bool) *Type {
	return ts.internList(Type{Kind: FuncType, Elem: result, Fields: params, Variadic: variadic})
}

// Other returns the OtherType with this spelling.
func (ts *Types) Other(name string) *Type { return ts.internList(Type{Kind: OtherType, Name: name}) }

func (ts *Types) intern(n uint64, t Type) *Type {
	key := simpleKey{t.Kind, n, t.Elem}
	known := ts.simple[key]
	if known == nil {
		if ts.simple == nil {
			ts.simple = map[simpleKey]*Type{}
		}
		known = new(t)
		ts.simple[key] = known
	}
	return known
}

func (ts *Types) internList(t Type) *Type {
	var key strings.Builder
	fmt.Fprintf(&key, "%d %t %t %p %q", t.Kind, t.Packed, t.Variadic, t.Elem, t.Name)
	for _, field := range t.Fields {
		fmt.Fprintf(&key, " %p", field)
	}
	known := ts.lists[key.String()]
	if known == nil {
		if ts.lists == nil {
			ts.lists = map[string]*Type{}
		}
		known = new(t)
		ts.lists[key.String()] = known
	}
	return known
}
