package gcn

import (
	"errors"
	"strings"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// This file holds the instructions by which a wave talks to its queue: traps and messages.

const (
	abortTrap = 2
	debugTrap = 3

	doorbell     = 0x2a5   // the queue's number
	doorbellBits = 0x3ff   // the rest of the answer to MSG_RTN_GET_DOORBELL means other things
	abortRequest = 1 << 10 // with the doorbell in m0, makes an interrupt abort the dispatch

	longestAbort = 64 // instructions
)

func (d *decoder) trap() {
	switch id := d.integer(d.next()); {
	case id == debugTrap:
		d.run = nothing
	case id == abortTrap && d.chip.ignoresTrap:
		d.run = (*wave).expectAbort
	default:
		d.run = func(w *wave) { panic(w.in.Fault(sim.Trapped, "the program executed s_trap %d", id)) }
	}
}

// expectAbort serves an s_trap 2 that the hardware passes over. The code after it has to do the trap handler's work.
func (w *wave) expectAbort() {
	if w.aborting {
		return
	}
	w.aborting = true
	trap := w.in
	fault, _ := errors.AsType[*sim.Fault](w.tryAdvance(longestAbort))
	w.in = trap
	switch {
	case w.toldQueue && w.state == halted:
		panic(trap.Fault(sim.Trapped, "the program executed s_trap %d", abortTrap))
	case w.askedDoorbell && fault != nil:
		panic(fault)
	}
	w.violate(sim.NoLane, "s_trap 2 does nothing on this processor, so the host would wait for ever;"+
		" the wave must send its queue's doorbell in an interrupt, and then halt")
}

func (w *wave) tryAdvance(steps int) (err error) {
	defer sim.Recover(&err)
	w.advance(steps)
	return nil
}

func (d *decoder) halt() {
	if d.integer(d.next())&1 == 0 {
		d.run = nothing
		return
	}
	d.run = func(w *wave) {
		w.state = halted
		if w.toldQueue {
			panic(w.in.Fault(sim.Trapped, "the program aborted its dispatch"))
		}
		w.violate(sim.NoLane, "the wave halts without telling its queue, so the host would wait for ever")
	}
}

// message gives the name in an operand such as sendmsg(MSG_INTERRUPT).
func (d *decoder) message() string {
	text := d.next()
	if name, args := call(text); name == "sendmsg" {
		return args[0]
	}
	return text
}

func (d *decoder) sendMessage() {
	d.guard(saluWroteM0, d.chip.states.m0ThenUse)
	switch message := d.message(); message {
	case "MSG_DEALLOC_VGPRS":
		d.run = nothing
	case "MSG_INTERRUPT":
		d.read(d.register("m0"))
		d.run = func(w *wave) {
			w.toldQueue = w.toldQueue || w.s[m0] == doorbell|abortRequest
			w.serveHost()
		}
	default:
		d.fail(sim.Unsupported, "the message %s is not simulated", message)
	}
}

func (d *decoder) askByMessage() {
	t := alu.B32
	if strings.HasSuffix(d.mnemonic, "b64") {
		t = alu.B64
	}
	dst := d.destination(d.next(), t, scalar)
	switch message := d.message(); message {
	case "MSG_RTN_GET_REALTIME":
		d.ask(dst, (*wave).time)
	case "MSG_RTN_GET_DOORBELL":
		d.ask(dst, func(w *wave) uint64 {
			w.askedDoorbell = true
			return w.garbage.next()&^doorbellBits | doorbell
		})
	default:
		d.fail(sim.Unsupported, "the message %s is not simulated", message)
	}
}

// ask makes an instruction whose answer arrives as a scalar load's does.
func (d *decoder) ask(dst operand, answer func(*wave) uint64) {
	d.class = smem
	d.run = func(w *wave) {
		w.issueScalarLoad()
		w.setScalar(&dst, answer(w))
	}
}

func (w *wave) time() uint64 { return uint64(w.clock) }
