package amdgpu

import (
	"slices"
	"strconv"
	"strings"

	"minillc/asm"
	"minillc/dag"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// assembly is a piece of inline assembly, with its constraints read.
type assembly struct {
	text                      string
	outputs, inputs, clobbers []asmOperand
}

type asmOperand struct {
	bank        mir.Bank
	reg         mir.Reg // mir.NoReg if any will do
	size        int     // in dwords
	early       bool
	isImmediate bool
	bits        int64
	tiedTo      int // the output whose register an input shares, or -1
}

// InlineAsm implements target.ABI.
func (f *function) InlineAsm(site target.CallSite) (results target.Leaves) {
	g, source := f.g, site.Instr.Callee().More.Asm
	var types []dag.Type
	eachLeaf(site.Instr.Type, func(t dag.Type, _ uint64) { types = append(types, t) })
	a, args := &assembly{text: source.Text}, slices.Concat(site.Args...)
	var dwords []dag.Value
	for constraint := range strings.FieldsFuncSeq(source.Constraints, func(r rune) bool { return r == ',' }) {
		code := strings.TrimLeft(constraint, "~=&")
		switch {
		case constraint[0] == '~':
			if reg, size, isRegister := f.parseRegister(code); isRegister {
				a.clobbers = append(a.clobbers, asmOperand{bank: reg.Bank(), reg: reg, size: size})
			} else if code != "{memory}" && code != "{scc}" && code != "{cc}" {
				g.Refuse("the clobber %s is not supported", code)
			}
		case constraint[0] == '=' && len(a.outputs) < len(types):
			output := f.parseConstraint(a, code, types[len(a.outputs)], dag.None)
			output.early = strings.Contains(constraint, "&")
			a.outputs = append(a.outputs, output)
		case constraint[0] != '=' && len(a.inputs) < len(args):
			arg := args[len(a.inputs)]
			input := f.parseConstraint(a, code, g.Type(arg), arg)
			if a.inputs = append(a.inputs, input); !input.isImmediate {
				dwords = append(dwords, splitDwords(g, dag.AnyExt, arg)...)
			}
		default:
			g.Refuse("the constraint %s is not supported", constraint)
		}
	}
	if len(a.outputs) != len(types) || len(a.inputs) != len(args) {
		g.Refuse("the constraints of this inline assembly do not match its operands")
	}
	node, count := g.Make(dag.InlineAsm, dag.Void, 0, f.addTransfer(transfer{asm: a}), dwords...), uint64(0)
	for _, t := range types {
		parts := make([]dag.Value, dwordsIn(t))
		for i := range parts {
			parts[i], count = g.Make(dag.Result, dag.I32, 0, count, node), count+1
		}
		results = append(results, joinDwords(g, t, parts))
	}
	return results
}

// parseConstraint reads the constraint of an input, or of an output if value is dag.None.
func (f *function) parseConstraint(a *assembly, code string, t dag.Type, value dag.Value) asmOperand {
	const maxDwords = 32
	o := asmOperand{reg: mir.NoReg, size: dwordsIn(t), tiedTo: -1}
	k, isConstant := f.g.Constant(value)
	tiedTo, err := strconv.Atoi(code)
	reg, size, isRegister := f.parseRegister(code)
	switch {
	case t == dag.I1 || o.size > maxDwords:
		f.g.Refuse("an operand of type %s for inline assembly is not supported", t)
	case isRegister && size == o.size:
		o.bank, o.reg = reg.Bank(), reg
	case err == nil && value != dag.None && uint(tiedTo) < uint(len(a.outputs)) && a.outputs[tiedTo].size == o.size:
		o.bank, o.tiedTo = a.outputs[tiedTo].bank, tiedTo
	case isConstant && code[0] != '{' && strings.ContainsAny(code, "inIJABC"):
		o.isImmediate, o.bits = true, dag.SignExtend(k, t.Bits())
	case code == "v":
		o.bank = mir.Vector
	case code == "s" || code == "r":
		o.bank = mir.Scalar
	default:
		f.g.Refuse("the constraint %s on %s is not supported", code, t)
	}
	return o
}

// parseRegister reads {v3}, {s[4:5]} or {vcc}.
func (f *function) parseRegister(code string) (first mir.Reg, size int, ok bool) {
	name, inBraces := strings.CutPrefix(strings.TrimSuffix(code, "}"), "{")
	switch {
	case !inBraces || name == "":
		return mir.NoReg, 0, false
	case name == "vcc":
		return gcn.VCC, 2, true
	case name == "vcc_lo":
		return gcn.VCC, 1, true
	}
	from, to, isRange := strings.Cut(strings.Trim(name[1:], "[]"), ":")
	if !isRange {
		to = from
	}
	low, lowErr := strconv.Atoi(from)
	high, highErr := strconv.Atoi(to)
	ok = lowErr == nil && highErr == nil && 0 <= low && low <= high && high-low < 32
	if name[0] == 'v' {
		return gcn.V(low), high - low + 1, ok && high < f.chip.VGPRs
	}
	return gcn.S(low), high - low + 1, ok && name[0] == 's' && high < f.chip.SGPRs
}

func (e *emitter) emitAssembly(v dag.Value) {
	a, args := e.transfers[e.g.At(v).Aux].asm, e.g.Args(v)
	constrained := func(o mir.Operand, spec asmOperand) mir.Operand {
		if spec.reg != mir.NoReg {
			o = o.In(spec.reg)
		}
		if spec.early {
			o.Constraint |= mir.EarlyClobber
		}
		return o
	}
	// named holds the operands as the text numbers them. A tied output is its input, overwritten in place.
	named := make([]mir.Operand, len(a.outputs), len(a.outputs)+len(a.inputs))
	var defs, uses []mir.Operand
	for _, input := range a.inputs {
		o := mir.Imm(input.bits)
		if !input.isImmediate {
			var dwords []dword
			for _, arg := range args[:input.size] {
				dwords = append(dwords, e.defined(arg))
			}
			args, o = args[input.size:], constrained(e.inBank(input.bank, dwords), input)
		}
		if input.tiedTo >= 0 {
			o = constrained(e.duplicate(o), asmOperand{reg: a.outputs[input.tiedTo].reg})
			o.Constraint |= mir.InPlace
			named[input.tiedTo] = o
		}
		named, uses = append(named, o), append(uses, o)
	}
	for i, spec := range slices.Concat(a.outputs, a.clobbers) {
		if isClobber := i >= len(a.outputs); isClobber || named[i].Kind == mir.Absent {
			spec.early = spec.early || isClobber
			if defs = append(defs, constrained(e.code.NewTuple(spec.bank, spec.size), spec)); !isClobber {
				named[i] = defs[len(defs)-1]
			}
		}
	}
	operands := slices.Concat(defs, uses)
	e.code.Texts = append(e.code.Texts, renumber(a.text, func(n int) int {
		if n >= len(named) {
			e.g.Refuse("this inline assembly has no operand %d", n)
		}
		return slices.Index(operands, named[n])
	}))
	e.add(gcn.InlineAsm, len(defs), operands...).Offset = int32(len(e.code.Texts) - 1)
	e.defineAs(v, named[:len(a.outputs)]...)
}

// duplicate copies registers to new ones of the same bank.
func (e *emitter) duplicate(o mir.Operand) mir.Operand {
	move, to := gcn.SMovB32, e.code.NewTuple(o.Bank, int(o.Size))
	if o.Bank == mir.Vector {
		move = gcn.VMovB32
	}
	for i, value := range e.code.Values(o) {
		e.add(move, 1, e.code.Tuple(o.Bank, e.code.Values(to)[i]), e.code.Tuple(o.Bank, value))
	}
	return to
}

// renumber changes the operands that a text names.
func renumber(text string, number func(int) int) string {
	var out strings.Builder
	for text != "" {
		before, escape, after := asm.CutEscape(text)
		if escape.Operand >= 0 {
			escape.Text = asm.OperandEscape(number(escape.Operand), escape.Modifier)
		}
		out.WriteString(before + escape.Text)
		text = after
	}
	return out.String()
}
