package mir

import (
	"cmp"
	"fmt"
	"strings"
)

// String names a register by its bank and number. Special scalar registers get no names of their own.
func (r Reg) String() string {
	if r == NoReg {
		return "noreg"
	}
	return fmt.Sprintf("%c%d", bankLetters[r.Bank()], int(r%FirstVector))
}

// bankLetters ends with one for the registers that a target keeps after the vector ones, out of the allocator's sight.
const bankLetters = "sva"

var pseudoNames = [FirstTarget]string{Entry: "entry", Move: "move", Swap: "swap", Spill: "spill", Reload: "reload"}

var modifierNames = [...]string{"neg", "abs", "neg_high", "high", "low_for_high", "half"}

// Format lists the function for people, before or after allocation. opName names the target's instructions,
// and special any registers that have names of their own.
// A value reads %v7 or %s7 by its bank, and @ gives the register that an operand is fixed in.
func (f *Func) Format(opName func(Op) string, special func(first Reg, size int) string) string {
	p := printer{f: f, opName: opName, special: special}
	for i := range f.Blocks {
		p.block(i)
	}
	return p.String()
}

type printer struct {
	strings.Builder
	f       *Func
	opName  func(Op) string
	special func(Reg, int) string
}

func (p *printer) block(index int) {
	b := &p.f.Blocks[index]
	fmt.Fprintf(p, "bb%d:", index)
	if len(b.LanePreds)+len(b.WavePreds) > 0 {
		fmt.Fprintf(p, " ; lanes from %v, wave from %v", b.LanePreds, b.WavePreds)
	}
	if b.LoopEnd != 0 {
		fmt.Fprintf(p, ", loop to bb%d", b.LoopEnd)
	}
	p.WriteByte('\n')
	for _, phi := range b.Phis {
		fmt.Fprintf(p, "        %s = phi %s\n", p.values(phi.Dest), p.values(phi.Args...))
	}
	p.instrs("  head  ", b.Head)
	p.instrs("        ", b.Body)
	p.instrs("  tail  ", b.Tail)
}

func (p *printer) instrs(margin string, instrs []Instr) {
	for i := range instrs {
		in := &instrs[i]
		p.WriteString(margin)
		if in.NumDefs > 0 {
			p.WriteString(p.operands(in.Defs()) + " = ")
		}
		if in.Op < FirstTarget {
			p.WriteString(pseudoNames[in.Op])
		} else {
			p.WriteString(p.opName(in.Op))
		}
		if len(in.Uses()) > 0 {
			p.WriteString(" " + p.operands(in.Uses()))
		}
		if in.Op == Spill || in.Op == Reload {
			fmt.Fprintf(p, " slot:%d", in.payload)
		} else if in.payload != 0 {
			fmt.Fprintf(p, " offset:%d", in.payload)
		}
		if in.Flags != 0 {
			fmt.Fprintf(p, " flags:%#x", in.Flags)
		}
		p.WriteByte('\n')
	}
}

func (p *printer) operands(operands []Operand) string {
	texts := make([]string, len(operands))
	for i, o := range operands {
		text := p.operand(o)
		if o.Constraint&Fixed != 0 {
			text += "@" + cmp.Or(p.special(o.Reg, int(o.Size)), o.Reg.String())
		}
		for bit, name := range modifierNames {
			if o.Modifier>>bit&1 != 0 {
				text += "." + name
			}
		}
		if o.Constraint&EarlyClobber != 0 {
			text = "early " + text
		}
		if o.Constraint&Tied != 0 {
			text = "tied " + text
		}
		if o.Constraint&InPlace != 0 {
			text = "inplace " + text
		}
		texts[i] = text
	}
	return strings.Join(texts, ", ")
}

func (p *printer) operand(o Operand) string {
	switch o.Kind {
	case Virtual:
		if o.Size == 1 {
			return p.values(p.f.Values(o)...)
		}
		return "(" + p.values(p.f.Values(o)...) + ")"
	case Physical:
		if name := p.special(o.Reg, int(o.Size)); name != "" {
			return name
		}
		if o.Size == 1 {
			return o.Reg.String()
		}
		first := int(o.Reg % FirstVector)
		return fmt.Sprintf("%c[%d:%d]", bankLetters[o.Reg.Bank()], first, first+int(o.Size)-1)
	case Immediate:
		if o.Imm > 64 {
			return fmt.Sprintf("%#x", o.Imm)
		}
		return fmt.Sprint(o.Imm)
	case Symbol:
		return "@" + p.f.Symbols[o.Imm].Name
	case Label:
		return fmt.Sprintf("bb%d", o.Imm)
	}
	return "off"
}

func (p *printer) values(values ...Value) string {
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = "undef"
		if v != Undef {
			names[i] = fmt.Sprintf("%%%c%d", bankLetters[p.f.Info[v].Bank], v)
		}
	}
	return strings.Join(names, ", ")
}
