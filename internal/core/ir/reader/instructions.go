package reader

import (
	"math"
	"strings"

	"minillc/internal/core/ir"
)

func (p *parser) body() {
	p.expect('{')
	for {
		p.block()
		for p.isWord("uselistorder") {
			p.skipUseListOrder()
		}
		if p.accept('}') {
			p.checkLocalsDefined()
			return
		}
	}
}

func (p *parser) block() {
	var b *ir.Block
	if p.kind == tokenLabel {
		b = p.defineBlock(p.localName(), p.pos())
		p.next()
	} else {
		b = p.defineBlock(p.locals.implicitName(), p.pos())
	}
	base := len(p.valueStack)
	for {
		for p.kind == tokenGroup && strings.HasPrefix(p.text, "dbg_") {
			p.skipAttribute()
		}
		if (p.kind == tokenLabel || p.kind == '}') && len(p.valueStack) > base {
			p.fail("block '%%%s' does not end in a terminator", b.Name)
		}
		v := p.instruction()
		p.valueStack = append(p.valueStack, v)
		if v.Op.IsTerminator() {
			b.Instrs = p.popValues(base)
			return
		}
	}
}

func (p *parser) instruction() *ir.Value {
	pos := p.pos()
	var v *ir.Value
	named := p.kind == tokenLocal
	if named {
		v = p.defineValue(p.localName(), pos)
		p.next()
		p.expect('=')
	} else {
		v = p.values.One()
	}
	t := p.operation(v)
	if t.Kind == ir.VoidType && named {
		p.failAt(pos, "this %s has no result to name", v.Op)
	}
	if t.Kind != ir.VoidType && !named {
		numbered := p.defineValue(p.locals.implicitName(), pos)
		v.Name, v.Type, v.Pos = numbered.Name, numbered.Type, numbered.Pos
		*numbered = *v
		v = numbered
	}
	if v.Type != nil && v.Type != t {
		p.wrongType(v.Pos, v.Name, t, v.Type)
	}
	v.Type, v.Pos = t, pos
	for p.nextItem() || p.kind == tokenMetadata {
		p.attachment(v)
	}
	return v
}

// nextItem passes a comma, and reports whether something other than a metadata attachment follows it.
func (p *parser) nextItem() bool { return p.accept(',') && p.kind != tokenMetadata }

// operation reads from the opcode on, and returns the result's type. It leaves v.Type alone,
// since that holds what the uses so far expect.
func (p *parser) operation(v *ir.Value) *ir.Type {
	if p.kind != tokenWord {
		p.expected("an instruction")
	}
	pos, word := p.pos(), p.text
	v.Op = ir.OpNamed(word)
	if v.Op == ir.Invalid {
		if isUnsupportedInstruction(word) {
			p.fail("%s is not supported", word)
		}
		p.fail("unknown instruction '%s'", word)
	}
	p.next()
	if v.Op == ir.Call && word != "call" {
		p.tailMarker(v, word)
	}
	atomic := (v.Op == ir.Load || v.Op == ir.Store) && p.acceptWord("atomic")
	p.flags(v)
	switch v.Op {
	case ir.Load:
		t := p.valueType()
		p.expect(',')
		p.access(v, 1, atomic)
		return t
	case ir.VAArg:
		p.operands(v, 1)
		p.expect(',')
		return p.valueType()
	case ir.Store:
		p.access(v, 2, atomic)
	case ir.CmpXchg:
		p.access(v, 3, true)
	case ir.AtomicRMW:
		v.RMW = keyword(p, ir.RMWXchg, ir.RMWUSubSat, "an atomic operation")
		p.access(v, 2, true)
	case ir.Fence:
		p.access(v, 0, true)
	case ir.Alloca:
		return p.alloca(v)
	case ir.GetElementPtr:
		p.elementPointer(v)
	case ir.Call:
		p.call(v)
	case ir.Phi:
		return p.phi(v)
	case ir.ExtractValue:
		p.operands(v, 1)
		p.indices(v)
	case ir.InsertValue:
		p.operands(v, 2)
		p.indices(v)
	case ir.ShuffleVector:
		p.operands(v, 3)
		p.shuffleMask(v)
	case ir.Ret:
		if t := p.typ(); t.Kind != ir.VoidType {
			v.Args = p.list(p.value(t))
		}
	case ir.Br:
		p.branch(v)
	case ir.Switch:
		p.switchCases(v)
	default:
		switch {
		case v.Op.IsBinary() || v.Op == ir.ICmp || v.Op == ir.FCmp:
			t := p.valueType()
			v.Args = p.valueLists.Take(2)
			v.Args[0] = p.value(t)
			p.expect(',')
			v.Args[1] = p.value(t)
		case v.Op.IsCast():
			p.operands(v, 1)
			p.expectWord("to")
			return p.valueType()
		default:
			p.operands(v, operandCount(v.Op))
		}
	}
	return p.infer(v, pos)
}

