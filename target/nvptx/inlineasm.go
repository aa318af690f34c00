package nvptx

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minillc/dag"
	"minillc/internal/core/inlineasm"
	"minillc/internal/core/ir"
	"minillc/internal/core/mem"
	"minillc/internal/core/target"
	"minillc/lower"
)

// constraint is one entry of the list that follows the text of inline assembly, such as "=r", "*m" or "0".
type constraint struct {
	text       string
	isOutput   bool
	isIndirect bool   // the call passes the operand's address
	letters    string // the places that the operand may be in, from all of its alternatives
	tiedTo     int    // for an input that shares an output's place, that output's number; otherwise notTied
}

const notTied = -1

// parseConstraints leaves out the clobbers: PTX has no fixed registers, and all assembly keeps its order with accesses.
func parseConstraints(list string) (constraints []constraint) {
	for text := range strings.SplitSeq(list, ",") {
		if text == "" || text[0] == '~' {
			continue
		}
		c := constraint{
			text:       text,
			isOutput:   text[0] == '=',
			isIndirect: strings.Contains(text, "*"),
			letters:    strings.TrimLeft(text, "=*&%"),
			tiedTo:     notTied,
		}
		firstAlternative, _, _ := strings.Cut(c.letters, "|")
		if number, err := strconv.Atoi(firstAlternative); err == nil && number >= 0 {
			c.tiedTo = number
		}
		constraints = append(constraints, c)
	}
	return constraints
}

// allows reports whether the constraint has any of the letters. A register's name in braces has none.
func (c constraint) allows(letters string) bool {
	return !strings.Contains(c.letters, "{") && strings.ContainsAny(c.letters, letters)
}

// i128 is the type of the registers that the constraint q asks for.
var i128 = dag.Int(128)

// registerLetters gives the register that each letter asks for. Registers have only a size.
var registerLetters = map[rune]dag.Type{
	'b': dag.I1, 'c': dag.I16, 'h': dag.I16, 'r': dag.I32, 'f': dag.I32, 'l': dag.I64, 'N': dag.I64, 'd': dag.I64,
	'q': i128,
}

// asmOperand is an operand of inline assembly that has been given a place.
type asmOperand struct {
	constraint
	arg   *ir.Value // what the call passes, or nil for an output that it returns
	value dag.Value // arg in the DAG
	hole  string    // what stands for the operand in the snippet's text

	// These are for an output in a register.
	valueType, register dag.Type
	firstResult         int
}

// asmBuilder turns one call of inline assembly into a snippet.
type asmBuilder struct {
	*function
	g        *dag.Graph
	operands []asmOperand
	snippet  *snippet
	args     []dag.Value
	// The DAG has no values of 128 bits. These moves join and split their halves around the text.
	before, after string
}

// InlineAsm builds inline assembly.
func (f *function) InlineAsm(site target.CallSite) target.Leaves {
	b := asmBuilder{function: f, g: &f.Graph, snippet: &snippet{isAsm: true}}
	b.matchOperands(site)
	// A snippet numbers its results before its operands, so the outputs in registers are placed first.
	for i := range b.operands {
		if b.operands[i].valueType != dag.Void {
			b.placeOutput(i)
		}
	}
	for i := range b.operands {
		if b.operands[i].valueType == dag.Void {
			b.placeInput(i)
		}
	}
	text := b.fillHoles(site.Instr.Callee().More.Asm.Text)
	b.snippet.text = b.before + "// begin inline asm\n\t" + text + "\n\t// end inline asm" + b.after
	return b.collectOutputs(f.build(b.snippet, opEffect, b.args))
}

