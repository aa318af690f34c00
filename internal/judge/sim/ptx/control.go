package ptx

import (
	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/ptx/syntax"
)

// target resolves a label, and notes that the instruction may go there.
func (d *decoder) target(name string) *label {
	l, ok := d.lookUp(name).(*label)
	if !ok {
		d.fail(sim.Malformed, "%s is not a label", name)
	}
	d.in.targets, d.in.ends = append(d.in.targets, l), true
	return l
}

func (d *decoder) branch() action {
	uniform := d.opcode.Take("uni")
	d.expect(1)
	to := d.target(d.operands[0].Name)
	return func(w *warp, lanes laneMask) {
		if uniform {
			w.checkUniform(lanes)
		}
		w.jump(lanes, position{w.frame, to.pc})
	}
}

func (d *decoder) indexedBranch() action {
	d.opcode.Take("idx")
	uniform := d.opcode.Take("uni")
	d.expect(2)
	index := d.source(d.operands[0], syntax.U32)
	list, ok := d.lookUp(d.operands[1].Name).(*syntax.TargetList)
	if !ok {
		d.fail(sim.Malformed, "%s is not a list of branch targets", d.operands[1].Name)
	}
	for _, name := range list.Targets {
		d.target(name)
	}
	targets := d.in.targets
	return func(w *warp, lanes laneMask) {
		w.split(lanes, index, uniform, func(group laneMask, i uint64) {
			if i >= uint64(len(targets)) {
				w.fail(group.first(), sim.Violation, "index %d is beyond the %d branch targets", i, len(targets))
			}
			w.jump(group, position{w.frame, targets[i].pc})
		})
	}
}

// split calls visit for each group of lanes that agree on a value.
func (w *warp) split(lanes laneMask, selector operand, uniform bool, visit func(group laneMask, value uint64)) {
	for lanes != 0 {
		value, group := w.read(selector, lanes.first()), laneMask(0)
		for lane := range lanes.all {
			group |= laneMask(bit(w.read(selector, lane) == value)) << lane
		}
		if uniform {
			w.checkUniform(group)
		}
		lanes &^= group
		visit(group, value)
	}
}

// checkUniform holds an instruction marked .uni to its promise.
func (w *warp) checkUniform(taken laneMask) {
	if taken != w.active {
		w.fail((w.active &^ taken).first(), sim.Violation, "%s is marked .uni, but the lanes diverge",
			w.in.source.Opcode)
	}
}

func (d *decoder) exit() action {
	d.expect(0)
	d.in.ends = true
	return (*warp).exit
}

func (d *decoder) trap() action {
	d.expect(0)
	d.in.ends = true
	return func(w *warp, lanes laneMask) { w.fail(lanes.first(), sim.Trapped, "executed %s", w.in.source.Opcode) }
}

func (d *decoder) sleep() action {
	d.expect(1)
	return func(w *warp, _ laneMask) { w.poll() }
}
