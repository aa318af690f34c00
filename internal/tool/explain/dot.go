package explain

import (
	"bytes"
	"fmt"
	"strings"

	"minillc/internal/core/cfg"
)

// Graphs returns, by file name, a Graphviz file for each pass that changed a function's DAG.
func (r *Recorder) Graphs() map[string][]byte {
	files, taken := map[string][]byte{}, map[string]bool{}
	for number, f := range r.functions {
		stem := fileStem(f.Name)
		for taken[strings.ToLower(stem)] {
			stem += fmt.Sprintf("_%d", number)
		}
		taken[strings.ToLower(stem)] = true
		for i, step := range f.Steps {
			if stage := &f.Stages[step.Stage]; step.Rewrite == nil && stage.Lines != nil {
				files[fmt.Sprintf("%s.%02d.%s.dot", stem, step.Stage+1, stage.Name)] = dot(f.Name+" after "+stage.Name,
					f.standingAt(i))
			}
		}
	}
	return files
}

// fileStem makes a name safe on any file system.
func fileStem(name string) string {
	const maxLength = 100
	stem := strings.Map(func(c rune) rune {
		if 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' {
			return c
		}
		return '_'
	}, name)
	return stem[:min(len(stem), maxLength)]
}

func dot(title string, nodes []*version) []byte {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "&", "&amp;").Replace
	var out bytes.Buffer
	fmt.Fprintf(&out, "digraph {\n  label=\"%s\"\n  node [shape=box fontname=monospace]\n",
		escape(strings.ToValidUTF8(title, "?")))
	var blocks [][]*version
	for _, v := range nodes {
		for int(v.Block) >= len(blocks) {
			blocks = append(blocks, nil)
		}
		blocks[v.Block] = append(blocks[v.Block], v)
	}
	for b, members := range blocks {
		fmt.Fprintf(&out, "  subgraph cluster_%d {\n    label=\"%s\"\n", b, blockName(cfg.ID(b)))
		for _, v := range members {
			style := ""
			if v.Divergent {
				style = " style=filled fillcolor=thistle"
			}
			fmt.Fprintf(&out, "    t%d [label=\"t%[1]d: %s\\n%s\"%s]\n", v.ID, v.Type,
				escape(strings.TrimSpace(v.Operation+" "+v.Operands)), style)
		}
		out.WriteString("  }\n")
	}
	for _, v := range nodes {
		for _, arg := range v.Args {
			fmt.Fprintf(&out, "  t%d -> t%d\n", arg, v.ID)
		}
		if v.Chain != 0 {
			fmt.Fprintf(&out, "  t%d -> t%d [style=dashed color=blue]\n", v.Chain, v.ID)
		}
	}
	out.WriteString("}\n")
	return out.Bytes()
}
