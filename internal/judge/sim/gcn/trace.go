package gcn

import (
	"fmt"
	"slices"

	"minillc/internal/judge/sim"
)

// runTraced executes an instruction and prints it, with EXEC and with what it changed.
func (w *wave) runTraced(in *inst) {
	name := fmt.Sprintf("group %d,%d,%d wave %d", w.group[0], w.group[1], w.group[2], w.index)
	fmt.Fprintf(w.options.Trace, "%s: %s exec %0*x  %s\n", in.where(), name, w.chip.waveSize/4, w.mask(exec),
		in.Text+w.origins.Note(in.File, in.Line))
	step := sim.NewStep(in.Line, name, w.mask(exec), w.chip.waveSize)
	s, scc, v := w.s, w.scc, slices.Clone(w.v[:vgprCount+w.agprs])
	in.run(w)
	scalar := func(register any, value string) {
		fmt.Fprintf(w.options.Trace, "\t%v = %s\n", register, value)
		step.Changes = append(step.Changes, sim.Change{Register: fmt.Sprint(register), Values: []string{value}})
	}
	for r := range null {
		if s[r] != w.s[r] {
			scalar(r, fmt.Sprintf("%#x", w.s[r]))
		}
	}
	if scc != w.scc {
		scalar("scc", fmt.Sprint(w.scc))
	}
	for n := range v {
		if v[n] != w.v[n] {
			change := sim.Change{
				Register: fmt.Sprint(v0 + reg(n)), Values: changedLanes(&v[n], &w.v[n])[:w.chip.waveSize],
			}
			fmt.Fprintf(w.options.Trace, "\t%s%s\n", change.Register, sim.DescribeLanes(change.Values))
			step.Changes = append(step.Changes, change)
		}
	}
	if w.options.Watch != nil {
		w.options.Watch(step)
	}
}

func changedLanes(before, after *vgpr) []string {
	values := make([]string, maxLanes)
	for lane := range values {
		if before[lane] != after[lane] {
			values[lane] = fmt.Sprintf("%#x", after[lane])
		}
	}
	return values
}
