package machine

import (
	"math/bits"

	"minillc/internal/core/grow"
	"minillc/internal/core/mem"
	"minillc/internal/core/mir"
	"minillc/target/amdgpu/internal/gcn"
)

// This file finds which orders of a block's instructions compute the same.

// kinds is a set of kinds of instruction. The bits are those of llvm.amdgcn.sched.barrier.
type kinds uint16

const (
	anyALU kinds = 1 << iota
	vectorALU
	scalarALU
	matrixALU
	anyVMEM
	vmemRead
	vmemWrite
	anyLDS
	ldsRead
	ldsWrite
	transALU
	scalarRead
	numKinds = iota

	aluKinds    = vectorALU | scalarALU | matrixALU | transALU
	memoryKinds = vmemRead | vmemWrite | ldsRead | ldsWrite | scalarRead
	allKinds    = aluKinds | memoryKinds
)

// kindsIn spells out the bits of an intrinsic's mask that stand for several kinds.
func kindsIn(mask mir.Operand) kinds {
	set := kinds(mask.Imm) &^ scalarRead
	for _, group := range [...][2]kinds{{anyALU, aluKinds}, {anyVMEM, vmemRead | vmemWrite},
		{anyLDS, ldsRead | ldsWrite}} {
		if set&group[0] != 0 {
			set |= group[1]
		}
	}
	return set & allKinds
}

func kindOf(in *mir.Instr) kinds {
	switch info := gcn.Describe(in.Op); {
	case info.Is(gcn.Matrix):
		return matrixALU
	case info.Is(gcn.Transcendental):
		return transALU
	case info.Format.IsVALU(), in.Op == gcn.IndexedRead, in.Op == gcn.IndexedWrite:
		return vectorALU
	case info.Format == gcn.SMEM:
		return scalarRead
	case info.Format == gcn.DS && info.Is(gcn.Stores):
		return ldsWrite
	case info.Format == gcn.DS:
		return ldsRead
	case info.Format.IsVMEM() && info.Is(gcn.Stores):
		return vmemWrite
	case info.Format.IsVMEM():
		return vmemRead
	}
	return scalarALU
}

// blockedBy returns the kinds of instruction that may not move past one. If there are any, it is a barrier.
func blockedBy(in *mir.Instr) kinds {
	info := gcn.Describe(in.Op)
	switch in.Op {
	case gcn.Wait, gcn.SBarrier, gcn.SBarrierSignal, gcn.SBarrierWait:
		return memoryKinds
	case gcn.SchedBarrier:
		return allKinds &^ kindsIn(in.Operands[0])
	case gcn.SchedGroup:
		return 0
	}
	writesRegister := false // that other instructions may read without saying so, as they do EXEC and M0
	for _, o := range in.Defs() {
		writesRegister = writesRegister || o.Kind == mir.Physical && o.Reg != gcn.Null || in.Op == mir.Entry
	}
	switch {
	case info.Format == gcn.Cache:
		return memoryKinds
	case info.Is(gcn.SideEffects|gcn.WritesEXEC) || writesRegister:
		return allKinds
	case info.Is(gcn.Loads|gcn.Stores) && in.Memory == 0:
		return memoryKinds
	}
	return 0
}

// step is instructions that move as one. There are several only if they pass SCC along, which is never saved.
type step struct {
	instrs []mir.Instr
	kind   kinds
	// The steps that must come before and after it are these ranges of dependences.before and after.
	firstBefore, endBefore, firstAfter, endAfter int32
}

// edge leads to another step.
type edge struct {
	step    int32
	latency ticks
}

type dependences struct {
	*Func
	steps         []step
	before, after []edge

	// writers holds, by value, the instruction and the step that wrote it. An entry counts if it is of this graph.
	writers []writer
	graph   int32

	barrier  int32           // the latest, or none
	barriers [numKinds]int32 // the latest for each kind
	since    [numKinds][]int32
	accesses []int32 // the plain ones since the latest barrier to all memory
	stores   []int32
	// inVCC is the latest value that had to be in VCC, and vccUser the latest step that named it.
	inVCC   mir.Value
	vccUser int32
}

type writer struct {
	in          *mir.Instr
	step, graph int32
}

const none = -1

// maxAccesses bounds how many accesses a new one is compared with.
const maxAccesses = 256

func (d *dependences) start(f *Func) {
	d.Func, d.writers, d.graph = f, grow.Zeroed(d.writers, len(f.mir.Info)), 0
}

// build makes the graph of a block's Body.
func (d *dependences) build(body []mir.Instr) {
	d.graph++
	d.steps, d.before = grow.Room(d.steps[:0], len(body)), grow.Room(d.before[:0], 3*len(body))
	d.accesses, d.stores, d.barrier = d.accesses[:0], d.stores[:0], none
	d.inVCC, d.vccUser = mir.Undef, none
	for kind := range d.barriers {
		d.barriers[kind], d.since[kind] = none, d.since[kind][:0]
	}
	for len(body) > 0 {
		length := stepLength(body)
		d.addStep(body[:length])
		body = body[length:]
	}
	d.reverseEdges()
}

