package nvptx

import (
	"cmp"

	"minillc/internal/core/ir"
	"minillc/internal/core/pipeline"
	"minillc/internal/core/target"
)

// report gives what the text declares for each defined function. The rest is for ptxas to decide.
func (m *module) report(report func(pipeline.Resources)) {
	for _, v := range m.variables {
		for _, run := range v.runs {
			if s := &m.symbols[v.Index]; run.Address != nil {
				s.mentions = append(s.mentions, run.Address.Global)
			}
		}
	}
	for _, global := range m.Globals {
		if global.Kind != ir.FunctionKind || !global.IsDefined() {
			continue
		}
		s := &m.symbols[global.Index]
		out := pipeline.Resources{Name: global.Name, Symbol: s.name, Kernel: global.Func.Kernel, PrivateBytes: int64(s.frameBytes)}
		if out.Kernel {
			out.SharedBytes = int64(m.sharedBytes(global))
		}
		report(out)
	}
}

// sharedBytes adds up the shared variables that a kernel can reach through calls, addresses and initialisers.
func (m *module) sharedBytes(kernel *ir.Global) (total uint64) {
	seen := map[*ir.Global]bool{}
	for work := []*ir.Global{kernel}; len(work) > 0; work = work[1:] {
		global := cmp.Or(m.symbols[work[0].Index].home, work[0])
		if seen[global] {
			continue
		}
		seen[global], work = true, append(work, m.symbols[global.Index].mentions...)
		if global.Kind == ir.VariableKind && global.AddrSpace == target.SharedSpace {
			total += m.layout.Size(global.Type)
		}
	}
	return total
}
