package gcn

import (
	"fmt"
	"slices"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// event is the first half of a hazard that wait states cure.
type event uint16

const (
	modeWritten event = iota
	saluWroteM0
	floatAtomic
	firstValuWrote
	firstStoreRead = firstValuWrote + event(registers)
	events         = firstStoreRead + event(registers)
)

func valuWrote(r reg) event { return firstValuWrote + event(r) }
func storeRead(r reg) event { return firstStoreRead + event(r) }

func (e event) String() string {
	switch {
	case e == modeWritten:
		return "s_setreg"
	case e == saluWroteM0:
		return "an SALU write of m0"
	case e == floatAtomic:
		return "a floating-point atomic"
	case e < firstStoreRead:
		return fmt.Sprint("a VALU write of ", reg(e-firstValuWrote))
	}
	return fmt.Sprint("a wide store of ", reg(e-firstStoreRead))
}

// guard is the second half: an instruction must come some wait states after an event.
type guard struct {
	event  event
	states int64
}

// recentTrans is a transcendental instruction whose result cannot be forwarded yet.
type recentTrans struct {
	in    *inst
	valus int64 // the wave's count just after it
}

const (
	transUseDistance = 6  // VALU instructions
	longestHazard    = 20 // wait states
)

type hazards struct {
	slot          int64 // wait states so far
	happened      [events]int64
	valus         int64
	trans         [2]recentTrans // a third pushes the oldest out of danger
	execByValu    bool           // the latest VALU instruction was a v_cmpx
	vcczSpoilt    bool
	latestProduct span // the result of the latest VALU instruction, if that multiplied matrices

	clauseLoads []byteRange // of the mixed clause that began at clauseSlot
	clauseSlot  int64
}

func (d *decoder) guard(e event, states int64) {
	if states > 0 {
		d.guards = append(d.guards, guard{e, states})
	}
}

// guardReads guards the vector or the scalar registers that are read against VALU writes.
func (d *decoder) guardReads(vectors bool, states int64) {
	for _, u := range d.reads {
		if u.reg.isVector() == vectors {
			d.guard(valuWrote(u.reg), states)
		}
	}
}

func (d *decoder) noteStoreData(data span) {
	if data.count > 2 && d.chip.states.storeThenOverwrite > 0 {
		for i := range data.count {
			d.marks = append(d.marks, storeRead(data.first+reg(i)))
		}
	}
}

// checkOperandHazards handles the rules that concern particular operations.
func (d *decoder) checkOperandHazards(o *operation) {
	if o.op.Has(alu.ReadsVCC) {
		d.guard(valuWrote(vcc), d.chip.states.vccThenFmas)
		d.guard(valuWrote(vcc+1), d.chip.states.vccThenFmas)
	}
	d.isDoubleFMA = strings.HasPrefix(d.mnemonic, "v_fma") && o.op.Dst == alu.F64
	if amount := o.src[0]; d.chip.shiftAmountFault && o.op.Unit == alu.Wide && o.dst.wide && amount.kind == vector && (amount.reg-v0)%8 == 7 {
		d.vgprs = max(d.vgprs, int(amount.reg-v0)+2)
	}
	if d.chip.wideMadForwarding && o.op.Unit == alu.Multiplier && o.dst.wide {
		for _, factor := range o.src[:2] {
			if factor.kind == vector && factor.reg-o.dst.reg < 2 {
				d.fail(sim.Violation, "hazard: the destination of %s overlaps its factor %v", d.mnemonic, factor.reg)
			}
		}
	}
}

// noteHazards derives the rest from what the instruction writes.
func (d *decoder) noteHazards() {
	for _, u := range d.writes {
		if u.reg&^1 == vcc {
			d.vccHalves |= lowHalf << (u.reg & 1)
		}
		switch {
		case d.chip.states.sgprThenLane == 0: // the hardware sees to every dependence through a register
		case d.class == valu:
			d.marks = append(d.marks, valuWrote(u.reg))
			d.guard(storeRead(u.reg), d.chip.states.storeThenOverwrite)
		case d.class == salu && u.reg == m0:
			d.marks = append(d.marks, saluWroteM0)
		}
	}
}

func (w *wave) checkHazards(in *inst) {
	w.slot++
	for _, g := range in.guards {
		if between := w.slot - w.happened[g.event] - 1; between < g.states {
			w.violate(sim.NoLane, "hazard: %d wait states after %v, where %d are needed", between, g.event, g.states)
		}
	}
	for _, e := range in.marks {
		w.happened[e] = w.slot
	}
	if in.class == valu {
		w.endHazard(floatAtomic)
	}
	if w.chip.transUseHazard {
		w.checkTransUse(in)
	}
	if w.chip.accumulators {
		w.checkForwarding(in)
	}
	if w.chip.exposesSGPRs {
		w.checkExposedSGPRs(in)
	}
	if w.chip.wave64Hazards && w.chip.waveSize == 64 {
		w.checkMaskWrites(in)
		w.checkPartialForwarding(in)
	}
}

func (w *wave) endHazard(e event) { w.happened[e] = w.slot - longestHazard }

// forgetHazards ends every hazard, as the time that a call or a return takes does.
func (w *wave) forgetHazards() {
	w.slot += longestHazard
	w.trans, w.execByValu = [2]recentTrans{}, false
}

func overlap(a, b []use) (reg, bool) {
	for _, x := range a {
		for _, y := range b {
			if x.reg == y.reg && x.halves&y.halves != 0 {
				return x.reg, true
			}
		}
	}
	return 0, false
}

func (w *wave) checkTransUse(in *inst) {
	if in.class == vmem || in.class == lds {
		w.trans = [2]recentTrans{}
	}
	if in.class != valu {
		return
	}
	for i, t := range w.trans {
		if t.in == nil || w.valus-t.valus >= transUseDistance {
			continue
		}
		if r, ok := overlap(t.in.writes, in.reads); ok {
			w.violate(sim.NoLane, "hazard: %v is read too soon after the transcendental at %s, with no s_waitcnt_depctr between", r, t.in.where())
		}
		if _, ok := overlap(t.in.writes, in.writes); ok && len(t.in.writes) == 1 {
			w.trans[i].in = nil
		}
	}
	w.valus++
	if in.isTranscendental() {
		w.trans = [2]recentTrans{w.trans[1], {in, w.valus}}
	}
}

// dependencyWait decodes s_waitcnt_depctr, which gfx12 calls s_wait_alu.
func (d *decoder) dependencyWait() {
	text := strings.Join(d.operands, " ")
	drains := func(name string, field int64) bool {
		return strings.Contains(text, "depctr_"+name+"(0)") ||
			!strings.Contains(text, "depctr_") && d.integer(text)&field == 0
	}
	vgprs := drains("va_vdst", 0xf000)
	sgprs := [sgprWriters]bool{
		bySALU: drains("sa_sdst", 1), byVALU: drains("va_sdst", 0xe00), vccByVALU: drains("va_vcc", 2),
	}
	d.operands = nil
	d.run = func(w *wave) {
		if vgprs {
			w.trans, w.drained = [2]recentTrans{}, w.slot
			w.clock = max(w.clock, w.valuDone)
		}
		for writer, isAwaited := range sgprs {
			if isAwaited {
				w.unsettled[writer] = sgprSet{}
			}
		}
	}
}

func (w *wave) checkPermlane() {
	if w.chip.permlaneHazard && w.execByValu {
		w.violate(sim.NoLane, "hazard: v_permlane follows v_cmpx with no VALU instruction between")
	}
}

// noteMasks tracks the hazards that concern vcc and exec, after an instruction has run.
func (w *wave) noteMasks(in *inst) {
	if in.class == valu && in.unit != alu.Matrix {
		w.latestProduct = span{}
	}
	if in.class == valu && len(in.writes) > 0 {
		w.execByValu = in.writes[0].reg == exec
	}
	if in.vccHalves != 0 && w.chip.halvesSpoilVCCZ {
		w.vcczSpoilt = in.vccHalves != bothHalves || w.chip.loadsSpoilVCCZ &&
			slices.ContainsFunc(w.pending, func(p pendingLoad) bool { return p.in != nil && p.in.class == smem })
	}
}

func (w *wave) vccz() bool {
	if w.vcczSpoilt {
		w.violate(sim.NoLane, "hazard: vccz is stale after a scalar load or a write of half of vcc; rewrite the whole of vcc first")
	}
	return w.mask(vcc) == 0
}
