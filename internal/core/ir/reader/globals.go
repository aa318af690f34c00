package reader

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
)

// statement reads one top-level entity.
func (p *parser) statement() {
	switch {
	case p.kind == tokenMetadata:
		p.metadataDefinition()
	case p.kind == tokenGlobal:
		p.variableOrAlias()
	case p.kind == tokenLocal:
		p.typeDefinition()
	case p.acceptWord("define"):
		p.function(true)
	case p.acceptWord("declare"):
		p.function(false)
	case p.acceptWord("attributes"):
		p.groupDefinition()
	case p.acceptWord("target"):
		p.targetDefinition()
	case p.acceptWord("source_filename"):
		p.expect('=')
		p.module.SourceName = p.stringLiteral()
	case p.acceptWord("module"):
		p.expectWord("asm")
		p.module.AsmPos = cmp.Or(p.module.AsmPos, p.pos())
		p.module.Asm = append(p.module.Asm, p.stringLiteral())
	case p.kind == tokenComdat:
		name := p.take(tokenComdat, "a comdat's name")
		p.expect('=')
		p.expectWord("comdat")
		p.comdats[name] = p.take(tokenWord, "a comdat's selection kind")
	case p.isWord("uselistorder") || p.isWord("uselistorder_bb"):
		p.skipUseListOrder()
	case p.kind == '^': // a line of a ThinLTO summary
		p.end = p.endOf(p.start, "\n")
		p.next()
	default:
		p.expected("a definition or a declaration")
	}
}

func (p *parser) atStatementWord() bool {
	switch p.text {
	case "define", "declare", "attributes", "target", "source_filename", "module", "uselistorder", "uselistorder_bb":
		return true
	}
	return false
}

func (p *parser) targetDefinition() {
	if p.acceptWord("datalayout") {
		p.expect('=')
		p.module.LayoutPos = p.pos()
		p.module.DataLayout = p.stringLiteral()
		return
	}
	p.expectWord("triple")
	p.expect('=')
	p.module.TriplePos = p.pos()
	p.module.Triple = p.stringLiteral()
}

func (p *parser) skipUseListOrder() {
	for afterComma := false; !afterComma || p.kind != '{'; p.next() {
		if p.kind == tokenEOF {
			p.expected("'{'")
		}
		afterComma = p.kind == ','
	}
	p.skipBrackets()
}

// mention returns the global that the current token names. Until its definition,
// it has no Type and its Pos is its first use. An unnamed one gets its Name in the upgrade.
func (p *parser) mention() *ir.Global {
	if p.kind != tokenGlobal {
		p.expected("a name that starts with '@'")
	}
	var g *ir.Global
	if p.numeric {
		g = p.unnamed[p.number]
	} else if p.text != "" {
		g = p.globals[p.text]
	}
	if g != nil {
		return g
	}
	g = &ir.Global{Pos: p.pos(), Address: p.newConstant(ir.GlobalAddr, nil)}
	g.Address.Global = g
	if p.numeric {
		p.unnamed[p.number] = g
	} else {
		g.Name, p.globals[p.text] = p.text, g
	}
	p.mentioned = append(p.mentioned, g)
	return g
}

func (p *parser) globalAddress(t *ir.Type) *ir.Value {
	p.require(t.Kind == ir.PointerType, "a global's address", t)
	address := p.mention().Address
	if address.Type == nil {
		address.Type = t
	} else if address.Type != t {
		p.wrongAddressType(p.pos(), address.Type, t)
	}
	p.next()
	return address
}

func (p *parser) wrongAddressType(use ir.Pos, has, expected *ir.Type) {
	p.seek(use)
	p.fail("'@%s' has type '%s', but '%s' is expected", p.text, has, expected)
}

// globalToDefine reads the name in a definition.
func (p *parser) globalToDefine() (*ir.Global, ir.Pos) {
	g, pos := p.mention(), p.pos()
	if g.Type != nil {
		p.fail("redefinition of '@%s'", p.text)
	}
	p.next()
	return g, pos
}

// place adds a global to the module, once its address space is known.
func (p *parser) place(g *ir.Global, pos ir.Pos, space uint32) {
	pointer := p.types.Pointer(space)
	if g.Address.Type != nil && g.Address.Type != pointer {
		p.wrongAddressType(g.Pos, pointer, g.Address.Type)
	}
	g.Pos, g.AddrSpace, g.Address.Type = pos, space, pointer
	p.module.Globals = append(p.module.Globals, g)
}

// linkage reads the keywords that say who sees a global, and reports whether a linkage was among them.
func (p *parser) linkage(g *ir.Global) (written bool) {
	for p.kind == tokenWord {
		switch p.text {
		case "dso_local":
			g.DSOLocal = true
		case "hidden":
			g.Visibility = ir.Hidden
		case "protected":
			g.Visibility = ir.Protected
		case "thread_local":
			g.ThreadLocal = true
			p.skipAttribute()
			continue
		case "default", "dso_preemptable", "dllimport", "dllexport", "unnamed_addr", "local_unnamed_addr":
		default:
			if written || !g.SetLinkage(p.text) {
				return written
			}
			written = true
		}
		p.next()
	}
	return written
}

