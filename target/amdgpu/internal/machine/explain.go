package machine

import (
	"strings"

	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/tool/explain"
	"minillc/target/amdgpu/internal/gcn"
)

// Listing is Dump with the place that each line came from.
func (f *Func) Listing() (lines []explain.Line) {
	if !f.lowered {
		texts := strings.Split(f.mir.Format(opName, specialName), "\n")
		add := func(block int, pos ir.Pos) {
			lines = append(lines, explain.Line{Text: texts[len(lines)], Pos: pos, Block: block})
		}
		for i := range f.mir.Blocks {
			b := &f.mir.Blocks[i]
			add(i, 0)
			for _, phi := range b.Phis {
				add(i, phi.Pos)
			}
			for _, part := range [...][]mir.Instr{b.Head, b.Body, b.Tail} {
				for j := range part {
					add(i, part[j].Pos)
				}
			}
		}
		return lines
	}
	p, block := printer{Func: f}, 0
	p.referenced = p.referencedLabels()
	for i := range f.code {
		in := &f.code[i]
		if in.Op == gcn.Label && int(gcn.LabelNumber.Of(in)) < len(f.mir.Blocks) {
			block = int(gcn.LabelNumber.Of(in))
		}
		p.text = p.text[:0]
		p.line(in)
		for text := range strings.Lines(string(p.text)) {
			lines = append(lines, explain.Line{Text: strings.TrimSuffix(text, "\n"), Pos: in.Pos, Block: block})
		}
	}
	return lines
}

// RegisterName spells one register as the assembler does.
func (f *Func) RegisterName(r mir.Reg) string {
	p := printer{Func: f}
	p.registers(r, 1)
	return string(p.text)
}
