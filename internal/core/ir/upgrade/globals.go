package upgrade

import (
	"errors"
	"fmt"
	"strings"

	"minillc/internal/core/ir"
)

// Comdat takes in the selection kind of a global's comdat. The only kind that later stages know is "any".
func Comdat(g *ir.Global, kind string) error {
	switch kind {
	case "any":
	case "nodeduplicate", "noduplicates":
		g.Comdat = "" // every copy is kept, as if there were no group
	default:
		return fmt.Errorf("a comdat of kind %s is not supported", kind)
	}
	return nil
}

// ErrPartition refuses a global that is meant for another of the linker's output files.
var ErrPartition = errors.New("'partition' is not supported")

// VariableAttribute refuses the attributes that choose a variable's section. The others mean nothing to a back end.
func VariableAttribute(name string) error {
	switch name {
	case "bss-section", "data-section", "relro-section", "rodata-section":
		return fmt.Errorf("the attribute %q is not supported; give the variable a section", name)
	}
	return nil
}

const argumentPrefix = "kernel_arg_"

// WantsOnGlobal reports whether OnGlobal has a use for the metadata of this kind on a variable or a function.
func WantsOnGlobal(kind string) bool {
	switch kind {
	case "absolute_symbol", "associated", "exclude", "func_sanitize", "pcsections",
		"reqd_work_group_size", "work_group_size_hint", "vec_type_hint", "llvm.amdgcn.lds.kernel.id":
		return true
	}
	return strings.HasPrefix(kind, argumentPrefix)
}

// OnGlobal records the metadata of a variable or a function, or refuses it.
func OnGlobal(g *ir.Global, kind string, node Node) error {
	switch {
	case kind == "absolute_symbol" && g.Func == nil:
		if len(node.Items) != 2 || len(node.integers()) != 2 {
			return errors.New("!absolute_symbol needs two integers")
		}
		g.Absolute = &ir.Range{Low: node.Items[0].Value.Bits, High: node.Items[1].Value.Bits}
	case kind == "associated" && g.Func == nil:
		// It only lets the linker drop the variable. On a kernel, it names a handle that the runtime must fill in.
	case kind == "absolute_symbol", kind == "associated", kind == "exclude", kind == "func_sanitize",
		kind == "pcsections":
		return fmt.Errorf("!%s on '@%s' is not supported", kind, g.Name)
	case g.Func != nil:
		onFunction(g.Func, kind, node)
	}
	return nil
}

// onFunction records a function's metadata. A malformed node is ignored.
func onFunction(f *ir.Func, kind string, node Node) {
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
