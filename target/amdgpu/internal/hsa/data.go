package hsa

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minillc/asm"
	"minillc/internal/core/ir"
	"minillc/internal/core/target"
)

// flattenData returns the contents of the variables by ir.Global.Index, and settles the flags of the named sections.
func (w *printer) flattenData() ([][]asm.Run, error) {
	data := make([][]asm.Run, len(w.module.Globals))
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
					return nil, w.errorf(g.Pos, "the loader cannot put the address of @%s into @%s in this form", run.Address.Global.Name, g.Name)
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
func (w *printer) noteSection(g *ir.Global, flags string, runs []asm.Run) error {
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

func isZero(runs []asm.Run) bool {
	return !slices.ContainsFunc(runs, func(r asm.Run) bool { return r.Bytes != nil || r.Address != nil })
}

func unionOfFlags(sets ...string) string {
	flags := []byte(strings.Join(sets, ""))
	slices.Sort(flags)
	return string(slices.Compact(flags))
}

func dataSection(g *ir.Global, runs []asm.Run) (name, flags string) {
	hasAddress := slices.ContainsFunc(runs, func(r asm.Run) bool { return r.Address != nil })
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

func (w *printer) variable(g *ir.Global, runs []asm.Run) {
	name, size, align := symbol(g), layout.Size(g.Type), layout.Align(g.Type)
	if size > 16 {
		align = max(align, 16)
	}
	// Code may count on the type's own alignment, except in a section that the author lays out.
	if align = cmp.Or(g.Align, align); g.Section == "" {
		align = max(align, layout.Align(g.Type))
	}
	w.line("\t.type\t%s,@object", name)
	if g.Linkage == ir.Common {
		w.binding(g)
		w.line("\t.comm\t%s,%d,%d\n", name, max(size, 1), log2(align))
		return
	}
	section, flags := dataSection(g, runs)
	w.enterSection(g, section, flags)
	w.binding(g)
	w.line("\t.p2align\t%d, 0x0\n%s:", log2(align), name)
	for _, run := range runs {
		switch {
		case run.Address != nil:
			w.line("\t%s\t%s", wordDirectives[run.Size], address(*run.Address))
		case run.Bytes != nil:
			w.bytes(run.Bytes)
		default:
			w.line("\t.zero\t%d", run.Size)
		}
	}
	if size == 0 {
		w.line("\t.zero\t1") // distinct objects have distinct addresses
	}
	w.line("\t.size\t%s, %d\n", name, size)
}

var wordDirectives = [...]string{1: ".byte", 4: ".long", 8: ".quad"}

func address(a asm.Address) []byte {
	if a.Addend == 0 {
		return symbol(a.Global)
	}
	return fmt.Appendf(symbol(a.Global), "%+d", a.Addend)
}

// bytes writes text as a string, and anything else as dwords and then the bytes that are left.
func (w *printer) bytes(data []byte) {
	text, isTerminated := strings.CutSuffix(string(data), "\x00")
	if len(text) > 1 && !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' && r != '\t' }) {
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
