// Package asm writes an object, which package obj describes, to a file.
//
// It goes out as text for an assembler, as a relocatable ELF file, or as a shared one that is ready to load.
// The ELF files are laid out as sections, symbols, relocations and a line table, as an assembler would do it.
package asm

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/obj"
)

// textWriter spells an Object for the assembler.
type textWriter struct {
	*obj.Object
	text    []byte
	section obj.Section // that is in force
}

var (
	textSection       = obj.Section{Name: ".text", Flags: "ax", IsUsual: true}
	descriptorSection = obj.Section{Name: ".rodata", Flags: "a"}
)

// WriteText returns the object as assembly.
func WriteText(object *obj.Object) []byte {
	const usualItem, usualKernel = 512, 6144 // the second for the descriptor and the note
	size := 1024
	for _, item := range object.Items {
		size += usualItem
		switch item := item.(type) {
		case *obj.Function:
			size += len(item.Body)
		case *obj.Descriptor:
			size += usualKernel
		}
	}
	w := &textWriter{Object: object, text: make([]byte, 0, size+size/4)}
	w.line("\t.amdgcn_target \"%s\"\n\t.amdhsa_code_object_version %d", object.Target, object.Version)
	w.text = obj.AppendFiles(w.text, object.Files)
	for _, item := range object.Items {
		w.item(item)
	}
	if object.Files != nil {
		w.debugSections()
	}
	w.write("\t.section\t\".note.GNU-stack\",\"\",@progbits\n\t.amdgpu_metadata\n---\n")
	w.yamlMap(object.Note, "")
	w.write("...\n\n\t.end_amdgpu_metadata\n")
	return w.text
}

func (w *textWriter) item(item obj.Item) {
	switch item := item.(type) {
	case *obj.Function:
		w.function(item)
	case *obj.Variable:
		w.variable(item)
	case *obj.Alias:
		w.alias(item)
	case *obj.Declaration:
		w.bind(item.Symbol)
	case *obj.Descriptor:
		w.descriptor(item)
	case *obj.CodePadding:
		w.codePadding(item)
	case *obj.ModuleAssembly:
		w.moduleAssembly(item)
	}
}

func (w *textWriter) write(parts ...string) {
	for _, part := range parts {
		w.text = append(w.text, part...)
	}
}

func (w *textWriter) line(format string, args ...any) {
	w.text = append(fmt.Appendf(w.text, format, args...), '\n')
}

func quoted(name string) []byte { return obj.AppendName(nil, name) }

func log2(align uint64) int { return bits.TrailingZeros64(align) }

func (w *textWriter) enter(s obj.Section) {
	if s.IsUsual {
		s.Flags = ""
	}
	if s == w.section {
		return
	}
	w.section = s
	if s.IsUsual {
		w.write("\t", s.Name, "\n")
		return
	}
	kind, group := "@"+strings.ToLower(strings.TrimPrefix(sectionType(s.Name).String(), "SHT_")), ""
	if s.Comdat != "" {
		s.Flags, group = s.Flags+"G", fmt.Sprintf(",%s,comdat", quoted(s.Comdat))
	}
	w.line("\t.section\t%s,%q,%s%s", quoted(s.Name), s.Flags, kind, group)
}

// bind says who can see a symbol.
func (w *textWriter) bind(s obj.Symbol) {
	switch s.Visibility {
	case ir.Hidden:
		w.line("\t.hidden\t%s", quoted(s.Name))
	case ir.Protected:
		w.line("\t.protected\t%s", quoted(s.Name))
	}
	switch s.Binding {
	case obj.Weak:
		w.line("\t.weak\t%s", quoted(s.Name))
	case obj.Global:
		w.line("\t.globl\t%s", quoted(s.Name))
	}
}

func (w *textWriter) address(a obj.Address) []byte {
	name := quoted(w.NameOf(a.Global))
	if a.Addend == 0 {
		return name
	}
	return fmt.Appendf(name, "%+d", a.Addend)
}

