package syntax

import (
	"math"
	"strconv"
	"strings"

	"minillc/internal/judge/sim"
)

func (p *parser) operand() Operand {
	defer p.nest()()
	var o Operand
	switch {
	case p.accept("["):
		o = Operand{Kind: Address, Value: p.value()}
		if p.accept(",") { // the coordinates of a texture or surface
			o.Elements = commaList(p, p.operand)
		}
		p.expect("]")
	case p.accept("{"):
		o = Operand{Kind: Vector, Elements: closedList(p, p.operand, "}")}
	case p.accept("("):
		o = Operand{Kind: List, Elements: closedList(p, p.operand, ")")}
	default:
		o.Negated = p.accept("!")
		o.Value = p.value()
	}
	if p.accept("|") {
		return Operand{Kind: Pair, Elements: []Operand{o, p.operand()}}
	}
	return o
}

// value reads a sum in which at most one term is a name.
func (p *parser) value() Value {
	sum := p.term()
	for p.token.text == "+" || p.token.text == "-" {
		p.accept("+") // a minus is read as the next term's sign
		term := p.term()
		if term.Name != "" || sum.FloatBits != 0 || term.FloatBits != 0 || sum.Mask != 0 || term.Mask != 0 {
			p.fail(sim.Unsupported, "only an integer can be added in a constant expression")
		}
		sum.Bits += term.Bits
	}
	return sum
}

func (p *parser) term() Value {
	defer p.nest()()
	switch {
	case p.accept("-"):
		v := p.term()
		switch {
		case v.Name != "":
			p.fail(sim.Malformed, "%s cannot be negated", v.Name)
		case v.FloatBits != 0:
			v.Bits ^= 1 << (v.FloatBits - 1)
		default:
			v.Bits = -v.Bits
		}
		return v
	case p.accept("("):
		return p.parenthesised()
	case p.token.kind == word:
		name := p.name()
		if name != "generic" || !p.accept("(") {
			return Value{Name: name}
		}
		v := p.parenthesised()
		v.Generic = true
		return v
	}
	literal := p.literal()
	if !p.accept("(") {
		return literal
	}
	v := p.parenthesised()
	v.Mask = literal.Bits
	return v
}

func (p *parser) parenthesised() Value {
	v := p.value()
	p.expect(")")
	return v
}

func (p *parser) literal() Value {
	if p.token.kind != number {
		p.expected("an operand")
	}
	var v Value
	var err error
	switch text := strings.ToLower(p.token.text); {
	case strings.HasPrefix(text, "0f") && len(text) == 10, strings.HasPrefix(text, "0d") && len(text) == 18:
		v.FloatBits = uint8(4 * len(text[2:]))
		v.Bits, err = strconv.ParseUint(text[2:], 16, 64)
	case !strings.HasPrefix(text, "0x") && strings.ContainsAny(text, ".e"):
		var x float64
		x, err = strconv.ParseFloat(text, 64)
		v = Value{Bits: math.Float64bits(x), FloatBits: 64}
	default:
		v.Bits, err = strconv.ParseUint(strings.TrimSuffix(text, "u"), 0, 64)
	}
	if err != nil {
		p.expected("a number")
	}
	p.next()
	return v
}

func (p *parser) integer() uint64 {
	v := p.literal()
	if v.FloatBits != 0 {
		p.fail(sim.Malformed, "expected an integer")
	}
	return v.Bits
}
