package hsa

import (
	"bytes"
	"fmt"
	"math/bits"
	"strings"

	"minillc/asm"
	"minillc/internal/core/ir"
	"minillc/target/amdgpu/internal/gcn"
)

// printer writes one file.
type printer struct {
	*Program
	text    []byte
	code    []Code
	sums    []resources
	section string // the directive that is in force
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

// Print returns the assembly of the module, given the code of each of p.Defined.
func (p *Program) Print(code []Code) ([]byte, error) {
	const usualLabels, usualKernel = 512, 6144 // the second for the descriptor and the metadata
	size := 1024
	for i, c := range code {
		if size += len(c.Text) + usualLabels; p.Defined[i].Kernel {
			size += usualKernel
		}
	}
	w := &printer{Program: p, text: make([]byte, 0, size+size/4), code: code, sums: p.sumResources(code)}
	data, err := w.flattenData()
	if err != nil {
		return nil, err
	}
	w.line("\t.amdgcn_target \"%s\"", w.target.id())
	w.line("\t.amdhsa_code_object_version %d", p.Version)
	if len(p.module.Asm) > 0 {
		w.line("\t.text\n%s", strings.Join(p.module.Asm, "\n"))
	}
	for _, f := range p.Defined {
		if err := w.function(f); err != nil {
			return nil, err
		}
	}
	if line := p.chip.CacheLine; line != 0 && len(p.Defined) > 0 {
		// Instructions are fetched up to three lines ahead, so s_code_end has to follow the last.
		const codeEnd = 0xbf9f0000
		w.enter("\t.text")
		w.line("\t.p2alignl %d, %d\n\t.fill %d, 4, %[2]d", log2(uint64(line)), codeEnd, 3*line/4)
	}
	for _, g := range p.module.Globals {
		switch {
		case !hasSymbol(p.aliasees[g.Index].Global):
		case g.Kind == ir.AliasKind:
			w.alias(g)
		case g.Kind == ir.VariableKind && isData(g):
			w.variable(g, data[g.Index])
		case !g.IsDefined():
			w.binding(g)
		}
	}
	w.enter("\t.section\t\".note.GNU-stack\",\"\",@progbits")
	w.metadata()
	return w.text, nil
}

func (w *printer) line(format string, args ...any) {
	w.text = append(fmt.Appendf(w.text, format, args...), '\n')
}

func symbol(g *ir.Global) []byte { return asm.AppendName(nil, symbolName(g)) }

func (w *printer) enter(directive string) {
	if w.section != directive {
		w.section = directive
		w.text = append(append(w.text, directive...), '\n')
	}
}

// enterSection switches to g's section. That is name, with the given flags, unless g has one of its own.
func (w *printer) enterSection(g *ir.Global, name, flags string) {
	switch {
	case g.Section != "":
		name, flags = g.Section, w.sectionFlags[g.Section]
	case g.Comdat != "":
		name += "." + symbolName(g)
	case name == ".text" || name == ".data":
		w.enter("\t" + name)
		return
	}
	kind, group := "@progbits", ""
	if name == ".bss" || strings.HasPrefix(name, ".bss.") {
		kind = "@nobits"
	}
	if g.Comdat != "" {
		flags, group = flags+"G", fmt.Sprintf(",%s,comdat", asm.AppendName(nil, g.Comdat))
	}
	w.enter(fmt.Sprintf("\t.section\t%s,%q,%s%s", asm.AppendName(nil, name), flags, kind, group))
}

// binding says who can see a symbol.
func (w *printer) binding(g *ir.Global) {
	switch g.Visibility {
	case ir.Hidden:
		w.line("\t.hidden\t%s", symbol(g))
	case ir.Protected:
		w.line("\t.protected\t%s", symbol(g))
	}
	switch {
	case g.Linkage == ir.LinkOnce || g.Linkage == ir.Weak || g.Linkage == ir.ExternWeak:
		w.line("\t.weak\t%s", symbol(g))
	case g.Linkage == ir.External && g.IsDefined():
		w.line("\t.globl\t%s", symbol(g))
	}
}

func log2(align uint64) int { return bits.TrailingZeros64(align) }

func (w *printer) function(f *Function) error {
	name, r, align := symbol(f.Global), w.sums[f.component], uint64(4)
	if f.Kernel {
		r, align = w.kernelResources(f, r), 256
	}
	// A callable function answers for its own frame alone: the deepest chain of calls may never run.
	if stack := w.code[f.Number].FrameBytes; stack > w.maxScratch() || f.Kernel && r.stackBytes > w.maxScratch() {
		return w.errorf(f.Pos, "@%s needs %d bytes of scratch for each lane, but %s has %d", f.Name, r.stackBytes, w.chip.Name, w.maxScratch())
	}
	w.enterSection(f.Global, ".text", "ax")
	w.binding(f.Global)
	w.line("\t.p2align\t%d ; -- Begin function %s\n\t.type\t%[2]s,@function\n%[2]s: ; @%[2]s", log2(max(align, f.Align)), name)
	w.text = append(w.text, w.code[f.Number].Text...)
	w.line(".Lfunc_end%d:\n\t.size\t%s, .Lfunc_end%[1]d-%[2]s\n\t; -- End function", f.Number, name)
	w.line("; TotalNumSgprs: %d\n; NumVgprs: %d\n; ScratchSize: %d", w.totalSGPRs(f, r), r.vgprs, r.stackBytes)
	if f.Kernel {
		w.line("; LDSByteSize: %d\n; Occupancy: %d", f.Entry.LDSSize, w.occupancy(f, r))
		w.descriptor(entryPoint{f.Global, f, r})
	}
	return nil
}

func (w *printer) alias(g *ir.Global) {
	a := w.aliasees[g.Index]
	w.binding(g)
	if a.Global.Kind == ir.FunctionKind {
		w.line("\t.type\t%s,@function", symbol(g))
	}
	w.line(".set %s, %s", symbol(g), address(a))
	if f := w.functions[a.Global.Index]; f != nil && f.Entry != nil && a.Addend == 0 {
		w.descriptor(entryPoint{g, f, w.kernelResources(f, w.sums[f.component])})
	}
}

// descriptor writes the 64 bytes from which the hardware starts a kernel.
func (w *printer) descriptor(e entryPoint) {
	w.kernels = append(w.kernels, e)
	field := func(name string, value any) {
		if on, isFlag := value.(bool); isFlag {
			if value = 0; on {
				value = 1
			}
		}
		w.line("\t\t.amdhsa_%s %d", name, value)
	}
	k, architected := e.Entry, w.chip.Is(gcn.FlatScratchInsts)
	w.enter("\t.section\t.rodata,\"a\",@progbits")
	w.line("\t.p2align\t6, 0x0\n\t.amdhsa_kernel %s", symbol(e.symbol))
	field("group_segment_fixed_size", k.LDSSize)
	field("private_segment_fixed_size", e.stackBytes)
	field("kernarg_size", k.SegmentSize)
	field("user_sgpr_count", k.UserSGPRs)
	for _, row := range sgprInputs {
		switch {
		case row.input == ScratchWaveOffset && architected:
			field("enable_private_segment", e.usesScratch())
		case row.input == ScratchWaveOffset:
			// A prologue that sets up calls or flat_scratch reads it, even if no frame has a byte.
			field(row.field, e.usesScratch() || e.HasCalls || e.FlatScratch)
		case !architected || row.input != ScratchDescriptor && row.input != FlatScratchInit:
			field(row.field, e.Inputs.Has(row.input))
		}
	}
	field("system_vgpr_workitem_id", e.lastItemID())
	if w.Version > 4 {
		field("uses_dynamic_stack", e.hasDynamicStack())
	}
	field("next_free_vgpr", e.vgprs)
	field("next_free_sgpr", e.sgprs)
	field("reserve_vcc", e.vcc)
	if !architected {
		field("reserve_flat_scratch", e.FlatScratch)
	}
	field("float_denorm_mode_32", e.Mode.Denormals32)
	field("float_denorm_mode_16_64", e.Mode.Denormals64)
	field("dx10_clamp", e.Mode.DX10Clamp)
	field("ieee_mode", e.Mode.IEEE)
	if w.chip.Is(gcn.WorkGroupProcessor) {
		field("wavefront_size32", w.chip.WaveSize == 32)
		field("workgroup_processor_mode", !e.CUMode)
		field("memory_ordered", true)
		field("forward_progress", true)
	}
	if w.chip.Is(gcn.PrefetchField) {
		// Lines to fetch at the start, from the least size that the instructions can have.
		field("inst_pref_size", min(1+bytes.Count(w.code[e.Number].Text, []byte("\n\t"))*4/w.chip.CacheLine, 63))
	}
	w.line("\t.end_amdhsa_kernel")
}