func (w *textWriter) function(f *obj.Function) {
	name := quoted(f.Name)
	w.enter(f.Section)
	w.bind(f.Symbol)
	w.line("\t.p2align\t%d ; -- Begin function %s\n\t.type\t%[2]s,@function\n%[2]s: ; @%[2]s", log2(f.Align), name)
	if w.Files != nil {
		w.line(".Lfunc_begin%d:", f.Number)
	}
	w.text = append(w.text, f.Body...)
	w.line(".Lfunc_end%d:\n\t.size\t%s, .Lfunc_end%[1]d-%[2]s\n\t; -- End function", f.Number, name)
	for _, figure := range f.Figures {
		w.field("; ", figure, ": ")
	}
}

func (w *textWriter) field(prefix string, f obj.Field, separator string) {
	w.write(prefix, f.Name, separator)
	w.text = append(strconv.AppendUint(w.text, f.Value, 10), '\n')
}

func (w *textWriter) descriptor(d *obj.Descriptor) {
	w.enter(descriptorSection)
	w.line("\t.p2align\t6, 0x0\n\t.amdhsa_kernel %s", quoted(d.Kernel))
	for _, field := range d.Fields {
		w.field("\t\t.amdhsa_", field, " ")
	}
	w.line("\t.end_amdhsa_kernel")
}

func (w *textWriter) alias(a *obj.Alias) {
	w.bind(a.Symbol)
	if a.Of.Global.Kind == ir.FunctionKind {
		w.line("\t.type\t%s,@function", quoted(a.Name))
	}
	w.line(".set %s, %s", quoted(a.Name), w.address(a.Of))
}

func (w *textWriter) codePadding(p *obj.CodePadding) {
	w.enter(textSection)
	w.line("\t.p2alignl %d, %d\n\t.fill %d, 4, %[2]d", log2(uint64(p.Align)), p.Word, p.Count)
}

// moduleAssembly leaves the section unknown, since the text may change it.
func (w *textWriter) moduleAssembly(m *obj.ModuleAssembly) {
	w.line("\t.text\n%s", m.Text)
	w.section = obj.Section{}
}

func (w *textWriter) variable(v *obj.Variable) {
	name := quoted(v.Name)
	w.line("\t.type\t%s,@object", name)
	if v.IsCommon {
		w.bind(v.Symbol)
		w.line("\t.comm\t%s,%d,%d\n", name, max(v.Size, 1), log2(v.Align))
		return
	}
	w.enter(v.Section)
	w.bind(v.Symbol)
	w.line("\t.p2align\t%d, 0x0\n%s:", log2(v.Align), name)
	for _, run := range v.Runs {
		switch {
		case run.Address != nil:
			w.line("\t%s\t%s", wordDirectives[run.Size], w.address(*run.Address))
		case run.Bytes != nil:
			w.bytes(run.Bytes)
		default:
			w.line("\t.zero\t%d", run.Size)
		}
	}
	if v.Size == 0 {
		w.line("\t.zero\t1") // distinct objects have distinct addresses
	}
	w.line("\t.size\t%s, %d\n", name, v.Size)
}

var wordDirectives = [...]string{1: ".byte", 4: ".long", 8: ".quad"}

// bytes writes text as a string, and anything else as dwords and then the bytes that are left.
func (w *textWriter) bytes(data []byte) {
	text, isTerminated := strings.CutSuffix(string(data), "\x00")
	if len(text) > 1 && !strings.ContainsFunc(text, func(r rune) bool {
		return r > '~' ||
			r < ' ' && r != '\n' && r != '\t'
	}) {
		directive := ".ascii"
		if isTerminated {
			directive = ".asciz"
		}
		w.line("\t%s\t%q", directive, text)
		return
	}
	for _, size := range [...]int{4, 1} {
		for line := range slices.Chunk(data[:len(data)/size*size], 8*size) {
			w.text = append(append(append(w.text, '\t'), wordDirectives[size]...), '\t')
			for word := range slices.Chunk(line, size) {
				value := uint64(word[0])
				if size == 4 {
					value = uint64(binary.LittleEndian.Uint32(word))
				}
				w.text = append(strconv.AppendUint(w.text, value, 10), ", "...)
			}
			w.text = append(w.text[:len(w.text)-2], '\n')
		}
		data = data[len(data)/size*size:]
	}
}
