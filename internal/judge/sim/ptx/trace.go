package ptx

import (
	"fmt"
	"strings"

	"minillc/internal/judge/sim"
)

// trace shows an instruction and the lanes that run it, runs it, and shows the registers that changed.
func (w *warp) trace(in *instruction, lanes laneMask) {
	frame := w.frame
	fmt.Fprintf(w.options.Trace, "%s:%d: block %s warp %d exec=%08x  %s\n", frame.fn.unit.File, in.source.Line,
		coordinates(w.blockID), w.index, uint32(lanes),
		strings.Join(strings.Fields(in.source.Text), " ")+w.program.origins.Note(frame.fn.unit.File, in.source.Line))
	step := sim.NewStep(in.source.Line, fmt.Sprintf("block %s warp %d", coordinates(w.blockID), w.index), uint64(lanes),
		WarpSize)
	if w.options.Watch != nil {
		defer func() { w.options.Watch(step) }()
	}
	if lanes == 0 {
		return
	}
	before := make([][WarpSize]string, len(in.written))
	for i, r := range in.written {
		before[i] = frame.show(r, lanes)
	}
	in.run(w, lanes)
	for i, r := range in.written {
		after := frame.show(r, lanes)
		for lane := range after {
			if after[lane] == before[i][lane] {
				after[lane] = ""
			}
		}
		if changes := sim.DescribeLanes(after[:]); changes != "" {
			fmt.Fprintf(w.options.Trace, "    %s%s\n", r.name, changes)
			step.Changes = append(step.Changes, sim.Change{Register: r.name, Values: after[:]})
		}
	}
}

// show gives a register's value in each of the lanes, and "" in the others.
func (f *frame) show(r *register, lanes laneMask) (values [WarpSize]string) {
	for lane := range lanes.all {
		low := f.read(operand{register: r.index, mask: r.typ.Mask()}, lane)
		values[lane] = fmt.Sprintf("%#x", low)
		if r.typ.Bits == 128 {
			values[lane] = fmt.Sprintf("%#x%016x",
				f.read(operand{register: r.index + 1, mask: r.typ.Mask()}, lane), low)
		}
	}
	return values
}