func (p *parser) infer(v *ir.Value, pos ir.Pos) *ir.Type {
	t := p.types.Infer(v)
	if t == nil {
		operand := v.Args[0].Type
		if operand.Kind == ir.OtherType {
			p.failAt(pos, "type '%s' is not supported", operand)
		}
		p.failAt(pos, "this %s does not fit its operand of type '%s'", v.Op, operand)
	}
	return t
}

func (p *parser) operands(v *ir.Value, count int) {
	v.Args = p.valueLists.Take(count)
	for i := range v.Args {
		if i > 0 {
			p.expect(',')
		}
		v.Args[i] = p.operand()
	}
}

// access reads the operands, scope, orderings and alignment of a memory operation.
func (p *parser) access(v *ir.Value, operands int, atomic bool) {
	p.operands(v, operands)
	if atomic {
		if p.acceptWord("syncscope") {
			p.expect('(')
			p.more(v).Scope = p.stringLiteral()
			p.expect(')')
		}
		v.Ordering = keyword(p, ir.Unordered, ir.SeqCst, "an atomic ordering")
		if v.Op == ir.CmpXchg {
			v.FailureOrdering = keyword(p, ir.Unordered, ir.SeqCst, "the ordering on failure")
		}
	}
	if v.Op != ir.Fence && p.nextItem() {
		p.expectWord("align")
		v.Align = p.alignment()
	}
}

func (p *parser) alignment() uint64 {
	pos := p.pos()
	n := p.unsigned("an alignment", ir.MaxAlign)
	if n == 0 || n&(n-1) != 0 {
		p.failAt(pos, "alignment %d is not a power of two", n)
	}
	return n
}

func (p *parser) alloca(v *ir.Value) *ir.Type {
	if p.isWord("inalloca") || p.isWord("swifterror") {
		p.fail("%s is not supported", p.text)
	}
	v.Elem = p.valueType()
	var space uint32
	for p.nextItem() {
		switch {
		case p.acceptWord("align"):
			v.Align = p.alignment()
		case p.isWord("addrspace"):
			space = p.optionalAddrSpace()
		case v.Args == nil:
			p.operands(v, 1)
		default:
			p.expected("'align' or 'addrspace'")
		}
	}
	return p.types.Pointer(space)
}

func (p *parser) elementPointer(v *ir.Value) {
	v.Elem = p.valueType()
	p.expect(',')
	base := len(p.valueStack)
	for more := true; more; more = p.nextItem() {
		arg := p.operand()
		p.valueStack = append(p.valueStack, arg)
	}
	v.Args = p.popValues(base)
}

func (p *parser) phi(v *ir.Value) *ir.Type {
	t := p.valueType()
	base := len(p.valueStack)
	p.blockStack = p.blockStack[:0]
	for more := p.kind == '['; more; more = p.nextItem() {
		p.expect('[')
		arg := p.value(t)
		p.expect(',')
		p.valueStack, p.blockStack = append(p.valueStack, arg), append(p.blockStack, p.blockName())
		p.expect(']')
	}
	v.Args, v.Blocks = p.popValues(base), p.blockLists.Clone(p.blockStack)
	return t
}

func (p *parser) indices(v *ir.Value) {
	var indices []int32
	for p.nextItem() {
		indices = append(indices, int32(p.unsigned("an index", math.MaxInt32)))
	}
	p.more(v).Indices = indices
}

// shuffleMask turns the third operand into indices.
func (p *parser) shuffleMask(v *ir.Value) {
	indices, ok := ir.ShuffleMask(v.Args[2])
	if !ok {
		if t := v.Args[2].Type; t.Kind == ir.OtherType {
			p.failAt(p.previous(), "type '%s' is not supported", t)
		}
		p.failAt(p.previous(), "the mask of shufflevector must be a constant vector of i32")
	}
	p.expand(uint64(len(indices)))
	v.Args, p.more(v).Indices = v.Args[:2], indices
}

// previous is where the text before the current token ends.
func (p *parser) previous() ir.Pos { return ir.Pos(len(strings.TrimRight(p.src[:p.start], " \t\r\n"))) }

func (p *parser) label() *ir.Block {
	p.expectWord("label")
	return p.blockName()
}

func (p *parser) branch(v *ir.Value) {
	count := 1
	if !p.isWord("label") {
		v.Op, count = ir.CondBr, 2
		p.operands(v, 1)
	}
	v.Blocks = p.blockLists.Take(count)
	for i := range v.Blocks {
		if v.Op == ir.CondBr {
			p.expect(',')
		}
		v.Blocks[i] = p.label()
	}
}

func (p *parser) switchCases(v *ir.Value) {
	base := len(p.valueStack)
	p.blockStack = p.blockStack[:0]
	for first := true; first || !p.accept(']'); first = false {
		arg := p.operand()
		p.expect(',')
		p.valueStack, p.blockStack = append(p.valueStack, arg), append(p.blockStack, p.label())
		if first {
			p.expect('[')
		}
	}
	v.Args, v.Blocks = p.popValues(base), p.blockLists.Clone(p.blockStack)
}
