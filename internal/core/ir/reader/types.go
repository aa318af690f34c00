package reader

import (
	"math"
	"strconv"
	"strings"

	"minillc/internal/core/ir"
)

type namedType struct {
	typ      *ir.Type
	firstUse ir.Pos
	defined  bool
}

// typ reads any type.
func (p *parser) typ() *ir.Type {
	t := p.baseType()
	for {
		switch {
		case p.kind == '(':
			t = p.functionType(t)
		case p.kind == '*' || p.isWord("addrspace"):
			space := p.optionalAddrSpace()
			p.expect('*')
			p.pointee, t = t, p.types.Pointer(space)
		default:
			return t
		}
	}
}

// valueType reads the type of something that holds a value.
func (p *parser) valueType() *ir.Type {
	pos := p.pos()
	t := p.typ()
	if t.Kind == ir.VoidType || t.Kind == ir.FuncType {
		p.failAt(pos, "a value cannot have type '%s'", t)
	}
	return t
}

func (p *parser) baseType() *ir.Type {
	switch p.kind {
	case tokenWord:
		if t := p.keywordType(); t != nil {
			p.next()
			return t
		}
		if p.acceptWord("ptr") {
			return p.types.Pointer(p.optionalAddrSpace())
		}
		if p.isWord("target") {
			return p.targetType()
		}
	case tokenLocal:
		named := p.namedType()
		if named.typ == nil {
			named.typ, named.firstUse = &ir.Type{Kind: ir.StructType, Name: p.text}, p.pos()
		}
		p.next()
		return named.typ
	case '[':
		p.next()
		n := p.unsigned("an array length", math.MaxInt64)
		return p.types.Array(n, p.elementType(']'))
	case '{':
		return p.structType(false)
	case '<':
		p.next()
		if p.kind == '{' {
			return p.structType(true)
		}
		return p.vectorType()
	}
	p.expected("a type")
	return nil
}

// keywordType returns the type that the current word names by itself, or nil.
func (p *parser) keywordType() *ir.Type {
	if word := p.text; word[0] == 'i' && allDigits(word[1:]) {
		bits, err := strconv.Atoi(word[1:])
		if err != nil || bits == 0 || bits > ir.MaxIntBits {
			p.fail("type '%s' is not supported: integers have 1 to %d bits", word, ir.MaxIntBits)
		}
		return p.types.Int(uint32(bits))
	}
	switch p.text {
	case "float":
		return p.types.Basic(ir.FloatType)
	case "double":
		return p.types.Basic(ir.DoubleType)
	case "void":
		return p.types.Basic(ir.VoidType)
	case "half":
		return p.types.Basic(ir.HalfType)
	case "bfloat":
		return p.types.Basic(ir.BFloatType)
	case "fp128":
		return p.types.Basic(ir.FP128Type)
	case "metadata", "label", "token", "x86_fp80", "ppc_fp128", "x86_mmx", "x86_amx":
		return p.types.Other(p.text)
	}
	return nil
}

// atAttributeWord reports whether the token is a word that does not start a type.
func (p *parser) atAttributeWord() bool {
	return p.kind == tokenWord && p.text != "ptr" && p.text != "target" && p.keywordType() == nil
}

func (p *parser) targetType() *ir.Type {
	start := p.start
	p.next()
	if p.kind != '(' {
		p.expected("'('")
	}
	return p.types.Other(p.src[start : p.skipBrackets()+1])
}

// elementType reads the "x T>" or "x T]" after a length.
func (p *parser) elementType(closer tokenKind) *ir.Type {
	p.enter()
	p.expectWord("x")
	elem := p.valueType()
	p.expect(closer)
	p.leave()
	return elem
}

func (p *parser) vectorType() *ir.Type {
	scalable := p.acceptWord("vscale")
	if scalable {
		p.expectWord("x")
	}
	pos := p.pos()
	n := p.unsigned("a vector length", ir.MaxVectorLen)
	t := p.types.Vector(n, p.elementType('>'))
	if n == 0 || t.Elem.IsAggregate() || t.Elem.Kind == ir.VectorType {
		p.failAt(pos, "'%s' is not a valid vector type", t)
	}
	if scalable {
		return p.types.Other("<vscale x " + t.String()[1:])
	}
	return t
}

