package reader

import (
	"slices"
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/ir/upgrade"
)

func (p *parser) tailMarker(v *ir.Value, word string) {
	switch word {
	case "tail":
		v.Flags |= ir.Tail
	case "musttail":
		v.Flags |= ir.Tail | ir.MustTail
	}
	p.expectWord("call")
}

func (p *parser) call(v *ir.Value) {
	if conv := p.callConv(); conv != "" {
		p.more(v).CallConv = conv
	}
	if attrs := p.resultAttrs(); attrs != (ir.ParamAttrs{}) {
		p.more(v).RetAttrs = attrs
	}
	pointer := p.types.Pointer(p.optionalAddrSpace())
	written := p.typ()
	isDebug := p.kind == tokenGlobal && strings.HasPrefix(p.text, "llvm.dbg.")
	var callee *ir.Value
	if p.acceptWord("asm") {
		callee = p.inlineAsm(pointer)
	} else {
		callee = p.value(pointer)
	}
	base := len(p.valueStack)
	if isDebug && p.kind == '(' { // the upgrade drops the call
		p.skipBrackets()
	} else {
		p.arguments(v)
	}
	p.valueStack = append(p.valueStack, callee)
	v.Args, v.Elem = p.popValues(base), written
	if written.Kind != ir.FuncType {
		v.Elem = p.impliedFunctionType(written, v)
	}
	if p.atCallAttribute() {
		var attrs attrList
		for p.atCallAttribute() {
			p.functionAttribute(&attrs)
		}
		p.assignAttrs(&p.more(v).Attrs, attrs)
	}
	if p.kind == '[' {
		p.operandBundles(v)
	}
}

// arguments leaves a call's arguments on the value stack.
func (p *parser) arguments(v *ir.Value) {
	p.attrStack = p.attrStack[:0]
	hasAttrs := false
	for p.expect('('); p.listContinues(len(p.attrStack), ')'); {
		if p.isWord("...") {
			p.fail("forwarding variadic arguments is not supported")
		}
		var arg *ir.Value
		t, attrs := p.typeWithAttrs()
		if t.Kind == ir.OtherType && t.Name == "metadata" {
			arg = p.metadataArgument(t)
		} else {
			arg = p.value(t)
		}
		p.valueStack, p.attrStack = append(p.valueStack, arg), append(p.attrStack, attrs)
		hasAttrs = hasAttrs || attrs != ir.ParamAttrs{}
	}
	if hasAttrs {
		p.more(v).ArgAttrs = p.attrLists.Clone(p.attrStack)
	}
}

// impliedFunctionType is the type of a call that states only its result.
func (p *parser) impliedFunctionType(result *ir.Type, call *ir.Value) *ir.Type {
	params := p.typeStack[:0]
	for _, arg := range call.CallArgs() {
		params = append(params, arg.Type)
	}
	p.typeStack = params[:0]
	if f := call.CalledFunc(); f != nil && f.Type.Elem == result && !f.Type.Variadic && slices.Equal(f.Type.Fields, params) {
		return f.Type
	}
	return p.types.Func(result, params, false)
}

// atCallAttribute tells a call's attributes from the next instruction.
// Any word might be an attribute, so an unknown one is judged by whether it starts a line.
func (p *parser) atCallAttribute() bool {
	switch p.kind {
	case tokenGroup:
		return p.numeric
	case tokenString:
		return true
	case tokenWord:
		switch p.text {
		case "nounwind", "readnone", "readonly", "convergent", "noinline", "alwaysinline", "noreturn", "memory":
			return true
		}
		return !p.startsLine() && ir.OpNamed(p.text) == ir.Invalid && !isUnsupportedInstruction(p.text)
	}
	return false
}

func (p *parser) operandBundles(call *ir.Value) {
	p.next()
	for i := 0; p.listContinues(i, ']'); i++ {
		pos := p.pos()
		tag := p.stringLiteral()
		var operands []*ir.Value
		for p.expect('('); p.listContinues(len(operands), ')'); {
			if t := p.valueType(); t.Kind == ir.OtherType && t.Name == "metadata" {
				operands = append(operands, p.metadataArgument(t))
			} else {
				operands = append(operands, p.value(t))
			}
		}
		p.check(pos, upgrade.Bundle(call, tag, operands))
	}
}

func (p *parser) inlineAsm(pointer *ir.Type) *ir.Value {
	asm := &ir.Asm{SideEffect: p.acceptWord("sideeffect")}
	p.acceptWord("alignstack")
	p.acceptWord("inteldialect")
	p.acceptWord("unwind")
	asm.Text = p.stringLiteral()
	p.expect(',')
	asm.Constraints = p.stringLiteral()
	v := p.newConstant(ir.InlineAsm, pointer)
	p.more(v).Asm = asm
	return v
}
