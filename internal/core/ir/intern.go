package ir

import (
	"hash/maphash"
	"iter"
	"slices"
)

// Types makes a module's types, each once. It is not safe for concurrent use.
type Types struct {
	simple map[simpleKey]*Type
	lists  map[uint64][]*Type // by a hash of their members
	seed   maphash.Seed

	// The commonest types are found without hashing.
	basic    [FP128Type + 1]*Type
	ints     [65]*Type
	pointers [8]*Type
}

type simpleKey struct {
	kind uint64 // a TypeKind, widened so that the key has no padding and hashes as plain memory
	n    uint64
	elem *Type
}

var floatBits = [...]uint32{HalfType: 16, BFloatType: 16, FloatType: 32, DoubleType: 64, FP128Type: 128}

// Basic returns void or a floating-point type.
func (ts *Types) Basic(kind TypeKind) *Type {
	if ts.basic[kind] == nil {
		ts.basic[kind] = &Type{Kind: kind, Bits: floatBits[kind]}
	}
	return ts.basic[kind]
}

// Int returns the integer type of the given width.
func (ts *Types) Int(bits uint32) *Type {
	if bits >= uint32(len(ts.ints)) {
		return ts.intern(uint64(bits), Type{Kind: IntType, Bits: bits})
	}
	if ts.ints[bits] == nil {
		ts.ints[bits] = &Type{Kind: IntType, Bits: bits}
	}
	return ts.ints[bits]
}

// Pointer returns the pointer type of an address space.
func (ts *Types) Pointer(space uint32) *Type {
	if space >= uint32(len(ts.pointers)) {
		return ts.intern(uint64(space), Type{Kind: PointerType, AddrSpace: space})
	}
	if ts.pointers[space] == nil {
		ts.pointers[space] = &Type{Kind: PointerType, AddrSpace: space}
	}
	return ts.pointers[space]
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

// Leaves yields the scalar and vector types made so far, in no particular order.
func (ts *Types) Leaves() iter.Seq[*Type] {
	return func(yield func(*Type) bool) {
		all := slices.Concat(ts.basic[IntType:], ts.ints[:], ts.pointers[:])
		for _, t := range ts.simple {
			all = append(all, t)
		}
		for _, t := range all {
			if t != nil && t.Kind != ArrayType && !yield(t) {
				return
			}
		}
	}
}

func (ts *Types) intern(n uint64, t Type) *Type {
	key := simpleKey{uint64(t.Kind), n, t.Elem}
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

// internList copies t.Fields if it keeps them, so callers may reuse the slice.
func (ts *Types) internList(t Type) *Type {
	if ts.lists == nil {
		ts.lists, ts.seed = map[uint64][]*Type{}, maphash.MakeSeed()
	}
	hash := maphash.String(ts.seed, t.Name) + maphash.Comparable(ts.seed, t.Elem)
	for _, field := range t.Fields {
		hash = hash*0x9e3779b97f4a7c15 + maphash.Comparable(ts.seed, field)
	}
	for _, known := range ts.lists[hash] {
		if known.Kind == t.Kind && known.Packed == t.Packed && known.Variadic == t.Variadic &&
			known.Elem == t.Elem && known.Name == t.Name && slices.Equal(known.Fields, t.Fields) {
			return known
		}
	}
	t.Fields = slices.Clone(t.Fields)
	made := new(t)
	ts.lists[hash] = append(ts.lists[hash], made)
	return made
}
