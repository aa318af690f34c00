package hsa

import (
	"minillc/internal/core/ir"
	"minillc/internal/core/mir"
	"minillc/internal/core/target"
	"minillc/target/amdgpu/internal/gcn"
)

// Reads is what an intrinsic needs the kernel to have set up.
type Reads struct {
	Inputs           Inputs
	Apertures, Traps bool
}

// passedInputs are those that a caller can hand on, each with the attribute that promises that nothing reads it.
var passedInputs = [...]struct {
	input     Input
	attribute string
}{
	{DispatchPtr, "amdgpu-no-dispatch-ptr"},
	{QueuePtr, "amdgpu-no-queue-ptr"},
	{ImplicitArgPtr, "amdgpu-no-implicitarg-ptr"},
	{DispatchID, "amdgpu-no-dispatch-id"},
	{GroupIDX, "amdgpu-no-workgroup-id-x"},
	{GroupIDY, "amdgpu-no-workgroup-id-y"},
	{GroupIDZ, "amdgpu-no-workgroup-id-z"},
	{LDSKernelID, "amdgpu-no-lds-kernel-id"},
	{ItemIDX, "amdgpu-no-workitem-id-x"},
	{ItemIDY, "amdgpu-no-workitem-id-y"},
	{ItemIDZ, "amdgpu-no-workitem-id-z"},
}

// MayNeed returns the inputs that unseen code with these attributes may read.
func MayNeed(attrs ir.Attrs) (s Inputs) {
	for _, row := range passedInputs {
		if !attrs.Has(row.attribute) {
			s |= inputs(row.input)
		}
	}
	return s
}

// CallInputs returns the inputs that the target of a call may read. The caller passes those
// of them that it has; it lacks only those that are promised to be unused or known to be 0.
func (p *Program) CallInputs(call *ir.Value) Inputs {
	callee := p.callee(call)
	if callee == nil {
		return 0
	}
	s := callee.Inputs &^ inputs(KernargPtr)
	if callee.isOpen() {
		s |= callee.unseenInputs() & MayNeed(call.Details().Attrs)
	}
	return s
}

// The places of the apertures and the queue pointer.
const (
	queueSharedBase   = 64
	queuePrivateBase  = 68
	hiddenPrivateBase = 192
	hiddenSharedBase  = 196
	hiddenQueuePtr    = 200
)

// Aperture returns where a chip without gcn.ApertureRegs finds the high
// half of the flat addresses of LDS or of scratch, whichever space is.
func (p *Program) Aperture(space uint32) Field {
	shared, private := Field{ImplicitArgPtr, hiddenSharedBase}, Field{ImplicitArgPtr, hiddenPrivateBase}
	if p.Version == 4 {
		shared, private = Field{QueuePtr, queueSharedBase}, Field{QueuePtr, queuePrivateBase}
	}
	if space == target.SharedSpace {
		return shared
	}
	return private
}

// Queue returns where gfx7's trap loads the queue pointer from. If there is no such place, it takes QueuePtr.
func (p *Program) Queue() (Field, bool) { return Field{ImplicitArgPtr, hiddenQueuePtr}, p.Version > 4 }

// needAperture notes that f reads an aperture, or the queue pointer that lies beside them.
func (p *Program) needAperture(f *Function) {
	if !p.chip.Is(gcn.ApertureRegs) {
		f.Inputs |= inputs(p.Aperture(target.SharedSpace).Base)
		f.readsApertures = true
	}
}

func (p *Program) noteIntrinsic(f *Function, reads Reads) {
	if !f.Kernel {
		reads.Inputs &^= inputs(KernargPtr)
	}
	f.Inputs |= reads.Inputs
	f.traps = f.traps || reads.Traps
	if reads.Apertures {
		p.needAperture(f)
	}
}

// noteCast notes a cast of a pointer from one address space to another.
func (p *Program) noteCast(f *Function, from, to uint32) {
	if to == target.FlatSpace && (from == target.SharedSpace || from == target.PrivateSpace) {
		p.needAperture(f)
		f.FlatScratch = f.FlatScratch || from == target.PrivateSpace
	}
}

// FailsOnStack reports whether a flat atomic goes wrong if its address is on the stack, so that code has to
// test for that. One of 64 bits does nothing there. An atomic load or store is an ordinary wide access.
func FailsOnStack(chip *gcn.Chip, op ir.Op, bits uint64) bool {
	isPlainAccess := op == ir.Load || op == ir.Store
	return bits > 32 && !(isPlainAccess && chip.Is(gcn.WideFlatScratch))
}

// noteAtomic notes the aperture against which an atomic's address may have to be tested.
func (p *Program) noteAtomic(f *Function, atomic *ir.Value) {
	pointer, data := atomic.Args[0].Type, atomic.Type
	switch atomic.Op {
	case ir.Store:
		data, pointer = atomic.Args[0].Type, atomic.Args[1].Type
	case ir.CmpXchg:
		data = atomic.Args[1].Type
	}
	mayBeOnStack := pointer.AddrSpace == target.FlatSpace && atomic.Flags&ir.NotPrivate == 0
	if mayBeOnStack && FailsOnStack(p.chip, atomic.Op, layout.Bits(data)) {
		p.needAperture(f)
	}
}

// ImplicitInputs are the scalar inputs that a caller passes on, each unless an attribute rules it out.
var ImplicitInputs = [...]struct {
	Input Input
	Reg   mir.Reg
	Size  int
}{
	{DispatchPtr, gcn.DispatchPtr, 2},
	{QueuePtr, gcn.QueuePtr, 2},
	{ImplicitArgPtr, gcn.ImplicitArgPtr, 2},
	{DispatchID, gcn.DispatchID, 2},
	{GroupIDX, gcn.GroupIDX, 1},
	{GroupIDY, gcn.GroupIDX + 1, 1},
	{GroupIDZ, gcn.GroupIDX + 2, 1},
	{LDSKernelID, gcn.LDSKernelID, 1},
}

// InputRegister returns where a scalar input arrives, or mir.NoReg if it does not.
func (f *Function) InputRegister(input Input) mir.Reg {
	if kernel := f.Entry; kernel != nil {
		return kernel.Regs[input]
	}
	for _, implicit := range ImplicitInputs {
		if implicit.Input == input {
			return implicit.Reg
		}
	}
	return mir.NoReg
}
