package explain

import (
	"context"
	"embed"
	"encoding/json"
	"strings"

	"minillc/internal/core/cost"
	"minillc/internal/core/ir"
)

//go:embed page
var pageFiles embed.FS

// priced is an IR instruction with its throughput, latency and size.
type priced struct {
	line
	Costs [3]string `json:"costs"`
}

func (r *Recorder) price(ctx context.Context, model cost.Model, fn *ir.Func) (rows []priced, err error) {
	report, err := model.Report(ctx, &ir.Module{Globals: []*ir.Global{fn.Global}}, cost.ByInstruction)
	if err != nil {
		return nil, err
	}
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			l := report[0].Instructions[len(rows)]
			rows = append(rows, priced{
				line{Text: l.Text, Origins: r.source.linesAt(instr.Pos)},
				[3]string{l.Throughput.String(), l.Latency.String(), l.CodeSize.String()},
			})
		}
	}
	return rows, nil
}

// Records returns what the page shows, as JSON.
func (r *Recorder) Records(ctx context.Context, file, processor string, model cost.Model) (records []byte, err error) {
	for _, f := range r.functions {
		if f.Report.Figures != nil {
			f.Figures = f.Report.Figures()
		}
		if f.Costs, err = r.price(ctx, model, f.fn); err != nil {
			return nil, err
		}
	}
	return json.Marshal(map[string]any{"file": file, "processor": processor, "rules": r.rules,
		"functions": r.functions})
}

// Page returns one HTML file that needs no other. What comes from the input is in it only as JSON,
// in which "<" is escaped, and the script makes only text of it.
func Page(records []byte) (page []byte, err error) {
	frame, err := pageFiles.ReadFile("page/page.html")
	if err != nil {
		return nil, err
	}
	// A line "@NAME" of the frame stands for that file.
	for line := range strings.Lines(string(frame)) {
		content := []byte(line)
		if name, includes := strings.CutPrefix(strings.TrimSpace(line), "@"); name == "records" {
			content = records
		} else if includes {
			if content, err = pageFiles.ReadFile("page/" + name); err != nil {
				return nil, err
			}
		}
		page = append(page, content...)
	}
	return page, nil
}
