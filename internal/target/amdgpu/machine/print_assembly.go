package machine

import (
	"strconv"
	"strings"

	"minillc/internal/mir"
	"minillc/internal/target/amdgpu/gcn"
)

// inlineAssembly prints a template with its operands filled in.
func (p *printer) inlineAssembly(in *mir.Instr) {
	p.countRegisters(in.Operands)
	p.write(";;#ASMSTART\n\t")
	for rest := p.mir.Texts[in.Offset]; rest != ""; {
		plain, reference, found := strings.Cut(rest, "$")
		p.write(plain)
		if !found {
			break
		}
		length := referenceLength(reference)
		if !p.reference(in, strings.Trim(reference[:length], "{}")) {
			p.err = &Error{in.Pos, "inline assembly has an invalid operand reference '$" + reference[:length] + "'"}
		}
		rest = reference[length:]
	}
	p.write("\n\t;;#ASMEND")
}

// referenceLength returns how much of the text after a dollar belongs to it.
func referenceLength(text string) int {
	switch {
	case strings.HasPrefix(text, "$"):
		return 1
	case strings.HasPrefix(text, "{"):
		return strings.IndexByte(text, '}') + 1
	}
	return len(text) - len(strings.TrimLeft(text, "0123456789"))
}

// reference prints what follows a dollar, without its braces, and reports whether that is valid.
func (p *printer) reference(in *mir.Instr, text string) bool {
	switch text {
	case "$":
		p.write("$")
		return true
	case ":comment":
		p.write(";")
		return true
	case ":private":
		p.write(".L")
		return true
	case ":uid":
		p.label("", in.Offset)
		return true
	}
	number, modifier, _ := strings.Cut(text, ":")
	index, err := strconv.Atoi(number)
	if err != nil || index < 0 || index >= len(in.Operands) {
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
