package hsa

import (
	"cmp"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
	"minillc/internal/core/target"
)

// flattenData returns the contents of the variables by ir.Global.Index, and settles the flags of the named sections.
func (w *objectBuilder) flattenData() ([][]obj.Run, error) {
	data := make([][]obj.Run, len(w.module.Globals))
	w.sectionFlags = map[string]string{}
	for i, g := range w.module.Globals {
		flags := "ax"
		if g.Kind == ir.VariableKind && isData(g) {
			var err error
			if data[i], err = dataTarget.Flatten(w.module.Source, g); err != nil {
				return nil, err
			}
			for _, run := range data[i] {
				if run.Address != nil && (run.Size != 4 && run.Size != 8 || run.Address.Space == target.SharedSpace || run.Address.Space == target.PrivateSpace) {
					return nil, w.errorf(g.Pos, "the loader cannot put the address of @%s into @%s in this form",
						run.Address.Global.Name, g.Name)
				}
			}
			_, flags = dataSection(g, data[i])
		} else if g.Kind != ir.FunctionKind || !g.IsDefined() {
			continue
		}
		if err := w.noteSection(g, flags, data[i]); err != nil {
			return nil, err
		}
	}
	return data, nil
}

// standardFlags holds the flags of the sections that the assembler knows. It gives them to names such as .data.x too.
var standardFlags = map[string]string{".text": "ax", ".rodata": "a", ".data": "aw", ".bss": "aw"}

// noteSection adds the flags that g needs to those of its own section, if it has one.
func (w *objectBuilder) noteSection(g *ir.Global, flags string, runs []obj.Run) error {
	if g.Section == "" {
		return nil
	}
	stem := g.Section
	if i := strings.IndexByte(stem[1:], '.'); i >= 0 {
		stem = stem[:i+1]
	}
	flags = unionOfFlags(w.sectionFlags[g.Section], flags, standardFlags[stem])
	if standard, ok := standardFlags[g.Section]; ok && flags != standard || stem == ".bss" && !isZero(runs) {
		return w.errorf(g.Pos, "section %s cannot hold @%s", g.Section, g.Name)
	}
	w.sectionFlags[g.Section] = flags
	return nil
}

func isZero(runs []obj.Run) bool {
	return !slices.ContainsFunc(runs, func(r obj.Run) bool { return r.Bytes != nil || r.Address != nil })
}

func unionOfFlags(sets ...string) string {
	flags := []byte(strings.Join(sets, ""))
	slices.Sort(flags)
	return string(slices.Compact(flags))
}

func dataSection(g *ir.Global, runs []obj.Run) (name, flags string) {
	hasAddress := slices.ContainsFunc(runs, func(r obj.Run) bool { return r.Address != nil })
	switch {
	case g.Constant && hasAddress:
		return ".data.rel.ro", "aw"
	case g.Constant:
		return ".rodata", "a"
	case !isZero(runs):
		return ".data", "aw"
	}
	return ".bss", "aw"
}

func (w *objectBuilder) variable(g *ir.Global, runs []obj.Run) {
	size, align := layout.Size(g.Type), layout.Align(g.Type)
	if size > 16 {
		align = max(align, 16)
	}
	// Code may count on the type's own alignment, except in a section that the author lays out.
	align = cmp.Or(g.Align, align)
	if g.Section == "" {
		align = max(align, layout.Align(g.Type))
	}
	section, flags := dataSection(g, runs)
	w.add(&obj.Variable{
		Symbol: symbolOf(g), Section: w.sectionOf(g, section, flags), Align: align, Size: size, Runs: runs,
		IsCommon: g.Linkage == ir.Common,
	})
}
