package syntax

import (
	"slices"
	"strings"

	"minillc/internal/judge/sim"
)

const (
	maxNesting       = 200
	maxVariableBytes = 1 << 32
	maxAlignment     = 1 << 20
)

type parser struct {
	lexer
	depth int
}

// Parse reads one file. Its error is a *sim.Fault.
func Parse(source sim.Source) (module *Module, err error) {
	defer sim.Recover(&err)
	source.Text = strings.TrimPrefix(source.Text, "\ufeff")
	p := parser{lexer: lexer{source: source, line: 1}}
	p.next()
	return p.module(), nil
}

// nest guards the recursion of blocks and brackets; its result undoes it.
func (p *parser) nest() func() {
	p.depth++
	if p.depth > maxNesting {
		p.fail(sim.Malformed, "nested more than %d deep", maxNesting)
	}
	return func() { p.depth-- }
}

// commaList reads one or more items.
func commaList[T any](p *parser, item func() T) []T {
	items := []T{item()}
	for p.accept(",") {
		items = append(items, item())
	}
	return items
}

// closedList reads any number of items, and the bracket that ends them.
func closedList[T any](p *parser, item func() T, closer string) []T {
	if p.accept(closer) {
		return nil
	}
	items := commaList(p, item)
	p.expect(closer)
	return items
}

func (p *parser) module() *Module {
	m := &Module{File: p.source.Name}
	if p.token.text != ".version" {
		p.expected("PTX, which starts with .version")
	}
	for p.token.kind != endOfFile {
		line := p.token.line
		switch {
		case p.accept(".version"):
			p.value()
		case p.accept(".target"):
			m.Target, m.TargetLine = commaList(p, p.name)[0], line
		case p.accept(".address_size"):
			if p.token.text == "32" {
				p.fail(sim.Unsupported, "32-bit addresses are not modelled")
			}
			p.expect("64")
		case p.accept(".section"):
			p.skipPast("}")
		case p.accept(".alias"):
			alias := Alias{Line: line, Name: p.name()}
			p.expect(",")
			alias.Target = p.name()
			p.expect(";")
			m.Aliases = append(m.Aliases, alias)
		case p.annotation():
		default:
			p.declaration(m)
		}
	}
	return m
}

// annotation drops a directive that has no effect on execution.
func (p *parser) annotation() bool {
	switch p.token.text {
	case ".file", ".loc":
		p.skipLine()
	case ".pragma":
		p.skipPast(";")
	default:
		return false
	}
	return true
}

var linkages = map[string]Linkage{".extern": Extern, ".weak": Weak, ".common": Weak, ".visible": Visible}

func (p *parser) declaration(m *Module) {
	linkage := linkages[p.token.text]
	if linkage != Internal {
		p.next()
	}
	if p.token.text == ".entry" || p.token.text == ".func" {
		f := p.signature()
		f.Linkage = linkage
		if !p.accept(";") {
			f.Body = p.block()
		}
		m.Functions = append(m.Functions, f)
		return
	}
	if space, _ := p.space(); space == Reg || space == Param {
		p.fail(sim.Unsupported, "a .%v variable outside a function is not modelled", space)
	}
	for _, v := range p.variables() {
		v.Linkage = linkage
		m.Variables = append(m.Variables, v)
	}
}

// signature reads from .entry, .func or .callprototype up to the body.
func (p *parser) signature() *Function {
	keyword := p.next()
	f := &Function{Line: keyword.line, IsKernel: keyword.text == ".entry"}
	if p.accept("(") {
		f.Results = closedList(p, p.parameter, ")")
	}
	f.Name = p.name()
	if p.accept("(") {
		f.Params = closedList(p, p.parameter, ")")
	}
	for p.token.kind == directive {
		switch {
		case p.accept(".noreturn"):
			f.NoReturn = true
		case p.accept(".maxntid"):
			f.MaxThreads = commaList(p, p.integer)
		case p.accept(".reqntid"):
			f.RequiredThreads = commaList(p, p.integer)
		case p.accept(".minnctapersm"), p.accept(".maxnctapersm"), p.accept(".maxnreg"),
			p.accept(".maxclusterrank"), p.accept(".reqnctapercluster"):
			commaList(p, p.integer)
		case p.accept(".explicitcluster"), p.accept(".blocksareclusters"), p.annotation():
		default:
			p.expected("a body")
		}
	}
	return f
}

func (p *parser) parameter() *Variable {
	if p.token.text != ".param" && p.token.text != ".reg" {
		p.expected("a parameter")
	}
	return p.declarator(p.specifiers())
}

// space reports which state space the current token names.
func (p *parser) space() (Space, bool) {
	index := slices.Index(spaceNames[:], strings.TrimPrefix(p.token.text, "."))
	return Space(max(index, 0)), index > 0 && p.token.kind == directive
}