// matchOperands pairs each constraint with an argument of the call or a member of its result.
func (b *asmBuilder) matchOperands(site target.CallSite) {
	instr := site.Instr
	returned := []*ir.Type{instr.Type}
	if instr.Type.Kind == ir.StructType {
		returned = instr.Type.Fields
	}
	if slices.ContainsFunc(returned, (*ir.Type).IsAggregate) {
		b.g.Refuse("inline assembly cannot have an output of aggregate type")
	}
	next := 0
	for _, c := range parseConstraints(instr.Callee().More.Asm.Constraints) {
		operand := asmOperand{constraint: c}
		if c.isOutput && !c.isIndirect {
			operand.valueType = lower.TypeOf(b.layout, returned[0])
			returned = returned[1:]
			b.operands = append(b.operands, operand)
			continue
		}
		if len(site.Args[next]) != 1 {
			b.g.Refuse("the constraint %q does not fit its operand", c.text)
		}
		operand.arg, operand.value = instr.Args[next], site.Args[next][0]
		next++
		if c.tiedTo != notTied {
			if c.tiedTo >= len(b.operands) || !b.operands[c.tiedTo].isOutput {
				b.g.Refuse("the inline assembly constraint %q names no output", c.text)
			}
			// Only registers can be tied, so C's "+rm" gets one, which is stored afterwards.
			if output := &b.operands[c.tiedTo]; output.isIndirect {
				output.valueType = b.g.Type(operand.value)
			}
		}
		b.operands = append(b.operands, operand)
	}
}

// registerFor returns the register that a constraint gives to a value of type t.
func (b *asmBuilder) registerFor(c constraint, t dag.Type) dag.Type {
	for _, letter := range c.letters {
		if register, known := registerLetters[letter]; known && c.allows(string(letter)) {
			return register
		}
	}
	if c.allows("X") { // anywhere, so in the smallest register that holds it
		for _, register := range [...]dag.Type{dag.I1, dag.I16, dag.I32, dag.I64, i128} {
			if t.Bits() <= register.Bits() {
				return register
			}
		}
	}
	b.g.Refuse("the inline assembly constraint %q is not supported for this operand", c.letters)
	return dag.Void
}

func (b *asmBuilder) placeOutput(i int) {
	output, s := &b.operands[i], b.snippet
	output.register = b.registerFor(output.constraint, output.valueType)
	output.firstResult = len(s.results)
	if output.register != i128 {
		output.hole = inlineasm.OperandEscape(output.firstResult, "")
		s.results = append(s.results, output.register)
		return
	}
	output.hole = b.declareWideRegister(i)
	low, high := inlineasm.OperandEscape(output.firstResult, ""), inlineasm.OperandEscape(output.firstResult+1, "")
	b.after += fmt.Sprintf("\n\tmov.b128 \t{%s, %s}, %s;", low, high, output.hole)
	s.results = append(s.results, dag.I64, dag.I64)
}

// declareWideRegister returns a register of 128 bits that no other operand of the function has.
func (b *asmBuilder) declareWideRegister(operand int) string {
	b.require(hasWideRegisters, `the inline assembly constraint "q"`)
	name := fmt.Sprintf("%%rq%d_%d", len(b.snippets), operand)
	b.before += ".reg .b128 \t" + name + ";\n\t"
	return name
}

// placeInput prefers an immediate to memory, and memory to a register, as llc does. It also places outputs in memory.
func (b *asmBuilder) placeInput(i int) {
	input := &b.operands[i]
	if text, isImmediate := b.immediate(input); isImmediate {
		input.hole = text
		return
	}
	switch {
	case input.isIndirect && input.allows("mX"):
		input.hole = "[" + b.addArg(input.value, notTied) + "]"
	case input.isIndirect:
		b.g.Refuse("the inline assembly constraint %q is not supported for this operand", input.text)
	case input.allows("m"):
		input.hole = "[" + b.addArg(b.spill(input), notTied) + "]"
	default:
		b.placeInRegister(i)
	}
}

// spill stores an input in the stack frame, and returns its flat address.
func (b *asmBuilder) spill(input *asmOperand) dag.Value {
	size, align := b.layout.Size(input.arg.Type), b.layout.Align(input.arg.Type)
	slot := lower.Reserve(b.g, b.pointerType(target.PrivateSpace), size, align)
	b.g.Store(mem.NewAccess(target.PrivateSpace, align), slot, input.value)
	return b.cast(slot, target.PrivateSpace, target.FlatSpace)
}

