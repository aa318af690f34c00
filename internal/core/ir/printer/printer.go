// Package printer writes IR as the text that LLVM 22 and the reader take.
//
// Reading a printed module gives one that means the same. Left out are what the reader skips, the hints
// of !tbaa and !llvm.loop, and OpenCL's descriptions of arguments and printf formats. Attributes and
// metadata are written in place, not in numbered groups.
package printer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"minillc/internal/core/ir"
)

type printer struct {
	strings.Builder
	// renamed holds the values and blocks whose own names would clash.
	renamed map[any]string
}

func (p *printer) printf(format string, args ...any) { fmt.Fprintf(p, format, args...) }

// when prints only if the condition holds.
func (p *printer) when(condition bool, format string, args ...any) {
	if condition {
		p.printf(format, args...)
	}
}

// Instruction returns one instruction, without indentation or a final newline.
func Instruction(v *ir.Value) string {
	var p printer
	p.instruction(v)
	return p.String()
}

// Func returns a function's definition or declaration.
func Func(f *ir.Func) string {
	var p printer
	p.function(f)
	return p.String()
}

// Module returns a whole module, by which tests compare two.
func Module(m *ir.Module) string {
	var p printer
	p.when(m.SourceName != "", "source_filename = %s\n", ir.QuoteString(m.SourceName))
	p.when(m.DataLayout != "", "target datalayout = %s\n", ir.QuoteString(m.DataLayout))
	p.when(m.Triple != "", "target triple = %s\n", ir.QuoteString(m.Triple))
	for _, line := range m.Asm {
		p.printf("module asm %s\n", ir.QuoteString(line))
	}
	p.typeDefinitions(m)
	comdats := map[string]bool{"": true}
	for _, g := range m.Globals {
		p.when(!comdats[g.Comdat], "$%s = comdat any\n", symbol(g.Comdat))
		comdats[g.Comdat] = true
	}
	for _, g := range m.Globals {
		if g.Kind == ir.FunctionKind {
			p.when(len(g.Func.Blocks) > 0 && p.Len() > 0, "\n")
			p.function(g.Func)
		} else {
			p.variableOrAlias(g)
		}
	}
	p.namedMetadata(m)
	return p.String()
}

// symbol quotes a global's name, and so also a number, which would mean an unnamed one.
func symbol(name string) string {
	if strings.Trim(name, "0123456789") == "" {
		return ir.QuoteString(name)
	}
	return ir.QuoteName(name)
}

func (p *printer) linkage(g *ir.Global) {
	if g.Linkage != ir.External || g.Kind == ir.VariableKind && g.Init == nil {
		p.printf("%s", g.Linkage)
		p.when(g.ODR, "_odr")
		p.printf(" ")
	}
	p.when(g.DSOLocal, "dso_local ")
	p.when(g.Visibility == ir.Hidden, "hidden ")
	p.when(g.Visibility == ir.Protected, "protected ")
	p.when(g.ThreadLocal, "thread_local ")
}

func (p *printer) placement(g *ir.Global, separator string) {
	p.when(g.Section != "", "%ssection %s", separator, ir.QuoteString(g.Section))
	p.when(g.Comdat != "", "%scomdat($%s)", separator, symbol(g.Comdat))
	p.when(g.Align != 0, "%salign %d", separator, g.Align)
}

func (p *printer) variableOrAlias(g *ir.Global) {
	p.printf("@%s = ", symbol(g.Name))
	p.linkage(g)
	if g.Kind == ir.AliasKind {
		p.printf("alias %s, ", g.Type)
		p.when(len(g.Init.Args) == 0, "%s ", g.Init.Type)
		p.value(g.Init)
	} else {
		p.when(g.AddrSpace != 0, "addrspace(%d) ", g.AddrSpace)
		p.when(g.ExternallyInitialized, "externally_initialized ")
		p.when(g.Constant, "constant %s", g.Type)
		p.when(!g.Constant, "global %s", g.Type)
		if g.Init != nil {
			p.printf(" ")
			p.value(g.Init)
		}
	}
	p.placement(g, ", ")
	if g.Absolute != nil {
		p.printf(", !absolute_symbol !{i64 %d, i64 %d}", int64(g.Absolute.Low), int64(g.Absolute.High))
	}
	p.printf("\n")
}