func (p *parser) structType(packed bool) *ir.Type {
	p.enter()
	base := len(p.typeStack)
	for p.expect('{'); p.listContinues(len(p.typeStack)-base, '}'); {
		field := p.valueType()
		p.typeStack = append(p.typeStack, field)
	}
	if packed {
		p.expect('>')
	}
	t := p.types.Struct(p.typeStack[base:], packed)
	p.typeStack = p.typeStack[:base]
	p.leave()
	return t
}

func (p *parser) functionType(result *ir.Type) *ir.Type {
	if result.Kind == ir.FuncType {
		p.fail("a function cannot return a function")
	}
	p.enter()
	base, variadic := len(p.typeStack), false
	for p.expect('('); p.listContinues(len(p.typeStack)-base, ')'); {
		variadic = p.acceptEllipsis()
		if variadic {
			break
		}
		param := p.valueType()
		p.typeStack = append(p.typeStack, param)
	}
	t := p.types.Func(result, p.typeStack[base:], variadic)
	p.typeStack = p.typeStack[:base]
	p.leave()
	return t
}

// acceptEllipsis reads the "...)" that ends a variadic list.
func (p *parser) acceptEllipsis() bool {
	if !p.acceptWord("...") {
		return false
	}
	p.expect(')')
	return true
}

func (p *parser) optionalAddrSpace() uint32 {
	if !p.acceptWord("addrspace") {
		return 0
	}
	p.expect('(')
	var space uint64
	if p.kind == tokenString {
		space = p.layoutAddrSpace()
	} else {
		space = p.unsigned("an address space", ir.MaxAddrSpace)
	}
	p.expect(')')
	return uint32(space)
}

// layoutAddrSpace reads "A", "G" or "P": the data layout's space for allocas, globals or programs.
func (p *parser) layoutAddrSpace() (space uint64) {
	if p.text != "A" && p.text != "G" && p.text != "P" {
		p.expected(`a number, "A", "G" or "P"`)
	}
	for entry := range strings.SplitSeq(p.module.DataLayout, "-") {
		if digits, ok := strings.CutPrefix(entry, p.text); ok {
			var err error
			if space, err = strconv.ParseUint(digits, 10, 24); err != nil {
				p.fail("the data layout's entry '%s' is not valid", entry)
			}
		}
	}
	p.next()
	return space
}

func (p *parser) namedType() *namedType {
	named := p.namedTypes[p.text]
	if named == nil {
		if p.text == "" {
			p.fail("a type's name cannot be empty")
		}
		named = &namedType{}
		p.namedTypes[p.text] = named
	}
	return named
}

// typeDefinition reads "%name = type ...". Only a struct is a new type; anything else gets a second name.
func (p *parser) typeDefinition() {
	name, pos, named := p.text, p.pos(), p.namedType()
	if named.defined {
		p.fail("redefinition of type '%%%s'", name)
	}
	named.defined = true
	p.next()
	p.expect('=')
	p.expectWord("type")
	body := ir.Type{Kind: ir.OtherType, Name: "%" + ir.QuoteName(name)}
	if !p.acceptWord("opaque") {
		t := p.valueType()
		if t.Kind != ir.StructType || t.Name != "" {
			if named.typ != nil {
				p.failAt(pos, "type '%%%s' is not a struct, so it must be defined before it is used", name)
			}
			if len(t.String()) > maxAliasLength {
				p.failAt(pos, "a name for a type that takes more than %d bytes to spell is not supported",
					maxAliasLength)
			}
			named.typ = t
			return
		}
		body = *t
		body.Name = name
	}
	if named.typ == nil {
		named.typ = new(ir.Type)
	}
	*named.typ = body
}

func (p *parser) checkTypesDefined() {
	var first *namedType
	for _, named := range p.namedTypes {
		if !named.defined && (first == nil || named.firstUse < first.firstUse) {
			first = named
		}
	}
	if first != nil {
		p.failAt(first.firstUse, "use of undefined type '%s'", first.typ)
	}
}
