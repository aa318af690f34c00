package emit

import (
	"slices"
	"strings"

	"minillc/dag"
	"minillc/internal/core/inlineasm"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// Assembly is a piece of inline assembly, with its constraints read.
type Assembly struct {
	Text                      string
	Outputs, Inputs, Clobbers []AssemblyOperand
}

// AssemblyOperand is one constraint.
type AssemblyOperand struct {
	Bank        mir.Bank
	Reg         mir.Reg // mir.NoReg if any will do
	Size        int     // in dwords
	InAGPRs     bool
	Early       bool
	IsImmediate bool
	Bits        int64
	TiedTo      int // the output whose register an input shares, Or -1
}

func emitAssembly(e *builder, v dag.Value) {
	a, args := e.Transfers[e.g.At(v).Aux].Asm, e.g.Args(v)
	constrained := func(o mir.Operand, spec AssemblyOperand) mir.Operand {
		if spec.Reg != mir.NoReg {
			o = o.In(spec.Reg)
		}
		if spec.Early {
			o.Constraint |= mir.EarlyClobber
		}
		return o
	}
	// named holds the operands as the text numbers them. A tied output is its input, overwritten in place.
	named := make([]mir.Operand, len(a.Outputs), len(a.Outputs)+len(a.Inputs))
	var defs, uses []mir.Operand
	for _, input := range a.Inputs {
		o := mir.Imm(input.Bits)
		var dwords []dword
		if !input.IsImmediate {
			for _, arg := range args[:input.Size] {
				dwords = append(dwords, e.defined(arg))
			}
			args = args[input.Size:]
		}
		if input.InAGPRs {
			o = writeAGPRs(e, input.Reg, dwords)
		} else if !input.IsImmediate {
			o = constrained(e.inBank(input.Bank, dwords), input)
		}
		if input.TiedTo >= 0 && !input.InAGPRs {
			o = constrained(e.duplicate(o), AssemblyOperand{Reg: a.Outputs[input.TiedTo].Reg})
			o.Constraint |= mir.InPlace
			named[input.TiedTo] = o
		}
		named, uses = append(named, o), append(uses, o)
	}
	for i, spec := range slices.Concat(a.Outputs, a.Clobbers) {
		isClobber := i >= len(a.Outputs)
		if spec.InAGPRs {
			defs = append(defs, mir.Regs(spec.Reg, spec.Size))
			if !isClobber {
				named[i] = defs[len(defs)-1]
			}
		} else if isClobber || named[i].Kind == mir.Absent {
			spec.Early = spec.Early || isClobber
			defs = append(defs, constrained(e.code.NewTuple(spec.Bank, spec.Size), spec))
			if !isClobber {
				named[i] = defs[len(defs)-1]
			}
		}
	}
	operands := slices.Concat(defs, uses)
	e.code.Texts = append(e.code.Texts, renumber(a.Text, func(n int) int {
		if n >= len(named) {
			e.g.Refuse("this inline assembly has no operand %d", n)
		}
		return slices.Index(operands, named[n])
	}))
	gcn.AssemblyText.Set(e.add(gcn.InlineAsm, len(defs), operands...), int32(len(e.code.Texts)-1))
	for i, spec := range a.Outputs {
		if spec.InAGPRs {
			named[i] = readAGPRs(e, named[i])
		}
	}
	e.defineAs(v, named[:len(a.Outputs)]...)
}

// No value rests in AGPRs, so an operand that must be there is moved in before the assembly, or out after it.
func writeAGPRs(e *builder, first mir.Reg, dwords []dword) mir.Operand {
	for i := range dwords {
		e.add(gcn.VAccvgprWriteB32, 1, mir.Regs(first+mir.Reg(i), 1), e.inBank(mir.Vector, dwords[i:i+1]))
	}
	return mir.Regs(first, len(dwords))
}

func readAGPRs(e *builder, from mir.Operand) mir.Operand {
	to := e.code.NewTuple(mir.Vector, int(from.Size))
	for i, value := range e.code.Values(to) {
		e.add(gcn.VAccvgprReadB32, 1, e.code.Tuple(mir.Vector, value), mir.Regs(from.Reg+mir.Reg(i), 1))
	}
	return to
}

// duplicate copies registers to new ones of the same bank.
func (e *builder) duplicate(o mir.Operand) mir.Operand {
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
		before, escape, after := inlineasm.CutEscape(text)
		if escape.Operand >= 0 {
			escape.Text = inlineasm.OperandEscape(number(escape.Operand), escape.Modifier)
		}
		out.WriteString(before + escape.Text)
		text = after
	}
	return out.String()
}
