package nvptx

import (
	"fmt"
	"strings"

	"minillc/internal/core/cfg"
	"minillc/internal/core/ir"
	"minillc/internal/tool/explain"
)

// This file makes a function an explain.Subject. None of it runs in an ordinary compilation.

// Listing implements explain.Subject. The printer has kept where each node's text ends in the body.
func (f *function) Listing() (lines []explain.Line) {
	if f.output.text == nil {
		return nil
	}
	add := func(text []byte, pos ir.Pos, block int) {
		for line := range strings.Lines(string(text)) {
			l := explain.Line{Text: strings.TrimSuffix(line, "\n"), Block: block}
			if strings.HasPrefix(line, "\t") {
				l.Pos = pos
			}
			if l.Text != "" {
				lines = append(lines, l)
			}
		}
	}
	p, ends, start := &f.printer, f.printer.ends, int32(0)
	add(p.text[ends[len(ends)-1]:], 0, explain.NoBlock)
	for b := range cfg.ID(len(p.g.Blocks)) {
		for _, v := range p.g.Order[b] {
			add(p.text[start:ends[0]], p.g.At(v).Pos, int(b))
			start, ends = ends[0], ends[1:]
		}
	}
	add([]byte("}"), 0, explain.NoBlock)
	return lines
}

// InputName implements explain.Subject. Parameters are loaded, so there are no inputs.
func (f *function) InputName(uint64) string { return "" }

// Reporter implements explain.Subject.
func (f *function) Reporter(report *explain.Report) func(pass string) {
	report.Branching = "PTX branches as if each thread ran alone. Finding divergence and masking lanes is left to ptxas and the hardware."
	return func(pass string) {
		switch pass {
		case "build":
			f.reportParameters(report)
		case "print":
			f.reportFigures(report)
		}
	}
}

func (f *function) reportFigures(report *explain.Report) {
	figures := []explain.Figure{{Name: "instructions", Meaning: "In PTX. ptxas makes the GPU's own from them."}}
	for _, line := range f.Listing() {
		if line.Block != explain.NoBlock && strings.HasSuffix(line.Text, ";") && !strings.HasPrefix(line.Text, "\t.") {
			figures[0].Value++
		}
	}
	for c, count := range f.printer.registerCounts {
		if count > 0 {
			figures = append(figures, explain.Figure{
				Name: registerClasses[c].suffix + " registers", Value: int(count),
				Meaning: "Virtual: ptxas allocates the real ones, and so decides the occupancy.",
			})
		}
	}
	figures = append(figures,
		explain.Figure{Name: "bytes of .local", Value: int(f.Graph.FrameSize), Meaning: "Each thread's allocas."})
	report.Figures = func() []explain.Figure { return figures }
}

func (f *function) reportParameters(report *explain.Report) {
	report.Convention = "Each parameter is a variable in the .param space, laid out as in memory. " +
		"It is flattened into pieces that fit in registers, and one ld.param moves up to four neighbours."
	fn := f.Graph.Func
	add := func(name, variable string, t *ir.Type, x transfer) {
		parameter := explain.Parameter{Name: name, Type: t.String(), Size: max(f.layout.Size(t), x.size)}
		for _, piece := range x.pieces {
			parameter.Pieces = append(parameter.Pieces, explain.Piece{
				Offset: piece.Offset, Size: uint64(piece.Type.Bytes()), Type: piece.Type.String(),
				Place: fmt.Sprintf("[%s+%d]", variable, piece.Offset),
			})
		}
		if parameter.Pieces == nil {
			parameter.Pieces = []explain.Piece{{Size: x.size, Type: fmt.Sprintf("%d bytes", x.size), Place: variable}}
		}
		report.Parameters = append(report.Parameters, parameter)
	}
	for i, param := range fn.Params {
		x := transfer{slot: slotFor(f.layout, param.Type, fn.ParamAttrs[i], fn.Kernel)}
		if fn.ParamAttrs[i].Flags&ir.ByVal == 0 {
			x = transferOf(f.layout, param.Type, x.slot)
		}
		add("%"+param.Name, paramName(f.output.name, i), param.Type, x)
	}
	if hasResult(f.layout, fn.Type.Elem) {
		add("result", resultName, fn.Type.Elem, resultTransfer(f.layout, fn.Type.Elem, fn.RetAttrs))
	}
}
