package gcn

import (
	"fmt"
	"slices"
	"strings"

	"minillc/internal/judge/sim"
)

// runTraced executes an instruction and prints it, with EXEC and with what it changed.
func (w *wave) runTraced(in *inst) {
	digits := w.chip.waveSize / 4
	fmt.Fprintf(w.options.Trace, "%s: group %d,%d,%d wave %d exec %0*x  %s\n",
		in.where(), w.group[0], w.group[1], w.group[2], w.index, digits, w.mask(exec), in.Text+w.origins.Note(in.File, in.Line))
	s, scc, v := w.s, w.scc, slices.Clone(w.v[:vgprCount+w.agprs])
	in.run(w)
	var changes strings.Builder
	for r := range null {
		if s[r] != w.s[r] {
			fmt.Fprintf(&changes, "\t%v = %#x\n", r, w.s[r])
		}
	}
	if scc != w.scc {
		fmt.Fprintf(&changes, "\tscc = %t\n", w.scc)
	}
	for n := range v {
		if v[n] != w.v[n] {
			fmt.Fprintf(&changes, "\t%v%s\n", v0+reg(n), changedLanes(&v[n], &w.v[n]))
		}
	}
	fmt.Fprint(w.options.Trace, changes.String())
}

func changedLanes(before, after *vgpr) string {
	var values [maxLanes]string
	for lane := range values {
		if before[lane] != after[lane] {
			values[lane] = fmt.Sprintf("%#x", after[lane])
		}
	}
	return sim.DescribeLanes(values[:])
}
