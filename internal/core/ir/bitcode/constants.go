package bitcode

import (
	"math"
	"math/big"
	"slices"

	"minillc/internal/core/ir"
)

// valueEntry is a global, a parameter, an instruction or a constant.
// A constant may name later ones, so it is made when first used.
type valueEntry struct {
	*ir.Value
	definition record
	typ        *typeEntry
	// Later stages walk a constant as a tree, and one that shares its parts can be far larger than the file.
	depth, size uint64
}

const wordsOfValue = 20

const (
	setType           = 1
	nullConstant      = 2
	undefConstant     = 3
	integerConstant   = 4
	wideConstant      = 5
	floatConstant     = 6
	aggregateConstant = 7
	stringConstant    = 8
	cStringConstant   = 9
	binaryConstant    = 10
	castConstant      = 11
	oldAddress        = 12
	selectConstant    = 13
	compareConstant   = 17
	oldInBounds       = 20
	dataConstant      = 22
	oldAssembly       = 23
	indexedAddress    = 24
	poisonConstant    = 26
	untypedAssembly   = 28
	assemblyConstant  = 30
	rangedAddress     = 31
	addressConstant   = 32
)

var refusedConstants = map[uint64]string{
	21: "blockaddress", 27: "dso_local_equivalent", 29: "no_cfi", 33: "ptrauth", 34: "ptrauth",
}

func (d *decoder) readConstants(b block) {
	t := &typeEntry{Type: d.module.Types.Int(32)}
	d.eachRecord(b, func(r *record) {
		if r.code == setType {
			t = r.typeEntry()
			d.mustHoldValues(t.Type)
		} else {
			d.values = append(d.values, valueEntry{definition: r.keep(), typ: t})
		}
	})
}

func (d *decoder) newConstant(op ir.Op, t *ir.Type) *ir.Value {
	d.spend(wordsOfValue)
	v := d.valueSlab.One()
	v.Op, v.ID, v.Type = op, ir.NoID, t
	return v
}

// usedConstant returns one for a global or an instruction, and accounts for the walks of it.
func (d *decoder) usedConstant(id uint64) *ir.Value {
	entry := d.constant(id)
	d.spend(entry.size)
	return entry.Value
}

func (d *decoder) constant(id uint64) *valueEntry {
	entry := at(d, d.values, id, "constant")
	if entry.Value == nil {
		d.enter()
		r := constantRecord{entry.definition, entry, entry.typ.Type}
		entry.Value = r.constant()
		if entry.Type != r.t {
			d.corrupt("a constant has type '%s' in place of '%s'", entry.Type, r.t)
		}
		d.leave()
	}
	if entry.ID != ir.NoID {
		d.corrupt("value %d is not a constant", id)
	}
	return entry
}

type constantRecord struct {
	record
	entry *valueEntry
	t     *ir.Type
}

// operand takes another constant, of which this one is made.
func (r *constantRecord) operand() *ir.Value {
	part := r.decoder.constant(r.next())
	r.entry.depth, r.entry.size = max(r.entry.depth, part.depth+1), min(r.entry.size+part.size+1, math.MaxInt64/2)
	if r.entry.depth > ir.MaxNesting {
		r.failNesting()
	}
	return part.Value
}

func (r *constantRecord) typedOperand() *ir.Value {
	r.next()
	return r.operand()
}

func (r *constantRecord) require(suits bool) {
	if !suits {
		r.fail("a constant of code %d and type '%s' is not supported", r.code, r.t)
	}
}

func (r *constantRecord) constant() *ir.Value {
	switch r.code {
	case nullConstant:
		if r.t.Kind == ir.IntType || r.t.IsFloat() {
			return r.number(r.t, 0)
		}
		return r.newConstant(ir.ConstZero, r.t)
	case undefConstant:
		return r.newConstant(ir.ConstUndef, r.t)
	case poisonConstant:
		return r.newConstant(ir.ConstPoison, r.t)
	case integerConstant, wideConstant:
		r.require(r.t.Scalar().Kind == ir.IntType)
		words := []uint64{r.signed()}
		for r.hasMore() {
			words = append(words, r.signed())
		}
		return r.splat(r.number(r.t.Scalar(), words...))
	case floatConstant:
		r.require(r.t.Scalar().IsFloat() && r.hasMore())
		return r.splat(r.number(r.t.Scalar(), r.operands...))
	case aggregateConstant, dataConstant:
		return r.aggregate()
	case stringConstant, cStringConstant:
		v := r.newConstant(ir.ConstString, r.t)
		v.Name = r.rest()
		if r.code == cStringConstant {
			v.Name += "\x00"
		}
		r.require(r.t == r.module.Types.Array(uint64(len(v.Name)), r.module.Types.Int(8)))
		return v
	case oldAssembly, untypedAssembly, assemblyConstant:
		return r.assembly()
	}
	return r.expression()
}

