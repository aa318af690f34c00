package gcn

import (
	"fmt"
	"math/bits"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

const maxLanes = 64

// vgpr is one vector register.
type vgpr [maxLanes]uint32

type waveState uint8

const (
	running waveState = iota
	atBarrier
	halted
	ended
)

// wave is the state of one wave.
type wave struct {
	*run
	index int // within its group
	progress
	s       [v0]uint32
	v       [2 * vgprCount]vgpr // and then the AGPRs
	private [maxLanes][]byte    // as much of each lane's as has been touched
	frames  []frame
	env     alu.Env
	stamp   uint32

	// Working space.
	sources   [3]values
	results   [2]values
	padded    [64 + 8]byte
	someLanes [maxLanes]uint8
	lanes     []uint8 // those in lanesOf
	lanesOf   uint64
}

// progress is the part of a wave that starts as zero.
type progress struct {
	state   waveState
	pc      int
	in      *inst // the one being executed
	scc     bool
	indexed indexedOperands
	waits
	hazards
	forwarding
	scalarHazards
	timing
	cacheState

	signalled bool // it has arrived at the barrier, and not yet waited

	aborting, askedDoorbell, toldQueue bool // the steps by which a wave aborts its dispatch
}

// reservation is a set of the special registers that a descriptor has to ask for.
type reservation uint8

const (
	reserveVCC reservation = 1 << iota
	reserveFlatScratch
)

// limits are the registers that a wave has.
type limits struct {
	sgprs, vgprs, agprs int
	reserved            reservation
}

// limitsFor holds an instruction to the descriptor's counts only if they are in one file.
// A compiler cannot count the registers of a function in another.
func (r *run) limitsFor(in *inst) *limits {
	if in.Unit == r.unit {
		return &r.declared
	}
	return &r.physical
}

// reset makes a fresh wave, whose registers hold garbage.
func (w *wave) reset(r *run, index, entry int) {
	w.run, w.index, w.frames = r, index, w.frames[:0]
	w.progress = progress{pc: entry, scc: r.garbage.next()&1 != 0, waits: waits{pending: w.pending[:0]}}
	w.forgetHazards()
	w.env = alu.Env{Mode: r.mode, Perturb: r.options.Perturb, Seed: r.options.Seed}
	r.garbage.fill(w.s[:null])
	w.s[m0] = 1 + w.s[m0]%2 // so that it neither covers the LDS nor is a harmless index
	for i := range max(r.vgprs, r.declared.vgprs) {
		r.garbage.fill(w.v[i][:r.chip.waveSize])
	}
	for i := range r.agprs {
		r.garbage.fill(w.vgpr(a0 + reg(i))[:])
	}
	for lane := range w.private {
		w.private[lane] = w.private[lane][:0]
	}
}

// advance executes instructions until the wave stops or has had its turn.
func (w *wave) advance(turn int) {
	for ; turn > 0 && w.state == running; turn-- {
		in := &w.code[w.pc]
		w.in = in
		w.pc++
		if in.broken != nil {
			panic(in.broken)
		}
		if in.class == hint {
			continue
		}
		w.stats.Instructions++
		w.checkRegisters(in)
		w.checkHazards(in)
		w.spend(in)
		if w.options.Trace != nil {
			w.runTraced(in)
		} else {
			in.run(w)
		}
		w.noteMasks(in)
	}
}

func (w *wave) checkRegisters(in *inst) {
	switch l := w.limitsFor(in); {
	case in.vgprs > l.vgprs:
		w.violate(sim.NoLane, "v%d is beyond the descriptor's count of %d VGPRs", in.vgprs-1, l.vgprs)
	case in.agprs > l.agprs:
		w.violate(sim.NoLane, "a%d is beyond the descriptor's count of %d AGPRs", in.agprs-1, l.agprs)
	case in.sgprs > l.sgprs:
		w.violate(sim.NoLane, "s%d is beyond the descriptor's count of %d SGPRs", in.sgprs-1, l.sgprs)
	case in.reserved&^l.reserved == reserveVCC:
		w.violate(sim.NoLane, "vcc is used, but the descriptor does not reserve it")
	case in.reserved&^l.reserved != 0:
		w.violate(sim.NoLane, "flat_scratch is used, but the descriptor does not reserve it")
	case len(w.pending) == 0:
		return
	}
	for _, u := range in.reads {
		w.requireLoaded(u.reg)
	}
	if !in.loads() { // a load checks its own destination, once it knows its queue
		for _, u := range in.writes {
			w.requireLoaded(u.reg)
		}
	}
}

// violate ends the run with a fault at the current instruction.
func (w *wave) violate(lane int, format string, args ...any) {
	fault := w.in.Fault(sim.Violation, format, args...)
	fault.Lane = lane
	panic(fault)
}

func (in *inst) where() string { return fmt.Sprintf("%s:%d", in.File, in.Line) }

func (w *wave) vgpr(r reg) *vgpr { return &w.v[(r-v0)%(2*vgprCount)] }

func (w *wave) pair(r reg) uint64 { return uint64(w.s[r]) | uint64(w.s[r+1])<<32 }

func (w *wave) setPair(r reg, x uint64) { w.s[r], w.s[r+1] = uint32(x), uint32(x>>32) }

func (w *wave) pairIn(r reg, lane uint8) uint64 {
	return uint64(w.vgpr(r)[lane]) | uint64(w.vgpr(r + 1)[lane])<<32
}

// mask reads vcc or exec as a lane mask.
func (w *wave) mask(r reg) uint64 { return w.pair(r) & w.allLanes }

func (w *wave) activeLanes() []uint8 {
	if active := w.mask(exec); active != w.lanesOf {
		w.lanes, w.lanesOf = w.lanes[:0], active
		for ; active != 0; active &= active - 1 {
			w.lanes = append(w.lanes, uint8(bits.TrailingZeros64(active)))
		}
	}
	return w.lanes
}

// scalar reads a source that is not a VGPR.
func (w *wave) scalar(o *operand) uint64 {
	var flag bool
	switch o.kind {
	case constant:
		return o.value
	case scalar:
		if o.wide {
			return w.pair(o.reg)
		}
		return uint64(w.s[o.reg])
	case flagSCC:
		flag = w.scc
	case flagVCCZ:
		flag = w.vccz()
	case flagEXECZ:
		flag = w.mask(exec) == 0
	}
	if flag {
		return 1
	}
	return 0
}

func (w *wave) setScalar(o *operand, x uint64) {
	w.s[o.reg] = uint32(x)
	if o.wide {
		w.s[o.reg+1] = uint32(x >> 32)
	}
}
