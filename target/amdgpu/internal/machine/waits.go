package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// The events of InsertWaits. A fact's age is the number of later accesses in the same counter,
// so it is over once the counter has fallen to its age.
const (
	vectorResult event = iota // a load of that kind will write the registers
	ldsResult
	scalarResult
	vectorLoad // the latest access of that kind
	vectorStore
	ldsAccess
	scalarLoad
	flatInVector // a flat access that may finish out of order, in each of its counters
	flatInLDS
	overwritableLoad // a scalar load that a later store could overtake
	staleVCCZ        // the flag that s_cbranch_vccz tests may not match VCC
)

// waitEvents gives the kind of access behind each event, by which the chip's row finds its counter.
var waitEvents = [...]struct {
	traffic gcn.Traffic
	// isAccess marks the one event of each kind that a gcn.Wait looks at.
	isAccess bool
}{
	vectorResult:     {traffic: gcn.VectorLoads},
	ldsResult:        {traffic: gcn.LDSAccesses},
	scalarResult:     {traffic: gcn.ScalarLoads},
	vectorLoad:       {gcn.VectorLoads, true},
	vectorStore:      {gcn.VectorStores, true},
	ldsAccess:        {gcn.LDSAccesses, true},
	scalarLoad:       {gcn.ScalarLoads, true},
	flatInVector:     {traffic: gcn.VectorLoads},
	flatInLDS:        {traffic: gcn.LDSAccesses},
	overwritableLoad: {traffic: gcn.ScalarLoads},
	staleVCCZ:        {},
}

// counts holds the value that each counter must fall to, or gcn.NoWait.
type counts [gcn.NumCounters]uint8

var noWaits = counts{gcn.NoWait, gcn.NoWait, gcn.NoWait, gcn.NoWait}

func (c *counts) lower(counter gcn.Counter, to uint8) { c[counter] = min(c[counter], to) }

type waiter struct{ *flow }

// InsertWaits makes each instruction wait for the loads into its registers, and no longer than
// it must. It also resolves each gcn.Wait, and repairs vccz before a branch that tests it.
func InsertWaits(f *Func) { flowForward(f, func(state *flow, index int) { waiter{state}.step(index) }) }

// counterOf returns gcn.NumCounters for an event that no counter ends.
func (f waiter) counterOf(e event) gcn.Counter {
	if waitEvents[e].traffic == 0 {
		return gcn.NumCounters
	}
	return f.Chip.Counters.Of(waitEvents[e].traffic)
}

func (f waiter) countsStoresApart() bool { return f.counterOf(vectorStore) != f.counterOf(vectorLoad) }

func (f waiter) step(index int) {
	in := &f.code[index]
	repairVCCZ := (in.Op == gcn.SCbranchVccz || in.Op == gcn.SCbranchVccnz) && f.facts.has(staleVCCZ)
	if len(f.facts) > 0 {
		if need := f.needed(index, repairVCCZ); need != noWaits {
			f.emitWait(need)
		}
	}
	if repairVCCZ {
		f.recordVCCZ(f.emit(gcn.SMovMask, f.Chip.Vcc(), f.Chip.Vcc()))
	}
	if in.Op != gcn.Wait {
		f.out = append(f.out, *in)
		f.recordAccess(in)
		f.recordVCCZ(in)
	}
}

// loopScan is how many instructions of a loop are searched for waits that can precede it.
const loopScan = 200

// needed returns what must be done before an instruction.
func (f waiter) needed(index int, repairVCCZ bool) counts {
	in, need := &f.code[index], noWaits
	switch {
	case in.Op == gcn.Label:
		// A wait for something from before a loop would otherwise run in every iteration.
		for i := index; i <= min(f.points[gcn.LabelNumber.Of(in)].loopEnd, index+loopScan); i++ {
			f.needOperands(&f.code[i], &need)
		}
	case in.Op == gcn.Wait:
		f.needAccesses(gcn.Awaited.Of(in), &need)
	case in.Op == gcn.SSetpcB64 && f.countsStoresApart():
		f.needAccesses(gcn.VectorLoads|gcn.NearTraffic, &need)
	case in.Op == gcn.SSetpcB64, in.Op == gcn.SBarrier && !f.Chip.Is(gcn.BarrierKeepsCounts):
		f.needAccesses(gcn.VectorTraffic|gcn.NearTraffic, &need)
	case repairVCCZ && f.Chip.Is(gcn.VCCZBug) && f.facts.has(scalarLoad):
		need.lower(f.counterOf(scalarLoad), 0)
	case repairVCCZ:
		f.needOperands(&mir.Instr{Operands: []mir.Operand{f.Chip.Vcc()}}, &need)
	default:
		f.needOperands(in, &need)
		if need != noWaits {
			f.needAhead(index, &need)
		}
	}
	if f.facts.has(overwritableLoad) && mayLeadToGlobalStore(in) {
		need.lower(f.counterOf(overwritableLoad), 0)
	}
	return need
}

