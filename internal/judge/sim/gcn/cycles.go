package gcn

import "strings"

// timing estimates the cycles of one wave alone. An instruction starts when the
// one before has issued and its sources are ready; memory shows only in the waits.
type timing struct {
	clock      int64
	ready      [registers]int64
	valuDone   int64
	matrixFree int64 // other instructions go on while an MFMA runs, but the next MFMA waits
}

func (d *decoder) noteCost() {
	speed := &d.chip.speed
	d.issue = speed.issue
	switch d.class {
	case valu:
		d.issue, d.latency = speed.valu[d.unit], speed.valuLatency
	case salu:
		d.latency = speed.saluLatency
		if strings.Contains(d.mnemonic, "_f32") || strings.Contains(d.mnemonic, "_f16") {
			d.latency = speed.scalarFloatLatency
		}
	}
}

func (t *timing) spend(in *inst) {
	if in.passes != 0 {
		t.clock = max(t.clock, t.matrixFree)
		t.matrixFree = t.clock + in.passes*in.issue
	}
	if in.latency == 0 && in.class <= valu {
		t.clock += in.issue
		return
	}
	for _, u := range in.reads {
		t.clock = max(t.clock, t.ready[u.reg])
	}
	t.clock += in.issue
	for _, u := range in.writes {
		t.ready[u.reg] = t.clock + in.latency
	}
	if in.class == valu {
		t.valuDone = t.clock + in.latency
	}
}
