package verify

import (
	"math/bits"

	"minillc/internal/core/ir"
)

// measure is how big a type is, in the terms of the limits. The counts saturate.
type measure struct {
	depth   int
	bytes   uint64   // without the padding between fields
	parts   uint64   // scalars
	fields  uint64   // steps in a walk over the type, which visits an array's element once
	other   *ir.Type // an OtherType in it
	pending bool
}

const saturated = 1 << 62

func times(a, b uint64) uint64 {
	if high, low := bits.Mul64(a, b); high == 0 {
		return min(low, saturated)
	}
	return saturated
}

func isScalar(t *ir.Type) bool {
	return t.Kind == ir.IntType || t.Kind == ir.PointerType || t.IsFloat()
}

// measure checks t against the limits on any type.
func (c *verifier) measure(t *ir.Type, depth int) *measure {
	m := c.measured[t]
	if m == nil {
		m = &measure{pending: true, parts: 1, fields: 1}
		c.measured[t] = m
		if depth <= ir.MaxNesting {
			c.measureMembers(t, m, depth)
		}
		m.pending = false
	}
	switch {
	case m.pending:
		c.fail("type '%s' contains itself", t)
	case depth+m.depth > ir.MaxNesting:
		c.fail("nesting deeper than %d levels is not supported", ir.MaxNesting)
	case m.bytes > ir.MaxTypeBytes:
		c.fail("a type of more than 2^48 bytes is not supported")
	case m.fields > ir.MaxTypeFields:
		c.fail("a struct with more than %d fields in all is not supported", ir.MaxTypeFields)
	}
	return m
}

func (c *verifier) measureMembers(t *ir.Type, m *measure, depth int) {
	switch t.Kind {
	case ir.OtherType:
		m.other = t
	case ir.VoidType, ir.FuncType:
		c.fail("a value cannot have type '%s'", t)
	case ir.ArrayType:
		*m = *c.measure(t.Elem, depth+1)
		m.depth, m.bytes, m.parts = m.depth+1, times(m.bytes, t.Len), max(times(m.parts, t.Len), 1)
	case ir.StructType:
		for _, field := range t.Fields {
			of := c.measure(field, depth+1)
			m.depth, m.fields = max(m.depth, of.depth+1), m.fields+of.fields
			m.bytes, m.parts = min(m.bytes+of.bytes, saturated), min(m.parts+of.parts, saturated)
			if m.other == nil {
				m.other = of.other
			}
		}
		m.parts = max(m.parts-1, 1)
	case ir.VectorType:
		m.other = c.measure(t.Elem, depth+1).other
		if m.other != nil {
			return
		}
		if !isScalar(t.Elem) || t.Len == 0 || t.Len > ir.MaxVectorLen {
			c.fail("type '%s' is not supported: vectors have 1 to %d scalar elements", t, ir.MaxVectorLen)
		}
		m.bytes, m.parts = ir.AMDGPULayout.Size(t), t.Len
	default:
		if t.Kind == ir.IntType && (t.Bits == 0 || t.Bits > ir.MaxIntBits) {
			c.fail("type '%s' is not supported: integers have 1 to %d bits", t, ir.MaxIntBits)
		}
		m.bytes = ir.AMDGPULayout.Size(t)
	}
}

// sized checks a type that is laid out in memory.
func (c *verifier) sized(t *ir.Type) *measure {
	m := c.measure(t, 0)
	if m.other != nil && m.other.Name[0] == '%' {
		c.fail("opaque type '%s' has no size", m.other)
	}
	if m.other != nil {
		c.fail("type '%s' is not supported", m.other)
	}
	return m
}

// valueType checks the type of a parameter, an operand or a result.
func (c *verifier) valueType(t *ir.Type) {
	if isScalar(t) && t.Bits-1 < ir.MaxIntBits || t.Kind == ir.PointerType {
		return
	}
	if c.sized(t).parts > ir.MaxValueParts {
		c.fail("a value of type '%s' is not supported: it has more than %d scalars", t, ir.MaxValueParts)
	}
}

// declaredType checks the type of a function without a body. It may name unsupported types so long as nothing calls it.
func (c *verifier) declaredType(function *ir.Type) {
	for _, t := range append([]*ir.Type{function.Elem}, function.Fields...) {
		if t.Kind != ir.VoidType && !isScalar(t) && c.measure(t, 0).other == nil {
			c.valueType(t)
		}
	}
}
