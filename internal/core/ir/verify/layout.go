package verify

import (
	"fmt"

	"minillc/internal/core/ir"
)

// Layout checks that a verified module means the same under the layout that it will be compiled with as
// under the one that it states. The two may differ so long as no size or offset that the module uses does:
// an optimiser has already turned some of those into plain numbers. The error is an *ir.Error.
func Layout(m *ir.Module, actual *ir.Layout) (err error) {
	if m.DataLayout == "" {
		return nil
	}
	stated, err := parseLayout(m.DataLayout, actual)
	if err != nil {
		return m.Source.Errorf(m.LayoutPos, "%v", err)
	}
	c := layoutChecker{module: m, stated: stated, actual: actual, shapes: map[*ir.Type]shape{}}
	if !c.mayDiffer() {
		return nil
	}
	c.constants = map[*ir.Value]bool{}
	defer ir.CatchError(&err)
	for _, g := range m.Globals {
		c.global(g)
	}
	return nil
}

type layoutChecker struct {
	module    *ir.Module
	stated    *statedLayout
	actual    *ir.Layout
	shapes    map[*ir.Type]shape // under the stated layout
	constants map[*ir.Value]bool // those that have been checked
	pos       ir.Pos
}

// mayDiffer is the quick test: if the layouts agree on every scalar and vector, they agree on all else.
func (c *layoutChecker) mayDiffer() bool {
	for t := range c.module.Types.Leaves() {
		if c.stated.leaf(t) != (shape{c.actual.Size(t), c.actual.Align(t)}) {
			return true
		}
	}
	return c.stated.structAlign > 1 || c.stated.narrowIndex != nil
}

func (c *layoutChecker) fail(format string, args ...any) {
	panic(c.module.Source.Errorf(c.pos, "the module's data layout is not supported: %s", fmt.Sprintf(format, args...)))
}

func (c *layoutChecker) global(g *ir.Global) {
	c.pos = g.Pos
	if g.Kind == ir.VariableKind && g.Init != nil && g.Section != "llvm.metadata" {
		c.inMemory(g.Type)
	}
	if g.Init != nil {
		c.value(g.Init)
	}
	if g.Func == nil {
		return
	}
	c.byValue(g.Func.ParamAttrs)
	for _, block := range g.Func.Blocks {
		for _, instr := range block.Instrs {
			c.pos = instr.Pos
			c.value(instr)
		}
	}
}

func (c *layoutChecker) byValue(params []ir.ParamAttrs) {
	for _, attrs := range params {
		if attrs.Type != nil {
			c.inMemory(attrs.Type)
		}
	}
}

func (c *layoutChecker) value(v *ir.Value) {
	switch v.Op {
	case ir.Alloca:
		c.inMemory(v.Elem)
	case ir.GetElementPtr:
		c.inMemory(v.Elem)
		if space := v.Type.Scalar().AddrSpace; c.stated.narrowIndex[space] {
			c.fail("it narrows the offsets of address space %d", space)
		}
	case ir.Load, ir.AtomicRMW:
		c.accessed(v.Type)
	case ir.Store:
		c.accessed(v.Args[0].Type)
	case ir.CmpXchg:
		c.accessed(v.Args[1].Type)
	case ir.PtrToInt:
		c.asInteger(v.Args[0].Type.Scalar(), v.Type.Scalar())
	case ir.Call:
		c.byValue(v.Details().ArgAttrs)
	}
	for _, arg := range v.Args {
		if arg.IsConstant() && len(arg.Args) > 0 && !c.constants[arg] {
			c.constants[arg] = true
			c.value(arg)
		}
	}
}

// asInteger checks that an integer that holds a whole pointer under the stated layout really does.
func (c *layoutChecker) asInteger(pointer, integer *ir.Type) {
	if width := uint64(integer.Bits); c.stated.bits(pointer) <= width && width < c.actual.Bits(pointer) {
		c.accessed(pointer)
	}
}

// accessed checks a type that is loaded or stored, which leaves the padding after a scalar or a vector alone.
func (c *layoutChecker) accessed(t *ir.Type) {
	if t.IsAggregate() {
		c.inMemory(t)
	} else if stated, actual := c.stated.bits(t), c.actual.Bits(t); stated != actual {
		c.fail("it gives '%s' %d bits, and the target %d", t, stated, actual)
	}
}

// inMemory checks the size of a type and the offsets in it, and returns its shape under the stated layout.
func (c *layoutChecker) inMemory(t *ir.Type) shape {
	s, known := c.shapes[t]
	if known {
		return s
	}
	switch t.Kind {
	case ir.ArrayType:
		s = c.inMemory(t.Elem)
		s.size *= t.Len
	case ir.StructType:
		s = c.structShape(t)
	default:
		s = c.stated.leaf(t)
	}
	if actual := c.actual.Size(t); s.size != actual {
		c.fail("it gives '%s' %d bytes, and the target %d", t, s.size, actual)
	}
	c.shapes[t] = s
	return s
}

func (c *layoutChecker) structShape(t *ir.Type) shape {
	whole := shape{align: 1}
	for i, field := range t.Fields {
		s := c.inMemory(field)
		if !t.Packed {
			// All the earlier fields lie alike under both layouts, and so end at the same place.
			stated, actual := ir.AlignUp(whole.size, s.align), ir.AlignUp(whole.size, c.actual.Align(field))
			if stated != actual {
				c.fail("it puts field %d of '%s' at byte %d, and the target at %d", i, t, stated, actual)
			}
			whole = shape{stated, max(whole.align, s.align, c.stated.structAlign)}
		}
		whole.size += s.size
	}
	whole.size = ir.AlignUp(whole.size, whole.align)
	return whole
}
