package gcn

import (
	"slices"

	"minillc/internal/judge/sim"
)

// With xnack, a page fault makes the wave issue a memory instruction again, together with the adjacent
// ones of its kind: its clause. So nothing in a clause may destroy what the clause needs.

// byteRange is some bytes of global memory.
type byteRange struct{ start, end uint64 }

func (a byteRange) overlaps(b byteRange) bool { return a.start < b.end && b.start < a.end }

// markUnsafeReplays finds the clauses in which an instruction overwrites a register that the clause reads.
// It also marks those that hold both loads and stores, whose addresses have to be compared at run time.
func (p *Program) markUnsafeReplays() {
	if !p.chip.replays {
		return
	}
	var reads, writes []use
	start := 0
	for i := range p.code {
		in := &p.code[i]
		if len(writes) == 0 || in.class != p.code[i-1].class {
			reads, writes, start = reads[:0], writes[:0], i
		}
		if in.class != smem && in.class != vmem {
			continue
		}
		reads, writes = append(reads, in.reads...), append(writes, in.writes...)
		if i == start {
			continue
		}
		if r, ok := overlap(reads, writes); ok && in.broken == nil {
			in.broken = in.Fault(sim.Violation,
				"hazard: with xnack, a run of memory instructions may not overwrite %v, which it reads", r)
		}
		if len(in.writes) == 0 {
			for j := start; j <= i; j++ {
				p.code[j].mixedClause = &p.code[start]
			}
		}
	}
}

// noteClauseAccess requires that a store does not change what an earlier load of its clause would read again.
func (w *wave) noteClauseAccess(dir direction, bytes byteRange) {
	if w.in.mixedClause == w.in && w.clauseSlot != w.slot {
		w.clauseLoads, w.clauseSlot = w.clauseLoads[:0], w.slot
	}
	if dir == load {
		w.clauseLoads = append(w.clauseLoads, bytes)
		return
	}
	sameVisit := w.slot-w.clauseSlot == int64(w.in.index-w.in.mixedClause.index)
	if sameVisit && slices.ContainsFunc(w.clauseLoads, bytes.overlaps) {
		w.violate(sim.NoLane, "hazard: with xnack, a run of memory instructions may not store to %s, which it loads",
			w.describe(bytes.start))
	}
}

// checkScalarReplay concerns a scalar load that overwrites its own address. If it is not aligned to its
// size it may span two pages, and the first part may have arrived when the second faults.
func (w *wave) checkScalarReplay(address uint64, size int) {
	if address%naturalAlignment(size) == 0 {
		return
	}
	if r, ok := overlap(w.in.reads, w.in.writes); ok {
		w.violate(sim.NoLane, "hazard: with xnack, a scalar load that is not aligned to its size may not overwrite %v", r)
	}
}