// mayLeadToGlobalStore reports whether an instruction may write global memory, or lets another wave do so.
// Scalar and vector memory keep no order between them, so a pending scalar load could see that write.
func mayLeadToGlobalStore(in *mir.Instr) bool {
	info := gcn.Describe(in.Op)
	isGlobal := info.Format == gcn.Global || info.Format == gcn.Flat || in.Flags&gcn.OnlyGlobal != 0
	return isGlobal && info.Is(gcn.Stores) || in.Op == gcn.InlineAsm || in.Op == gcn.SBarrier ||
		in.Op == gcn.SBarrierSignal
}

// needAhead lets one wait serve the next few instructions too, unless one of them starts a load
// that could be on its way meanwhile.
func (f waiter) needAhead(index int, need *counts) {
	const lookahead = 4
	slow := f.counterOf(vectorLoad)
	for i := index; i < min(index+lookahead, len(f.code)); i++ {
		info := gcn.Describe(f.code[i].Op)
		if info.Is(gcn.Loads|gcn.SideEffects) || info.Format == gcn.Pseudo {
			return
		}
		waitsForSlow := need[slow] != gcn.NoWait
		f.needOperands(&f.code[i], need)
		// A wait for a fast counter does not take on one for vector memory.
		if !waitsForSlow {
			need[slow] = gcn.NoWait
		}
	}
}

// needOperands lowers need until no load is pending into a register that in reads or writes.
func (f waiter) needOperands(in *mir.Instr, need *counts) {
	operands := in.Operands
	if in.Op == gcn.SSwappcB64 {
		operands = operands[:2] // the callee waits for its arguments
	}
	for _, pending := range f.facts {
		if pending.size == 0 || !touches(operands, pending.reg, pending.size) {
			continue
		}
		// One vector load may overwrite the result of another, since they finish in order.
		if pending.event == vectorResult && !f.Chip.Is(gcn.UnorderedLoadWrites) &&
			gcn.Describe(in.Op).Format.IsVMEM() && !mayReachLDS(in) &&
			!touches(in.Uses(), pending.reg, pending.size) && !f.facts.has(flatInVector) {
			continue
		}
		need.lower(f.counterOf(pending.event), pending.age)
	}
}

// needAccesses lowers need until the accesses of some kinds are done.
func (f waiter) needAccesses(kinds gcn.Traffic, need *counts) {
	for _, pending := range f.facts {
		if row := waitEvents[pending.event]; row.isAccess && row.traffic&kinds != 0 {
			need.lower(f.counterOf(pending.event), pending.age)
		}
	}
}

// drainIfUnordered makes a wait complete, since a count says which accesses are done only while they finish in order.
func (f waiter) drainIfUnordered(need *counts) {
	drain := func(e event) {
		if counter := f.counterOf(e); need[counter] != gcn.NoWait {
			need[counter] = 0
		}
	}
	if f.facts.has(flatInVector) || f.facts.has(flatInLDS) {
		drain(flatInVector)
		drain(flatInLDS)
	}
	if f.facts.has(scalarLoad) {
		drain(scalarLoad)
	}
}

func (f waiter) emitWait(need counts) {
	f.drainIfUnordered(&need)
	f.recordWait(need)
	if f.Chip.Has(gcn.SWaitLoadcnt) {
		emitSplitWaits(f.Func, need)
		return
	}
	if need[gcn.StoreCount] != gcn.NoWait {
		f.emit(gcn.SWaitcntVscnt, reg(gcn.Null), mir.Imm(0))
	}
	vm, lgkm := need[gcn.VMCount], need[gcn.LGKMCount]
	if vm == gcn.NoWait && lgkm == gcn.NoWait {
		return
	}
	last := &f.out[len(f.out)-1]
	if last.Op != gcn.SWaitcnt {
		gcn.WaitCounts.Set(f.emit(gcn.SWaitcnt), gcn.NewCounts(vm, lgkm))
		return
	}
	earlier := gcn.WaitCounts.Of(last)
	earlierVM, earlierLGKM := earlier.Split()
	gcn.WaitCounts.Set(last, gcn.NewCounts(min(vm, earlierVM), min(lgkm, earlierLGKM))|earlier&gcn.DrainExports)
}

// emitSplitWaits is for the chips that have an instruction for each counter. That of LDS can join one other.
func emitSplitWaits(f *Func, need counts) {
	for _, row := range [...]struct {
		counter        gcn.Counter
		alone, withLDS mir.Op
	}{
		{gcn.VMCount, gcn.SWaitLoadcnt, gcn.SWaitLoadcntDscnt}, {gcn.StoreCount, gcn.SWaitStorecnt, gcn.SWaitStorecntDscnt},
		{gcn.LGKMCount, gcn.SWaitDscnt, 0}, {gcn.ScalarCount, gcn.SWaitKmcnt, 0},
	} {
		switch count := int64(need[row.counter]); {
		case count == gcn.NoWait:
		case row.withLDS != 0 && need[gcn.LGKMCount] != gcn.NoWait:
			f.emit(row.withLDS, mir.Imm(count<<8|int64(need[gcn.LGKMCount])))
			need[gcn.LGKMCount] = gcn.NoWait
		default:
			f.emit(row.alone, mir.Imm(count))
		}
	}
}

