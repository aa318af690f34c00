package upgrade

import (
	"math"

	"minillc/internal/ir"
)

// Node is a piece of metadata: a constant, a string or a tuple.
type Node struct {
	Value *ir.Value
	Text  string
	Items []Node
}

// String returns the text of a string, or of a tuple that holds just one.
func (n Node) String() string {
	if len(n.Items) == 1 {
		return n.Items[0].Text
	}
	return n.Text
}

// integer returns the value of an integer constant, sign-extended unless it is an i1.
func (n Node) integer() (int64, bool) {
	v := n.Value
	if v == nil || v.Op != ir.ConstInt || v.Type.Bits > 64 {
		return 0, false
	}
	if v.Type.Bits == 1 {
		return int64(v.Bits), true
	}
	unused := 64 - v.Type.Bits
	return int64(v.Bits<<unused) >> unused, true
}

func (n Node) integers() (values []int64) {
	for _, item := range n.Items {
		if value, ok := item.integer(); ok {
			values = append(values, value)
		}
	}
	return values
}

// WantsAttached reports whether Attached has a use for an instruction's metadata of this kind.
func WantsAttached(kind string) bool {
	return kind == "range" || kind == "fpmath" || kind == "invariant.load" || kind == "nontemporal"
}

// Attached records an instruction's metadata. All of it is hints, so a malformed node is ignored.
func Attached(v *ir.Value, kind string, node Node) {
	switch items := node.Items; {
	case kind == "invariant.load":
		v.Flags |= ir.InvariantLoad
	case kind == "nontemporal":
		v.Flags |= ir.NonTemporal
	case kind == "range" && len(items) == 2 && items[0].Value != nil && items[1].Value != nil:
		if items[0].Value.Type == v.Type.Scalar() {
			v.EditDetails().Range = ir.RangeOf(items[0].Value, items[1].Value)
		}
	case kind == "fpmath" && len(items) == 1 && items[0].Value != nil:
		if ulps := items[0].Value; ulps.Op == ir.ConstFloat && ulps.Type.Kind == ir.FloatType {
			v.EditDetails().FPMath = math.Float32frombits(uint32(ulps.Bits))
		}
	}
}

// GroupSizeKind is the one kind of metadata on a function that is kept.
const GroupSizeKind = "reqd_work_group_size"

// GroupSize records a function's metadata of GroupSizeKind.
func GroupSize(f *ir.Func, node Node) {
	if sizes := node.integers(); len(sizes) == len(f.RequiredGroupSize) {
		for i, size := range sizes {
			f.RequiredGroupSize[i] = uint32(size)
		}
	}
}

// WantsNamed reports whether Named has a use for the module's metadata of this name.
func WantsNamed(name string) bool {
	return name == "llvm.module.flags" || name == "opencl.ocl.version" || name == "nvvm.annotations"
}

// Named records a module's named metadata.
func Named(m *ir.Module, name string, list Node) {
	for _, entry := range list.Items {
		switch items := entry.Items; {
		case name == "llvm.module.flags" && len(items) == 3:
			if value, ok := items[2].integer(); ok {
				set(&m.Flags, items[1].Text, value)
			}
		case name == "opencl.ocl.version" && m.OpenCLVersion == nil:
			m.OpenCLVersion = entry.integers()
		case name == "nvvm.annotations" && len(items) > 0 && items[0].Value != nil && items[0].Value.Op == ir.GlobalAddr:
			for i := 1; i+1 < len(items); i += 2 {
				annotate(items[0].Value.Global, items[i].Text, items[i+1])
			}
		}
	}
}

func set(table *map[string]int64, key string, value int64) {
	if *table == nil {
		*table = map[string]int64{}
	}
	(*table)[key] = value
}

func annotate(g *ir.Global, key string, node Node) {
	value, isInteger := node.integer()
	if isInteger {
		set(&g.Annotations, key, value)
	}
	f := g.Func
	if f == nil {
		return
	}
	switch key {
	case "kernel":
		f.Kernel = value != 0
	case "align": // the position in the high half, with 0 for the result
		position, align := value>>16, uint64(value&0xffff)
		if align&(align-1) != 0 {
			return
		}
		if position == 0 {
			f.RetAttrs.StackAlign = align
		} else if attrs := paramAttrs(f, position); attrs != nil {
			attrs.StackAlign = align
		}
	case "grid_constant":
		for _, position := range node.integers() {
			if attrs := paramAttrs(f, position); attrs != nil {
				attrs.Flags |= ir.GridConstant
			}
		}
	}
}

// paramAttrs returns the attributes of a parameter, counting from 1, or nil.
func paramAttrs(f *ir.Func, position int64) *ir.ParamAttrs {
	if position < 1 || position > int64(len(f.ParamAttrs)) {
		return nil
	}
	return &f.ParamAttrs[position-1]
}