func (b *asmBuilder) placeInRegister(i int) {
	g, input := b.g, &b.operands[i]
	var register dag.Type
	result := notTied
	if input.tiedTo == notTied {
		register = b.registerFor(input.constraint, g.Type(input.value))
	} else {
		output := &b.operands[input.tiedTo]
		register, result, input.hole = output.register, output.firstResult, output.hole
	}
	value := b.resize(input.value, register, g.Type(input.value), register)
	if register != i128 {
		input.hole = b.addArg(value, result)
		return
	}
	if input.tiedTo == notTied {
		input.hole = b.declareWideRegister(i)
	}
	halves := g.Node(dag.Bitcast, dag.I64.Vector(2), value)
	low, high := b.addArg(g.Element(halves, 0), notTied), b.addArg(g.Element(halves, 1), notTied)
	b.before += fmt.Sprintf("mov.b128 \t%s, {%s, %s};\n\t", input.hole, low, high)
}

// addArg gives the snippet an operand, which may be the first value of one of its results, and returns its hole.
func (b *asmBuilder) addArg(v dag.Value, tiedResult int) string {
	hole := inlineasm.OperandEscape(len(b.snippet.results)+len(b.args), "")
	b.args = append(b.args, v)
	b.snippet.tied = append(b.snippet.tied, tiedResult)
	b.sharesResults = b.sharesResults || tiedResult != notTied
	return hole
}

// resize converts v to type t, on its way between an operand's own type and its register's. As in llc, an integer
// or a pointer is cut to fit: that is how a 64-bit pointer to shared memory goes under "r".
func (b *asmBuilder) resize(v dag.Value, t, own, register dag.Type) dag.Value {
	g := b.g
	if own.Bits() > register.Bits() && (own.IsFloat() || own.IsVector()) {
		g.Refuse("an operand of inline assembly is wider than the %d bits of its constraint", register.Bits())
	}
	bits := g.Node(dag.Bitcast, dag.Int(g.Type(v).Bits()), v)
	return g.Node(dag.Bitcast, t, g.Resize(dag.ZExt, dag.Int(t.Bits()), bits))
}

// immediate spells an input that is a constant, if its constraint allows one.
func (b *asmBuilder) immediate(input *asmOperand) (text string, isImmediate bool) {
	if input.isIndirect || !input.allows("niX") {
		return "", false
	}
	t := b.g.Type(input.value)
	if bits, isConstant := b.g.Constant(input.value); isConstant && t.IsInt() {
		return strconv.FormatInt(dag.SignExtend(bits, max(t.Bits(), 2)), 10), true // true is 1, not -1
	}
	if input.arg.Op == ir.GlobalAddr && input.allows("ni") {
		if s := &b.module.symbols[input.arg.Global.Index]; s.home == input.arg.Global {
			s.referenced.Store(true)
			return strings.ReplaceAll(s.name, "$", "$$"), true
		}
	}
	if input.letters == "n" || input.letters == "i" {
		b.g.Refuse("the inline assembly constraint %q needs an integer constant", input.text)
	}
	return "", false
}

// fillHoles turns LLVM's escapes into those of a snippet.
func (b *asmBuilder) fillHoles(text string) string {
	var out strings.Builder
	for text != "" {
		before, escape, after := inlineasm.CutEscape(text)
		out.WriteString(before)
		namesOperand := escape.Operand >= 0 && escape.Operand < len(b.operands)
		switch {
		case escape.Text == "" || escape.Text == "$$":
			out.WriteString(escape.Text)
		case escape.Text == "${:uid}":
			out.WriteString(strconv.Itoa(len(b.snippets)))
		case namesOperand && (escape.Modifier == "" || escape.Modifier == "r"):
			out.WriteString(b.operands[escape.Operand].hole)
		default:
			b.g.Refuse("%s in inline assembly names no operand", escape.Text)
		}
		text = after
	}
	return out.String()
}

// collectOutputs stores the outputs that have an address, and returns the others.
func (b *asmBuilder) collectOutputs(results []dag.Value) (returned target.Leaves) {
	g := b.g
	for _, output := range b.operands {
		if output.valueType == dag.Void {
			continue
		}
		value := results[output.firstResult]
		if output.register == i128 {
			value = g.Node(dag.Bitcast, i128, g.Vector(value, results[output.firstResult+1]))
		}
		value = b.resize(value, output.valueType, output.valueType, output.register)
		if output.isIndirect {
			g.Store(mem.NewAccess(output.arg.Type.AddrSpace, 1), output.value, value)
		} else {
			returned = append(returned, value)
		}
	}
	return returned
}
