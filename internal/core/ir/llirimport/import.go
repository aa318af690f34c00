// Package llirimport turns a module built with github.com/llir/llvm into an ir.Module.
//
// The module that comes out has been upgraded and verified, like one from the reader, but has no
// positions. The types that llir caches in its values are not trusted, since they go stale when a
// program sets an address space afterwards: every result type is worked out again from the operands.
package llirimport

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
	"minillc/internal/core/ir/verify"
)

type importer struct {
	done   <-chan struct{}
	module *ir.Module
	types  *ir.Types
	depth  int // of nested types, constants and tuples

	knownTypes map[types.Type]*ir.Type
	namedTypes map[string]*ir.Type
	constants  map[value.Value]*ir.Value // globals too
	nodes      map[*metadata.Tuple]upgrade.Node
	names      map[string]bool

	function *ir.Func
	locals   map[value.Value]*ir.Value
	blocks   map[value.Value]*ir.Block
}

// Import converts and verifies a module, which it does not change. Its errors are *ir.Error, or the context's.
func Import(ctx context.Context, from *llir.Module) (*ir.Module, error) {
	m := &ir.Module{Source: &ir.Source{Name: "<module>"}}
	if err := convert(ctx, m, from); err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	upgrade.Module(m)
	if err := verify.Module(m); err != nil {
		return nil, err
	}
	return m, nil
}

func convert(ctx context.Context, m *ir.Module, from *llir.Module) (err error) {
	im := &importer{
		done:       ctx.Done(),
		module:     m,
		types:      &m.Types,
		knownTypes: map[types.Type]*ir.Type{},
		namedTypes: map[string]*ir.Type{},
		constants:  map[value.Value]*ir.Value{},
		nodes:      map[*metadata.Tuple]upgrade.Node{},
		names:      map[string]bool{},
	}
	defer ir.CatchError(&err)
	defer im.explainNilField()
	if from == nil {
		im.fail("the module is nil")
	}
	if from.SourceFilename != "" {
		m.Source.Name = from.SourceFilename
	}
	m.SourceName, m.Triple, m.DataLayout, m.Asm = from.SourceFilename, from.TargetTriple, from.DataLayout, slices.Clone(from.ModuleAsms)
	if len(from.IFuncs) > 0 {
		im.fail("ifunc is not supported")
	}
	for _, g := range from.Globals {
		im.declareVariable(g)
	}
	for _, alias := range from.Aliases {
		g := im.declare(alias, ir.AliasKind, alias.GlobalName, 0)
		im.linkage(g, alias.Linkage, alias.Preemption, alias.Visibility)
	}
	for _, f := range from.Funcs {
		im.declareFunction(f)
	}
	for _, alias := range from.Aliases {
		im.defineAlias(alias)
	}
	for _, g := range from.Globals {
		im.defineVariable(g)
	}
	for _, f := range from.Funcs {
		im.body(im.constants[f].Global.Func, f)
	}
	im.namedMetadata(from)
	return nil
}

// explainNilField reports a half-built module. llir's structs are open, and any field of them may be nil.
func (im *importer) explainNilField() {
	switch failure := recover().(type) {
	case nil:
	case runtime.Error:
		im.fail("the module is incomplete: %v", failure)
	default:
		panic(failure)
	}
}

func (im *importer) stopIfCancelled() {
	select {
	case <-im.done:
		im.fail("cancelled")
	default:
	}
}

func (im *importer) fail(format string, args ...any) {
	err := im.module.Source.Errorf(0, format, args...)
	if im.function != nil {
		err.Message = "in @" + im.function.Name + ": " + err.Message
	}
	panic(err)
}

func (im *importer) check(err error) {
	if err != nil {
		im.fail("%v", err)
	}
}

// enter guards a recursive descent, and returns what undoes it.
func (im *importer) enter() (leave func()) {
	im.depth++
	if im.depth > ir.MaxNesting {
		im.fail("nesting deeper than %d levels is not supported", ir.MaxNesting)
	}
	return func() { im.depth-- }
}

func (im *importer) declare(from value.Value, kind ir.GlobalKind, name string, space types.AddrSpace) *ir.Global {
	if name != "" && im.names[name] || im.constants[from] != nil {
		im.fail("redefinition of '@%s'", name)
	}
	g := &ir.Global{Kind: kind, Name: name}
	g.Address = &ir.Value{Op: ir.GlobalAddr, ID: ir.NoID, Type: im.pointer(space), Global: g}
	g.AddrSpace = g.Address.Type.AddrSpace
	im.names[name], im.constants[from], im.module.Globals = true, g.Address, append(im.module.Globals, g)
	return g
}

// addrSpace takes an object's address space from its own field or from its cached type. Programs set either.
func addrSpace(field types.AddrSpace, cached *types.PointerType) types.AddrSpace {
	if field == 0 && cached != nil {
		return cached.AddrSpace
	}
	return field
}

