package gcn

import (
	"bytes"
	"encoding/binary"
	"io"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/printf"
)

// ROCm's printf and assert ask the host to print. A wave takes a packet from a free list, fills in eight words
// for each of its lanes, puts it on a ready list, raises an interrupt, and waits until the host clears a flag.

const (
	// The buffer's own fields, and then the signal that stands for its doorbell.
	headersField, payloadsField, doorbellField, freeField, readyField, indexMaskField = 0, 8, 16, 24, 32, 40
	signalAt, mailboxField                                                            = 64, 16

	// A packet's header: the next on its list, its lanes, its service, and the flag.
	headersAt, headerBytes                 = 128, 24
	lanesField, serviceField, waitingField = 8, 16, 20

	packets      = 32 // one for each wave that a group can have
	slotBytes    = 64
	payloadsAt   = headersAt + packets*headerBytes
	payloadBytes = maxLanes * slotBytes

	printService = 2
)

// host serves one launch's hostcall buffer.
type host struct {
	*sim.Region
	messages [][]byte // by number, as far as each has come
}

func (h *host) word(at uint64) uint64    { return binary.LittleEndian.Uint64(h.Data[at:]) }
func (h *host) setWord(at, value uint64) { binary.LittleEndian.PutUint64(h.Data[at:], value) }

// hostcallBuffer sets up the buffer and gives its address. Only a program that can raise the interrupt gets one.
func (r *run) hostcallBuffer() uint64 {
	if !r.interrupts {
		return 0
	}
	if r.host.Region == nil {
		r.host.Region = r.memory.Allocate("the hostcall buffer", make([]byte, payloadsAt+packets*payloadBytes), 64)
	}
	h := &r.host
	h.OnHost, h.messages = true, nil
	h.setWord(headersField, h.Address+headersAt)
	h.setWord(payloadsField, h.Address+payloadsAt)
	h.setWord(doorbellField, h.Address+signalAt)
	h.setWord(signalAt+mailboxField, h.Address+signalAt+mailboxField+16)
	h.setWord(indexMaskField, packets-1)
	h.setWord(readyField, 0)
	// Only the low bits of a link are the packet's index.
	// Zero ends a list, so the first packet's link has a higher bit set.
	next := uint64(0)
	for link := uint64(1); link <= packets; link++ {
		h.setWord(headersAt+link%packets*headerBytes, next)
		next = link
	}
	h.setWord(freeField, next)
	return h.Address
}

// serveHost answers the packets that are ready.
func (w *wave) serveHost() {
	h := &w.host
	if h.Region == nil {
		return
	}
	link := h.word(readyField)
	h.setWord(readyField, 0)
	for served := 0; link != 0 && served < packets; served++ {
		header, payload := headersAt+link%packets*headerBytes, payloadsAt+link%packets*payloadBytes
		if service := uint32(h.word(header + serviceField)); service != printService {
			panic(w.in.Fault(sim.Unsupported, "the host's service %d is not simulated", service))
		}
		for lane := range uint64(maxLanes) {
			if h.word(header+lanesField)>>lane&1 != 0 {
				w.servePrint(payload + lane*slotBytes)
			}
		}
		h.Data[header+waitingField] &^= 1
		link = h.word(header)
	}
}

// servePrint takes up to seven more words of a message, and prints the message once it is whole.
func (w *wave) servePrint(slot uint64) {
	const begins, ends, lengthShift, numberShift = 1, 2, 5, 8
	h := &w.host
	control := h.word(slot)
	number := control >> numberShift
	if control&begins != 0 {
		number, h.messages = uint64(len(h.messages)), append(h.messages, nil)
	}
	if number >= uint64(len(h.messages)) {
		w.violate(sim.NoLane, "the host is sent more of a message that never began")
	}
	h.messages[number] = append(h.messages[number], h.Data[slot+8:][:8*(control>>lengthShift&7)]...)
	h.setWord(slot, number<<numberShift|control&0xfe)
	if control&ends == 0 {
		return
	}
	rest := message(h.messages[number])
	rest.Number(8) // says whether it is for standard error
	text := printf.Format(rest.String(-1), &rest)
	if w.options.Stdout != nil {
		io.WriteString(w.options.Stdout, text)
	}
	h.setWord(slot, uint64(len(text)))
}

// message is what is left of one. Each number takes a word, and each string is there in full, padded to whole words.
type message []byte

func (m *message) take(size int) []byte {
	taken := make([]byte, size+-size&7)
	*m = (*m)[copy(taken, *m):]
	return taken
}

func (m *message) Number(uint64) uint64 { return binary.LittleEndian.Uint64(m.take(8)) }

func (m *message) String(limit int) string {
	text, _, _ := bytes.Cut(*m, []byte{0})
	m.take(len(text) + 1)
	if limit >= 0 {
		text = text[:min(len(text), limit)]
	}
	return string(text)
}
