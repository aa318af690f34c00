package gcn

import (
	"math"
	"slices"
	"strings"

	"minillc/internal/judge/sim"
)

// Memory instructions take effect at once in the simulator, but a load's registers
// stay out of bounds until a wait proves that the hardware would have finished it.

type counter uint8

const (
	vmcnt counter = iota
	lgkmcnt
	kmcnt // with splitCounters, that of scalar loads
	vscnt
	counters
)

var (
	counterNames      = [counters]string{"vmcnt", "lgkmcnt", "", "vscnt"}
	splitCounterNames = [counters]string{"loadcnt", "dscnt", "kmcnt", "storecnt"}
)

// order says how an instruction leaves a counter.
type order uint8

const (
	uncounted order = iota
	inOrder
	anyOrder // only a count of 0 proves that it is done
)

type orders [counters]order

// lastTicket is that of an instruction that may finish after all others.
const lastTicket = math.MaxInt64

// pendingLoad has a ticket, its place in the queue, for each counter that has yet to be waited for.
type pendingLoad struct {
	in      *inst // nil for one of the caller's
	writes  []use
	source  byteRange // of a scalar load from memory that can be written
	tickets [counters]int64
	expiry  [counters]int64 // the value of entered by which the counter must have let it go
}

type waits struct {
	pending []pendingLoad
	loading [registers]uint16 // how many pending loads write each register
	issued  [counters]int64   // how many in-order instructions
	entered [counters]int64   // how many vector memory and LDS instructions

	loadsWritable bool // a pending load may have a source

	finish    [counters][64]int64 // the cycle at which each of the latest tickets is done
	finishAll [counters]int64
}

// issue counts the current instruction, which takes latency cycles. A full counter
// stalls the wave, so a load is also done once enough others have followed it.
func (w *wave) issue(counted orders, latency int64) {
	load := pendingLoad{in: w.in, writes: w.in.writes}
	for c, order := range counted {
		if order == uncounted {
			continue
		}
		w.finishAll[c] = max(w.finishAll[c], w.clock+latency)
		load.expiry[c] = math.MaxInt64
		if w.in.class != smem {
			w.entered[c]++
			load.expiry[c] = w.entered[c] + w.chip.counts[c]
		}
		load.tickets[c] = lastTicket
		if order == inOrder {
			previous := w.finish[c][w.issued[c]%64]
			w.issued[c]++
			load.tickets[c], w.finish[c][w.issued[c]%64] = w.issued[c], max(previous, w.clock+latency)
		}
	}
	if len(w.pending) > 0 {
		w.retire(func(p *pendingLoad, c counter) bool { return p.in != nil && p.expiry[c] <= w.entered[c] })
	}
	if len(load.writes) == 0 {
		return
	}
	for _, u := range load.writes {
		if w.loading[u.reg] != 0 {
			w.checkOvertaking(u.reg, &load)
		}
	}
	w.expect(load)
}

func (w *wave) expect(load pendingLoad) {
	w.pending = append(w.pending, load)
	for _, u := range load.writes {
		w.loading[u.reg]++
	}
}

func (w *wave) issueScalarLoad() {
	counted := orders{lgkmcnt: anyOrder}
	if w.chip.splitCounters {
		counted = orders{kmcnt: anyOrder}
	}
	w.issue(counted, w.chip.speed.scalarLoad)
	w.vcczSpoilt = w.vcczSpoilt || w.chip.loadsSpoilVCCZ
}

func (p *pendingLoad) covers(r reg) bool {
	return slices.ContainsFunc(p.writes, func(u use) bool { return u.reg == r })
}

// checkOvertaking lets a load overwrite a pending one's register only if they finish in order.
func (w *wave) checkOvertaking(r reg, later *pendingLoad) {
	for i := range w.pending {
		earlier := &w.pending[i]
		first, second := earlier.tickets, later.tickets
		if earlier.covers(r) && (first[vmcnt] != 0 && (second[vmcnt] == 0 || w.chip.splitCounters) || first[kmcnt] != 0 ||
			first[lgkmcnt] != 0 && (second[lgkmcnt] == 0 || max(first[lgkmcnt], second[lgkmcnt]) == lastTicket)) {
			w.failWait(r, earlier)
		}
	}
}

