package upgrade

import (
	"errors"
	"math"
	"slices"
	"strings"

	"minillc/internal/core/ir"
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

func (n Node) forbidsUnrolling() bool {
	if len(n.Items) == 0 {
		return false
	}
	return n.Items[0].Text == "llvm.loop.unroll.disable" || n.Items[0].Text == "llvm.loop.unroll.count" && slices.Equal(n.integers(), []int64{1})
}

// WantsAttached reports whether Attached has a use for an instruction's metadata of this kind.
func WantsAttached(kind string) bool {
	switch kind {
	case "range", "fpmath", "llvm.loop", "tbaa", "noalias.addrspace":
		return true
	}
	return ir.FlagOfMetadata(kind) != 0
}

// covers reports whether one of the half-open, possibly wrapping intervals that a tuple lists holds the value.
func (n Node) covers(value uint32) bool {
	for bounds := n.integers(); len(bounds) >= 2; bounds = bounds[2:] {
		low, high := uint32(bounds[0]), uint32(bounds[1])
		if value-low < high-low {
			return true
		}
	}
	return false
}

// aliasClasses are the scalar types of C whose objects never overlap, as clang names them.
var aliasClasses = [...]string{"short", "int", "long", "long long", "_Float16", "float", "double", "any pointer"}

// aliasClass follows the access type of a !tbaa tag up to the C type just below char.
func (n Node) aliasClass() uint8 {
	for len(n.Items) == 3 && len(n.Items[1].Items) == 3 {
		parent := n.Items[1].Items
		if parent[0].Text == "omnipotent char" && strings.HasPrefix(parent[1].String(), "Simple C") {
			return uint8(slices.Index(aliasClasses[:], n.Items[0].Text) + 1)
		}
		n = n.Items[1]
	}
	return 0
}

// Attached records an instruction's metadata. All of it is hints, so a malformed node is ignored.
func Attached(v *ir.Value, kind string, node Node) {
	const privateSpace = 5
	v.Flags |= ir.FlagOfMetadata(kind)
	switch items := node.Items; {
	case kind == "noalias.addrspace" && node.covers(privateSpace):
		v.Flags |= ir.NotPrivate
	case kind == "tbaa":
		v.AliasClass = node.aliasClass()
	case kind == "llvm.loop" && slices.ContainsFunc(items, Node.forbidsUnrolling):
		v.Flags |= ir.KeepRolled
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

// WantsOnVariable reports whether OnVariable has a use for a variable's metadata of this kind.
func WantsOnVariable(kind string) bool { return kind == "absolute_symbol" }

// OnVariable records the metadata that WantsOnVariable asks for. It changes the meaning, so it must be well formed.
func OnVariable(g *ir.Global, node Node) error {
	if len(node.Items) != 2 || len(node.integers()) != 2 {
		return errors.New("!absolute_symbol needs two integers")
	}
	g.Absolute = &ir.Range{Low: node.Items[0].Value.Bits, High: node.Items[1].Value.Bits}
	return nil
}

const argumentPrefix = "kernel_arg_"

// WantsOnFunction reports whether OnFunction has a use for a function's metadata of this kind.
func WantsOnFunction(kind string) bool {
	switch kind {
	case "reqd_work_group_size", "work_group_size_hint", "vec_type_hint", "llvm.amdgcn.lds.kernel.id":
		return true
	}
	return strings.HasPrefix(kind, argumentPrefix)
}

// OnFunction records a function's metadata. A malformed node is ignored.
func OnFunction(f *ir.Func, kind string, node Node) {
	switch items := node.Items; {
	case kind == "reqd_work_group_size":
		f.RequiredGroupSize = node.groupSize()
	case kind == "llvm.amdgcn.lds.kernel.id" && len(node.integers()) == 1:
		f.LDSKernelID = new(uint32(node.integers()[0]))
	case kind == "work_group_size_hint":
		f.OpenCL.GroupSizeHint = node.groupSize()
	case kind == "vec_type_hint" && len(items) == 2 && items[0].Value != nil:
		signed, _ := items[1].integer()
		f.OpenCL.VectorHint, f.OpenCL.HintIsSigned = items[0].Value.Type, signed != 0
	case strings.HasPrefix(kind, argumentPrefix):
		texts := make([]string, min(len(items), len(f.Params)))
		for i := range texts {
			texts[i] = items[i].Text
		}
		set(&f.OpenCL.Args, kind[len(argumentPrefix):], texts)
	}
}

func (n Node) groupSize() [3]uint32 {
	if len(n.Items) == 3 {
		if sizes := n.integers(); len(sizes) == 3 {
			return [3]uint32{uint32(sizes[0]), uint32(sizes[1]), uint32(sizes[2])}
		}
	}
	return [3]uint32{}
}

// WantsNamed reports whether Named has a use for the module's metadata of this name.
func WantsNamed(name string) bool {
	return name == "llvm.module.flags" || name == "opencl.ocl.version" || name == "nvvm.annotations" || name == "llvm.printf.fmts"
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
		case name == "llvm.printf.fmts" && len(items) > 0:
			m.PrintfFormats = append(m.PrintfFormats, items[0].Text)
		case name == "nvvm.annotations" && len(items) > 0 && items[0].Value != nil && items[0].Value.Op == ir.GlobalAddr:
			for i := 1; i+1 < len(items); i += 2 {
				annotate(items[0].Value.Global, items[i].Text, items[i+1])
			}
		}
	}
}

func set[T any](table *map[string]T, key string, value T) {
	if *table == nil {
		*table = map[string]T{}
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