// number makes an integer or a float from its words, the lowest first.
func (d *decoder) number(t *ir.Type, words ...uint64) *ir.Value {
	v := d.newConstant(ir.ConstInt, t)
	if t.IsFloat() {
		v.Op = ir.ConstFloat
	}
	if t.Bits <= 64 {
		v.Bits = words[0] & (math.MaxUint64 >> (64 - t.Bits))
		return v
	}
	count := int(t.Bits+63) / 64
	d.spend(uint64(count * count))
	n, mask := new(big.Int), new(big.Int).Lsh(big.NewInt(1), uint(t.Bits))
	for _, word := range slices.Backward(words[:min(len(words), count)]) {
		n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(word))
	}
	v.EditDetails().Big = n.And(n, mask.Sub(mask, big.NewInt(1)))
	return v
}

// splat repeats a number if the constant is a vector.
func (r *constantRecord) splat(element *ir.Value) *ir.Value {
	if r.t.Kind != ir.VectorType {
		return element
	}
	r.spend(r.t.Len)
	v := r.newConstant(ir.ConstAggregate, r.t)
	v.Args = slices.Repeat([]*ir.Value{element}, int(r.t.Len))
	return v
}

func (r *constantRecord) aggregate() *ir.Value {
	r.require((r.t.IsAggregate() || r.t.Kind == ir.VectorType) && r.t.Count() == uint64(len(r.operands)))
	v := r.newConstant(ir.ConstAggregate, r.t)
	v.Args = r.listSlab.Take(len(r.operands))
	for i := range v.Args {
		if r.code == aggregateConstant {
			v.Args[i] = r.operand()
			continue
		}
		t := r.t.Member(i)
		r.require(t.Kind == ir.IntType || t.IsFloat())
		if bits := r.next(); i > 0 && v.Args[i-1].Bits == bits && v.Args[i-1].Type == t {
			v.Args[i] = v.Args[i-1]
		} else {
			v.Args[i] = r.number(t, bits)
		}
	}
	return v
}

func (r *constantRecord) assembly() *ir.Value {
	if r.code == assemblyConstant {
		r.next() // its type, which each call gives too
	}
	v := r.newConstant(ir.InlineAsm, r.t)
	hasSideEffect := r.next()&1 != 0
	text := r.text(r.next())
	v.EditDetails().Asm = &ir.Asm{SideEffect: hasSideEffect, Text: text, Constraints: r.text(r.next())}
	return v
}

func (r *constantRecord) expression() *ir.Value {
	v := r.newConstant(ir.Invalid, r.t)
	switch r.code {
	case binaryConstant:
		code := r.next()
		v.Args = []*ir.Value{r.operand(), r.operand()}
		r.binaryOperation(v, code)
	case castConstant:
		v.Op = r.cast()
		v.Args = []*ir.Value{r.typedOperand()}
		if v.Op == ir.BitCast && v.Type == v.Args[0].Type { // between typed pointers
			return v.Args[0]
		}
	case selectConstant:
		v.Op, v.Args = ir.Select, []*ir.Value{r.operand(), r.operand(), r.operand()}
	case compareConstant:
		v.Args = []*ir.Value{r.typedOperand(), r.operand()}
		r.comparison(v)
	case oldAddress, oldInBounds, indexedAddress, rangedAddress, addressConstant:
		r.address(v)
	default:
		if name := refusedConstants[r.code]; name != "" {
			r.fail("%s is not supported", name)
		}
		r.require(false)
	}
	v.Type = r.infer(v)
	return v
}

func (r *constantRecord) address(v *ir.Value) {
	v.Op = ir.GetElementPtr
	if r.code >= indexedAddress || len(r.operands)%2 == 1 {
		v.Elem = r.valueType()
	}
	switch r.code {
	case oldInBounds:
		v.Flags = addressFlags(1)
	case indexedAddress:
		v.Flags = addressFlags(r.next() & 1)
	case addressConstant, rangedAddress:
		v.Flags = addressFlags(r.next())
	}
	if r.code == rangedAddress {
		r.bounds(r.next())
	}
	if base := r.typeEntry(); v.Elem == nil {
		v.Elem = r.mustHoldValues(r.pointee(base).Type)
	}
	for v.Args = []*ir.Value{r.operand()}; r.hasMore(); {
		v.Args = append(v.Args, r.typedOperand())
	}
}
