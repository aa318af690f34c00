package gcn

import "minillc/internal/judge/sim"

// After the vector unit has read an SGPR, the hardware may fail to make the register's next reader wait for its next
// writer. On gfx12 that lasts, for both SGPRs of a pair. On gfx11 it concerns only a lane mask in a wave of 64, and
// ends when a vector instruction reads another scalar. The program has to wait with s_waitcnt_depctr or s_wait_alu.

type sgprSet [exec]bool

// The kinds of write, each with its own field in the wait.
const (
	bySALU = iota
	byVALU
	vccByVALU
	sgprWriters
)

var sgprWriterFields = [sgprWriters]string{"sa_sdst", "va_sdst", "va_vcc"}

type scalarHazards struct {
	exposed   sgprSet
	unsettled [sgprWriters]sgprSet
}

// exposeEverySGPR is for a function whose caller is not known.
func (w *wave) exposeEverySGPR() {
	for r := range w.exposed {
		w.exposed[r] = w.chip.exposesSGPRs
	}
}

func (w *wave) requireSettled(in *inst) {
	for _, u := range in.reads {
		// The scalar unit waits for the vector unit by itself.
		if in.class != valu && u.reg&^1 == vcc {
			w.unsettled[vccByVALU] = sgprSet{}
		} else if in.class != valu && u.reg < exec {
			w.unsettled[byVALU] = sgprSet{}
		}
		for writer := range sgprWriters {
			if u.reg < exec && w.unsettled[writer][u.reg] {
				w.violate(sim.NoLane, "hazard: %v is read with no wait for %s since it was written", u.reg,
					sgprWriterFields[writer])
			}
		}
	}
}

func (w *wave) noteExposedWrites(in *inst) {
	for _, u := range in.writes {
		switch {
		case u.reg >= exec || !w.exposed[u.reg]:
		case in.class == salu:
			w.unsettled[bySALU][u.reg], w.unsettled[vccByVALU][u.reg] = true, false
		case in.class == valu && u.reg&^1 == vcc:
			w.unsettled[bySALU][u.reg], w.unsettled[vccByVALU][u.reg] = false, true
		case in.class == valu:
			w.unsettled[byVALU][u.reg] = true
		}
	}
}

func (w *wave) checkExposedSGPRs(in *inst) {
	if in.class == smem || in.settlesSGPRs {
		w.unsettled = [sgprWriters]sgprSet{}
	}
	if in.class > valu {
		return
	}
	w.requireSettled(in)
	for _, u := range in.reads {
		if u.reg < exec && in.class == valu {
			w.exposed[u.reg], w.exposed[u.reg^1] = true, true
		}
	}
	w.noteExposedWrites(in)
}

func (w *wave) checkMaskWrites(in *inst) {
	if in.class > valu {
		return
	}
	w.requireSettled(in)
	if in.class == salu {
		w.noteExposedWrites(in)
		for _, u := range in.writes {
			if u.reg < exec { // the wait that this write needs ends the matter
				w.exposed[u.reg] = false
			}
		}
	}
	for _, u := range in.reads {
		if in.class == valu && (u.reg < exec || in.hasLiteral) {
			w.exposed = sgprSet{}
		}
	}
	if mask := in.maskRead; mask.kind == scalar && mask.reg < exec {
		w.exposed[mask.reg], w.exposed[mask.reg+1] = true, true
	}
}