func (im *importer) linkage(g *ir.Global, linkage enum.Linkage, preemption enum.Preemption,
	visibility enum.Visibility) {
	if linkage != enum.LinkageNone && !g.SetLinkage(linkage.String()) {
		im.fail("linkage %s is not supported", linkage)
	}
	g.DSOLocal = preemption == enum.PreemptionDSOLocal
	switch visibility {
	case enum.VisibilityHidden:
		g.Visibility = ir.Hidden
	case enum.VisibilityProtected:
		g.Visibility = ir.Protected
	}
}

func (im *importer) place(g *ir.Global, section, partition string, comdat *llir.ComdatDef, align llir.Align) {
	g.Section, g.Align = section, uint64(align)
	if comdat != nil {
		g.Comdat = comdat.Name
		im.check(upgrade.Comdat(g, comdat.Kind.String()))
	}
	if partition != "" {
		im.check(upgrade.ErrPartition)
	}
}

func (im *importer) declareVariable(from *llir.Global) {
	g := im.declare(from, ir.VariableKind, from.GlobalName, addrSpace(from.AddrSpace, from.Typ))
	im.linkage(g, from.Linkage, from.Preemption, from.Visibility)
	im.place(g, from.Section, from.Partition, from.Comdat, from.Align)
	g.Type, g.Constant, g.ExternallyInitialized = im.typ(from.ContentType), from.Immutable, from.ExternallyInitialized
	g.ThreadLocal = from.TLSModel != enum.TLSModelNone
}

func (im *importer) defineVariable(from *llir.Global) {
	g := im.constants[from].Global
	if from.Init != nil {
		g.Init = im.value(from.Init)
	}
	for _, name := range slices.Sorted(maps.Keys(functionAttrs(from.FuncAttrs))) {
		im.check(upgrade.VariableAttribute(name))
	}
	im.globalMetadata(g, from.Metadata)
}

func (im *importer) globalMetadata(g *ir.Global, attachments llir.Metadata) {
	for _, attachment := range attachments {
		if upgrade.WantsOnGlobal(attachment.Name) {
			im.check(upgrade.OnGlobal(g, attachment.Name, im.node(attachment.Node)))
		}
	}
}

// defineAlias gives an alias the address space of its aliasee.
// It may be called again, or early, when the alias is used.
func (im *importer) defineAlias(from *llir.Alias) {
	g := im.constants[from].Global
	if g.Init != nil {
		return
	}
	defer im.enter()()
	g.Init = im.value(from.Aliasee)
	g.AddrSpace = g.Init.Type.AddrSpace
	g.Address.Type = im.types.Pointer(g.AddrSpace)
	switch {
	case g.Init.Op == ir.GlobalAddr:
		g.Type = g.Init.Global.Type
	case from.Typ != nil:
		g.Type = im.typ(from.Typ.ElemType)
	default:
		g.Type = im.types.Int(8)
	}
}

func (im *importer) declareFunction(from *llir.Func) {
	g := im.declare(from, ir.FunctionKind, from.GlobalName, addrSpace(from.AddrSpace, from.Typ))
	im.linkage(g, from.Linkage, from.Preemption, from.Visibility)
	im.place(g, from.Section, from.Partition, from.Comdat, from.Align)
	if from.GC != "" || from.Prefix != nil || from.Prologue != nil {
		im.fail("'gc', 'prefix' and 'prologue' on a function are not supported")
	}
	f := &ir.Func{
		Global: g, CallConv: callConv(from.CallingConv), RetAttrs: paramAttrs(im, from.ReturnAttrs, nil),
		Attrs: functionAttrs(from.FuncAttrs),
	}
	if align, ok := functionAlign(from.FuncAttrs); ok {
		g.Align = align
	}
	params := make([]*ir.Type, len(from.Params))
	for i, param := range from.Params {
		params[i] = im.typ(param.Typ)
		f.Params = append(f.Params, &ir.Value{Op: ir.Param, Type: params[i]})
		f.ParamAttrs = append(f.ParamAttrs, paramAttrs(im, param.Attrs, param))
	}
	g.Func, g.Type = f, im.types.Func(im.typ(from.Sig.RetType), params, from.Sig.Variadic)
}

func (im *importer) namedMetadata(from *llir.Module) {
	for _, name := range slices.Sorted(maps.Keys(from.NamedMetadataDefs)) {
		if upgrade.WantsNamed(name) {
			var list upgrade.Node
			for _, node := range from.NamedMetadataDefs[name].Nodes {
				list.Items = append(list.Items, im.node(node))
			}
			upgrade.Named(im.module, name, list)
		}
	}
}

// node converts metadata. Debug nodes come out empty, and so does a tuple within itself.
func (im *importer) node(from any) upgrade.Node {
	defer im.enter()()
	switch from := from.(type) {
	case *metadata.String:
		return upgrade.Node{Text: from.Value}
	case constant.Constant:
		return upgrade.Node{Value: im.value(from)}
	case *metadata.Tuple:
		node, known := im.nodes[from]
		if !known {
			im.nodes[from] = node
			for _, field := range from.Fields {
				node.Items = append(node.Items, im.node(field))
			}
			im.nodes[from] = node
		}
		return node
	}
	return upgrade.Node{}
}
