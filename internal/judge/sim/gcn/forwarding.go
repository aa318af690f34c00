package gcn

import (
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
	"minillc/internal/judge/sim/matrix"
)

// This file holds the hazards that depend on which vector instruction last wrote a register: those of
// CDNA's matrix unit, gfx942's late forwarding, and gfx11's partial forwarding in waves of 64.

// forwarded is what those hazards need to know of an instruction.
type forwarded struct {
	isDot, isDoubleFMA bool
	namesLane          bool // it reads or writes one lane
	writesPart         bool // by dst_sel or op_sel

	// Of an MFMA.
	passes         int64
	pipe           pipe
	result, addend span

	// For scalarhazards.go.
	maskRead                 operand
	hasLiteral, settlesSGPRs bool
}

// pipe is the part of the matrix unit that does a product.
type pipe uint8

const (
	narrowPipe pipe = iota + 1 // on gfx90a, everything but doubles
	singlePipe
	doublePipe
)

func (d *decoder) noteBlockProduct(p *matrix.BlockProduct, result, addend span) {
	d.result, d.addend, d.pipe, d.passes = result, addend, narrowPipe, int64(p.Size/2)
	switch {
	case p.A.Name == "f64":
		d.pipe, d.passes = doublePipe, max(d.passes, 4)
	case !d.chip.lateForwarding:
	case p.A.Name == "f32":
		d.pipe = singlePipe
	case p.Blocks == 1:
		d.passes /= 2
	}
}

// moment is when an instruction ran.
type moment struct {
	in          *inst
	slot, valus int64
}

type forwarding struct {
	written     [registers]moment // by a vector instruction
	addendRead  [registers]moment
	lastDouble  moment // the latest product of doubles
	execWritten moment // by the scalar unit
	drained     int64  // the slot since which vector results may be on their way
	vectorCount int64
}

func (w *wave) requireStates(since moment, states int64, r reg) {
	if between := w.slot - since.slot - 1; between < states {
		w.violate(sim.NoLane, "hazard: %d wait states after the use of %v at %s, where %d are needed", between, r,
			since.in.where(), states)
	}
}

func (w *wave) isRecent(m moment) bool { return m.in != nil && w.slot-m.slot <= longestHazard }

func (w *wave) checkForwarding(in *inst) {
	if in.class != valu && in.class != vmem && in.class != lds {
		return
	}
	if m := w.written[exec]; w.isRecent(m) && (in.pipe != 0 || in.namesLane && w.chip.lateForwarding) {
		w.requireStates(m, 4, exec)
	}
	if in.isDoubleFMA && w.isRecent(w.lastDouble) {
		w.requireStates(w.lastDouble, 2, w.lastDouble.in.result.first)
	}
	for i, u := range in.reads {
		if m := w.written[u.reg]; w.isRecent(m) {
			w.requireStates(m, w.chip.statesBeforeRead(m.in, in, i), u.reg)
		}
	}
	for _, u := range in.writes {
		if m := w.written[u.reg]; w.isRecent(m) && in.pipe == 0 {
			w.requireStates(m, w.chip.statesBeforeWrite(m.in, in), u.reg)
		}
		if m := w.addendRead[u.reg]; w.isRecent(m) && in.pipe == 0 {
			w.requireStates(m, m.in.passes-1, u.reg)
		}
	}
	if in.class == valu {
		w.noteVectorInstruction(in)
	}
}

func (w *wave) noteVectorInstruction(in *inst) {
	w.vectorCount++
	now := moment{in, w.slot, w.vectorCount}
	for _, u := range in.writes {
		w.written[u.reg] = now
	}
	for i := 0; i < in.addend.count && in.pipe == narrowPipe; i++ {
		w.addendRead[in.addend.first+reg(i)] = now
	}
	if in.pipe == doublePipe {
		w.lastDouble = now
	}
}

// resultStates is how long a product's result takes to reach the vector unit.
func (in *inst) resultStates() int64 {
	if in.pipe == singlePipe || in.pipe == doublePipe && in.passes == 4 {
		return in.passes + 2
	}
	return in.passes + 3
}

// statesBeforeRead concerns the register at an index of the reader's list, in which an addend comes last.
func (c *chip) statesBeforeRead(writer, reader *inst, index int) int64 {
	switch fromEnd := len(reader.reads) - index; {
	case writer.pipe != 0 && fromEnd <= reader.addend.count:
		return c.statesBeforeAddend(writer, reader)
	case writer.pipe == doublePipe && reader.class != valu:
		return writer.passes * 9 / 4
	case writer.pipe != 0:
		return writer.resultStates()
	case writer.isDot && reader.pipe == 0 && (fromEnd > 1 || !sameMnemonic(writer, reader)):
		return 3
	case reader.pipe != 0:
		return 2
	case !c.lateForwarding || reader.class != valu:
		return 0
	case !reader.reads[index].reg.isVector():
		return 2
	case writer.writesPart, reader.namesLane, writer.isTranscendental() && !reader.isTranscendental():
		return 1
	}
	return 0
}

func (c *chip) statesBeforeAddend(writer, reader *inst) int64 {
	switch isWhole := writer.result == reader.addend; {
	case isWhole && writer.pipe == doublePipe && writer.passes == 4, isWhole && c.lateForwarding && writer.passes == 2:
		return writer.passes
	case isWhole, reader.pipe == narrowPipe && writer.pipe != narrowPipe:
		return 0
	case writer.pipe == narrowPipe && c.lateForwarding, writer.pipe == doublePipe && writer.passes == 8:
		return writer.passes + 1
	}
	return writer.passes
}

func (c *chip) statesBeforeWrite(writer, next *inst) int64 {
	switch {
	case writer.pipe != 0:
		return writer.resultStates()
	case writer.isDot && !sameMnemonic(writer, next):
		return 3
	}
	return 0
}

func (in *inst) isTranscendental() bool {
	return in.unit == alu.Transcendental || in.unit == alu.DoubleTranscendental
}

func sameMnemonic(a, b *inst) bool { return a.name == b.name }

// checkPartialForwarding refuses a vector instruction whose sources were written just
// before and just after a change of EXEC.
func (w *wave) checkPartialForwarding(in *inst) {
	switch in.class {
	case vmem, lds:
		w.drained = w.slot
	case salu:
		if slices.ContainsFunc(in.writes, func(u use) bool { return u.reg&^1 == exec }) {
			w.execWritten = moment{in, w.slot, w.vectorCount}
		}
	case valu:
		for _, a := range in.reads {
			for _, b := range in.reads {
				before, after := w.written[a.reg], w.written[b.reg]
				straddle := w.drained < before.slot && before.slot < w.execWritten.slot &&
					w.execWritten.slot < after.slot
				if straddle && a.reg.isVector() && b.reg.isVector() && after.valus-before.valus <= 3 &&
					w.vectorCount-after.valus <= 4 {
					w.violate(sim.NoLane, "hazard: %v and %v were written on both sides of the change of EXEC at %s, with no s_waitcnt_depctr since",
						a.reg, b.reg, w.execWritten.in.where())
				}
			}
		}
		w.noteVectorInstruction(in)
	}
}