func (p *printer) function(f *ir.Func) {
	defined := len(f.Blocks) > 0
	p.renameClashes(f)
	p.when(defined, "define ")
	p.when(!defined, "declare ")
	p.linkage(f.Global)
	p.result(f.CallConv, f.RetAttrs, f.Type.Elem)
	p.printf("%s @%s(", f.Type.Elem, symbol(f.Name))
	for i, param := range f.Params {
		p.when(i > 0, ", ")
		p.printf("%s", param.Type)
		p.paramAttrs(f.ParamAttrs[i], param.Type, " %s")
		p.when(defined, " %%%s", p.localName(param, param.Name))
	}
	p.when(f.Type.Variadic && len(f.Params) > 0, ", ")
	p.when(f.Type.Variadic, "...")
	p.printf(")")
	p.when(f.AddrSpace != 0, " addrspace(%d)", f.AddrSpace)
	p.attrs(f.Attrs)
	p.placement(f.Global, " ")
	size := f.RequiredGroupSize
	p.when(size != [3]uint32{}, " !reqd_work_group_size !{i32 %d, i32 %d, i32 %d}", size[0], size[1], size[2])
	if f.LDSKernelID != nil {
		p.printf(" !llvm.amdgcn.lds.kernel.id !{i32 %d}", *f.LDSKernelID)
	}
	p.when(defined, " {\n")
	for _, b := range f.Blocks {
		p.printf("%s:\n", p.localName(b, b.Name))
		for _, v := range b.Instrs {
			p.printf("  ")
			p.instruction(v)
			p.printf("\n")
		}
	}
	p.when(defined, "}")
	p.printf("\n")
}

// renameClashes finds new names for locals that repeat a name, or have a number that is out of order.
func (p *printer) renameClashes(f *ir.Func) {
	p.renamed = map[any]string{}
	taken, lastNumber := map[string]bool{"": true}, ""
	claim := func(local any, name string) {
		clashes := taken[name]
		if !clashes && strings.Trim(name, "0123456789") == "" {
			inOrder := len(name) > len(lastNumber) || len(name) == len(lastNumber) && name > lastNumber
			clashes = !inOrder || len(name) > 9 || len(name) > 1 && name[0] == '0'
			if !clashes {
				lastNumber = name
			}
		}
		for ; clashes; clashes = taken[name] {
			name = fmt.Sprintf("%s.%d", name, len(taken))
			p.renamed[local] = name
		}
		taken[name] = true
	}
	for _, param := range f.Params {
		claim(param, param.Name)
	}
	for _, b := range f.Blocks {
		claim(b, b.Name)
		for _, v := range b.Instrs {
			if v.Type.Kind != ir.VoidType {
				claim(v, v.Name)
			}
		}
	}
}

func (p *printer) localName(local any, name string) string {
	if other, ok := p.renamed[local]; ok {
		name = other
	}
	return ir.QuoteName(name)
}

func (p *printer) namedMetadata(m *ir.Module) {
	next := 0
	list := func(name string, nodes []string) {
		numbers := make([]string, len(nodes))
		for i, node := range nodes {
			numbers[i] = fmt.Sprintf("!%d", next)
			p.printf("!%d = !{%s}\n", next, node)
			next++
		}
		p.when(len(nodes) > 0, "!%s = !{%s}\n", name, strings.Join(numbers, ", "))
	}
	entries := func(prefix string, table map[string]int64) (nodes []string) {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			nodes = append(nodes, fmt.Sprintf("%s, !%s, %s", prefix, ir.QuoteString(key), metadataInteger(table[key])))
		}
		return nodes
	}
	list("llvm.module.flags", entries("i32 1", m.Flags))
	var annotations, version []string
	for _, g := range m.Globals {
		annotations = append(annotations,
			entries(fmt.Sprintf("%s @%s", g.Address.Type, symbol(g.Name)), g.Annotations)...)
	}
	list("nvvm.annotations", annotations)
	for _, part := range m.OpenCLVersion {
		version = append(version, metadataInteger(part))
	}
	if version != nil {
		list("opencl.ocl.version", []string{strings.Join(version, ", ")})
	}
}

func metadataInteger(n int64) string {
	if n == int64(int32(n)) {
		return fmt.Sprintf("i32 %d", n)
	}
	return fmt.Sprintf("i64 %d", n)
}
