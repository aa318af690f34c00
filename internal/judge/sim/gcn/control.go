package gcn

import (
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

var branchConditions = map[string]func(*wave) bool{
	"s_branch":         func(*wave) bool { return true },
	"s_cbranch_scc0":   func(w *wave) bool { return !w.scc },
	"s_cbranch_scc1":   func(w *wave) bool { return w.scc },
	"s_cbranch_vccz":   func(w *wave) bool { return w.vccz() },
	"s_cbranch_vccnz":  func(w *wave) bool { return !w.vccz() },
	"s_cbranch_execz":  func(w *wave) bool { return w.mask(exec) == 0 },
	"s_cbranch_execnz": func(w *wave) bool { return w.mask(exec) != 0 },
}

func (d *decoder) branch() {
	taken := branchConditions[d.mnemonic]
	if taken == nil {
		d.unknown()
	}
	if strings.Contains(d.mnemonic, "vcc") {
		d.read(d.register(d.maskName("vcc")))
	}
	label := d.next()
	target, ok := d.image.At(uint64(d.integer(label)))
	if !ok {
		d.fail(sim.Malformed, "%s is not a label in the code", label)
	}
	d.run = func(w *wave) {
		if taken(w) {
			w.jump(target)
		}
	}
}

func nothing(*wave) {}

func (d *decoder) controlInstruction() {
	switch d.mnemonic {
	case "s_delay_alu", "s_clause":
		d.class = hint
		fallthrough
	case "s_setprio", "s_set_inst_prefetch_distance", "s_inst_prefetch", "s_incperflevel", "s_decperflevel",
		"s_icache_inv", "s_gl1_inv", "s_wakeup", "s_prefetch_inst", "s_prefetch_inst_pc_rel", "s_prefetch_data",
		"s_prefetch_data_pc_rel":
		d.operands, d.modifiers, d.run = nil, nil, nothing
	case "s_nop":
		extra := d.integer(d.next()) & 15
		d.run = func(w *wave) {
			w.slot += extra
			w.clock += extra * w.chip.speed.issue
		}
	case "s_sleep":
		cycles := 64 * (d.integer(d.next()) & 127)
		d.run = func(w *wave) { w.clock += cycles }
	case "s_endpgm":
		d.operands, d.run = nil, (*wave).end
	case "s_barrier":
		d.run = func(w *wave) { w.state = atBarrier }
	case "s_barrier_signal", "s_barrier_wait":
		d.halfOfBarrier()
	case "s_dcache_inv", "s_dcache_inv_vol":
		d.run = (*wave).emptyScalarCache
	case "s_trap":
		d.trap()
	case "s_sethalt":
		d.halt()
	case "s_sendmsg":
		d.sendMessage()
	case "s_sendmsg_rtn_b32", "s_sendmsg_rtn_b64":
		d.askByMessage()
	case "s_memtime", "s_memrealtime":
		d.ask(d.destination(d.next(), alu.B64, scalar), (*wave).time)
	case "s_getpc_b64":
		dst, next := d.destination(d.next(), alu.B64, scalar), d.Address+d.Size()
		d.class, d.run = salu, func(w *wave) { w.setScalar(&dst, next) }
	case "s_setpc_b64":
		target := d.uniform(d.next(), alu.B64)
		d.run = func(w *wave) { w.jumpOrReturn(w.scalar(&target)) }
	case "s_swappc_b64":
		link, target, next := d.destination(d.next(), alu.B64, scalar), d.uniform(d.next(), alu.B64), d.Address+d.Size()
		d.run = func(w *wave) {
			w.jumpTo(w.scalar(&target))
			w.setScalar(&link, next)
			w.enter(next)
		}
	default:
		d.unknown()
	}
}

// halfOfBarrier lets a wave go on once all have come to their waits, which is later than the hardware would.
func (d *decoder) halfOfBarrier() {
	if which := d.next(); int16(d.integer(which)) != -1 {
		d.fail(sim.Unsupported, "the barrier %s is not simulated", which)
	}
	signals := d.mnemonic == "s_barrier_signal"
	d.run = func(w *wave) {
		if w.signalled == signals {
			w.violate(sim.NoLane, "s_barrier_signal and s_barrier_wait must take turns")
		}
		w.signalled = signals
		if !signals {
			w.state = atBarrier
		}
	}
}

func (w *wave) jump(target int) {
	w.pc = target
	w.clock += w.chip.speed.takenBranch
}

func (w *wave) jumpTo(address uint64) {
	target, ok := w.image.At(address)
	if !ok {
		w.violate(sim.NoLane, "jump to %s, which is no instruction", w.describe(address))
	}
	w.jump(target)
}

func (w *wave) end() {
	w.state = ended
	if w.called {
		panic(w.in.Fault(sim.Trapped, "the function ended the wave"))
	}
}
