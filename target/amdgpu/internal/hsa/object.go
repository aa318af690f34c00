package hsa

import (
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
	"minillc/target/amdgpu/internal/gcn"
)

// objectBuilder gathers the items of one object.
type objectBuilder struct {
	*Program
	items []obj.Item
	code  []Code
	sums  []resources
	// sectionFlags holds the flags of each section that the module names, which must suit all that is in it.
	sectionFlags map[string]string
	kernels      []entryPoint
}

// entryPoint is a name by which a kernel can be launched: its own, or an alias.
type entryPoint struct {
	symbol *ir.Global
	*Function
	resources
}

// Object returns the contents of the output file, given the code of each of p.Defined.
func (p *Program) Object(code []Code) (*obj.Object, error) {
	w := &objectBuilder{Program: p, code: code, sums: p.sumResources(code)}
	data, err := w.flattenData()
	if err != nil {
		return nil, err
	}
	if len(p.module.Asm) > 0 {
		w.add(&obj.ModuleAssembly{Text: strings.Join(p.module.Asm, "\n")})
	}
	for _, f := range p.Defined {
		if err := w.function(f); err != nil {
			return nil, err
		}
	}
	if line := p.chip.CacheLine; line != 0 && len(p.Defined) > 0 {
		// Instructions are fetched ahead, so harmless ones have to follow the last.
		const codeEnd, nop = 0xbf9f0000, 0xbf800000
		padding := &obj.CodePadding{Align: line, Count: p.chip.LinesAhead * line / 4, Word: codeEnd}
		if p.chip.Is(gcn.Accumulators) {
			padding.Word = nop
		}
		w.add(padding)
	}
	for _, g := range p.module.Globals {
		switch {
		case !hasSymbol(p.aliasees[g.Index].Global):
		case g.Kind == ir.AliasKind:
			w.alias(g)
		case g.Kind == ir.VariableKind && isData(g):
			w.variable(g, data[g.Index])
		case !g.IsDefined():
			w.add(&obj.Declaration{Symbol: symbolOf(g)})
		}
	}
	return &obj.Object{
		Target: p.target.id(), Version: p.Version, Flags: p.headerFlags(), Items: w.items, Files: p.module.Source.Files,
		Note: w.metadata(), NameOf: SymbolName,
	}, nil
}

func (w *objectBuilder) add(item obj.Item) { w.items = append(w.items, item) }

// sectionOf returns g's section. That is name, with the given flags, unless g has one of its own.
func (w *objectBuilder) sectionOf(g *ir.Global, name, flags string) obj.Section {
	s := obj.Section{Name: name, Flags: flags, Comdat: g.Comdat}
	switch {
	case g.Section != "":
		s.Name, s.Flags = g.Section, w.sectionFlags[g.Section]
	case g.Comdat != "":
		s.Name += "." + SymbolName(g)
	default:
		s.IsUsual = name == ".text" || name == ".data"
	}
	return s
}

func symbolOf(g *ir.Global) obj.Symbol {
	s := obj.Symbol{Name: SymbolName(g), Visibility: g.Visibility}
	switch {
	case g.Linkage == ir.LinkOnce || g.Linkage == ir.Weak || g.Linkage == ir.ExternWeak:
		s.Binding = obj.Weak
	case g.Linkage == ir.External && g.IsDefined():
		s.Binding = obj.Global
	}
	return s
}

func (w *objectBuilder) function(f *Function) error {
	r, align := w.sums[f.component], uint64(4)
	if f.Kernel {
		r, align = w.kernelResources(f, r), 256
	}
	// A callable function answers for its own frame alone: the deepest chain of calls may never run.
	if stack := w.code[f.Number].FrameBytes; stack > w.maxScratch() || f.Kernel && r.stackBytes > w.maxScratch() {
		return w.errorf(f.Pos, "@%s needs %d bytes of scratch for each lane, but %s has %d", f.Name, r.stackBytes,
			w.chip.Name, w.maxScratch())
	}
	item := &obj.Function{
		Symbol: symbolOf(f.Global), Section: w.sectionOf(f.Global, ".text", "ax"), Align: max(align, f.Align),
		Number: f.Number, Body: w.code[f.Number].Text, Code: w.code[f.Number].Binary,
	}
	w.add(item)
	figure := func(name string, value int) {
		item.Figures = append(item.Figures, obj.Field{Name: name, Value: uint64(value)})
	}
	figure("TotalNumSgprs", w.totalSGPRs(f, r))
	figure("NumVgprs", r.vgprs)
	if w.chip.Is(gcn.Accumulators) {
		figure("NumAgprs", r.agprs)
		figure("TotalNumVgprs", r.vectorRegisters())
	}
	figure("ScratchSize", int(r.stackBytes))
	if f.Kernel {
		figure("LDSByteSize", int(f.Entry.LDSSize))
		figure("Occupancy", w.occupancy(f, r))
		w.descriptor(entryPoint{f.Global, f, r})
	}
	return nil
}

func (w *objectBuilder) alias(g *ir.Global) {
	a := w.aliasees[g.Index]
	w.add(&obj.Alias{Symbol: symbolOf(g), Of: a})
	if f := w.functions[a.Global.Index]; f != nil && f.Entry != nil && a.Addend == 0 {
		w.descriptor(entryPoint{g, f, w.kernelResources(f, w.sums[f.component])})
	}
}