func (w *wave) requireLoaded(r reg) {
	if w.loading[r] != 0 {
		w.failWait(r, &w.pending[slices.IndexFunc(w.pending, func(p pendingLoad) bool { return p.covers(r) })])
	}
}

func (w *wave) failWait(r reg, load *pendingLoad) {
	var missing []string
	wait, names := "an s_waitcnt", counterNames
	if w.chip.splitCounters {
		wait, names = "a wait", splitCounterNames
	}
	for c, ticket := range load.tickets {
		if ticket != 0 {
			missing = append(missing, names[c])
		}
	}
	origin := "a load of the caller's"
	if load.in != nil {
		origin = "the load at " + load.in.where()
	}
	w.violate(sim.NoLane, "%v is used before %s on %s covers %s", r, wait, strings.Join(missing, " and "), origin)
}

// wait stalls until the counter is at most count.
func (w *wave) wait(c counter, count int64) {
	done := w.issued[c] - count
	if count == 0 {
		done, w.clock = lastTicket, max(w.clock, w.finishAll[c])
	} else if done > 0 {
		w.clock = max(w.clock, w.finish[c][done%64])
	}
	w.retire(func(p *pendingLoad, which counter) bool { return which == c && p.tickets[c] <= done })
}

// retire cancels the tickets that are done, and frees the registers of the loads that have none left.
func (w *wave) retire(done func(*pendingLoad, counter) bool) {
	left := w.pending[:0]
	for i := range w.pending {
		load := &w.pending[i]
		for c := range vscnt {
			if done(load, c) {
				load.tickets[c] = 0
			}
		}
		if load.tickets != [counters]int64{} {
			left = append(left, *load)
			continue
		}
		for _, u := range load.writes {
			w.loading[u.reg]--
		}
	}
	w.pending = left
}

const noWait = -1

func (d *decoder) waitInstruction() {
	counts := [counters]int64{noWait, noWait, noWait, noWait}
	name := strings.TrimPrefix(d.mnemonic, "s_waitcnt_")
	switch c := slices.Index(counterNames[:], name); {
	case name == "s_waitcnt":
		d.waitCounts(&counts)
	case name == "depctr":
		d.dependencyWait()
		return
	case d.next() != "null":
		d.fail(sim.Unsupported, "%s is not simulated with a register", d.mnemonic)
	case c >= 0:
		counts[c] = d.integer(d.next())
	case name == "expcnt":
		d.next()
	default:
		d.unknown()
	}
	d.await(counts)
}

// splitWait decodes gfx12's waits. One that names two counters has the first in its high byte.
func (d *decoder) splitWait() {
	if d.mnemonic == "s_wait_alu" {
		d.dependencyWait()
		return
	}
	counts, packed := [counters]int64{noWait, noWait, noWait, noWait}, d.integer(d.next())
	for _, name := range slices.Backward(strings.Split(strings.TrimPrefix(d.mnemonic, "s_wait_"), "_")) {
		if c := slices.Index(splitCounterNames[:], name); c >= 0 {
			counts[c] = packed & 63
		} else if name != "expcnt" && name != "samplecnt" && name != "bvhcnt" {
			d.unknown()
		}
		packed >>= 8
	}
	d.await(counts)
}

func (d *decoder) await(counts [counters]int64) {
	d.run = func(w *wave) {
		w.endHazard(floatAtomic)
		for c, count := range counts {
			if 0 <= count && count < w.chip.counts[c] {
				w.wait(counter(c), count)
			}
		}
	}
}

func (d *decoder) waitCounts(counts *[counters]int64) {
	for _, word := range strings.Fields(strings.ReplaceAll(strings.Join(d.operands, " "), "&", " ")) {
		name, args := call(word)
		switch c := slices.Index(counterNames[:kmcnt], name); {
		case c >= 0:
			counts[c] = d.integer(args[0])
		case name == "expcnt":
		case d.chip.wholeVMCount:
			n := d.integer(word)
			counts[vmcnt], counts[lgkmcnt] = n>>10&63, n>>4&63
		default:
			n := d.integer(word)
			counts[vmcnt], counts[lgkmcnt] = (n&15|n>>14<<4)&d.chip.counts[vmcnt], n>>8&d.chip.counts[lgkmcnt]
		}
	}
	d.operands = nil
}
