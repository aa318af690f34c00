package reader

import (
	"maps"
	"math"
	"strings"

	"minillc/internal/core/ir"
)

// skipAttribute passes a word and any parenthesised arguments, and returns the text of those.
func (p *parser) skipAttribute() string {
	p.next()
	if p.kind != '(' {
		return ""
	}
	start := p.end
	end := p.skipBrackets()
	return p.src[start:end]
}

func (p *parser) callConv() ir.CallConv {
	if !p.atAttributeWord() {
		return ""
	}
	word := p.text
	if digits, ok := strings.CutPrefix(word, "cc"); ok && (digits == "" || allDigits(digits)) {
		p.next()
		if digits == "" {
			digits = p.take(tokenInt, "a calling convention's number")
		}
		return ir.NumberedCallConv(digits)
	}
	family, _, _ := strings.Cut(word, "_")
	switch family {
	case "amdgpu", "ptx", "spir", "aarch64", "intel", "riscv":
	default:
		if !strings.HasSuffix(word, "cc") {
			return ""
		}
	}
	p.next()
	if word == "ccc" {
		return ""
	}
	return ir.CallConv(word)
}

func (p *parser) resultAttrs() (attrs ir.ParamAttrs) {
	for p.kind == tokenString || p.atAttributeWord() && p.text != "addrspace" {
		p.paramAttribute(&attrs)
	}
	return attrs
}

// typeWithAttrs reads what comes before a parameter's name or an argument's value.
func (p *parser) typeWithAttrs() (t *ir.Type, attrs ir.ParamAttrs) {
	p.pointee = nil
	t = p.valueType()
	if t.Kind == ir.OtherType && t.Name == "metadata" {
		return t, attrs
	}
	for p.kind == tokenString || p.atAttributeWord() && !p.atConstantWord() {
		p.paramAttribute(&attrs)
	}
	return t, attrs
}

func (p *parser) paramAttribute(attrs *ir.ParamAttrs) {
	if p.kind == tokenString {
		if key, _ := p.stringAttribute(); key == "nvvm.grid_constant" {
			attrs.Flags |= ir.GridConstant
		}
		return
	}
	switch flag := ir.ParamFlagNamed(p.text); {
	case flag&(ir.ByVal|ir.ByRef|ir.StructRet) != 0:
		attrs.Flags, attrs.Type = attrs.Flags|flag, p.pointee
		p.next()
		if p.kind == '(' || attrs.Type == nil {
			p.expect('(')
			attrs.Type = p.valueType()
			p.expect(')')
		}
	case flag != 0:
		attrs.Flags |= flag
		p.next()
	case p.acceptWord("align"):
		attrs.Align = p.alignmentArgument()
	case p.acceptWord("alignstack"):
		attrs.StackAlign = p.alignmentArgument()
	case p.acceptWord("range"):
		p.expect('(')
		t := p.valueType()
		low := p.constant(t)
		p.expect(',')
		attrs.Range = ir.RangeOf(low, p.constant(t))
		p.expect(')')
	case p.acceptWord("nofpclass"):
		for p.expect('('); !p.accept(')'); {
			attrs.NoFPClass |= p.floatClass()
		}
	case p.text == "inalloca" || p.text == "preallocated" || p.text == "swifterror":
		p.fail("%s is not supported", p.text)
	default:
		p.skipAttribute()
	}
}

func (p *parser) alignmentArgument() uint64 {
	if !p.accept('(') {
		return p.alignment()
	}
	n := p.alignment()
	p.expect(')')
	return n
}

var floatClasses = [...]struct {
	name string
	mask uint16
}{
	{"nan", 0x003}, {"inf", 0x204}, {"zero", 0x060}, {"sub", 0x090}, {"norm", 0x108}, {"all", 0x3ff},
	{"snan", 0x001}, {"qnan", 0x002}, {"ninf", 0x004}, {"nnorm", 0x008}, {"nsub", 0x010},
	{"nzero", 0x020}, {"pzero", 0x040}, {"psub", 0x080}, {"pnorm", 0x100}, {"pinf", 0x200},
}

func (p *parser) floatClass() uint16 {
	for _, class := range floatClasses {
		if p.acceptWord(class.name) {
			return class.mask
		}
	}
	return uint16(p.unsigned("a floating-point class", 0x3ff))
}

func (p *parser) stringAttribute() (key, value string) {
	key = p.stringLiteral()
	if p.accept('=') {
		value = p.stringLiteral()
	}
	return key, value
}

// attrList is the function attributes written at one place. A group's map is made when it is
// first named and filled in when it is defined, usually at the end of the file.
type attrList struct {
	inline ir.Attrs
	first  ir.Attrs
	later  []ir.Attrs
}

// mixedAttrs is a list that cannot just share one map, and so waits for its groups.
type mixedAttrs struct {
	target *ir.Attrs
	attrList
}

func (p *parser) group() ir.Attrs {
	if p.kind != tokenGroup || !p.numeric {
		p.expected("an attribute group such as #0")
	}
	group := p.groups[p.number]
	if group == nil {
		group = ir.Attrs{}
		p.groups[p.number] = group
	}
	p.next()
	return group
}

func (p *parser) functionAttribute(list *attrList) {
	switch {
	case p.kind != tokenGroup:
		if list.inline == nil {
			list.inline = ir.Attrs{}
		}
		p.keyedAttribute(list.inline)
	case list.first == nil:
		list.first = p.group()
	default:
		list.later = append(list.later, p.group())
	}
}

func (p *parser) keyedAttribute(attrs ir.Attrs) {
	if len(attrs) >= maxAttrs {
		p.fail("more than %d attributes in one list is not supported", maxAttrs)
	}
	if p.kind == tokenString {
		key, value := p.stringAttribute()
		attrs[key] = value
		return
	}
	if p.kind != tokenWord {
		p.expected("an attribute")
	}
	key := p.text
	attrs[key] = p.skipAttribute()
	if p.accept('=') || key == "align" && p.kind == tokenInt {
		attrs[key] = p.text
		p.unsigned("a number", math.MaxInt64)
	}
}

func (p *parser) groupDefinition() {
	group := p.group()
	p.expect('=')
	for p.expect('{'); !p.accept('}'); {
		p.keyedAttribute(group)
	}
}

func (p *parser) assignAttrs(target *ir.Attrs, list attrList) {
	switch {
	case list.first == nil:
		*target = list.inline
	case list.inline == nil && list.later == nil:
		*target = list.first
	default:
		p.mixedAttrs = append(p.mixedAttrs, mixedAttrs{target, list})
	}
}

func (p *parser) resolveAttrs() {
	for _, mixed := range p.mixedAttrs {
		merged := ir.Attrs{}
		maps.Copy(merged, mixed.inline)
		maps.Copy(merged, mixed.first)
		for _, group := range mixed.later {
			maps.Copy(merged, group)
		}
		*mixed.target = merged
	}
}
