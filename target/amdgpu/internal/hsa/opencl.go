package hsa

import (
	"fmt"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
)

// openCLArg is what the source said of a kernel's parameter, which clGetKernelArgInfo reports.
type openCLArg struct {
	name, typeName, access string
	qualifiers             []string
	// kind is set for the opaque types, whose handles the runtime must not take for buffers.
	kind string
}

func describeArg(fn *ir.Func, index int) (arg openCLArg) {
	said := func(kind string) string {
		if texts := fn.OpenCL.Args[kind]; index < len(texts) {
			return texts[index]
		}
		return ""
	}
	arg.name, arg.typeName, arg.qualifiers = said("name"), said("type"), strings.Fields(said("type_qual"))
	if name := fn.Params[index].Name; arg.name == "" && strings.Trim(name, "0123456789") != "" {
		arg.name = name
	}
	if access := said("access_qual"); access == "read_only" || access == "write_only" || access == "read_write" {
		arg.access = access
	}
	switch base := said("base_type"); {
	case slices.Contains(arg.qualifiers, "pipe"):
		arg.kind = "pipe"
	case slices.Contains(imageTypes, base):
		arg.kind = "image"
	case base == "sampler_t", base == "queue_t":
		arg.kind = strings.TrimSuffix(base, "_t")
	}
	return arg
}

var imageTypes = strings.Fields(`image1d_t image1d_array_t image1d_buffer_t image3d_t
	image2d_t image2d_array_t image2d_depth_t image2d_array_depth_t
	image2d_msaa_t image2d_array_msaa_t image2d_msaa_depth_t image2d_array_msaa_depth_t`)

// putText writes an entry from the source, unless it is empty.
func putText(m *obj.Map, key, text string) {
	if text != "" {
		m.Put(key, obj.Text(obj.Printable(text)))
	}
}

// openCLTypeName spells the type of vec_type_hint.
func openCLTypeName(t *ir.Type, signed bool) string {
	switch t.Kind {
	case ir.VectorType:
		return fmt.Sprint(openCLTypeName(t.Elem, signed), t.Len)
	case ir.HalfType, ir.FloatType, ir.DoubleType:
		return t.String()
	case ir.IntType:
		name, known := map[uint32]string{8: "char", 16: "short", 32: "int", 64: "long"}[t.Bits]
		if !known {
			name = t.String()
		}
		if !signed {
			name = "u" + name
		}
		return name
	}
	return "unknown"
}
