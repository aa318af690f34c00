package emit

import (
	"slices"
	"strings"

	"minillc/asm"
	"minillc/dag"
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
		if !input.IsImmediate {
			var dwords []dword
			for _, arg := range args[:input.Size] {
				dwords = append(dwords, e.defined(arg))
			}
			args, o = args[input.Size:], constrained(e.inBank(input.Bank, dwords), input)
		}
		if input.TiedTo >= 0 {
			o = constrained(e.duplicate(o), AssemblyOperand{Reg: a.Outputs[input.TiedTo].Reg})
			o.Constraint |= mir.InPlace
			named[input.TiedTo] = o
		}
		named, uses = append(named, o), append(uses, o)
	}
	for i, spec := range slices.Concat(a.Outputs, a.Clobbers) {
		if isClobber := i >= len(a.Outputs); isClobber || named[i].Kind == mir.Absent {
			spec.Early = spec.Early || isClobber
			if defs = append(defs, constrained(e.code.NewTuple(spec.Bank, spec.Size), spec)); !isClobber {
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
	e.defineAs(v, named[:len(a.Outputs)]...)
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
		before, escape, after := asm.CutEscape(text)
		if escape.Operand >= 0 {
			escape.Text = asm.OperandEscape(number(escape.Operand), escape.Modifier)
		}
		out.WriteString(before + escape.Text)
		text = after
	}
	return out.String()
}
