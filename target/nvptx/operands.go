package nvptx

import (
	"strconv"

	"minillc/dag"
	"minillc/internal/core/ir"
)

// class is the kind of an operand: one of the four kinds of register, or of immediate.
type class uint8

const (
	unassigned class = iota
	predicate
	bits16
	bits32
	bits64
	integer
	float32Bits
	float64Bits
)

var registerClasses = [...]struct{ prefix, suffix string }{
	predicate: {"%p", ".pred"}, bits16: {"%rs", ".b16"}, bits32: {"%r", ".b32"}, bits64: {"%rd", ".b64"},
}

// operand is a register's number, or an immediate's bits.
type operand struct {
	class class
	n     uint64
}

func classOf(t dag.Type) class {
	switch t.Bits() {
	case 1:
		return predicate
	case 16:
		return bits16
	case 32:
		return bits32
	}
	return bits64
}

func (p *printer) newRegister(t dag.Type) operand {
	c := classOf(t)
	p.registerCounts[c]++
	return operand{c, p.registerCounts[c]}
}

// define gives v a register, unless it shares a phi's.
func (p *printer) define(v dag.Value) operand {
	if p.registers[v].class == unassigned {
		p.registers[v] = p.newRegister(p.g.Type(v))
	}
	return p.registers[v]
}

// defineResults gives registers to a node whose users are Results, or Extracts from a vector of several registers.
func (p *printer) defineResults(v dag.Value, count int, typeOf func(i int) dag.Type) []operand {
	first := len(p.results)
	for i := range count {
		p.results = append(p.results, p.newRegister(typeOf(i)))
	}
	p.registers[v].n = uint64(first)
	return p.results[first:]
}

func (p *printer) result(of dag.Value, i uint64) operand { return p.results[p.registers[of].n+i] }

func isConstant(g *dag.Graph, v dag.Value) bool { return g.Op(v) == dag.Const || g.Op(v) == dag.Undef }

// isSymbol reports whether v is an address that has a name. It gets a register only if a user needs it in one.
func isSymbol(g *dag.Graph, v dag.Value) bool {
	op := g.Op(v)
	return op == dag.Arg || op == dag.Global || op == dag.Frame
}

// inRegister returns a register that holds v, after printing a move if need be.
func (p *printer) inRegister(v dag.Value) operand {
	if r := p.registers[v]; r.class != unassigned {
		return r
	}
	if isSymbol(p.g, v) {
		return p.symbolRegister(v)
	}
	r := p.newRegister(p.g.Type(v))
	p.move(r, v)
	return r
}

// symbolKey is what equal symbols in different blocks share.
type symbolKey struct {
	op  dag.Op
	aux uint64
}

// symbolRegister returns the one register for a symbol, which the function's first lines fill.
func (p *printer) symbolRegister(v dag.Value) operand {
	key := symbolKey{p.g.Op(v), p.g.At(v).Aux}
	if _, known := p.symbols[key]; !known {
		if p.symbols == nil {
			p.symbols = map[symbolKey]operand{}
		}
		p.symbols[key], p.symbolNodes = p.newRegister(p.g.Type(v)), append(p.symbolNodes, v)
	}
	return p.symbols[key]
}

// asBits returns v for an instruction with a .b type, where any constant can be written as an integer.
func (p *printer) asBits(v dag.Value) operand {
	if n := p.g.At(v); isConstant(p.g, v) && n.Type != dag.I1 {
		return operand{integer, uint64(dag.SignExtend(n.Aux, n.Type.Bits()))}
	}
	return p.inRegister(v)
}

// asTyped returns v for an instruction of v's type. PTX has no immediates of 16-bit floats or of pairs.
func (p *printer) asTyped(v dag.Value) operand {
	switch n := p.g.At(v); {
	case !isConstant(p.g, v):
	case n.Type == dag.F32:
		return operand{float32Bits, n.Aux}
	case n.Type == dag.F64:
		return operand{float64Bits, n.Aux}
	case n.Type.IsInt() && !n.Type.IsVector():
		return p.asBits(v)
	}
	return p.inRegister(v)
}

func (p *printer) move(to operand, v dag.Value) {
	from, n := p.registers[v], p.g.At(v)
	switch {
	case isSymbol(p.g, v):
		p.write("\tmov", registerClasses[to.class].suffix, " \t")
		p.operand(to)
		p.write(", ")
		p.symbolic(v, 0)
		p.write(";\n")
		return
	case !isConstant(p.g, v):
	case n.Type == dag.F32 || n.Type == dag.F64:
		from = p.asTyped(v)
	default:
		from = operand{integer, uint64(dag.SignExtend(n.Aux, n.Type.Bits()))}
	}
	p.copy(to, from)
}

func (p *printer) copy(to, from operand) {
	p.write("\tmov", registerClasses[to.class].suffix)
	p.operands(to, from)
}

// symbolic writes the name of a parameter, a global or the stack frame, and an offset.
func (p *printer) symbolic(v dag.Value, offset int64) {
	switch n := p.g.At(v); n.Op {
	case dag.Arg:
		p.write(paramName(p.f.output.name, int(n.Aux)))
	case dag.Global:
		p.symbol(p.f.Module.Globals[n.Aux])
	default:
		p.write(frameName)
		offset += int64(n.Aux)
	}
	p.offset(offset)
}

// symbol writes a global's name, and notes that it needs declaring.
func (p *printer) symbol(global *ir.Global) {
	s := &p.f.module.symbols[global.Index]
	s.referenced.Store(true)
	p.f.output.mentions = append(p.f.output.mentions, global)
	p.write(s.name)
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		p.text = append(p.text, part...)
	}
}

func (p *printer) number(n int64) { p.text = strconv.AppendInt(p.text, n, 10) }

func (p *printer) offset(n int64) {
	if n != 0 {
		p.write("+")
		p.number(n)
	}
}

func (p *printer) operand(o operand) {
	digits := 16
	switch o.class {
	case integer:
		p.number(int64(o.n))
		return
	case float32Bits:
		p.write("0f")
		digits = 8
	case float64Bits:
		p.write("0d")
	case unassigned:
		panic("a value is used before it has a register")
	default:
		p.write(registerClasses[o.class].prefix)
		p.number(int64(o.n))
		return
	}
	for i := digits - 1; i >= 0; i-- {
		p.text = append(p.text, "0123456789ABCDEF"[o.n>>(4*i)&15])
	}
}

func separator(i int) string {
	if i == 0 {
		return ""
	}
	return ", "
}

func (p *printer) sequence(operands []operand) {
	for i, o := range operands {
		p.write(separator(i))
		p.operand(o)
	}
}

// operands ends an instruction whose mnemonic has been written.
func (p *printer) operands(operands ...operand) {
	p.write(" \t")
	p.sequence(operands)
	p.write(";\n")
}

// list writes one operand as it is, and several in braces.
func (p *printer) list(operands []operand) {
	if len(operands) == 1 {
		p.operand(operands[0])
		return
	}
	p.write("{")
	p.sequence(operands)
	p.write("}")
}

func vectorSuffix(count int) string { return [...]string{2: ".v2", 4: ".v4"}[count] }

func bitsSuffix(bytes int) string {
	return [...]string{1: ".b8", 2: ".b16", 4: ".b32", 8: ".b64"}[bytes]
}

// unsignedSuffix spells the type of a register that holds an address.
func unsignedSuffix(register operand) string {
	if register.class == bits32 {
		return ".u32"
	}
	return ".u64"
}
