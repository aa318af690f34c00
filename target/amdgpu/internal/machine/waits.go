package machine

import (
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// counter is a hardware count of the memory accesses that a wave has pending.
type counter uint8

const (
	vmCount counter = iota
	lgkmCount
	storeCount
	numCounters
	noCounter = numCounters
)

// counts holds the value that each counter must fall to, or noWait.
type counts [numCounters]uint8

const (
	noWait      = 255
	waitExports = 1 << 16 // in the Offset of s_waitcnt, beside the counts
)

var noWaits = counts{noWait, noWait, noWait}

// encode returns the Offset of s_waitcnt.
func (c counts) encode() int32 { return int32(c[vmCount]) | int32(c[lgkmCount])<<8 }

func decodeCounts(offset int32) counts { return counts{uint8(offset), uint8(offset >> 8), noWait} }

// The events of InsertWaits. A fact's age is the number of later accesses in the same counter,
// so it is over once the counter has fallen to its age.
const (
	vmResult         event = iota // a vector load will write the registers
	vmLoad                        // the latest vector load
	vmStore                       // the latest vector store, on a chip that counts them with the loads
	vmFlat                        // a flat access that may finish out of order
	lgkmResult                    // an LDS, flat or scalar load will write the registers
	lgkmAccess                    // the latest access of any of those kinds
	lgkmFlat                      // a flat access that may finish out of order
	lgkmOverwritable              // a scalar load that a later store could overtake
	lgkmScalar                    // a scalar access, which may too
	separateStore                 // a vector store, on a chip with a counter for them
	staleVCCZ                     // the flag that s_cbranch_vccz tests may not match VCC
)

func counterOf(e event) counter {
	switch {
	case e <= vmFlat:
		return vmCount
	case e <= lgkmScalar:
		return lgkmCount
	case e == separateStore:
		return storeCount
	}
	return noCounter
}

// loopScan is how many instructions of a loop are searched for waits that can precede it.
const loopScan = 200

// InsertWaits makes each instruction wait for the loads into its registers, and no longer than
// it must. It also resolves each gcn.Wait, and repairs vccz before a branch that tests it.
func (f *Func) InsertWaits() { f.flowForward(f.waitStep) }

func (f *Func) waitStep(index int) {
	in := &f.code[index]
	repairVCCZ := (in.Op == gcn.SCbranchVccz || in.Op == gcn.SCbranchVccnz) && f.facts.has(staleVCCZ)
	if len(f.facts) > 0 {
		need := noWaits
		switch {
		case in.Op == gcn.Label:
			// A wait for something from before a loop would otherwise run in every iteration.
			for i := index; i <= min(f.labels[in.Offset].loopEnd, index+loopScan); i++ {
				f.needOperands(&f.code[i], &need)
			}
		case in.Op == gcn.Wait:
			f.needAccesses(in.Offset, &need)
		case in.Op == gcn.SSetpcB64 && f.Chip.Is(gcn.StoreCounter):
			f.needAccesses(gcn.WaitLoads|gcn.WaitLDS, &need)
		case in.Op == gcn.SSetpcB64, in.Op == gcn.SBarrier && !f.Chip.Is(gcn.BarrierKeepsCounts):
			f.needAccesses(gcn.WaitLoads|gcn.WaitStores|gcn.WaitLDS, &need)
		case repairVCCZ && f.Chip.Is(gcn.VCCZBug) && f.facts.has(lgkmScalar):
			need[lgkmCount] = 0
		case repairVCCZ:
			f.needOperands(&mir.Instr{Operands: []mir.Operand{f.Chip.Vcc()}}, &need)
		default:
			if f.needOperands(in, &need); need != noWaits {
				f.needAhead(index, &need)
			}
		}
		if f.facts.has(lgkmOverwritable) && mayLeadToGlobalStore(in) {
			need[lgkmCount] = 0
		}
		if need != noWaits {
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

// mayLeadToGlobalStore reports whether an instruction may write global memory, or lets another wave do so.
// Scalar and vector memory keep no order between them, so a pending scalar load could see that write.
func mayLeadToGlobalStore(in *mir.Instr) bool {
	info := gcn.Describe(in.Op)
	isGlobal := info.Format == gcn.Global || info.Format == gcn.Flat
	return isGlobal && info.Is(gcn.Stores) || in.Op == gcn.InlineAsm || in.Op == gcn.SBarrier
}

// needAhead lets one wait serve the next few instructions too, unless one of them starts a load
// that could be on its way meanwhile.
func (f *Func) needAhead(index int, need *counts) {
	const lookahead = 4
	for i := index; i < min(index+lookahead, len(f.code)); i++ {
		info := gcn.Describe(f.code[i].Op)
		if info.Is(gcn.Loads|gcn.SideEffects) || info.Format == gcn.Pseudo {
			return
		}
		ahead := noWaits
		f.needOperands(&f.code[i], &ahead)
		// A wait for the fast counter does not take on one for vector memory.
		if need[lgkmCount] = min(need[lgkmCount], ahead[lgkmCount]); need[vmCount] != noWait {
			need[vmCount] = min(need[vmCount], ahead[vmCount])
		}
	}
}

// needOperands lowers need until no load is pending into a register that in reads or writes.
func (f *Func) needOperands(in *mir.Instr, need *counts) {
	operands := in.Operands
	if in.Op == gcn.SSwappcB64 {
		operands = operands[:2] // the callee waits for its arguments
	}
	for _, pending := range f.facts {
		if pending.size == 0 || !touches(operands, pending.reg, pending.size) {
			continue
		}
		// One vector load may overwrite the result of another, since they finish in order.
		if pending.event == vmResult && gcn.Describe(in.Op).Format.IsVMEM() && !mayReachLDS(in) &&
			!touches(in.Uses(), pending.reg, pending.size) && !f.facts.has(vmFlat) {
			continue
		}
		c := counterOf(pending.event)
		need[c] = min(need[c], pending.age)
	}
}

// needAccesses lowers need until the accesses of some kinds are done.
func (f *Func) needAccesses(kinds int32, need *counts) {
	for _, pending := range f.facts {
		switch e := pending.event; {
		case e == vmLoad && kinds&gcn.WaitLoads != 0,
			(e == vmStore || e == separateStore) && kinds&gcn.WaitStores != 0,
			e == lgkmAccess && kinds&gcn.WaitLDS != 0:
			need[counterOf(e)] = min(need[counterOf(e)], pending.age)
		}
	}
}

func (f *Func) emitWait(need counts) {
	// A count says which accesses are done only while they finish in order.
	flat := f.facts.has(vmFlat) || f.facts.has(lgkmFlat)
	if need[vmCount] != noWait && flat {
		need[vmCount] = 0
	}
	if need[lgkmCount] != noWait && (flat || f.facts.has(lgkmScalar)) {
		need[lgkmCount] = 0
	}
	f.recordWait(need)
	if need[storeCount] != noWait {
		f.emit(gcn.SWaitcntVscnt, reg(gcn.Null), mir.Imm(0))
	}
	if need.encode() == noWaits.encode() {
		return
	}
	if last := len(f.out) - 1; f.out[last].Op == gcn.SWaitcnt {
		earlier := decodeCounts(f.out[last].Offset)
		need = counts{min(need[vmCount], earlier[vmCount]), min(need[lgkmCount], earlier[lgkmCount])}
		f.out[last].Offset = f.out[last].Offset&waitExports | need.encode()
		return
	}
	f.emit(gcn.SWaitcnt).Offset = need.encode()
}

func (f *Func) recordWait(done counts) {
	f.facts.update(func(pending *fact) bool {
		c := counterOf(pending.event)
		return c == noCounter || pending.age < done[c]
	})
}

func (f *Func) recordAccess(in *mir.Instr) {
	switch info := gcn.Describe(in.Op); {
	case info.Format.IsVALU():
	case info.Format.IsVMEM():
		f.recordVectorAccess(in)
	case info.Format == gcn.DS:
		f.issue(lgkmAccess, lgkmResult, in.Defs())
	case info.Format == gcn.SMEM, in.Op == gcn.SSendmsgRtnB32:
		f.issue(lgkmAccess, lgkmResult, in.Defs())
		f.facts.add(fact{event: lgkmScalar})
		if in.Flags&gcn.Overwritable != 0 {
			f.facts.add(fact{event: lgkmOverwritable})
		}
	case in.Op == gcn.SWaitcnt, in.Op == gcn.SSwappcB64:
		// Entering a function and returning from one drain every counter but that of the stores.
		f.recordWait(counts{0, 0, noWait})
		if f.Chip.Is(gcn.StoreCounter) {
			f.facts.add(fact{event: separateStore})
		}
	case in.Op == gcn.InlineAsm:
		// It waits for its own results, but a fence after it has to cover whatever it started.
		for _, e := range [...]event{vmLoad, lgkmAccess, f.storeEvent()} {
			f.facts.add(fact{event: e})
		}
	}
}

func (f *Func) storeEvent() event {
	if f.Chip.Is(gcn.StoreCounter) {
		return separateStore
	}
	return vmStore
}

func (f *Func) recordVectorAccess(in *mir.Instr) {
	access := f.storeEvent()
	if in.NumDefs > 0 {
		access = vmLoad
	}
	f.issue(access, vmResult, in.Defs())
	if in.NumDefs > 0 && gcn.Describe(in.Op).Is(gcn.Stores) && !f.Chip.Is(gcn.StoreCounter) {
		f.facts.add(fact{event: vmStore})
	}
	if mayReachLDS(in) {
		f.issue(lgkmAccess, lgkmResult, in.Defs())
		if !f.Chip.Is(gcn.FlatInOrder) {
			f.facts.add(fact{event: vmFlat})
			f.facts.add(fact{event: lgkmFlat})
		}
	}
}

// issue records an access, which ages the others in its counter, and the results that it will write.
func (f *Func) issue(access, result event, defs []mir.Operand) {
	c := counterOf(access)
	// Waiting for a counter's greatest value is no wait at all. The stores are only ever drained.
	oldest := [numCounters]int{f.Chip.MaxVMCount - 1, f.Chip.MaxLGKMCount - 1, 0}[c]
	for i := range f.facts {
		if pending := &f.facts[i]; counterOf(pending.event) == c && int(pending.age) < oldest {
			pending.age++
		}
	}
	f.facts.add(fact{event: access})
	for _, def := range defs {
		f.facts.add(fact{event: result, reg: def.Reg, size: def.Size})
	}
}

// recordVCCZ tracks vccz, which only a write of all of VCC by an ALU is sure to update.
func (f *Func) recordVCCZ(in *mir.Instr) {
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
	whole := !isScalarLoad && in.Op != gcn.InlineAsm && in.Op != gcn.SymbolAddress && in.Operands[in.NumDefs-1].Size == 2
	if whole && !(f.Chip.Is(gcn.VCCZBug) && f.facts.has(lgkmScalar)) {
		f.facts.update(func(pending *fact) bool { return pending.event != staleVCCZ })
	} else {
		f.facts.add(fact{event: staleVCCZ})
	}
}
