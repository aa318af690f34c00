package nvptx

import (
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/target"
)

// appendDeclaration declares a slot of a function or a call. An array of size 0 is open.
func (s slot) appendDeclaration(out []byte, name string) []byte {
	if !s.isArray {
		return append(append(append(append(out, ".param "...), bitsSuffix(int(s.size))...), ' '), name...)
	}
	out = strconv.AppendUint(append(out, ".param .align "...), s.align, 10)
	out = append(append(append(out, " .b8 "...), name...), '[')
	if s.size > 0 {
		out = strconv.AppendUint(out, s.size, 10)
	}
	return append(out, ']')
}

func linkageDirective(global *ir.Global) string {
	switch {
	case global.Linkage == ir.ExternWeak && global.Kind == ir.FunctionKind:
		return ".weak "
	case !global.IsDefined():
		return ".extern "
	case global.IsLocal():
		return ""
	case isWeak(global):
		return ".weak "
	}
	return ".visible "
}

// appendSignature writes what a function's declaration and its definition share.
func (m *module) appendSignature(out []byte, fn *ir.Func) []byte {
	name := m.symbols[fn.Index].name
	out = append(out, linkageDirective(fn.Global)...)
	switch {
	case fn.Kernel:
		out = append(out, ".entry "...)
	case hasResult(m.layout, fn.Type.Elem):
		out = append(slotFor(m.layout, fn.Type.Elem, fn.RetAttrs, false).appendDeclaration(append(out, ".func ("...), resultName), ") "...)
	default:
		out = append(out, ".func "...)
	}
	out = append(append(out, name...), '(')
	before := "\n\t"
	for i, param := range fn.Params {
		out = append(out, before...)
		if s := slotFor(m.layout, param.Type, fn.ParamAttrs[i], fn.Kernel); fn.Kernel && !s.isArray {
			out = append(out, ".param "+kernelScalar(param.Type, fn.ParamAttrs[i], s)+" "+paramName(name, i)...)
		} else {
			out = s.appendDeclaration(out, paramName(name, i))
		}
		before = ",\n\t"
	}
	if len(fn.Params) > 0 {
		out = append(out, '\n')
	}
	return append(out, ")\n"...)
}

func kernelScalar(t *ir.Type, attrs ir.ParamAttrs, s slot) string {
	unsigned := ".u" + strconv.FormatUint(8*s.size, 10)
	switch {
	case t.IsFloat():
		return ".f" + strconv.Itoa(int(t.Bits))
	case t.Kind != ir.PointerType || t.AddrSpace == paramSpace:
		return unsigned
	case t.AddrSpace == target.FlatSpace:
		return unsigned + " .ptr .align " + strconv.FormatUint(max(attrs.Align, 1), 10)
	}
	space, _ := spaceSuffix(t.AddrSpace)
	return unsigned + " .ptr " + space + " .align " + strconv.FormatUint(max(attrs.Align, 1), 10)
}

// launchBound reads the attribute "nvvm.NAME", or else the older annotations that hold its numbers.
func (m *module) launchBound(fn *ir.Func, name string, annotations ...string) (numbers []string) {
	if text, ok := fn.Attrs["nvvm."+name]; ok {
		for word := range strings.SplitSeq(text, ",") {
			n, err := strconv.ParseUint(strings.TrimSpace(word), 0, 31)
			numbers = append(numbers, strconv.FormatUint(n, 10))
			if err != nil || len(numbers) > len(annotations) {
				m.refuse(fn.Global, "%q is not a valid value of nvvm.%s", text, name)
			}
		}
		return numbers
	}
	for i, key := range annotations {
		if n, ok := fn.Annotations[key]; ok {
			numbers = append(append(numbers, slices.Repeat([]string{"1"}, i-len(numbers))...),
				strconv.FormatInt(max(n, 0), 10))
		}
	}
	return numbers
}

func (m *module) appendLaunchBounds(out []byte, fn *ir.Func) []byte {
	if !fn.Kernel {
		return out
	}
	directive := func(name string, numbers []string) bool {
		isGiven := len(numbers) > 0 && !slices.Contains(numbers, "0")
		if isGiven {
			out = append(out, name+" "+strings.Join(numbers, ", ")+"\n"...)
		}
		return isGiven
	}
	// ptxas refuses an upper bound beside an exact size.
	if !directive(".reqntid", m.launchBound(fn, "reqntid", "reqntidx", "reqntidy", "reqntidz")) {
		directive(".maxntid", m.launchBound(fn, "maxntid", "maxntidx", "maxntidy", "maxntidz"))
	}
	directive(".minnctapersm", m.launchBound(fn, "minctasm", "minctasm"))
	directive(".maxnreg", m.launchBound(fn, "maxnreg", "maxnreg"))
	shape := m.launchBound(fn, "cluster_dim", "cluster_dim_x", "cluster_dim_y", "cluster_dim_z")
	rank := m.launchBound(fn, "maxclusterrank", "maxclusterrank")
	if shape == nil && rank == nil || !m.symbols[fn.Index].uses(&m.subtarget, hasClusters) {
		return out // as in llc, a processor without clusters ignores them
	}
	if shape != nil {
		out = append(out, ".explicitcluster\n"...)
	}
	if !directive(".reqnctapercluster", shape) {
		directive(".maxclusterrank", rank)
	}
	return out
}
