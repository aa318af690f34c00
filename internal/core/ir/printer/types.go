package printer

import (
	"slices"

	"minillc/internal/core/ir"
)

// typeFinder collects the named types that a module uses, each after those in it.
type typeFinder struct {
	seen  map[any]bool
	named []*ir.Type
}

func (p *printer) typeDefinitions(m *ir.Module) {
	finder := typeFinder{seen: map[any]bool{}}
	for _, g := range m.Globals {
		finder.typ(g.Type)
		if g.Init != nil {
			finder.value(g.Init)
		}
		if g.Func == nil {
			continue
		}
		finder.attrs(g.Func.ParamAttrs, g.Func.RetAttrs)
		for _, b := range g.Func.Blocks {
			for _, v := range b.Instrs {
				finder.value(v)
			}
		}
	}
	for _, t := range finder.named {
		if t.Kind == ir.OtherType {
			p.printf("%s = type opaque\n", t)
		} else {
			p.printf("%s = type %s\n", t, &ir.Type{Kind: ir.StructType, Fields: t.Fields, Packed: t.Packed})
		}
	}
}

func (f *typeFinder) typ(t *ir.Type) {
	if t == nil || f.seen[t] {
		return
	}
	f.seen[t] = true
	f.typ(t.Elem)
	for _, field := range t.Fields {
		f.typ(field)
	}
	if t.Name != "" && (t.Kind == ir.StructType || t.Name[0] == '%') {
		f.named = append(f.named, t)
	}
}

func (f *typeFinder) attrs(params []ir.ParamAttrs, result ir.ParamAttrs) {
	for _, attrs := range append(slices.Clip(params), result) {
		f.typ(attrs.Type)
	}
}

func (f *typeFinder) value(v *ir.Value) {
	f.typ(v.Type)
	f.typ(v.Elem)
	f.attrs(v.Details().ArgAttrs, v.Details().RetAttrs)
	for _, arg := range v.Args {
		if arg.IsConstant() && !f.seen[arg] {
			f.seen[arg] = true
			f.value(arg)
		}
	}
}
