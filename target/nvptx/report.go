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
	sharedBytes := m.sharedBytes()
	for _, global := range m.Globals {
		if global.Kind != ir.FunctionKind || !global.IsDefined() {
			continue
		}
		s := &m.symbols[global.Index]
		out := pipeline.Resources{
			Name: global.Name, Symbol: s.name, Kernel: global.Func.Kernel, PrivateBytes: int64(s.frameBytes),
		}
		if out.Kernel {
			out.SharedBytes = int64(sharedBytes[global.Index])
		}
		report(out)
	}
}

// sharedBytes adds up, for each global, the shared variables that it can reach
// through calls, addresses and initialisers.
// It walks back from each variable, since most are near their one kernel, whereas a kernel may reach all of a library.
func (m *module) sharedBytes() []uint64 {
	mentionedBy := make([][]*ir.Global, len(m.Globals))
	for _, global := range m.Globals {
		for _, named := range m.symbols[global.Index].mentions {
			home := cmp.Or(m.symbols[named.Index].home, named)
			mentionedBy[home.Index] = append(mentionedBy[home.Index], global)
		}
	}
	totals, lastCounted := make([]uint64, len(m.Globals)), make([]*ir.Global, len(m.Globals))
	for _, variable := range m.Globals {
		if variable.Kind != ir.VariableKind || variable.AddrSpace != target.SharedSpace {
			continue
		}
		size := m.layout.Size(variable.Type)
		for work := []*ir.Global{variable}; len(work) > 0; work = work[1:] {
			if at := work[0].Index; lastCounted[at] != variable {
				lastCounted[at] = variable
				totals[at] += size
				work = append(work, mentionedBy[at]...)
			}
		}
	}
	return totals
}
