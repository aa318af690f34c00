package gcn

import (
	"cmp"
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
	"minillc/internal/judge/sim/gcn/asm"
)

const (
	defaultStepLimit = 500_000_000
	ldsCapacity      = 64 << 10
	turn             = 1000 // instructions that a wave runs before the next one does
)

// run is one launch or call. Groups run one after another; the waves of a group take turns.
type run struct {
	*Program
	chip     *chip
	options  sim.Options
	garbage  garbage
	stats    sim.Stats
	allLanes uint64

	called             bool      // a function is run, not a kernel
	unit               *asm.Unit // the kernel's file
	declared, physical limits
	mode               alu.Mode
	privateSize        uint32

	group [3]uint32
	lds   []byte

	stores                            map[*sim.Region][]lastStore
	recentRegion                      *sim.Region // with recentStores, the latest entry of stores that was used
	recentStores                      []lastStore
	groupStamp, phaseStamp, nextStamp uint32
	epoch                             uint32
}

func (p *Program) newRun(o sim.Options) *run {
	o.StepLimit, o.StackBytes = cmp.Or(o.StepLimit, defaultStepLimit), cmp.Or(o.StackBytes, sim.DefaultStackBytes)
	return &run{
		Program: p, chip: &p.chip, options: o, garbage: garbage{o.Seed}, allLanes: 1<<p.chip.waveSize - 1,
		physical: limits{p.chip.sgprs, vgprCount, vgprCount, reserveVCC | reserveFlatScratch},
		stores:   map[*sim.Region][]lastStore{}, nextStamp: 1,
	}
}

// freshWaves gives count waves that are about to execute the instruction at entry.
func (r *run) freshWaves(count, entry int) []*wave {
	for len(r.waves) < count {
		r.waves = append(r.waves, new(wave))
	}
	for i, w := range r.waves[:count] {
		w.reset(r, i, entry)
	}
	return r.waves[:count]
}

// runGroup runs the waves of one group to their ends.
func (r *run) runGroup(waves []*wave) {
	first := func(state waveState) *wave {
		if i := slices.IndexFunc(waves, func(w *wave) bool { return w.state == state }); i >= 0 {
			return waves[i]
		}
		return nil
	}
	for r.groupStamp = r.nextStamp; first(running) != nil; {
		r.phaseStamp = r.nextStamp
		for _, w := range waves {
			w.stamp = r.nextStamp
			r.nextStamp++
		}
		for first(running) != nil {
			for _, w := range waves {
				w.takeTurn(first(atBarrier))
			}
		}
		if waiting, gone := first(atBarrier), first(ended); waiting != nil && gone != nil {
			waiting.violate(sim.NoLane, "the barrier cannot complete: wave %d waits here, but wave %d has ended",
				waiting.index, gone.index)
		}
		for _, w := range waves {
			if w.state == atBarrier {
				w.state = running
			}
		}
	}
	for _, w := range waves {
		r.stats.Cycles += w.clock
	}
}

// takeTurn advances a wave within the step limit. Waiting is a wave at a barrier, if there is one.
func (w *wave) takeTurn(waiting *wave) {
	left := w.options.StepLimit - w.stats.Instructions
	if left > 0 && !w.options.IsDone() || w.state != running {
		w.advance(int(min(turn, left)))
		return
	}
	fault := w.code[w.pc].Fault(sim.OutOfSteps, "the step limit of %d instructions was reached", w.options.StepLimit)
	if waiting != nil {
		fault.Message += ", with a wave waiting for this one at the barrier at " + waiting.in.where()
	}
	panic(fault)
}