// emitEntryWait waits for all but the stores, since a caller does not wait for the arguments.
func emitEntryWait(f *Func) {
	if !f.Chip.Has(gcn.SWaitLoadcnt) {
		gcn.WaitCounts.Set(f.emit(gcn.SWaitcnt), gcn.NewCounts(0, 0)|gcn.DrainExports)
		return
	}
	for _, op := range [...]mir.Op{gcn.SWaitLoadcntDscnt, gcn.SWaitExpcnt, gcn.SWaitSamplecnt, gcn.SWaitBvhcnt,
		gcn.SWaitKmcnt} {
		f.emit(op, mir.Imm(0))
	}
}

func (f waiter) recordWait(done counts) {
	f.facts.update(func(pending *fact) bool {
		c := f.counterOf(pending.event)
		return c == gcn.NumCounters || pending.age < done[c]
	})
}

func (f waiter) recordAccess(in *mir.Instr) {
	switch info := gcn.Describe(in.Op); {
	case info.Format.IsVALU():
	case info.Format.IsVMEM():
		f.recordVectorAccess(in)
	case info.Format == gcn.DS:
		f.issue(ldsAccess, ldsResult, in.Defs())
	case info.Format == gcn.SMEM, in.Op == gcn.SSendmsgRtnB32, in.Op == gcn.SSendmsgRtnB64:
		f.issue(scalarLoad, scalarResult, in.Defs())
		if in.Flags&gcn.Overwritable != 0 {
			f.facts.add(fact{event: overwritableLoad})
		}
	case info.Format == gcn.Cache && info.Is(gcn.Stores):
		f.issue(vectorStore, vectorResult, nil)
	case in.Op == gcn.SWaitExpcnt: // only in the wait on entry, which leaves the caller's stores pending
		f.facts.add(fact{event: vectorStore})
	case in.Op == gcn.SWaitcnt, in.Op == gcn.SSwappcB64:
		// Entering a function and returning from one drain every counter but that of the stores.
		f.recordWait(counts{gcn.StoreCount: gcn.NoWait})
		if f.countsStoresApart() {
			f.facts.add(fact{event: vectorStore})
		}
	case in.Op == gcn.InlineAsm:
		// It waits for its own results, but a fence after it has to cover whatever it started.
		for _, e := range [...]event{vectorLoad, ldsAccess, vectorStore} {
			f.facts.add(fact{event: e})
		}
	}
}

func (f waiter) recordVectorAccess(in *mir.Instr) {
	access := vectorStore
	if in.NumDefs > 0 {
		access = vectorLoad
	}
	f.issue(access, vectorResult, in.Defs())
	if in.NumDefs > 0 && gcn.Describe(in.Op).Is(gcn.Stores) && !f.countsStoresApart() {
		f.facts.add(fact{event: vectorStore})
	}
	if mayReachLDS(in) {
		f.issue(ldsAccess, ldsResult, in.Defs())
		if !f.Chip.Is(gcn.FlatInOrder) {
			f.facts.add(fact{event: flatInVector})
			f.facts.add(fact{event: flatInLDS})
		}
	}
}

// issue records an access, which ages the others in its counter, and the results that it will write.
func (f waiter) issue(access, result event, defs []mir.Operand) {
	c := f.counterOf(access)
	oldest := f.Chip.Counters.Max[c] - 1
	for i := range f.facts {
		if pending := &f.facts[i]; f.counterOf(pending.event) == c && pending.age < oldest {
			pending.age++
		}
	}
	f.facts.add(fact{event: access})
	for _, def := range defs {
		f.facts.add(fact{event: result, reg: def.Reg, size: def.Size})
	}
}

// recordVCCZ tracks vccz, which only a write of all of VCC by an ALU is sure to update.
func (f waiter) recordVCCZ(in *mir.Instr) {
	if f.Chip.MaskSize() == 1 {
		return
	}
	isScalarLoad := gcn.Describe(in.Op).Format == gcn.SMEM
	if !touches(in.Defs(), gcn.VCC, 2) {
		if isScalarLoad && f.Chip.Is(gcn.VCCZBug) {
			f.facts.add(fact{event: staleVCCZ})
		}
		return
	}
	whole := !isScalarLoad && in.Op != gcn.InlineAsm && in.Op != gcn.SymbolAddress &&
		in.Operands[in.NumDefs-1].Size == 2
	if whole && !(f.Chip.Is(gcn.VCCZBug) && f.facts.has(scalarLoad)) {
		f.facts.update(func(pending *fact) bool { return pending.event != staleVCCZ })
	} else {
		f.facts.add(fact{event: staleVCCZ})
	}
}