func (p *parser) variables() []*Variable {
	shared := p.specifiers()
	variables := commaList(p, func() *Variable { return p.declarator(shared) })
	p.expect(";")
	return variables
}

// specifiers reads what comes before a variable's name.
func (p *parser) specifiers() Variable {
	space, ok := p.space()
	if !ok {
		p.expected("a declaration")
	}
	v := Variable{Line: p.next().line, Space: space}
	elements, pointee := uint64(1), false
	for p.token.kind == directive {
		_, isSpace := p.space()
		switch name := p.token.text[1:]; {
		case name == "align":
			p.next()
			align := p.integer()
			if align == 0 || align&(align-1) != 0 || align > maxAlignment {
				p.fail(sim.Malformed, "alignment %d is not a power of two up to %d", align, maxAlignment)
			}
			if !pointee {
				v.Align = align
			}
			continue
		case name == "attribute":
			p.skipPast(")")
			continue
		case name == "texref" || name == "surfref" || name == "samplerref":
			v.Type = U64 // an opaque handle
		case name == "ptr" || pointee && isSpace:
			pointee = true
		case name == "v2" || name == "v4":
			if space == Reg {
				p.fail(sim.Unsupported, "vector registers are not modelled")
			}
			elements = uint64(name[1] - '0')
		case types[name] != Type{}:
			v.Type = types[name]
		default:
			p.expected("a type")
		}
		p.next()
	}
	if v.Type == (Type{}) {
		p.expected("a type")
	}
	v.Size = elements * v.Type.Size()
	if v.Align == 0 {
		v.Align = v.Size
	}
	return v
}

// declarator reads a variable's name, dimensions and initialiser.
func (p *parser) declarator(v Variable) *Variable {
	v.Name = p.name()
	if v.Space == Reg {
		if p.accept("<") {
			v.Range = p.integer()
			p.expect(">")
		}
		return &v
	}
	unsized := false
	for p.accept("[") {
		if p.accept("]") {
			unsized = true
			continue
		}
		length := p.integer()
		v.Size *= min(length, maxVariableBytes)
		if v.Size >= maxVariableBytes || length >= maxVariableBytes {
			p.fail(sim.Unsupported, "%s takes 4 GiB or more", v.Name)
		}
		p.expect("]")
	}
	if p.accept("=") {
		if v.Space != Global && v.Space != Const {
			p.fail(sim.Malformed, "a .%v variable cannot have an initialiser", v.Space)
		}
		v.Init = p.initialiser(nil)
	}
	if filled := uint64(len(v.Init)) * v.Type.Size(); unsized {
		v.Size = filled
	} else if filled > v.Size {
		p.fail(sim.Malformed, "%s has more initial values than elements", v.Name)
	}
	return &v
}

// initialiser appends the values in nested braces.
func (p *parser) initialiser(values []Value) []Value {
	if !p.accept("{") {
		return append(values, p.value())
	}
	defer p.nest()()
	for more := p.token.text != "}"; more; more = p.accept(",") {
		values = p.initialiser(values)
	}
	p.expect("}")
	return values
}

func (p *parser) block() *Block {
	defer p.nest()()
	p.expect("{")
	b := &Block{}
	for p.token.text != "}" {
		switch {
		case p.token.text == "{":
			b.Statements = append(b.Statements, p.block())
		case p.annotation(), p.accept(";"):
		case p.token.kind == directive:
			for _, v := range p.variables() {
				b.Statements = append(b.Statements, v)
			}
		default:
			b.Statements = append(b.Statements, p.statement())
		}
	}
	b.EndLine = p.next().line
	return b
}

// statement reads an instruction, or something that starts with a label.
func (p *parser) statement() Statement {
	start := p.token
	in := &Instruction{Line: start.line}
	if p.accept("@") {
		in.Guard = &Operand{Negated: p.accept("!")}
		in.Guard.Name = p.name()
	}
	if p.token.kind != word {
		p.expected("an instruction")
	}
	in.Opcode = p.name()
	if in.Guard == nil && p.accept(":") {
		return p.labelled(in.Opcode, start.line)
	}
	if p.token.text != ";" {
		in.Operands = commaList(p, p.operand)
	}
	in.Text = p.source.Text[start.offset:p.token.offset]
	p.expect(";")
	return in
}

func (p *parser) labelled(name string, line int) Statement {
	switch {
	case p.token.text == ".callprototype":
		prototype := p.signature()
		prototype.Name = name
		p.expect(";")
		return prototype
	case p.accept(".branchtargets"), p.accept(".calltargets"):
		return &TargetList{line, name, closedList(p, p.name, ";")}
	}
	return &Label{line, name}
}
