package bitcode

import (
	"math"

	"minillc/internal/core/ir"
)

type typeEntry struct {
	*ir.Type
	// members are the numbers of a typed pointer's pointee, or of a function's result and parameters.
	members []uint64
	// Messages spell a type out, and one that shares its parts can be far longer than the file.
	depth, length uint64
}

const (
	typeCount         = 1
	opaqueType        = 6
	integerType       = 7
	typedPointerType  = 8
	arrayType         = 11
	vectorType        = 12
	literalStructType = 18
	structName        = 19
	namedStructType   = 20
	functionType      = 21
	pointerType       = 25
	targetType        = 26
)

var (
	basicTypes = map[uint64]ir.TypeKind{
		2: ir.VoidType, 3: ir.FloatType, 4: ir.DoubleType, 10: ir.HalfType, 14: ir.FP128Type, 23: ir.BFloatType,
	}
	otherTypes = map[uint64]string{
		5: "label", 13: "x86_fp80", 15: "ppc_fp128", 16: "metadata", 17: "x86_mmx", 22: "token", 24: "x86_amx",
	}
)

func (d *decoder) readTypes(b block) {
	var name string
	d.eachRecord(b, func(r *record) {
		switch r.code {
		case typeCount:
		case structName:
			name = r.rest()
		default:
			entry := typeEntry{length: 1}
			entry.Type = r.typeDefinition(&entry, name)
			if entry.Name != "" {
				entry.depth, entry.length, name = 0, 1, ""
			}
			if entry.depth > ir.MaxNesting {
				d.failNesting()
			}
			d.spend(entry.length)
			d.types = append(d.types, entry)
		}
	})
}

func (r *record) typeDefinition(entry *typeEntry, name string) *ir.Type {
	types := &r.module.Types
	switch r.code {
	case integerType:
		bits := r.next()
		if bits == 0 || bits > ir.MaxIntBits {
			r.fail("type 'i%d' is not supported: integers have 1 to %d bits", bits, ir.MaxIntBits)
		}
		return types.Int(uint32(bits))
	case typedPointerType:
		entry.members = []uint64{r.next()}
		return r.pointerIn(r.optional())
	case pointerType:
		return r.pointerIn(r.next())
	case arrayType:
		return types.Array(min(r.next(), math.MaxInt64), r.member(entry))
	case vectorType:
		length, element := r.next(), r.member(entry)
		if length == 0 || length > ir.MaxVectorLen || element.IsAggregate() || element.Kind == ir.VectorType {
			r.fail("a vector of %d elements of type '%s' is not supported", length, element)
		}
		if r.optional() != 0 {
			return types.Other("<vscale x " + types.Vector(length, element).String()[1:])
		}
		return types.Vector(length, element)
	case literalStructType, namedStructType:
		isPacked := r.next() != 0
		literal := types.Struct(r.members(entry), isPacked)
		if name == "" {
			return literal
		}
		return &ir.Type{Kind: ir.StructType, Packed: isPacked, Fields: literal.Fields, Name: name}
	case functionType:
		isVariadic := r.next() != 0
		entry.members = r.numbers.Clone(r.operands)
		result := r.part(entry)
		if result.Kind == ir.FuncType {
			r.corrupt("a function returns a function")
		}
		return types.Func(result, r.members(entry), isVariadic)
	case opaqueType:
		return types.Other("%" + ir.QuoteName(name))
	case targetType:
		return types.Other("target(" + ir.QuoteString(name) + ")")
	}
	if kind, isBasic := basicTypes[r.code]; isBasic {
		return types.Basic(kind)
	}
	if otherTypes[r.code] == "" {
		r.fail("a type of code %d is not supported", r.code)
	}
	return types.Other(otherTypes[r.code])
}

func (d *decoder) pointerIn(space uint64) *ir.Type {
	if space > ir.MaxAddrSpace {
		d.corrupt("there is no address space %d", space)
	}
	return d.module.Types.Pointer(uint32(space))
}

// part takes a type of which another is made.
func (r *record) part(whole *typeEntry) *ir.Type {
	part := r.typeEntry()
	whole.depth, whole.length = max(whole.depth, part.depth+1), whole.length+part.length
	return part.Type
}

func (r *record) member(whole *typeEntry) *ir.Type { return r.mustHoldValues(r.part(whole)) }

func (r *record) members(whole *typeEntry) (list []*ir.Type) {
	for r.hasMore() {
		list = append(list, r.member(whole))
	}
	return list
}

func (r *record) typeEntry() *typeEntry { return at(r.decoder, r.types, r.next(), "type") }

// valueType takes the type of something that holds a value.
func (r *record) valueType() *ir.Type { return r.mustHoldValues(r.typeEntry().Type) }

func (d *decoder) mustHoldValues(t *ir.Type) *ir.Type {
	if t.Kind == ir.VoidType || t.Kind == ir.FuncType {
		d.corrupt("a value has type '%s'", t)
	}
	return t
}

// pointee returns what a typed pointer points to.
func (d *decoder) pointee(pointer *typeEntry) *typeEntry {
	if pointer.Kind != ir.PointerType || pointer.members == nil {
		d.corrupt("'%s' is no typed pointer", pointer.Type)
	}
	return at(d, d.types, pointer.members[0], "type")
}

// signature takes the type of a function, which older files give as a pointer to it.
func (r *record) signature() *typeEntry {
	t := r.typeEntry()
	if t.Kind != ir.FuncType {
		t = r.pointee(t)
	}
	if t.Kind != ir.FuncType {
		r.corrupt("'%s' is not a function's type", t.Type)
	}
	return t
}
