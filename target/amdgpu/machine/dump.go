package machine

import (
	"minillc/internal/mir"
	"minillc/target/amdgpu/gcn"
)

// Dump appends the function as it is between two passes. Before allocation a value is written
// %s1 or %v2 by its bank, a tuple in brackets, and a fixed register after an @.
func (f *Func) Dump(text []byte) []byte {
	p := printer{Func: f, text: text}
	if f.lowered {
		for i := range f.code {
			if in := &f.code[i]; in.Op == gcn.Label {
				p.label(".LBB", in.Offset)
				p.write(":\n")
			} else {
				p.dumpInstruction(in)
			}
		}
		return p.text
	}
	for i := range f.mir.Blocks {
		p.dumpBlock(i)
	}
	return p.text
}

func (p *printer) dumpBlock(index int) {
	b := &p.mir.Blocks[index]
	p.label(".LBB", int32(index))
	p.write(":")
	p.blockList(" ; lanes from", b.LanePreds)
	p.blockList(" ; wave from", b.WavePreds)
	p.write("\n")
	for _, phi := range b.Phis {
		p.write("\tphi ")
		p.valueName(phi.Dest)
		for _, argument := range phi.Args {
			p.write(", ")
			p.valueName(argument)
		}
		p.write("\n")
	}
	for i, part := range [...][]mir.Instr{b.Head, b.Body, b.Tail} {
		if len(part) > 0 && len(b.Head)+len(b.Tail) > 0 {
			p.write([...]string{"  ; head\n", "  ; body\n", "  ; tail\n"}[i])
		}
		for j := range part {
			p.dumpInstruction(&part[j])
		}
	}
}

func (p *printer) blockList(title string, blocks []int32) {
	for _, b := range blocks {
		p.write(title)
		p.field(" ", b)
		title = ","
	}
}

// dumpInstruction prints an instruction as the assembler would see it, if it has such a form yet.
func (p *printer) dumpInstruction(in *mir.Instr) {
	info := gcn.Describe(in.Op)
	if info.Format != gcn.Pseudo && (int(in.NumDefs) >= len(info.Defs) || info.Defs[0].Optional) {
		p.instruction(in)
		return
	}
	p.write("\t")
	p.mnemonic(in.Op)
	for i := range in.Operands {
		p.separate()
		p.value(&in.Operands[i], gcn.B64)
	}
	p.offset(" offset:", in.Offset)
	p.write("\n")
}

func (p *printer) virtual(o *mir.Operand) {
	values := p.mir.Values(*o)
	for i, v := range values {
		if i > 0 {
			p.write(" ")
		} else if len(values) > 1 {
			p.write("[")
		}
		p.valueName(v)
	}
	if len(values) > 1 {
		p.write("]")
	}
	if o.Constraint&mir.Fixed != 0 {
		p.write("@")
		p.registers(o.Reg, int(o.Size))
	}
}

func (p *printer) valueName(v mir.Value) {
	if v == mir.Undef {
		p.write("undef")
	} else {
		p.field([...]string{mir.Scalar: "%s", mir.Vector: "%v"}[p.mir.Info[v].Bank], int32(v))
	}
}
