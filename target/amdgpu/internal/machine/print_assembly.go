package machine

import (
	"minillc/internal/core/inlineasm"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// inlineAssembly prints a template with its operands filled in.
func (p *printer) inlineAssembly(in *mir.Instr) {
	p.write(";;#ASMSTART\n\t")
	for rest := p.mir.Texts[gcn.AssemblyText.Of(in)]; rest != ""; {
		before, escape, after := inlineasm.CutEscape(rest)
		p.write(before)
		if escape.Text != "" && !p.escape(in, escape) {
			p.err = &Error{in.Pos, "inline assembly has an invalid operand reference '" + escape.Text + "'"}
		}
		rest = after
	}
	p.write("\n\t;;#ASMEND")
}

// escape prints what an escape stands for, and reports whether it is valid.
func (p *printer) escape(in *mir.Instr, escape inlineasm.Escape) bool {
	switch escape.Text {
	case "$$":
		p.write("$")
		return true
	case "${:comment}":
		p.write(";")
		return true
	case "${:private}":
		p.write(".L")
		return true
	case "${:uid}":
		p.label("", gcn.AssemblyText.Of(in))
		return true
	}
	index, modifier := escape.Operand, escape.Modifier
	if index < 0 || index >= len(in.Operands) {
		return false
	}
	switch o := &in.Operands[index]; {
	case o.Kind == mir.Immediate && modifier == "c":
		p.decimal(o.Imm)
	case o.Kind == mir.Immediate && modifier == "n":
		p.decimal(-o.Imm)
	case modifier != "" && modifier != "r":
		return false
	case o.Kind == mir.Immediate && (o.Imm < -16 || o.Imm > 64):
		p.hex(uint64(o.Imm))
	default:
		p.value(o, gcn.B64)
	}
	return true
}