// stepLength returns how many instructions lie between a write of SCC and its last reader.
func stepLength(body []mir.Instr) int {
	length := 1
	for writes, i := gcn.Describe(body[0].Op).Is(gcn.WritesSCC), 1; writes && i < len(body); i++ {
		info := gcn.Describe(body[i].Op)
		if info.Is(gcn.ReadsSCC) {
			length = i + 1
		} else if info.Is(gcn.WritesSCC) {
			break
		}
	}
	return length
}

func (d *dependences) addStep(instrs []mir.Instr) {
	self := int32(len(d.steps))
	d.steps = append(d.steps, step{instrs: instrs, kind: kindOf(&instrs[0]), firstBefore: int32(len(d.before))})
	var own, blocked kinds
	for i := range instrs {
		in := &instrs[i]
		own, blocked = own|kindOf(in), blocked|blockedBy(in)
		d.orderOperands(in, self)
		if in.Memory != 0 && len(instrs) > 1 || in.Memory != 0 && len(d.accesses) == maxAccesses {
			blocked |= memoryKinds
		} else if in.Memory != 0 {
			d.orderAccess(in, self)
		}
	}
	if blocked != 0 {
		d.addBarrier(blocked, self)
	}
	for rest := own &^ blocked; rest != 0; rest &= rest - 1 {
		kind := bits.TrailingZeros16(uint16(rest))
		d.follow(d.barriers[kind], 0)
		d.since[kind] = append(d.since[kind], self)
	}
	d.steps[self].endBefore = int32(len(d.before))
}

// follow makes the newest step depend on another.
func (d *dependences) follow(earlier int32, latency ticks) {
	self := int32(len(d.steps) - 1)
	if earlier == none || earlier == self {
		return
	}
	if last := int32(len(d.before) - 1); last >= d.steps[self].firstBefore && d.before[last].step == earlier {
		d.before[last].latency = max(d.before[last].latency, latency)
		return
	}
	d.before = append(d.before, edge{earlier, latency})
}

func (d *dependences) orderOperands(in *mir.Instr, self int32) {
	for i := len(in.Operands) - 1; i >= 0; i-- { // the uses come first
		o := &in.Operands[i]
		if o.Kind != mir.Virtual {
			continue
		}
		// Two values that both need VCC must not live at once, or each is copied out and back.
		if first := d.mir.Values(*o)[0]; o.Constraint&mir.Fixed != 0 && o.Reg == gcn.VCC || first == d.inVCC && first != mir.Undef {
			d.follow(d.vccUser, 0)
			d.inVCC, d.vccUser = first, self
		}
		for _, v := range d.mir.Values(*o) {
			w := &d.writers[v]
			if i >= int(in.NumDefs) && w.graph == d.graph {
				d.follow(w.step, latencyOf(d.Chip, w.in, in, o))
			}
			// In a Body, a value that is changed in place is a private copy that nothing has read yet.
			if v != mir.Undef && (i < int(in.NumDefs) || isInPlace(*o)) {
				*w = writer{in, self, d.graph}
			}
		}
	}
}

func (d *dependences) orderAccess(in *mir.Instr, self int32) {
	if d.memoryOf(in)&mem.Invariant != 0 {
		return
	}
	rivals := d.stores
	if in.NumDefs == 0 {
		rivals, d.stores = d.accesses, append(d.stores, self)
	}
	for _, rival := range rivals {
		if d.mayOverlap(in, &d.steps[rival].instrs[0]) {
			d.follow(rival, 0)
		}
	}
	d.accesses = append(d.accesses, self)
}

func (d *dependences) addBarrier(blocked kinds, self int32) {
	d.follow(d.barrier, 0)
	d.barrier = self
	for rest := blocked; rest != 0; rest &= rest - 1 {
		kind := bits.TrailingZeros16(uint16(rest))
		for _, earlier := range d.since[kind] {
			d.follow(earlier, 0)
		}
		d.barriers[kind], d.since[kind] = self, d.since[kind][:0]
	}
	if blocked&memoryKinds == memoryKinds {
		d.accesses, d.stores = d.accesses[:0], d.stores[:0]
	}
}

func (d *dependences) reverseEdges() {
	d.after = grow.Zeroed(d.after, len(d.before))
	for _, e := range d.before {
		d.steps[e.step].endAfter++
	}
	next := int32(0)
	for i := range d.steps {
		s := &d.steps[i]
		s.firstAfter, s.endAfter, next = next, next, next+s.endAfter
	}
	for i := range int32(len(d.steps)) {
		for _, e := range d.edgesBefore(i) {
			earlier := &d.steps[e.step]
			d.after[earlier.endAfter] = edge{i, e.latency}
			earlier.endAfter++
		}
	}
}

func (d *dependences) edgesBefore(i int32) []edge {
	return d.before[d.steps[i].firstBefore:d.steps[i].endBefore]
}

func (d *dependences) edgesAfter(i int32) []edge {
	return d.after[d.steps[i].firstAfter:d.steps[i].endAfter]
}

// inOrder returns the block's instructions with their steps in a new order. They last until the next call.
func (d *dependences) inOrder(order []int32) []mir.Instr {
	d.makeRoom(len(order))
	for _, i := range order {
		d.out = append(d.out, d.steps[i].instrs...)
	}
	return d.out
}
