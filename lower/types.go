package lower

import (
	"minillc/dag"
	"minillc/internal/core/ir"
)

// The limits on a value that is held in registers.
const (
	maxLeaves    = 1 << 16
	maxIntBits   = dag.MaxBits / 2 // so that a full product has a type too
	maxValueBits = 1 << 20
)

// TypeOf returns the value type of a scalar or a vector. An fp128 is only data, so it is an i128.
func TypeOf(layout *ir.Layout, t *ir.Type) dag.Type {
	switch t.Kind {
	case ir.VectorType:
		return TypeOf(layout, t.Elem).Vector(int(t.Len))
	case ir.BFloatType:
		return dag.BF16
	case ir.HalfType, ir.FloatType, ir.DoubleType:
		return dag.Float(int(t.Bits))
	}
	return dag.Int(int(layout.Bits(t)))
}

// EachLeaf calls visit with each scalar and vector inside t, and its offset in bytes.
func EachLeaf(layout *ir.Layout, t *ir.Type, offset uint64, visit func(leaf *ir.Type, offset uint64)) {
	switch {
	case t.Kind == ir.StructType:
		at := uint64(0)
		for _, field := range t.Fields {
			if !t.Packed {
				at = ir.AlignUp(at, layout.Align(field))
			}
			EachLeaf(layout, field, offset+at, visit)
			at += layout.Size(field)
		}
	case t.Kind == ir.ArrayType && countLeaves(t.Elem) > 0:
		size := layout.Size(t.Elem)
		for i := range t.Len {
			EachLeaf(layout, t.Elem, offset+i*size, visit)
		}
	case t.Kind != ir.VoidType && t.Kind != ir.ArrayType:
		visit(t, offset)
	}
}

// countLeaves stops counting above maxLeaves.
func countLeaves(t *ir.Type) int {
	switch t.Kind {
	case ir.VoidType:
		return 0
	case ir.ArrayType:
		return min(int(min(t.Len, maxLeaves+1))*countLeaves(t.Elem), maxLeaves+1)
	case ir.StructType:
		return countFieldLeaves(t.Fields)
	}
	return 1
}

func countFieldLeaves(fields []*ir.Type) (count int) {
	for _, field := range fields {
		count += countLeaves(field)
		if count > maxLeaves {
			break
		}
	}
	return count
}

// leafRange returns the leaves of t that a path of extractvalue indices names.
func leafRange(t *ir.Type, path []int32) (first, end int) {
	for _, index := range path {
		if t.Kind == ir.StructType {
			first += countFieldLeaves(t.Fields[:index])
		} else {
			first += int(index) * countLeaves(t.Elem)
		}
		t = t.Member(int(index))
	}
	return first, first + countLeaves(t)
}

// typeOf is TypeOf, refusing what has no value type.
func (b *builder) typeOf(t *ir.Type) dag.Type {
	switch scalar := t.Scalar(); {
	case scalar.Kind == ir.OtherType:
		b.g.Refuse("values of type %s are not supported", t)
	case scalar.Kind == ir.PointerType && !b.target.HasSpace(scalar.AddrSpace) &&
		scalar.AddrSpace != b.target.HandleSpace:
		b.g.Refuse("pointers into address space %d are not supported", scalar.AddrSpace)
	case scalar.Bits > maxIntBits || t.Len > dag.MaxLanes || t.Len*uint64(scalar.Bits) > maxValueBits:
		b.g.Refuse("%s is too large to be held in registers: the limits are %d elements, %d bits in each and %d in all",
			t, dag.MaxLanes, maxIntBits, maxValueBits)
	}
	return TypeOf(b.target.Layout, t)
}

func (b *builder) eachLeaf(t *ir.Type, visit func(leaf dag.Type, offset uint64)) {
	if t.IsAggregate() && countLeaves(t) > maxLeaves {
		b.g.Refuse("a value with more than %d members is not supported", maxLeaves)
	}
	EachLeaf(b.target.Layout, t, 0, func(leaf *ir.Type, offset uint64) { visit(b.typeOf(leaf), offset) })
}

func (b *builder) checkType(t *ir.Type) { b.eachLeaf(t, func(dag.Type, uint64) {}) }

// fill makes each leaf of a value from its type.
func (b *builder) fill(t *ir.Type, leaf func(dag.Type) dag.Value) (leaves Leaves) {
	b.eachLeaf(t, func(t dag.Type, _ uint64) { leaves = append(leaves, leaf(t)) })
	return leaves
}
