package upgrade

import (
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
	return n.Items[0].Text == "llvm.loop.unroll.disable" ||
		n.Items[0].Text == "llvm.loop.unroll.count" && slices.Equal(n.integers(), []int64{1})
}

// WantsAttached reports whether Attached has a use for an instruction's metadata of this kind.
func WantsAttached(kind string) bool {
	switch kind {
	case "range", "fpmath", "llvm.loop", "tbaa", "noalias.addrspace", "callalign":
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

// Attached records an instruction's metadata. A malformed node is ignored.
func Attached(v *ir.Value, kind string, node Node) {
	const privateSpace = 5
	v.Flags |= ir.FlagOfMetadata(kind)
	switch items := node.Items; {
	case kind == "noalias.addrspace" && node.covers(privateSpace):
		v.Flags |= ir.NotPrivate
	case kind == "callalign" && v.Op == ir.Call:
		alignCall(v, node.integers())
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

// WantsNamed reports whether Named has a use for the module's metadata of this name.
func WantsNamed(name string) bool {
	return name == "llvm.module.flags" || name == "opencl.ocl.version" || name == "nvvm.annotations" ||
		name == "llvm.printf.fmts"
}

// Named records a module's named metadata.
func Named(m *ir.Module, name string, list Node) {
	for _, entry := range list.Items {
		switch items := entry.Items; {
		case name == "llvm.module.flags" && len(items) == 3:
			if value, ok := items[2].integer(); ok {
				set(&m.Flags, flagName(items[1].Text), value)
			}
		case name == "opencl.ocl.version" && m.OpenCLVersion == nil:
			m.OpenCLVersion = entry.integers()
		case name == "llvm.printf.fmts" && len(items) > 0:
			m.PrintfFormats = append(m.PrintfFormats, items[0].Text)
		case name == "nvvm.annotations" && len(items) > 0 && items[0].Value != nil &&
			items[0].Value.Op == ir.GlobalAddr:
			for i := 1; i+1 < len(items); i += 2 {
				annotate(items[0].Value.Global, items[i].Text, items[i+1])
			}
		}
	}
}

// flagName returns the present name of a module flag.
func flagName(written string) string {
	if written == "amdgpu_code_object_version" {
		return "amdhsa_code_object_version"
	}
	return written
}

// alignCall takes in !callalign, which NVPTX once used for what alignstack now says.
func alignCall(call *ir.Value, entries []int64) {
	more, count := call.EditDetails(), len(call.CallArgs())
	if more.ArgAttrs == nil {
		more.ArgAttrs = make([]ir.ParamAttrs, count)
	}
	for _, entry := range entries {
		setStackAlign(&more.RetAttrs, more.ArgAttrs, entry)
	}
}

// setStackAlign decodes an alignment in the low half, and in the high half a position, with 0 for the result.
func setStackAlign(result *ir.ParamAttrs, params []ir.ParamAttrs, entry int64) {
	position, align := entry>>16, uint64(entry&0xffff)
	switch {
	case align&(align-1) != 0:
	case position == 0:
		result.StackAlign = align
	case 0 < position && position <= int64(len(params)):
		params[position-1].StackAlign = align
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
	case "align":
		setStackAlign(&f.RetAttrs, f.ParamAttrs, value)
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
