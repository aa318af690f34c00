package gcn

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"minillc/internal/judge/sim"
	"minillc/internal/judge/sim/gcn/alu"
)

// Call is one call of a plain function, on one wave. The wave is group 0 of a
// grid of one group, and each lane's work-item id is (lane, 0, 0).
type Call struct {
	Function string
	Exec     uint64 // 0 is every lane

	// VGPRs holds the argument dwords, by dword and then by lane. Those beyond v30 go on the stack.
	// A lane that is left out gets garbage.
	VGPRs [][]uint32
	// Stack holds more bytes of stack arguments for each lane, such as byval ones. They follow those of VGPRs.
	Stack [][]byte
	// SGPRs holds the inreg dwords. They take the lowest SGPRs that carry no implicit input.
	SGPRs []uint32
	// Attributes are the function's. One such as "amdgpu-no-queue-ptr" frees that input's SGPRs.
	Attributes []string

	// Private holds each lane's private memory from address 0. The stack lies above it.
	Private [][]byte
	// Shared is the LDS from address 0. If it is nil there are 64 KiB of garbage.
	Shared []byte

	FlushF32, FlushF16AndF64 bool // flush denormal inputs and results
	NoIEEE, NoDX10Clamp      bool
}

// Result is the state after a Call.
type Result struct {
	VGPRs   [][]uint32 // v0 to v31, by register and then by lane
	Private [][]byte   // the bytes that Call.Private gave, as they are now
	Shared  []byte     // likewise
	Stats   sim.Stats
}

// How many dwords of arguments and of a result travel in VGPRs.
const (
	ArgumentVGPRs = 31
	ResultVGPRs   = 32
)

const (
	argumentSGPRs = 30
	stackAlign    = 256
	hostAddress   = 0x7_0000_0000 // where a called function returns to
)

// Call runs a function by llc's calling convention, and checks that the function keeps to it.
func (p *Program) Call(c Call, o sim.Options) (result Result, err error) {
	address, _ := p.Symbol(c.Function)
	entry, ok := p.image.At(address)
	if !ok || p.image.Kernels[c.Function] != nil {
		return result, fmt.Errorf("there is no plain function named %s", c.Function)
	}
	tooLong := func(lanes []uint32) bool { return len(lanes) > p.WaveSize() }
	if slices.ContainsFunc(c.VGPRs, tooLong) || max(len(c.Private), len(c.Stack)) > p.WaveSize() {
		return result, fmt.Errorf("a wave has only %d lanes", p.WaveSize())
	}
	r := p.newRun(o)
	defer func() { result.Stats = r.stats }()
	defer p.origins.Annotate(&err)
	defer sim.Recover(&err)
	r.called, r.mode, r.declared.vgprs = true, p.chip.possible(c.mode()), ResultVGPRs
	r.lds = slices.Clone(c.Shared)
	if c.Shared == nil {
		r.lds = r.garbage.extend(nil, ldsCapacity)
	}
	w := r.freshWaves(1, entry)[0]
	w.setPair(exec, cmp.Or(c.Exec&r.allLanes, r.allLanes))
	w.s[groupIDX], w.s[groupIDsYZ], w.s[waveID] = 0, 0, 0
	w.exposeEverySGPR()
	w.passMemory(c)
	if err := w.passScalars(c); err != nil {
		return result, err
	}
	w.passVectors(c)
	w.setPair(returnAddress, hostAddress)
	w.enter(hostAddress)
	r.runGroup([]*wave{w})
	for _, load := range w.pending {
		if load.in != nil {
			w.failWait(load.writes[0].reg, &load)
		}
	}

	result = Result{Shared: r.lds[:len(c.Shared)]}
	for i := range ResultVGPRs {
		result.VGPRs = append(result.VGPRs, slices.Clone(w.v[i][:p.WaveSize()]))
	}
	for lane, bytes := range c.Private {
		result.Private = append(result.Private, slices.Clone(w.private[lane][:len(bytes)]))
	}
	return result, nil
}

func (c *Call) mode() alu.Mode {
	var mode alu.Mode
	for bits, on := range map[alu.Mode]bool{
		3 << alu.DenormF32Shift: !c.FlushF32, 3 << alu.DenormF64Shift: !c.FlushF16AndF64,
		alu.IEEE: !c.NoIEEE, alu.DX10Clamp: !c.NoDX10Clamp,
	} {
		if on {
			mode |= bits
		}
	}
	return mode
}