func (p *parser) variableOrAlias() {
	g, pos := p.globalToDefine()
	p.expect('=')
	declared := p.linkage(g) && (g.Linkage == ir.External || g.Linkage == ir.ExternWeak)
	if p.isWord("ifunc") {
		p.fail("ifunc is not supported")
	}
	if p.acceptWord("alias") {
		g.Kind, g.Type = ir.AliasKind, p.typ()
		p.expect(',')
		if p.kind == tokenWord && ir.OpNamed(p.text) != ir.Invalid {
			g.Init = p.expression()
		} else {
			g.Init = p.constant(p.valueType())
		}
		p.place(g, pos, g.Init.Type.AddrSpace)
	} else {
		p.place(g, pos, p.optionalAddrSpace())
		g.ExternallyInitialized = p.acceptWord("externally_initialized")
		g.Constant = p.acceptWord("constant")
		if !g.Constant && !p.acceptWord("global") {
			p.expected("'global', 'constant' or 'alias'")
		}
		g.Type = p.valueType()
		if !declared {
			g.Init = p.constant(g.Type)
		}
	}
	for p.accept(',') {
		if p.kind == tokenMetadata {
			p.globalAttachment(func() *ir.Global { return g })
		} else if !p.placement(g) {
			p.take(tokenWord, "a property of the variable")
			p.accept(tokenString)
		}
	}
	var attrs attrList
	for p.kind == tokenGroup || p.kind == tokenString || p.isWord("align") {
		p.functionAttribute(&attrs)
	}
	if attrs.inline != nil || attrs.first != nil {
		p.variableAttrs = append(p.variableAttrs, variableAttrs{pos, attrs})
	}
}

// variableAttrs wait for the end of the file, where their groups are.
type variableAttrs struct {
	pos ir.Pos
	attrList
}

func (p *parser) checkVariableAttrs() {
	for _, list := range p.variableAttrs {
		for _, group := range append(list.later, list.inline, list.first) {
			for _, name := range slices.Sorted(maps.Keys(group)) {
				p.check(list.pos, upgrade.VariableAttribute(name))
			}
		}
	}
}

// placement reads an alignment, section or comdat, if one is next.
func (p *parser) placement(g *ir.Global) bool {
	switch {
	case p.acceptWord("align"):
		g.Align = p.alignment()
	case p.acceptWord("section"):
		g.Section = p.stringLiteral()
	case p.acceptWord("comdat"):
		g.Comdat = g.Name
		if p.accept('(') {
			g.Comdat = p.take(tokenComdat, "a comdat's name")
			p.expect(')')
		}
	case p.isWord("partition"):
		p.check(p.pos(), upgrade.ErrPartition)
	default:
		return false
	}
	return true
}

func (p *parser) function(hasBody bool) {
	var g *ir.Global
	self := func() *ir.Global { return g }
	for !hasBody && p.kind == tokenMetadata {
		p.globalAttachment(self)
	}
	var seen ir.Global // the linkage comes before the name
	p.linkage(&seen)
	f := &ir.Func{CallConv: p.callConv(), RetAttrs: p.resultAttrs()}
	result := p.typ()
	g, pos := p.globalToDefine()
	g.Linkage, g.ODR, g.Visibility, g.DSOLocal = seen.Linkage, seen.ODR, seen.Visibility, seen.DSOLocal
	g.Kind, g.Func, f.Global = ir.FunctionKind, f, g
	p.locals.begin(f)
	p.parameters(f, result)
	_ = p.acceptWord("unnamed_addr") || p.acceptWord("local_unnamed_addr")
	p.place(g, pos, p.optionalAddrSpace())
	p.functionProperties(f)
	if !hasBody {
		return
	}
	for p.kind == tokenMetadata {
		if p.text == "dbg" {
			p.next()
			p.useDebugNode(pos)
		} else {
			p.globalAttachment(self)
		}
	}
	p.body()
}

func (p *parser) parameters(f *ir.Func, result *ir.Type) {
	p.attrStack = p.attrStack[:0]
	base, variadic := len(p.valueStack), false
	for p.expect('('); p.listContinues(len(p.attrStack), ')'); {
		variadic = p.acceptEllipsis()
		if variadic {
			break
		}
		pos := p.pos()
		t, attrs := p.typeWithAttrs()
		name := p.localName()
		if !p.accept(tokenLocal) {
			name = p.locals.implicitName()
		}
		param := p.defineValue(name, pos)
		param.Op, param.Type, param.Pos = ir.Param, t, pos
		p.valueStack = append(p.valueStack, param)
		p.attrStack = append(p.attrStack, attrs)
		p.typeStack = append(p.typeStack, t)
	}
	f.Params, f.ParamAttrs = p.popValues(base), p.attrLists.Clone(p.attrStack)
	f.Type = p.types.Func(result, p.typeStack, variadic)
	p.typeStack = p.typeStack[:0]
}

// functionProperties reads what lies between the parameters and the body.
func (p *parser) functionProperties(f *ir.Func) {
	var attrs attrList
	for p.kind == tokenGroup || p.kind == tokenString || p.atAttributeWord() && !p.atStatementWord() {
		switch {
		case p.placement(f.Global):
		case p.acceptWord("personality"): // it matters only to instructions that are refused
			p.constant(p.valueType())
		case p.isWord("gc") || p.isWord("prefix") || p.isWord("prologue"):
			p.fail("'%s' on a function is not supported", p.text)
		default:
			p.functionAttribute(&attrs)
		}
	}
	p.assignAttrs(&f.Attrs, attrs)
}

// resolveGlobals complains of undefined globals. An undeclared intrinsic is left
// as a function without a type, which the upgrade replaces at each call.
func (p *parser) resolveGlobals() {
	for _, g := range p.mentioned {
		if kind, known := p.comdats[g.Comdat]; known {
			p.check(g.Pos, upgrade.Comdat(g, kind))
		}
		if g.Type != nil {
			continue
		}
		if !strings.HasPrefix(g.Name, "llvm.") {
			p.seek(g.Pos)
			p.fail("use of undefined global '@%s'", p.text)
		}
		g.Kind, g.Func = ir.FunctionKind, &ir.Func{Global: g}
		p.module.Globals = append(p.module.Globals, g)
	}
}
