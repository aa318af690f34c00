package printer

import (
	"fmt"
	"maps"
	"slices"

	"minillc/internal/core/ir"
)

// result prints what comes before the result type of a function or a call.
func (p *printer) result(conv ir.CallConv, attrs ir.ParamAttrs, t *ir.Type) {
	p.when(conv != "", "%s ", conv)
	p.paramAttrs(attrs, t, "%s ")
}

// paramAttrs prints each attribute of a value of type t through format, which adds the space.
func (p *printer) paramAttrs(attrs ir.ParamAttrs, t *ir.Type, format string) {
	for flag := ir.SignExt; flag <= ir.GridConstant; flag <<= 1 {
		if attrs.Flags&flag&(ir.ByVal|ir.ByRef|ir.StructRet) != 0 {
			p.printf(format, fmt.Sprintf("%s(%s)", flag, attrs.Type))
		} else {
			p.when(attrs.Flags&flag != 0, format, flag)
		}
	}
	p.when(attrs.Align != 0, format, fmt.Sprint("align ", attrs.Align))
	p.when(attrs.StackAlign != 0, format, fmt.Sprintf("alignstack(%d)", attrs.StackAlign))
	p.when(attrs.NoFPClass != 0, format, fmt.Sprintf("nofpclass(%d)", attrs.NoFPClass))
	if r, t := attrs.Range, t.Scalar(); r != nil {
		p.printf(format, fmt.Sprintf("range(%s %d, %d)", t, signed(r.Low, t), signed(r.High, t)))
	}
}

// attrs prints function attributes. The model does not record which were
// strings, so those that are keywords of LLVM's are written as such.
func (p *printer) attrs(attrs ir.Attrs) {
	for _, key := range slices.Sorted(maps.Keys(attrs)) {
		if value := attrs[key]; isKeyword(key) && isPlainArgument(value) {
			p.printf(" %s", key)
			p.when(value != "", "(%s)", value)
		} else {
			p.printf(" %s", ir.QuoteString(key))
			p.when(value != "", "=%s", ir.QuoteString(value))
		}
	}
}

func isPlainArgument(value string) bool {
	for _, c := range value {
		switch c {
		case '(', ')', '[', ']', '{', '}', '"', ';':
			return false
		}
	}
	return true
}

func isKeyword(key string) bool {
	switch key {
	case "alignstack", "allocsize", "alwaysinline", "builtin", "cold", "convergent", "hot", "inlinehint", "memory",
		"minsize", "mustprogress", "naked", "nobuiltin", "nocallback", "nocreateundeforpoison", "noduplicate", "nofree",
		"noinline", "nomerge", "norecurse", "noreturn", "nosync", "nounwind", "optnone", "optsize", "readnone",
		"readonly", "writeonly", "argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly",
		"null_pointer_is_valid", "speculatable", "strictfp", "uwtable", "willreturn":
		return true
	}
	return false
}