// passMemory lays out private memory: the caller's bytes, then the stack, which starts with its arguments.
func (w *wave) passMemory(c Call) {
	stack := stackAlign
	for _, bytes := range c.Private {
		stack = max(stack, len(bytes)+-len(bytes)&(stackAlign-1))
	}
	top := stack
	for lane := range w.chip.waveSize {
		memory := w.private[lane]
		if lane < len(c.Private) {
			memory = append(memory, c.Private[lane]...)
		}
		memory = w.garbage.extend(memory, stack)
		for _, lanes := range c.VGPRs[min(ArgumentVGPRs, len(c.VGPRs)):] {
			if lane < len(lanes) {
				memory = binary.LittleEndian.AppendUint32(memory, lanes[lane])
			} else {
				memory = w.garbage.extend(memory, len(memory)+4)
			}
		}
		if lane < len(c.Stack) {
			memory = append(memory, c.Stack[lane]...)
		}
		w.private[lane], top = memory, max(top, len(memory))
	}
	w.privateSize = uint32(top) + w.options.StackBytes
	w.s[stackPointer] = uint32(stack)
	if w.chip.scratch != architected {
		w.s[stackPointer] *= uint32(w.chip.waveSize)
		w.setPair(flatScratch, w.rightFlatScratch())
	}
}

// implicitInputs are what a function gets in its first SGPRs, in order. An attribute
// such as "amdgpu-no-queue-ptr" frees an input's SGPRs. The values that are left out are 0.
var implicitInputs = []struct {
	name  string
	sgprs int
	value func(*wave) []uint32
}{
	{"the scratch descriptor", 4, func(w *wave) []uint32 { return scratchDescriptor(scratchBase + w.scratchOffset()) }},
	{"dispatch-ptr", 2, func(w *wave) []uint32 { return words(w.packet.Address) }},
	{"queue-ptr", 2, func(w *wave) []uint32 { return words(w.queue.Address) }},
	{"implicitarg-ptr", 2, func(w *wave) []uint32 { return words(w.kernarg.Address) }},
	{"dispatch-id", 2, nil}, {"workgroup-id-x", 1, nil}, {"workgroup-id-y", 1, nil}, {"workgroup-id-z", 1, nil},
	{"lds-kernel-id", 1, nil},
}

// InregSGPRs lists the SGPRs that take the inreg dwords of a function with these attributes.
func (p *Program) InregSGPRs(attributes []string) []int {
	var free []int
	next := 0
	take := func(count int, freed bool) {
		for ; count > 0; count, next = count-1, next+1 {
			if freed {
				free = append(free, next)
			}
		}
	}
	take(implicitInputs[0].sgprs, p.chip.scratch == architected)
	for _, input := range implicitInputs[1:] {
		take(input.sgprs, slices.Contains(attributes, "amdgpu-no-"+input.name))
	}
	take(argumentSGPRs-next, true)
	return free
}

func (w *wave) passScalars(c Call) error {
	free := w.InregSGPRs(c.Attributes)
	if len(c.SGPRs) > len(free) {
		return errors.New("the inreg arguments do not fit in SGPRs")
	}
	launch := sim.Launch{Grid: [3]uint32{1, 1, 1}, Block: [3]uint32{uint32(w.chip.waveSize), 1, 1}}
	w.kernarg.Data = w.hiddenBlock(launch)
	w.writePacket(launch, len(w.lds))
	next := 0
	for _, input := range implicitInputs {
		if registers := w.s[next : next+input.sgprs]; !slices.Contains(free, next) {
			clear(registers)
			if input.value != nil {
				copy(registers, input.value(w))
			}
		}
		next += input.sgprs
	}
	for i, dword := range c.SGPRs {
		w.s[free[i]] = dword
	}
	return nil
}

// passVectors leaves the arguments as if still being loaded, since a caller need not wait before a call.
func (w *wave) passVectors(c Call) {
	load := pendingLoad{tickets: [counters]int64{vmcnt: lastTicket, lgkmcnt: lastTicket}}
	for i, lanes := range c.VGPRs[:min(ArgumentVGPRs, len(c.VGPRs))] {
		copy(w.v[i][:], lanes)
		load.writes = append(load.writes, use{v0 + reg(i), bothHalves})
	}
	w.expect(load)
	for lane := range w.chip.waveSize {
		w.v[ArgumentVGPRs][lane] = uint32(lane)
	}
}
